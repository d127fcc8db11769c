//! The shared ranking as a player sees it: sync, accounts and feedback.

use serde::{Deserialize, Serialize};
use words::{Message, Worded, message};

/// Where a result or a message has got to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// It is only in the saved game so far, or nowhere if the disk is full.
    Unsaved,
    /// It is stored here, and not meant for a server.
    Local,
    Waiting,
    /// The server no longer honours its account's login.
    NeedsLogin,
    Sent,
    Rejected(Rejection),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    OutOfRange,
    /// A message was written before the player chose another server.
    OtherServer,
    /// In the server's own words.
    Other(String),
}

/// Something in the outbox that the server would not take.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub id: String,
    pub subject: Message,

    /// The text of a feedback message.
    pub text: Option<String>,
    pub delivery: Delivery,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SyncStatus {
    pub waiting: u32,
    /// Rejected, or waiting for a login.
    pub held: u32,
    /// Results from before a server was set, which the player may choose to send.
    pub unshared: u32,
    /// A round with this server has ended, so `problem` tells how it is.
    pub tried: bool,
    /// Why the last round failed.
    pub problem: Option<ServerError>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerView {
    /// The URL without its password.
    pub address: String,
    /// Set by the environment, so Settings cannot change it.
    pub fixed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    pub name: String,
    pub email: String,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerError {
    NotSet,
    BadUrl(Message),
    BadJoinFile(Message),
    NeedsConsent,
    KeyringLocked,
    Unreachable,
    WrongPassword,
    NotInitialised,
    Certificate(Message),
    UpgradeApp,
    UpgradeServer,
    Failed(Message),
    /// The server refuses this network's address, after too many broken connections.
    Blocked,
    /// The database user logs in by a plugin that the app does not have.
    LoginPlugin(String),
    /// The owner has ended this computer's login.
    Revoked,
    TooManyComputers,
    DailyLimit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum AccountError {
    NameTaken,
    Unknown,
    WrongPassword,
    PasswordLength,
    BadEmail,
    /// The server no longer honours the login, as after a change of password.
    LoginEnded,
    /// From this computer. Others can still log in.
    TooManyGuesses,
}

impl ServerError {
    /// The server counts each such attempt against the address, which a whole school may share.
    pub fn breaks_the_handshake(&self) -> bool {
        matches!(self, Self::Certificate(_) | Self::LoginPlugin(_))
    }

    /// Whether trying again within minutes is of no use.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::NotSet | Self::Revoked | Self::TooManyComputers | Self::DailyLimit)
    }
}

impl Feedback {
    pub const MAX_CHARACTERS: usize = 5000;
}

impl std::fmt::Display for Feedback {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sender = message!(feedback_from, name = &self.name, email = &self.email);
        writeln!(f, "{sender}\n\n{}", self.message)
    }
}

impl Worded for Delivery {
    fn message(&self) -> Message {
        match self {
            Self::Unsaved => message!(delivery_unsaved),
            Self::Local => message!(delivery_local),
            Self::Waiting => message!(delivery_waiting),
            Self::NeedsLogin => message!(delivery_needs_login),
            Self::Sent => message!(delivery_sent),
            Self::Rejected(why) => message!(delivery_rejected, reason = why.message()),
        }
    }
}

impl Worded for Rejection {
    fn message(&self) -> Message {
        match self {
            Self::OutOfRange => message!(rejection_out_of_range),
            Self::OtherServer => message!(rejection_other_server),
            Self::Other(cause) => Message::quoted(cause),
        }
    }
}

impl std::fmt::Display for Delivery {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl Worded for ServerError {
    fn message(&self) -> Message {
        match self {
            Self::NotSet => message!(error_server_not_set),
            Self::BadUrl(cause) => {
                message!(error_server_bad_url, cause = cause.clone())
            }
            Self::BadJoinFile(cause) => {
                message!(error_server_bad_join_file, cause = cause.clone())
            }
            Self::NeedsConsent => message!(error_server_needs_consent),
            Self::KeyringLocked => message!(error_server_keyring_locked),
            Self::Unreachable => message!(error_server_unreachable),
            Self::WrongPassword => message!(error_server_wrong_password),
            Self::NotInitialised => message!(error_server_not_initialised),
            Self::Certificate(cause) => {
                message!(error_server_certificate, cause = cause.clone())
            }
            Self::Blocked => message!(error_server_blocked),
            Self::LoginPlugin(plugin) => message!(error_server_login_plugin, plugin = plugin),
            Self::Revoked => message!(error_server_revoked),
            Self::TooManyComputers => message!(error_server_too_many_computers),
            Self::DailyLimit => message!(error_server_daily_limit),
            Self::UpgradeApp => message!(error_server_upgrade_app),
            Self::UpgradeServer => message!(error_server_upgrade_server),
            Self::Failed(cause) => message!(error_server_failed, cause = cause.clone()),
        }
    }
}

crate::worded! { AccountError:
    NameTaken => error_account_name_taken,
    Unknown => error_account_unknown,
    WrongPassword => error_account_wrong_password,
    PasswordLength => error_account_password_length,
    LoginEnded => error_account_login_ended,
    TooManyGuesses => error_account_too_many_guesses,
    BadEmail => error_account_bad_email,
}
