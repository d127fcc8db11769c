//! Turns a command's name and JSON into a call. Every door to a seat comes through here.

use api::{Error, commands::*};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{App, Seat};

/// Why a command was not run.
#[derive(Debug)]
pub enum Undelivered {
    /// No such command is open to this seat.
    Unknown,
    Malformed(serde_json::Error),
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

macro_rules! dispatchers {
    (
        seat { $($(#[$_seat_doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)* }
        device { $($(#[$_doc:meta])* $own:ident: $_request:ident $_fields:tt -> $_reply:ty;)* }
    ) => {
        impl Seat {
            /// Knows only the commands that any seat may send, so there is no filter to forget.
            pub async fn dispatch(&self, name: &str, request: Value) -> Result<Answer<Value>, Undelivered> {
                let seat = self.clone();
                let result = match name {
                    $(stringify!($name) => {
                        call(request, |command| async move { seat.$name(command).await }).await?
                    })*
                    _ => return Err(Undelivered::Unknown),
                };
                Ok(Answer { result, view: self.view() })
            }
        }

        impl App {
            /// Knows every command.
            pub async fn dispatch(&self, name: &str, request: Value) -> Result<Answer<Value>, Undelivered> {
                let app = self.clone();
                let result = match name {
                    $(stringify!($own) => {
                        call(request, |command| async move { app.$own(command).await }).await?
                    })*
                    _ => return self.0.seat().dispatch(name, request).await,
                };
                Ok(Answer { result, view: self.view() })
            }
        }
    };
}
api::with_commands_by_sender!(dispatchers);
