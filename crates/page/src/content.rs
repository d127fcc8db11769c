//! What the app puts into a page.

use std::collections::BTreeMap;

use api::{
    PictureId,
    page::Card,
    questions::{Origin, Question},
};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Content {
    pub format: u64,
    pub holds: Holds,
    /// JPEG files in Base64.
    pub pictures: BTreeMap<PictureId, String>,
}

#[derive(Serialize, Deserialize)]
pub enum Holds {
    Gift {
        card: Card,
        /// As in a sent puzzle. It is all that the app reads of the game.
        deal: Value,
        /// A [`games::Run`] as JSON, in the form of the release whose rules are in the page.
        run: String,
    },
    Homework(Homework),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Homework {
    /// Names it in result codes.
    pub tag: u32,
    pub origin: Origin,
    pub questions: Vec<Question>,
}

impl Content {
    pub fn new(holds: Holds, pictures: impl IntoIterator<Item = (PictureId, Vec<u8>)>) -> Self {
        let pictures = pictures.into_iter().map(|(id, jpeg)| (id, BASE64.encode(&jpeg))).collect();
        Self { format: FORMAT, holds, pictures }
    }

    pub fn jpeg(&self, picture: &PictureId) -> Option<Vec<u8>> {
        BASE64.decode(self.pictures.get(picture)?.as_bytes()).ok()
    }
}

impl Homework {
    /// Whether one that came from a file can be asked and marked.
    pub fn is_sound(&self) -> bool {
        (1..=api::room::MOST_QUESTIONS).contains(&self.questions.len())
            && self.questions.iter().all(|question| question.kind.is_sound())
    }
}
