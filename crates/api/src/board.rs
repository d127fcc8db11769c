//! Boards, and how each gets its title from its key.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{Daily, GameKind, PictureId, puzzle, rabbit, sudoku};

/// How a board ranks its results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Values are whole seconds.
    LowestTime,
    HighestScore,
    /// Each player's values are added up.
    TotalPoints,
}

/// A set of results that can be compared fairly.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Opaque to the database; it begins with the game's slug.
    pub key: String,
    /// In English. [`Worded::message`] gives it for any language.
    pub title: String,
    pub order: Order,
    /// Its results never leave this computer.
    pub local_only: bool,
}

impl Board {
    pub fn new(game: GameKind, key: &str, title: &str, order: Order) -> Self {
        let key = format!("{}/{key}", game.slug());
        Self { key, title: title.to_owned(), order, local_only: false }
    }

    pub fn on_this_computer(self) -> Self {
        Self { local_only: true, ..self }
    }

    pub fn game(&self) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| self.key.split('/').next() == Some(game.slug()))
    }

    /// The date of a daily puzzle's board, as YYYY-MM-DD.
    pub fn day(&self) -> Option<&str> {
        if let ["daily", date, _] = self.parts()[..] { Some(date) } else { None }
    }

    /// The player's own photo that this board is for.
    pub fn photo(&self) -> Option<PictureId> {
        let ["own", picture, _] = self.parts()[..] else { return None };
        picture.to_owned().try_into().ok()
    }

    /// What a file or a database keeps of the title: only what a pack's or a set's maker wrote.
    pub fn stored_title(&self) -> &str {
        if self.standard_title().is_some() {
            return "";
        }
        let size = self.squares().map(|squares| format!(" ({squares} squares)"));
        size.and_then(|size| self.title.strip_suffix(&size)).unwrap_or(&self.title)
    }

    /// With its whole English title, where it had only its [stored one](Self::stored_title).
    pub fn titled(self) -> Self {
        Self { title: self.message().to_string(), ..self }
    }

    fn parts(&self) -> Vec<&str> {
        self.key.split('/').skip(1).collect()
    }

    fn squares(&self) -> Option<u32> {
        self.parts().last().filter(|_| self.game() == Some(GameKind::Fragments))?.parse().ok()
    }

    fn standard_title(&self) -> Option<Message> {
        Some(match (self.game()?, &self.parts()[..]) {
            (_, &["daily", date, _]) => message!(board_daily, date = date),
            (_, &["sent", hash]) => message!(board_sent, code = photo_code(hash)?),
            (GameKind::Puzzle, &[size]) => {
                let squares = size.trim_end_matches("-upright");
                let has_size = |level: &&puzzle::Level| squares.parse() == Ok(level.grid().count());
                let level = puzzle::Level::ALL.iter().find(has_size)?.message();
                if squares == size { level } else { message!(board_no_turning, level = level) }
            }
            (GameKind::Sudoku, ["own"]) => message!(board_own_sudokus),
            (GameKind::Sudoku, ["4x4"]) => sudoku::Size::Four.message(),
            (GameKind::Sudoku, ["6x6"]) => sudoku::Size::Six.message(),
            (GameKind::Sudoku, &[slug]) => {
                sudoku::Level::ALL.iter().find(|level| level.slug() == slug)?.message()
            }
            (GameKind::Rabbit, &[slug]) => {
                rabbit::Level::ALL.iter().find(|level| level.slug() == slug)?.message()
            }
            (GameKind::Millionaire, ["built-in"]) => message!(board_built_in_questions),
            (GameKind::Fragments, &["own", picture, _]) => {
                message!(board_own_photo, code = photo_code(picture)?, squares = self.squares()?)
            }
            (GameKind::Fragments, &[hash, _]) => {
                message!(board_fragments, title = gallery_title(hash)?, squares = self.squares()?)
            }
            (GameKind::Jigsaw, &["own", picture, size]) => {
                jigsaw_title(message!(board_jigsaw_own, code = photo_code(picture)?), size)?
            }
            (GameKind::Jigsaw, &[hash, size]) => jigsaw_title(gallery_title(hash)?, size)?,
            _ => return None,
        })
    }
}

/// Tells a player's own photos apart, or sent puzzles.
fn photo_code(picture: &str) -> Option<String> {
    Some(picture.get(picture.len().saturating_sub(4)..)?.to_uppercase())
}

