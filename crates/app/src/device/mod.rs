//! What a computer has once, whoever sits at it. Each part has a lock of its own.

mod bulletin;
pub mod connection;
mod housekeeping;
mod ledger;
mod link;
mod memory;
pub mod packs;
mod pictures;
mod players;
pub(crate) mod question_sets;
mod sheets;
mod sync;
mod trivia;

use std::sync::Arc;

use bulletin::Bulletin;
use ledger::Ledger;
use link::Link;
pub(crate) use memory::{KeptMemory, Memory, is_still_lent};
use packs::Packs;
use pictures::Pictures;
use players::Players;
use question_sets::QuestionSets;
pub(crate) use sheets::Order;
use sheets::Sheets;
use trivia::Trivia;

use crate::{Config, Host, store::Store};

pub(crate) struct Device {
    pub config: Config,
    pub store: Arc<Store>,
    pub bulletin: Arc<Bulletin>,
    pub players: Players,
    pub pictures: Arc<Pictures>,
    pub sheets: Sheets,
    pub packs: Packs,
    pub question_sets: QuestionSets,
    pub trivia: Trivia,
    pub link: Link,
    pub ledger: Ledger,
    /// Differs for each launch.
    pub epoch: u32,
}

impl Device {
    pub fn open(config: Config, host: Arc<dyn Host>) -> Self {
        let folder = &config.folder;
        let store = Arc::new(Store::new(host, folder.staging()));
        let bulletin = Arc::new(Bulletin::default());
        let pictures = Arc::new(Pictures::new(folder.pictures(), bulletin.clone()));
        Self {
            players: Players::load(folder, store.clone(), &bulletin),
            sheets: Sheets::default(),
            packs: Packs::new(folder.packs(), pictures.clone(), bulletin.clone()),
            question_sets: QuestionSets::new(folder.question_sets(), bulletin.clone()),
            trivia: Trivia::new(config.trivia_url.clone()),
            link: Link::load(config.clone(), &bulletin),
            ledger: Ledger::new(folder.database(), bulletin.clone()),
            epoch: rand::random(),
            config,
            store,
            bulletin,
            pictures,
        }
    }
}
