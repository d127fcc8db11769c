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
    _release: mpsc::Sender<()>,
}

impl Awake {
    pub fn ask() -> Self {
        let (_release, released) = mpsc::channel();
        let is_granted = Arc::new(AtomicBool::new(true));
        let answer = is_granted.clone();
        // Windows grants it to a thread, and elsewhere the asking can hang.
        thread::spawn(move || {
            // Apart, as a computer with no desktop has no screen to keep on.
            let _screen = request().display(true).create();
            let computer = request().idle(true).create();
            answer.store(computer.is_ok(), Ordering::Relaxed);
            released.recv().ok();
        });
        Self { is_granted, _release }
    }

    pub fn is_granted(&self) -> bool {
        self.is_granted.load(Ordering::Relaxed)
    }
}

fn request() -> keepawake::Builder {
    let mut request = keepawake::Builder::default();
    request
        .app_name(message!(game_puzzle).to_string())
        .app_reverse_domain("org.custompuzzle.CustomPuzzle")
        .reason(message!(room_is_open).to_string());
    request
}
