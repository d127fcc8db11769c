use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use testbed::wait_for;

/// A child process that ends when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command
                .stdin(Stdio::null())
                .spawn()
                .unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())),
        )
    }

    pub(crate) fn lines(&mut self) -> impl Iterator<Item = String> + use<> {
        BufReader::new(self.0.stdout.take().expect("its output is piped"))
            .lines()
            .map_while(Result::ok)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked to end, an X server removes its lock file.
        signal(self.0.id(), "-TERM");
        self.0.wait().ok();
    }
}

/// The processes that one has started, and theirs.
pub fn descendants(process: u32) -> Vec<u32> {
    let tasks = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let listed: String =
        tasks.filter_map(|task| fs::read_to_string(task.path().join("children")).ok()).collect();
    listed
        .split_whitespace()
        .flat_map(str::parse)
        .flat_map(|child| [vec![child], descendants(child)].concat())
        .collect()
}

pub fn signal(process: u32, signal: &str) {
    Command::new("sh")
        .args(["-c", &format!("kill {signal} {process}")])
        .stderr(Stdio::null())
        .status()
        .ok();
}

/// An X server with a window manager.
pub struct Display {
    name: String,
    _manager: Option<Running>,
    _server: Running,
}

impl Display {
    pub fn start() -> Self {
        let options =
            ["-displayfd", "1", "-screen", "0", "2200x1300x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Running::start(
            Command::new("Xvfb").args(options).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number = server.lines().next().expect("Xvfb names its display");
        let mut display = Self { name: format!(":{number}"), _manager: None, _server: server };
        let mut manager = Running::start(
            display.command("openbox").args(["--startup", "echo ready"]).stdout(Stdio::piped()),
        );
        manager.lines().find(|line| line == "ready").expect("openbox starts");
        display._manager = Some(manager);
        display
    }

    /// A program on this display, cut off from the desktop of whoever runs the tests.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env("GDK_BACKEND", "x11").env_remove("WAYLAND_DISPLAY");
        command
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
            .env("NO_AT_BRIDGE", "1")
            .env("CUSTOM_PUZZLE_ROOM_BIND", "127.0.0.1")
            .env_remove("CUSTOM_PUZZLE_DATABASE_URL");
        // Xvfb never has a GPU, but the app goes by the computer's.
        command.envs(Path::new("/dev/dri").exists().then_some(("LP_NUM_THREADS", "0")));
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = self
            .command("xdotool")
            .args(arguments)
            .stdout(Stdio::piped())
            .output()
            .expect("xdotool runs");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// The id of the visible window whose title matches.
    pub fn window(&self, title: &str) -> String {
        wait_for(title, || {
            self.xdotool(&["search", "--onlyvisible", "--name", title])
                .lines()
                .next()
                .map(str::to_owned)
        })
    }

    /// Drags files from a window of our own onto `target`, as from a file manager.
    pub fn drag_files(&self, files: &[PathBuf], target: &str) {
        let mut source = Running::start(
            self.command(crate::program("drag-source")).args(files).stdout(Stdio::piped()),
        );
        let mut said = source.lines();
        said.find(|line| line == "ready").expect("the drag source opens");
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.window("^drag-source$"),
            "40",
            "40",
            "mousedown",
            "1",
        ]);
        // The pointer keeps moving, like a hand, until the target has asked for the files and agreed to take them.
        let listener =
            std::thread::spawn(move || said.find(|line| line == "accepted").map(|_| said));
        let mut step = 0;
        testbed::wait_until("the window to take the files", || {
            step += 1;
            self.xdotool(&["mousemove", "--window", target, &(150 + step % 20).to_string(), "200"]);
            listener.is_finished()
        });
        self.xdotool(&["mouseup", "1"]);
        listener
            .join()
            .ok()
            .flatten()
            .and_then(|mut said| said.find(|line| line == "done"))
            .expect("the drag ends");
    }
}
