//! One app under test, with a data folder of its own. Dropping it fails the test if the app logged any error.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;
use testbed::wait_until;

use crate::{
    Browser,
    display::{Display, descendants, signal},
    driver::Driver,
    program,
};

pub struct Window {
    pub(crate) driver: Option<Driver>,
    installed: bool,
    /// In place of the app that was built.
    pub other_app: Option<PathBuf>,
    /// Where Chromium stands in for the app.
    pub(crate) browser: Option<Browser>,
    pub display: Display,
    /// For the files that a test brings.
    pub scratch: TempDir,
    pub environment: Vec<(&'static str, String)>,
}

impl Window {
    /// Ready for [`Self::launch`].
    pub fn prepare() -> Self {
        Self {
            driver: None,
            installed: false,
            other_app: None,
            browser: None,
            display: Display::start(),
            scratch: TempDir::new().expect("a temporary folder"),
            environment: Vec::new(),
        }
    }

    pub fn open() -> Self {
        let mut window = Self::prepare();
        window.launch(&[]);
        window
    }

    /// With a space, a percent sign and an accent, as real folders have.
    pub fn data(&self) -> PathBuf {
        if self.installed {
            return std::env::home_dir().unwrap_or_default().join(".local/share/custom-puzzle");
        }
        self.scratch.path().join("données 100%25")
    }

    /// A program with this window's display and data folder.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.display.command(program);
        command
            .envs((!self.installed).then(|| ("CUSTOM_PUZZLE_DATA_DIR", self.data())))
            .envs(self.environment.iter().cloned());
        command
    }

    /// Writes one of the desktop's settings files, for the next launch.
    pub fn configure(&mut self, file: &str, text: &str) {
        let settings = self.scratch.path().join("settings");
        store::write_whole(&settings.join(file), text.as_bytes()).expect("a scratch file");
        self.environment.push(("XDG_CONFIG_HOME", settings.display().to_string()));
    }

    /// As a desktop does whose animations are switched off.
    pub fn reduce_motion(&mut self) {
        self.configure("gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=0\n");
    }

    pub fn launch(&mut self, files: &[&Path]) {
        self.driver = Some(Driver::launch(self.command("WebKitWebDriver"), &self.app(), files));
        self.wait("main > *");
    }

    /// The program in `/usr/bin`, left to find its data folder by itself.
    pub fn use_installed_app(&mut self) {
        self.installed = true;
    }

    pub fn app(&self) -> PathBuf {
        let own = || {
            if self.installed { "/usr/bin/custom-puzzle".into() } else { program("custom-puzzle") }
        };
        self.other_app.clone().unwrap_or_else(own)
    }

    /// The app's process, which the driver started, and then the processes that the app started.
    pub fn processes(&self) -> Vec<u32> {
        self.driver.iter().flat_map(|driver| descendants(driver.process.0.id())).collect()
    }

    /// `kill -9`, and waits until the data folder is free again.
    pub fn kill(&mut self) {
        self.processes().into_iter().for_each(|process| signal(process, "-KILL"));
        self.driver = None;
        wait_until("the app to die", || {
            fs::File::open(self.data().join("lock")).map_or(true, |lock| lock.try_lock().is_ok())
        });
    }

    /// Something that kills the app within microseconds: its shell is already waiting.
    pub fn killer(&self) -> impl FnMut() + Send + use<> {
        let all: Vec<_> = self.processes().iter().map(u32::to_string).collect();
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("read line; kill -KILL {}", all.join(" "))])
            .stdin(std::process::Stdio::piped());
        let mut shell = shell.spawn().expect("sh runs");
        move || drop(shell.wait())
    }

    pub fn kill_and_reopen(&mut self) {
        self.kill();
        self.launch(&[]);
    }

    /// The memory that the app's processes hold for themselves, without the libraries they share.
    pub fn megabytes(&self) -> u64 {
        let own = |process| {
            let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
            status.lines().find_map(|line| {
                line.strip_prefix("RssAnon:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok()
            })
        };
        self.processes().into_iter().filter_map(own).sum::<u64>() / 1024
    }

    pub fn log(&self) -> String {
        if self.browser.is_some() {
            return self.browser_log();
        }
        testbed::files_in(&self.data().join("logs"))
            .iter()
            .filter_map(|file| fs::read_to_string(file).ok())
            .collect()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let panicking = std::thread::panicking();
        if panicking && self.driver.is_some() {
            let name = std::thread::current().name().unwrap_or("test").replace(':', "-");
            let which = self.scratch.path().file_name().unwrap_or_default().display();
            let path = std::env::temp_dir().join(format!("custom-puzzle-{name}{which}.png"));
            eprintln!(
                "screenshot: {} ({:?})\nlog:\n{}",
                path.display(),
                self.screenshot(&path),
                self.log()
            );
        }
        let log = self.log();
        self.processes().into_iter().for_each(|process| signal(process, "-KILL"));
        assert!(
            panicking || !log.contains("] ERROR ["),
            "the app or its console reported an error:\n{log}"
        );
    }
}
