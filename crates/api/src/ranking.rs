//! A set of results that can be compared fairly, and its key.

use std::fmt;

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{Contest, GameKind, Order, PictureId, contest::short_code};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    pub key: RankingKey,
    /// What a pack's or a set's maker called it. Every other title follows from the key.
    pub name: String,
    pub order: Order,
    /// Its results never leave this computer.
    pub local_only: bool,
}

/// Databases and files hold it as text, which begins with the game's slug.
///
/// ```
/// # use custom_puzzle_api::{GameKind, RankingKey};
/// let key = RankingKey::from("sudoku/daily/2027-01-01/45c3".to_owned());
/// assert_eq!((key.game(), key.day()), (Some(GameKind::Sudoku), Some("2027-01-01")));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum RankingKey {
    Contest(AnyContest),
    /// With the puzzle's hash, so that releases that make different puzzles never share one.
    Daily {
        game: GameKind,
        date: String,
        puzzle: String,
    },
    Sent {
        game: GameKind,
        puzzle: String,
    },
    /// Of a later release, on a shared server.
    Unknown(String),
}

macro_rules! declare {
    ($($kind:ident: $module:ident, $slug:literal $(, $also:ident: $other:ident)*;)*) => {
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub enum AnyContest { $($kind(crate::$module::Contest),)* }

        $(impl From<crate::$module::Contest> for Ranking {
            fn from(contest: crate::$module::Contest) -> Self {
                let (order, local_only) = (contest.order(), contest.is_local());
                let key = RankingKey::Contest(AnyContest::$kind(contest));
                Self { key, name: String::new(), order, local_only }
            }
        })*

        impl AnyContest {
            fn from_key(game: GameKind, key: &str) -> Option<Self> {
                match game { $(GameKind::$kind => Contest::from_key(key).map(Self::$kind),)* }
            }

            fn game(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$kind,)* }
            }

            fn key(&self) -> String {
                match self { $(Self::$kind(contest) => contest.key(),)* }
            }

            fn title(&self, name: &str) -> Message {
                match self { $(Self::$kind(contest) => contest.title(name),)* }
            }

            fn photo(&self) -> Option<&PictureId> {
                match self { $(Self::$kind(contest) => contest.photo(),)* }
            }
        }
    };
}

crate::with_games!(declare);

impl Ranking {
    pub fn new(key: RankingKey, order: Order) -> Self {
        Self { key, name: String::new(), order, local_only: false }
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }
}

impl Worded for Ranking {
    fn message(&self) -> Message {
        match &self.key {
            RankingKey::Contest(contest) => contest.title(&self.name),
            RankingKey::Daily { date, .. } => message!(board_daily, date = date),
            RankingKey::Sent { puzzle, .. } => message!(board_sent, code = short_code(puzzle)),
            RankingKey::Unknown(key) => Message::text(key),
        }
    }
}

impl RankingKey {
    pub fn game(&self) -> Option<GameKind> {
        match self {
            Self::Contest(contest) => Some(contest.game()),
            Self::Daily { game, .. } | Self::Sent { game, .. } => Some(*game),
            Self::Unknown(key) => GameKind::from_slug(key.split('/').next()?),
        }
    }

    /// The date of a daily puzzle, as YYYY-MM-DD.
    pub fn day(&self) -> Option<&str> {
        if let Self::Daily { date, .. } = self { Some(date) } else { None }
    }

    /// The player's own photo that it is for.
    pub fn photo(&self) -> Option<&PictureId> {
        if let Self::Contest(contest) = self { contest.photo() } else { None }
    }

    fn read(text: &str) -> Option<Self> {
        let (slug, rest) = text.split_once('/')?;
        let game = GameKind::from_slug(slug)?;
        Some(match rest.split('/').collect::<Vec<_>>()[..] {
            ["daily", date, puzzle] => {
                Self::Daily { game, date: date.into(), puzzle: puzzle.into() }
            }
            ["sent", puzzle] => Self::Sent { game, puzzle: puzzle.into() },
            _ => Self::Contest(AnyContest::from_key(game, rest)?),
        })
    }
}

impl From<String> for RankingKey {
    /// A key that would be written back in another spelling stays as it is.
    fn from(text: String) -> Self {
        Self::read(&text).filter(|key| key.to_string() == text).unwrap_or(Self::Unknown(text))
    }
}

impl From<RankingKey> for String {
    fn from(key: RankingKey) -> Self {
        key.to_string()
    }
}

impl fmt::Display for RankingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contest(contest) => write!(f, "{}/{}", contest.game().slug(), contest.key()),
            Self::Daily { game, date, puzzle } => {
                write!(f, "{}/daily/{date}/{puzzle}", game.slug())
            }
            Self::Sent { game, puzzle } => write!(f, "{}/sent/{puzzle}", game.slug()),
            Self::Unknown(key) => f.write_str(key),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stored_key_comes_back_with_its_title() {
        for (key, name, title) in [
            ("puzzle/16", "", "Hard"),
            ("puzzle/4-upright", "", "Easy, no turning"),
            ("puzzle/016", "", "puzzle/016"),
            ("sudoku/daily/2027-01-01/45c3", "", "Daily 2027-01-01"),
            ("sudoku/sent/12345abc", "", "Sent puzzle 5ABC"),
            ("sudoku/own", "", "Own puzzles"),
            ("sudoku/6x6", "", "6 × 6"),
            ("white-rabbit/endless", "", "Endless"),
            ("fragments/own/0123abcd/16", "", "Your photo ABCD (16 squares)"),
            ("fragments/073dd5151c57eadf3c22e88c3685135f/9", "", "Harbour (9 squares)"),
            ("fragments/ffff/9", "Pond", "Pond (9 squares)"),
            ("jigsaw/own/0123abcd/999", "", "Your photo ABCD (999 pieces)"),
            (
                "jigsaw/073dd5151c57eadf3c22e88c3685135f/6-turning",
                "",
                "Harbour (6 pieces, turning)",
            ),
            ("millionaire/built-in", "", "Built-in questions"),
            ("millionaire/ffff", "Class 4", "Class 4"),
        ] {
            let ranking = Ranking::new(key.to_owned().into(), Order::LowestTime).named(name);
            assert_eq!(ranking.key.to_string(), key);
            assert_eq!(ranking.message().to_string(), title);
        }
    }

    #[test]
    fn a_makers_title_is_not_translated() {
        let pack = Ranking::new("fragments/ffff/9".to_owned().into(), Order::HighestScore);
        let german = words::Language::from_tag("de").unwrap();
        assert!(pack.named("Harbour").message().in_language(german).starts_with("Harbour"));
    }
}