fn jigsaw_title(title: Message, size: &str) -> Option<Message> {
    let count: u32 = size.trim_end_matches("-turning").parse().ok()?;
    Some(if size.ends_with("-turning") {
        message!(board_jigsaw_turning, title = title, count = count)
    } else {
        message!(board_jigsaw, title = title, count = count)
    })
}

impl Worded for Board {
    fn message(&self) -> Message {
        self.standard_title().unwrap_or_else(|| match self.squares() {
            Some(squares) => {
                message!(board_fragments, title = self.stored_title(), squares = squares)
            }
            None => Message::text(&self.title),
        })
    }
}

/// The built-in pictures, by the hash of their bytes.
fn gallery_title(hash: &str) -> Option<Message> {
    Some(match hash {
        "c5fa71263b798542450c32f23a49d494" => message!(released_gallery_balloons),
        "4e7c18cab8ebb7fd4680338374360750" => message!(released_gallery_autumn_fox),
        "fe523ce966dd9531d45ed9f910feb2cd" => message!(released_gallery_farm_morning),
        "073dd5151c57eadf3c22e88c3685135f" => message!(released_gallery_harbour),
        "f87f95d019343c401bdbfb8ec0930cf7" => message!(released_gallery_mountain_lake),
        "f43dbdaf5e1ad7de53f9673209119be0" => message!(released_gallery_space_voyage),
        "d0291f0f07200d860cb58cb6bf8a11e4" => message!(released_gallery_desert_caravan),
        "139c633ab299bc81d6fd41bdf2142a76" => message!(released_gallery_winter_village),
        "abe5200a034de98df45ce5c993cbc3fb" => message!(released_gallery_coral_reef),
        "596621c695a8841ec7657bc4360191ea" => message!(released_gallery_jungle_parrots),
        "7aa4e1ffca32563b9224170f6c4b7822" => message!(released_gallery_flower_garden),
        "d923b15ce7b5fe981f7ab14a63fbc2d9" => message!(released_gallery_night_city),
        _ => return None,
    })
}

/// For `#[serde(with)]`, on a board or an optional one that goes into a file: it stores no English.
pub mod stored_board {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};

    use super::Board;

    pub trait HoldsBoard: Clone + Serialize + DeserializeOwned {
        fn change(self, change: fn(Board) -> Board) -> Self;
    }

    impl HoldsBoard for Board {
        fn change(self, change: fn(Board) -> Board) -> Self {
            change(self)
        }
    }

    impl HoldsBoard for Option<Board> {
        fn change(self, change: fn(Board) -> Board) -> Self {
            self.map(change)
        }
    }

    pub fn serialize<S: Serializer>(held: &impl HoldsBoard, to: S) -> Result<S::Ok, S::Error> {
        let stored = |board: Board| Board { title: board.stored_title().to_owned(), ..board };
        held.clone().change(stored).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: HoldsBoard>(from: D) -> Result<T, D::Error> {
        Ok(<T as Deserialize>::deserialize(from)?.change(Board::titled))
    }
}

impl Daily {
    /// A repeat is played with no board to score on.
    pub fn on(board: Option<&Board>) -> Self {
        if board.is_some() { Self::First } else { Self::Repeat }
    }
}

crate::worded! { Order::heading:
    LowestTime => order_lowest_time,
    HighestScore => order_highest_score,
    TotalPoints => order_total_points,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_comes_back_from_its_key_and_its_makers_words() {
        for (game, key, title, stored) in [
            (GameKind::Puzzle, "16", "Hard", ""),
            (GameKind::Sudoku, "daily/2027-01-01/45c3", "Daily 2027-01-01", ""),
            (GameKind::Rabbit, "endless", "Endless", ""),
            (GameKind::Fragments, "own/0123abcd/16", "Your photo ABCD (16 squares)", ""),
            (GameKind::Fragments, "073dd5151c57eadf3c22e88c3685135f/9", "Harbour (9 squares)", ""),
            (GameKind::Fragments, "ffff/9", "Pond (9 squares)", "Pond"),
            (GameKind::Jigsaw, "own/0123abcd/999", "Your photo ABCD (999 pieces)", ""),
            (
                GameKind::Jigsaw,
                "073dd5151c57eadf3c22e88c3685135f/6-turning",
                "Harbour (6 pieces, turning)",
                "",
            ),
            (GameKind::Millionaire, "ffff", "Class 4", "Class 4"),
        ] {
            let board = Board::new(game, key, title, Order::HighestScore);
            assert_eq!(board.stored_title(), stored);
            assert_eq!(Board::new(game, key, stored, Order::HighestScore).titled(), board);
        }
    }
}
