//! Any game's set-up, move and position, and what every run has.

use serde::{Deserialize, Serialize};
use words::{Message, Worded};

use crate::{
    Daily, Delivery, GameKind, Name, Ranking, ResultId, RunId, Takes, jigsaw, packs, questions,
    sudoku,
};

/// One game's variant of `T`, which is [`Spec`], [`Move`] or [`Position`].
pub trait OfGame<T>: Into<T> {
    const GAME: GameKind;

    fn of(any: &T) -> Option<&Self>;
}

macro_rules! declare {
    ($($kind:ident: $module:ident, $slug:literal $(, $also:ident: $other:ident)*;)*) => {
        declare!(rules $($kind $module $kind, $($also $other $kind,)*)*);

        impl GameKind {
            pub fn takes(self) -> Takes {
                match self { $(Self::$kind => crate::$module::ABOUT.takes,)* }
            }

            /// Each with its label, the easiest first.
            pub fn races(self) -> Vec<(Message, Spec)> {
                match self { $(Self::$kind => labelled((crate::$module::ABOUT.races)()),)* }
            }
        }

        impl Worded for GameKind {
            fn message(&self) -> Message {
                match self { $(Self::$kind => (crate::$module::ABOUT.title)(),)* }
            }
        }
    };
    (rules $($kind:ident $module:ident $screen:ident,)*) => {
        /// How a game is to be dealt, alone or in a room.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Spec { $($kind(crate::$module::Spec),)* }

        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Move { Pause, Resume, $($kind(crate::$module::Move),)* }

        /// What a game shows of itself.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Position { $($kind(crate::$module::View),)* }

        impl Position {
            pub fn game(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$screen,)* }
            }
        }

        impl Spec {
            pub fn game(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$screen,)* }
            }
        }

        $(
            declare!(variant Spec, $kind, crate::$module::Spec, $screen);
            declare!(variant Move, $kind, crate::$module::Move, $screen);
            declare!(variant Position, $kind, crate::$module::View, $screen);
        )*
    };
    (variant $any:ident, $kind:ident, $own:ty, $screen:ident) => {
        impl From<$own> for $any {
            fn from(own: $own) -> Self {
                Self::$kind(own)
            }
        }

        impl OfGame<$any> for $own {
            const GAME: GameKind = GameKind::$screen;

            fn of(any: &$any) -> Option<&Self> {
                if let $any::$kind(own) = any { Some(own) } else { None }
            }
        }
    };
}

crate::with_games!(declare);

fn labelled(races: Vec<(Message, impl Into<Spec>)>) -> Vec<(Message, Spec)> {
    races.into_iter().map(|(label, spec)| (label, spec.into())).collect()
}

/// A player's last set-up of each game, the latest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(Vec<Spec>);

impl Choices {
    pub fn last<S: OfGame<Spec>>(&self) -> Option<&S> {
        self.0.iter().find_map(S::of)
    }

    /// Of all the rules that share a screen.
    pub fn last_on(&self, game: GameKind) -> Option<&Spec> {
        self.0.iter().find(|spec| spec.game() == game)
    }

    pub fn note(&mut self, spec: Spec) {
        self.0.retain(|known| std::mem::discriminant(known) != std::mem::discriminant(&spec));
        self.0.insert(0, spec);
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub run: RunId,
    /// The number of the last move that was answered.
    pub moves: u32,
    pub seconds: u32,
    pub paused: bool,
    pub over: bool,
    pub aided: bool,
    pub position: Position,
    /// The latest result that this game earned.
    pub outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// Its result enters no ranking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
    /// Those who played this deal before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Rival>,
    /// It is over, and can go to the next player or into a file.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_be_passed_on: bool,
    /// The photo that would go with it.
    pub passed_photo: Option<crate::PictureId>,
    pub tally: Option<Tally>,
}

impl GameView {
    /// Of a shared table. The next view on the same connection needs only what came after it.
    pub fn shared_revision(&self) -> Option<u32> {
        let Position::Jigsaw(view) = &self.position else { return None };
        view.sharing.as_ref().map(|_| view.revision)
    }

    /// Takes over what the view before it was told, and it was not.
    pub fn inherit(&mut self, before: &Self) -> Option<()> {
        match (&mut self.position, &before.position) {
            (Position::Jigsaw(new), Position::Jigsaw(old)) if self.run == before.run => {
                new.inherit(old)
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub name: Name,
    pub seconds: u32,
    pub aided: bool,
    /// In a game that is not won on time alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub moves: u32,
    pub points: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: ResultId,
    pub ranking: Ranking,
    /// In a ranking of totals, all that the game has earned.
    pub value: u32,
    pub delivery: Delivery,
    /// It beats the player's earlier results in this ranking.
    pub personal_best: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum DetailKind {
    Whole,
    Story,
    Outlines(Vec<jigsaw::PieceId>),
}

/// A part of a game that is too large to send with every view.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    Whole(jigsaw::Whole),
    Story(jigsaw::Story),
    /// In the order asked for, each as an SVG path around its piece's middle.
    Outlines(Vec<String>),
}

/// A set-up on paper.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Printout {
    Grid(sudoku::Printed),
    /// A fresh cut of the chosen photo, as an SVG path in its pixels.
    Lines(String),
    Worksheet(questions::Worksheet),
}

/// A ready-made puzzle on a game's start screen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MenuEntry {
    pub spec: Spec,
    pub cover: packs::Cover,
    pub ranking: Ranking,
    pub best: Option<u32>,
}
