//! A puzzle goes on to somebody else, as it was dealt.

use api::{
    Board, Daily, GameKind, Likeness, Order, PictureId, english, fragments::Rating, puzzle::Options,
};

use crate::{
    Deal, Game,
    fragments::{Design, Fragments},
    jigsaw::Jigsaw,
    puzzle::Puzzle,
    sudoku::Sudoku,
};

/// What the receiver has worked out from the picture.
pub struct Seen {
    pub picture: PictureId,
    pub likeness: Likeness,
    pub rating: Rating,
}

impl Game {
    /// Whether others may have this deal. They must not practise a daily that is still ranked.
    pub fn can_be_passed_on(&self) -> bool {
        let is_past = |daily| matches!(daily, None | Some(Daily::Late));
        match self {
            Self::Puzzle(game) => is_past(game.daily()),
            Self::Sudoku(game) => is_past(game.daily()),
            Self::Jigsaw(game) => is_past(game.daily()),
            Self::Fragments(game) => game.again().is_some(),
            Self::Rabbit(_) | Self::Millionaire(_) | Self::Lesson(_) => false,
        }
    }

    /// As it was before the first move.
    pub fn again(&self) -> Option<Self> {
        Some(match Some(self).filter(|game| game.can_be_passed_on())? {
            Self::Puzzle(game) => game.again().into(),
            Self::Sudoku(game) => game.again().into(),
            Self::Jigsaw(game) => game.again().into(),
            Self::Fragments(game) => game.again()?.into(),
            _ => return None,
        })
    }

    pub fn deal(&self) -> Option<Deal> {
        Some(match Some(self).filter(|game| game.can_be_passed_on())? {
            Self::Puzzle(game) => game.portable_deal(),
            Self::Sudoku(game) => game.deal(),
            Self::Jigsaw(game) => game.deal(),
            Self::Fragments(game) => game.deal(),
            _ => return None,
        })
    }
}

impl Deal {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Puzzle { .. } => GameKind::Puzzle,
            Self::Fragments { .. } => GameKind::Fragments,
            Self::Jigsaw { .. } => GameKind::Jigsaw,
            Self::Sudoku { .. } => GameKind::Sudoku,
        }
    }

    /// On a board that `identity` names. `None` unless it is a puzzle that can be played.
    pub fn into_game(self, identity: &str, seen: Option<Seen>) -> Option<Game> {
        let kind = self.kind();
        let order =
            if kind == GameKind::Fragments { Order::HighestScore } else { Order::LowestTime };
        let board = Board::new(kind, &format!("sent/{identity}"), "", order).titled();
        let game: Game = match (self, seen) {
            (Self::Sudoku { size, givens }, _) => {
                Sudoku::of_size(size, givens).ok()?.on_board(board).into()
            }
            (Self::Puzzle { level, no_turning, pieces }, Some(Seen { picture, likeness, .. })) => {
                let options = Options { no_turning, ..Options::default() };
                Puzzle::dealt(picture, (level, options), likeness, pieces, Some(board)).into()
            }
            (Self::Fragments { grid, jumble }, Some(Seen { picture, likeness, rating })) => {
                let design =
                    Design::new(picture, "", english!(released_sent_puzzle), grid, rating, None);
                Fragments::new(Design { board, ..design }, likeness)?.jumbled_as(jumble)?.into()
            }
            (Self::Jigsaw { pieces, turning }, Some(Seen { picture, .. })) if pieces.is_sound() => {
                Jigsaw::new(picture, pieces, turning, board).into()
            }
            _ => return None,
        };
        (game.rules().is_sound() && !game.rules().is_over()).then_some(game)
    }
}
