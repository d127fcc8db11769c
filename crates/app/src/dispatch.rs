//! Turns a command's name and JSON into a call. Every door to a seat comes through here.

use api::{Error, commands::*, room::RoomError};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{App, Seat, room::Hosting};

/// Why a command was not run.
#[derive(Debug)]
pub enum Undelivered {
    /// No such command is open to this seat.
    Unknown,
    Malformed(serde_json::Error),
}

impl From<Undelivered> for Error {
    fn from(undelivered: Undelivered) -> Self {
        match undelivered {
            Undelivered::Unknown => RoomError::NotAllowed.into(),
            Undelivered::Malformed(_) => RoomError::Malformed.into(),
        }
    }
}

/// Runs a command as a task of its own, so that even a panic gets an answer.
async fn call<C: DeserializeOwned, T: Serialize + Send + 'static, F>(
    request: Value,
    handler: impl FnOnce(C) -> F,
) -> Result<Result<Value, Error>, Undelivered>
where
    F: Future<Output = Result<T, Error>> + Send + 'static,
{
    let command = serde_json::from_value(request).map_err(Undelivered::Malformed)?;
    let reply =
        tokio::spawn(handler(command)).await.unwrap_or_else(|panic| Err(Error::internal(panic)));
    Ok(reply.and_then(|reply| serde_json::to_value(reply).map_err(Error::internal)))
}

/// Gives `$owner` a dispatcher for one list of commands, which hands the rest to `$otherwise`.
macro_rules! dispatcher {
    (
        $(#[$about:meta])* $owner:ty, $otherwise:expr, $view:expr,
        { $($(#[$doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)* }
    ) => {
        impl $owner {
            $(#[$about])*
            pub async fn dispatch(&self, name: &str, request: Value) -> Result<Answer<Value>, Undelivered> {
                let owner = self.clone();
                let result = match name {
                    $(stringify!($name) => {
                        call(request, |command| async move { owner.$name(command).await }).await?
                    })*
                    _ => return $otherwise(self, name, request).await,
                };
                Ok(Answer { result, view: $view(self) })
            }
        }
    };
}

async fn unknown(_: &Seat, _: &str, _: Value) -> Result<Answer<Value>, Undelivered> {
    Err(Undelivered::Unknown)
}

async fn as_seat(host: &Hosting, name: &str, request: Value) -> Result<Answer<Value>, Undelivered> {
    host.seat().dispatch(name, request).await
}

async fn as_host(app: &App, name: &str, request: Value) -> Result<Answer<Value>, Undelivered> {
    app.0.hosting().dispatch(name, request).await
}

macro_rules! dispatchers {
    (seat $seat:tt host $host:tt device $device:tt) => {
        dispatcher! {
            /// Knows only the commands that any seat may send, so there is no filter to forget.
            Seat, unknown, Seat::view, $seat
        }
        dispatcher! {
            /// Knows a host's commands, and a seat's.
            Hosting, as_seat, |host: &Hosting| host.seat().view(), $host
        }
        dispatcher! {
            /// Knows every command.
            App, as_host, App::view, $device
        }
    };
}
api::with_commands_by_sender!(dispatchers);
