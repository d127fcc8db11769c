//! What the frame must know of a game without playing it.

use words::Message;

/// Each game's module has one, as `ABOUT`. `S` is its set-up.
pub struct About<S> {
    pub title: fn() -> Message,
    pub takes: Takes,
    /// The set-ups that a room can race, each with its label, the easiest first.
    pub races: fn() -> Vec<(Message, S)>,
}

/// What a file means when it is dropped on a game's screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    /// Another format than JPG is converted only once the player agrees.
    Jpg,
    WholePhoto,
    PhotoOrPack,
    Questions,
    /// A file of puzzles, which the game reads itself.
    Puzzles {
        extensions: &'static [&'static str],
        most_bytes: u64,
    },
}

impl Takes {
    pub const fn is_a_photo(self) -> bool {
        matches!(self, Self::Jpg | Self::WholePhoto | Self::PhotoOrPack)
    }
}
