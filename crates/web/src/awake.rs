//! Keeps the computer and its screen from sleeping.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use api::message;

/// Until it is dropped.
pub struct Awake {
    is_granted: Arc<AtomicBool>,
    _releases: [mpsc::Sender<()>; 2],
}

impl Awake {
    pub fn ask() -> Self {
        let is_granted = Arc::new(AtomicBool::new(true));
        let answer = is_granted.clone();
        // Apart, as a computer with no desktop has no screen to keep on.
        let screen = hold(|| request().display(true).create());
        let computer = hold(move || {
            let grant = request().idle(true).create();
            answer.store(grant.is_ok(), Ordering::Relaxed);
            grant
        });
        Self { is_granted, _releases: [screen, computer] }
    }

    pub fn is_granted(&self) -> bool {
        self.is_granted.load(Ordering::Relaxed)
    }
}

/// Keeps a grant until the sender is dropped. Each has a thread: Windows remembers only a thread's
/// last request, and elsewhere the asking can hang.
fn hold<Grant>(ask: impl FnOnce() -> Grant + Send + 'static) -> mpsc::Sender<()> {
    let (release, released) = mpsc::channel();
    thread::spawn(move || {
        let _grant = ask();
        released.recv().ok();
    });
    release
}

fn request() -> keepawake::Builder {
    let mut request = keepawake::Builder::default();
    request
        .app_name(message!(game_puzzle).to_string())
        .app_reverse_domain("org.custompuzzle.CustomPuzzle")
        .reason(message!(room_is_open).to_string());
    request
}
