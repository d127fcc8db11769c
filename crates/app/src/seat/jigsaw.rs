//! What a jigsaw's page needs besides its views: the whole table, its story and its pictures.

use api::{
    Error, GameKind, Refusal,
    commands::{JigsawStory, JigsawTable},
    jigsaw::{Story, Whole},
};
use games::{Game, Rules, jigsaw::Jigsaw};

use super::Seat;
use crate::device::Order;

impl Seat {
    pub async fn jigsaw_table(&self, JigsawTable { run }: JigsawTable) -> Result<Whole, Error> {
        self.with_jigsaw(&run, Jigsaw::whole).ok_or(Error::Gone)
    }

    pub async fn jigsaw_story(&self, JigsawStory { run }: JigsawStory) -> Result<Story, Error> {
        let story = self.with_jigsaw(&run, |jigsaw| jigsaw.is_over().then(|| jigsaw.story()));
        Ok(story.ok_or(Error::Gone)?.ok_or(Refusal::NotNow)?)
    }

    /// Answers what follows `/jigsaw/` in a picture's path.
    pub(crate) fn jigsaw_picture(&self, path: &str) -> Option<Vec<u8>> {
        let parts: Vec<_> = path.split('/').collect();
        let (run, file) = parts.split_first()?;
        let order = self.with_jigsaw(run, Order::of)??;
        self.device().sheets.serve(self.0.id, &self.device().pictures, &order, file)
    }

    /// The table is leaving the screen.
    pub(super) fn put_sheets_away(&self) {
        self.device().sheets.forget(self.0.id);
    }

    /// Reads the jigsaw on this seat's table, if it is that run.
    fn with_jigsaw<T>(&self, run: &str, read: impl FnOnce(&Jigsaw) -> T) -> Option<T> {
        let state = self.state();
        let kept = state.occupant.as_ref()?.shelf.table(GameKind::Jigsaw)?;
        let Game::Jigsaw(jigsaw) = kept.run().session().game() else { return None };
        (kept.id().to_string() == run).then(|| read(jigsaw))
    }
}
