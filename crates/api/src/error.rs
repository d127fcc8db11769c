use std::{fmt, io};

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

use crate::{AccountError, NameError, PackError, PhotoError, Refusal, ServerError, jigsaw::PIECES};

/// Why a command failed. Its text is for a player: what happened, and what to do now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    Name(NameError),
    Photo(PhotoError),
    Pack(PackError),
    Refused(Refusal),
    Server(ServerError),
    Account(AccountError),
    Sudoku(crate::sudoku::PuzzleError),
    Quiz(crate::questions::QuizError),
    NoPlayer,
    PlayerExists,
    NoPicture,
    TooPlain,
    Gone(Missing),
    Cancelled,
    MessageLength,
    FileTooLarge(u32),
    NoFilesHere,
    Storage(Message),
    Internal(String),
    Disk(DiskFault),
    /// The player has [`MOST_RUNS`](crate::MOST_RUNS) unfinished runs of this game.
    ShelfFull,
    PictureMissing,
    /// A jigsaw cannot have that many pieces.
    PieceCount,
    /// The whole of the photo is still being prepared.
    PhotoNotReady,
    Room(crate::room::RoomError),
    /// A young player may not do that.
    NeedsAGrownUp,
    /// Why a sent puzzle cannot be opened.
    Sent(Message),
    /// Why a gift or homework cannot be written or opened.
    Page(Message),
    CannotBePassedOn,
    /// Why a class cannot be changed or used in that way.
    Class(Message),
}

/// What a command named, and is no longer there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missing {
    Run,
    Player,
    Photo,
    Pack,
    Set,
    /// Or it has changed since the page showed it.
    Question,
    /// The file that was dropped, or is being previewed.
    File,
    Report,
    Class,
    Pupil,
    Guest,
    HeldItem,
    Server,
}

crate::worded! {
    Missing:
    Run => error_gone_run,
    Player => error_gone_player,
    Photo => error_gone_photo,
    Pack => error_gone_pack,
    Set => error_gone_set,
    Question => error_gone_question,
    File => error_gone_file,
    Report => error_gone_report,
        Class => error_gone_class,
    Pupil => error_gone_pupil,
    Guest => error_gone_guest,
    HeldItem => error_gone_held,
    Server => error_gone_server,
}

/// Why the disk took no write, where the player can do something about it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiskFault {
    Full,
    ReadOnly,
    Failing,
}

crate::worded! { DiskFault:
    Full => error_disk_full,
    ReadOnly => error_disk_read_only,
    Failing => error_disk_failing,
}

impl From<&io::Error> for DiskFault {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Failing,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Disk(DiskFault::from(&error))
    }
}

/// Makes errors of worded types, and lets `?` wrap each in its variant of [`Error`].
macro_rules! errors {
    ($($type:ty $(=> $variant:ident)?,)*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.message().fmt(f)
            }
        }

        impl std::error::Error for $type {}

        $(impl From<$type> for Error {
            fn from(error: $type) -> Self {
                Self::$variant(error)
            }
        })?
    )*};
}
errors! {
    Error,
    NameError => Name,
    PhotoError => Photo,
    PackError => Pack,
    Refusal => Refused,
    ServerError => Server,
    AccountError => Account,
    crate::sudoku::PuzzleError => Sudoku,
    crate::questions::QuizError => Quiz,
    DiskFault => Disk,
    Missing => Gone,
    crate::room::RoomError => Room,
}

impl Error {
    /// For a library's own account of the cause.
    pub fn storage(cause: impl fmt::Display) -> Self {
        Self::Storage(Message::quoted(cause.to_string()))
    }

    /// An internal error whose detail can go into a report: whatever may be a path is left out.
    pub fn internal(cause: impl fmt::Display) -> Self {
        let text = cause.to_string();
        // Paths can hold spaces, so everything from the first word with a separator goes.
        let without_paths = |line: &str| {
            line.split(' ')
                .take_while(|word| !word.contains(['/', '\\']))
                .collect::<Vec<_>>()
                .join(" ")
        };
        Self::Internal(text.lines().take(4).map(without_paths).collect::<Vec<_>>().join("\n"))
    }
}

impl Worded for Error {
    fn message(&self) -> Message {
        match self {
            Self::Name(error) => error.message(),
            Self::Photo(error) => error.message(),
            Self::Pack(error) => error.message(),
            Self::Refused(error) => error.message(),
            Self::Server(error) => error.message(),
            Self::Account(error) => error.message(),
            Self::Sudoku(error) => error.message(),
            Self::Quiz(error) => error.message(),
            Self::NeedsAGrownUp => message!(error_needs_a_grown_up),
            Self::NoPlayer => message!(error_no_player),
            Self::PlayerExists => message!(error_player_exists),
            Self::NoPicture => message!(error_no_picture),
            Self::TooPlain => message!(error_too_plain),
            Self::Gone(missing) => missing.message(),
            Self::Cancelled => message!(error_cancelled),
            Self::MessageLength => message!(error_message_length),
            Self::FileTooLarge(limit) => message!(error_file_too_large, limit = *limit),
            Self::NoFilesHere => message!(error_no_files_here),
            Self::Storage(cause) => message!(error_storage, cause = cause.clone()),
            Self::Internal(_) => message!(error_internal),
            Self::Disk(fault) => fault.message(),
            Self::ShelfFull => message!(error_shelf_full),
            Self::PictureMissing => message!(error_picture_missing),
            Self::PieceCount => {
                message!(error_piece_count, least = *PIECES.start(), most = *PIECES.end())
            }
            Self::PhotoNotReady => message!(error_photo_not_ready),
            Self::Room(error) => error.message(),
            Self::Page(why) => why.clone(),
            Self::Sent(cause) => message!(error_sent, cause = cause.clone()),
            Self::Class(cause) => cause.clone(),
            Self::CannotBePassedOn => message!(error_not_passed_on),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_hold_no_paths() {
        let error = Error::internal(
            "cannot open /home/a b/my photo.jpg\nat C:\\Users\\a b\\x.jpg\nindex 9",
        );
        assert_eq!(error, Error::Internal("cannot open\nat\nindex 9".into()));
    }
}
