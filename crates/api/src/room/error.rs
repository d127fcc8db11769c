use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use super::{LARGEST_MESSAGE, MOST_GUESTS};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomError {
    /// The token is not one of this room's.
    Stranger,
    Unreachable,
    WrongCode,
    TooManyJoins,
    Locked,
    Full,
    /// For a guest who joins.
    NameTaken,
    /// For a host who renames.
    NameInUse,
    Removed,
    /// The host let another browser in as this guest.
    SeatTaken,
    Closed,
    TooManyScreens,
    TooFast,
    TooLarge,
    Malformed,
    /// The command is not one that this visitor may send.
    NotAllowed,
    HostElsewhere,
    /// With the limit.
    TooManyPieces(u32),
    /// Another activity has to end first.
    Busy,
    PhotoNotAgreed,
    PortTaken(u16),
    CannotListen(String),
    /// Why the journal of the last room must stay as it is.
    LeftUntouched(Message),
}

impl Worded for RoomError {
    fn message(&self) -> Message {
        match self {
            Self::LeftUntouched(why) => why.clone(),
            Self::Stranger => message!(room_error_stranger),
            Self::Unreachable => message!(room_unreachable),
            Self::WrongCode => message!(room_error_wrong_code),
            Self::TooManyJoins => message!(room_error_joins),
            Self::Locked => message!(room_error_locked),
            Self::Full => message!(room_error_full, count = MOST_GUESTS),
            Self::NameTaken => message!(room_error_name_taken),
            Self::NameInUse => message!(room_error_name_in_use),
            Self::Removed => message!(room_error_removed),
            Self::SeatTaken => message!(room_error_seat_taken),
            Self::Closed => message!(room_error_closed),
            Self::TooManyScreens => message!(room_error_screens),
            Self::TooFast => message!(room_error_too_fast),
            Self::TooLarge => message!(room_error_too_large, limit = LARGEST_MESSAGE >> 10),
            Self::Malformed => message!(room_error_malformed),
            Self::NotAllowed => message!(room_error_not_allowed),
            Self::HostElsewhere => message!(room_error_host_elsewhere),
            Self::TooManyPieces(most) => message!(room_error_pieces, count = *most),
            Self::Busy => message!(room_error_busy),
            Self::PhotoNotAgreed => message!(room_error_photo),
            Self::PortTaken(port) => message!(room_error_port, port = port.to_string()),
            Self::CannotListen(cause) => message!(room_error_listen, cause = cause),
        }
    }
}
