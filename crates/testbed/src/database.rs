use std::{
    fs::{self, File},
    io::Read,
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::{free_port, on_path, tools_folder, wait_for};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Flavour {
    MariaDb,
    MySql,
}

impl Flavour {
    pub fn program(self) -> Option<PathBuf> {
        match self {
            Self::MariaDb => on_path("mariadbd"),
            // MariaDB also installs itself as `mysqld`.
            Self::MySql => Some(tools_folder().join("mysql-8.4/bin/mysqld"))
                .filter(|program| program.is_file())
                .or_else(|| on_path("mysqld").filter(|_| on_path("mariadbd").is_none())),
        }
    }

    pub fn installed() -> Vec<Self> {
        [Self::MariaDb, Self::MySql]
            .into_iter()
            .filter(|flavour| flavour.program().is_some())
            .collect()
    }
}

/// A server of our own on a loopback port. It stops when this is dropped.
pub struct Database {
    flavour: Flavour,
    folder: PathBuf,
    port: u16,
    options: Vec<String>,
    process: Option<Child>,
    /// Holds the socket, whose path must be short, and the data unless that is to be kept.
    scratch: TempDir,
}

impl Database {
    /// A fresh server for one test.
    pub fn for_test(flavour: Flavour, options: &[String]) -> Self {
        Self::open(flavour, None, options).expect("the database server starts")
    }

    /// Starts a server whose data is in `folder`, initialising that if need be.
    pub fn open(flavour: Flavour, folder: Option<&Path>, options: &[String]) -> Result<Self> {
        let scratch = TempDir::new()?;
        let folder = folder.map_or_else(|| scratch.path().join("data"), Path::to_owned);
        let mut database = Self {
            flavour,
            folder,
            port: free_port(),
            options: options.to_vec(),
            process: None,
            scratch,
        };
        if !database.folder.join("mysql").exists() {
            database.initialise()?;
        }
        database.start()?;
        Ok(database)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn admin_url(&self) -> String {
        format!("mysql://root@127.0.0.1:{}/custom_puzzle", self.port)
    }

    fn command(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command
            .arg("--no-defaults")
            .arg(format!("--datadir={}", self.folder.display()))
            .stdin(Stdio::null());
        command.arg(format!("--tmpdir={}", self.scratch.path().display()));
        #[cfg(unix)]
        if fs::metadata(self.scratch.path())
            .is_ok_and(|metadata| std::os::unix::fs::MetadataExt::uid(&metadata) == 0)
        {
            command.arg("--user=root");
        }
        command
    }

    fn server(&self) -> Result<Command> {
        let program = self.flavour.program();
        let mut server =
            self.command(program.with_context(|| format!("{:?} is not installed", self.flavour))?);
        // Otherwise it starts a second process, which outlives the one that is stopped.
        server.args((cfg!(windows) && self.flavour == Flavour::MySql).then_some("--no-monitor"));
        Ok(server)
    }

    fn initialise(&self) -> Result<()> {
        fs::create_dir_all(&self.folder)?;
        let output = match self.flavour {
            Flavour::MySql => self.server()?.arg("--initialize-insecure").output()?,
            Flavour::MariaDb => {
                let mut install = self.command(
                    on_path("mariadb-install-db").context("mariadb-install-db is not installed")?,
                );
                install
                    .args(["--auth-root-authentication-method=normal", "--skip-test-db"])
                    .output()?
            }
        };
        ensure!(
            output.status.success(),
            "initialising {:?} failed: {}",
            self.flavour,
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(())
    }

    pub fn start(&mut self) -> Result<()> {
        let log = self.scratch.path().join("server.log");
        let mut server = self.server()?;
        server
            .args(["--bind-address=127.0.0.1", &format!("--port={}", self.port)])
            .args(&self.options);
        server.arg(format!("--socket={}", self.scratch.path().join("socket").display()));
        if self.flavour == Flavour::MySql {
            server.arg("--mysqlx=OFF");
        }
        let process =
            self.process.insert(server.stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?);
        let greets = || {
            TcpStream::connect(("127.0.0.1", self.port))
                .and_then(|mut stream| stream.read_exact(&mut [0; 5]))
                .is_ok()
        };
        let started = wait_for("the database server", || {
            if matches!(process.try_wait(), Ok(None)) {
                greets().then_some(true)
            } else {
                Some(false)
            }
        });
        ensure!(started, "{:?} did not start:\n{}", self.flavour, fs::read_to_string(log)?);
        Ok(())
    }

    /// As abruptly as a power cut.
    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().and_then(|()| process.wait()).ok();
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.stop();
    }
}
