//! What crosses a room's WebSocket, as encrypted JSON: one [`Knock`] and then [`Call`]s from the page,
//! and [`Post`]s to it.

use serde::{Deserialize, Serialize};

use crate::{AppView, Error, commands::Answer};

pub const SOCKET_PATH: &str = "/socket";
/// The host's secret follows.
pub const HOST_PATH: &str = "/host/";
/// A second socket, so that no picture holds up a question. The page sends its pass followed by a
/// picture's path, and gets that file, or no bytes.
pub const PICTURE_PATH: &str = "/pictures";
/// The code follows. A browser sends nothing after `#`.
pub const JOIN_FRAGMENT: &str = "#room=";

/// A page hears from its host at least this often.
pub const BEAT_SECONDS: u64 = 10;

#[derive(Clone, Serialize, Deserialize)]
pub enum Knock {
    Join {
        code: String,
        name: String,
        /// A secret of the page's, by which a join whose welcome was lost is known again.
        attempt: Option<String>,
    },
    /// With the token of an earlier welcome.
    Return(String),
    /// With the host's secret.
    Host(String),
}

#[derive(Serialize, Deserialize)]
pub struct Call<T> {
    pub id: u32,
    pub name: String,
    pub request: T,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Post<T> {
    Welcome {
        token: String,
        view: AppView,
    },
    /// The socket closes after this.
    Refused(Error),
    View(AppView),
    Answer(u32, Answer<T>),
}
