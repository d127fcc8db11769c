//! What a computer has once, whoever sits at it. Each part has a lock of its own.

mod housekeeping;
mod sync;

use std::sync::Arc;

use api::DiskFault;
use store::{Stage, Staging};

use crate::{
    Config,
    classes::{Classes, Reports, homework::Assignments},
    library::{Packs, Photos, Pictures, QuestionSets, Sheets},
    news::News,
    players::PlayerList,
    results::{Ledger, Link},
};

pub(crate) struct Device {
    pub config: Config,
    pub staging: Arc<Staging>,
    pub news: Arc<News>,
    pub players: PlayerList,
    pub pictures: Arc<Pictures>,
    pub photos: Photos,
    pub sheets: Sheets,
    pub packs: Packs,
    pub sets: QuestionSets,
    pub classes: Classes,
    pub reports: Reports,
    pub homework: Assignments,
    pub link: Link,
    pub ledger: Ledger,
    /// Differs for each launch.
    pub epoch: u32,
}

impl Device {
    pub fn open(config: Config, stage: Arc<dyn Stage>) -> Self {
        let folder = &config.folder;
        let staging = Arc::new(Staging::new(stage, folder.staging()));
        let news = Arc::new(News::default());
        let pictures = Arc::new(Pictures::new(folder.pictures(), news.clone()));
        Self {
            players: PlayerList::load(folder, staging.clone(), &news),
            photos: Photos::load(folder.photos(), pictures.clone(), &news),
            sheets: Sheets::default(),
            packs: Packs::new(folder.packs(), pictures.clone(), news.clone()),
            sets: QuestionSets::new(folder.question_sets(), news.clone()),
            classes: Classes::new(folder.classes(), news.clone()),
            reports: Reports::new(folder.reports(), news.clone()),
            homework: Assignments::new(folder.homework(), news.clone()),
            link: Link::load(config.clone(), &news),
            ledger: Ledger::new(folder.database(), news.clone()),
            epoch: rand::random(),
            config,
            staging,
            news,
            pictures,
        }
    }

    /// Why the disk lacks some of it.
    pub fn fault(&self) -> Option<DiskFault> {
        self.players
            .fault()
            .or(self.pictures.fault())
            .or_else(|| self.photos.fault())
            .or_else(|| self.classes.fault())
    }

    /// Tries again what the disk refused.
    pub fn retry(&self) {
        self.pictures.flush();
        self.photos.retry();
        self.players.retry();
        self.classes.retry();
        self.reports.flush().ok();
    }
}
