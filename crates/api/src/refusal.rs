use serde::{Deserialize, Serialize};

/// Why the rules did not accept a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Paused,
    Over,
    /// The move is for another game, or another run, than the one on screen.
    OtherGame,
    /// The game has moved on, or has not got that far.
    WrongStage,
    /// It names a piece, a place, a digit or an answer that there is not.
    NoSuchPart,
    /// This game's set-up does not have that move.
    NotInThisGame,
    NothingToUndo,
    /// A lifeline, or a question's one answer.
    UsedUp,
    Given,
    /// Another guest has the piece in their hand.
    Held,
    /// The question was closed before the answer came.
    TooLate,
}

crate::worded! {
    Refusal:
    Paused => refusal_paused,
    Over => refusal_over,
    OtherGame => refusal_other_game,
    WrongStage => refusal_not_now,
    NoSuchPart => refusal_no_such_part,
    NotInThisGame => refusal_not_in_this_game,
    NothingToUndo => refusal_nothing_to_undo,
    UsedUp => refusal_used_up,
    Given => refusal_given,
    Held => room_error_held,
    TooLate => room_error_too_late,
}
