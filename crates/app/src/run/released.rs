//! The save of release 1.0: one file for each player and game, with a backup, and no journal.

use games::{Rng, Run, Session};
use rand::SeedableRng;
use records::GameResult;
use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use crate::store::documents::Document;

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    session: Session,
    results: Vec<GameResult>,
    carried: Vec<GameResult>,
}

impl Document for Save {
    fn is_sound(&self) -> bool {
        self.session.game().rules().is_sound()
    }
}

impl From<Save> for Snapshot {
    fn from(Save { session, results, carried }: Save) -> Self {
        Self { results, carried, ..Self::new(Run::under_way(session, Rng::from_os_rng())) }
    }
}
