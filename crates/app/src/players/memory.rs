//! What a player keeps between games. Each has a file of their own, so no seat waits for another.

use api::{Choices, Language, PhotoId, Preferences, RankingKey};
use games::Habits;
use serde::{Deserialize, Serialize};
use store::documents::Document;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub last_photo: Option<PhotoId>,
    pub choices: Choices,
    pub habits: Habits,
    pub zoom_percent: Option<u16>,
    pub language: Option<Language>,
    /// They chose so, whatever language the computer has been given.
    pub follows_the_system: bool,
    /// The daily puzzles that a guest has tried. Those of the computer's players are in its settings.
    pub dailies: Vec<RankingKey>,
}

impl Memory {
    /// `None` for the system's.
    pub fn choose_language(&mut self, language: Option<Language>) {
        (self.language, self.follows_the_system) = (language, language.is_none());
    }
}

impl Document for Memory {
    const VERSION: u64 = 2;

    fn is_sound(&self) -> bool {
        self.zoom_percent.is_none_or(|zoom| Preferences::ZOOMS.contains(&zoom))
    }
}
