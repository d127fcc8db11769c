use games::Run;
use records::GameResult;
use serde::{Deserialize, Serialize};

use store::documents::Document;

/// A run after so many steps. It holds the puzzle itself, never only its seed: generators change.
#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub run: Run,
    pub steps: u64,
    /// When the player last made a move, in milliseconds since 1970.
    pub played_at: i64,
    /// Offered to the database at each launch, so no crash loses one.
    pub results: Vec<GameResult>,
}

impl Document for Snapshot {
    const VERSION: u64 = 3;

    fn is_sound(&self) -> bool {
        self.steps < u64::from(u32::MAX) && self.run.session().rules().is_sound()
    }
}

impl Snapshot {
    pub fn new(run: Run) -> Self {
        Self { run, steps: 0, played_at: store::now_ms(), results: Vec::new() }
    }
}
