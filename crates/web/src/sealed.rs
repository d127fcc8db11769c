//! A WebSocket on which every message is encrypted.

use std::time::Duration;

use api::{
    Error,
    room::{LARGEST_MESSAGE, RoomError},
    wire::BEAT_SECONDS,
};
use axum::extract::ws::{Message, WebSocket};
use channel::Channel;
use tokio::time::timeout;

pub const BEAT: Duration = Duration::from_secs(BEAT_SECONDS);

pub enum End {
    Gone,
    Refused(Error),
}

impl<E: Into<Error>> From<E> for End {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

pub struct Sealed {
    socket: WebSocket,
    channel: Channel,
}

impl Sealed {
    pub async fn accept(mut socket: WebSocket) -> Option<Self> {
        let Message::Binary(greeting) = timeout(BEAT, socket.recv()).await.ok()??.ok()? else {
            return None;
        };
        let (channel, reply) = Channel::accept(&greeting).ok()?;
        let mut sealed = Self { socket, channel };
        sealed.send_as_it_is(Message::binary(reply), BEAT).await.ok().map(|()| sealed)
    }

    /// `None` for a ping or a pong. Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Option<String>, End> {
        match self.socket.recv().await {
            Some(Ok(Message::Binary(sealed))) => {
                let text = self
                    .channel
                    .open(&sealed)
                    .ok()
                    .and_then(|plain| String::from_utf8(plain).ok())
                    .ok_or(RoomError::Malformed)?;
                if text.len() > LARGEST_MESSAGE {
                    Err(RoomError::TooLarge)?
                } else {
                    Ok(Some(text))
                }
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Text(_))) => Err(RoomError::Malformed)?,
            Some(Err(error)) if is_too_large(&error) => Err(RoomError::TooLarge)?,
            None | Some(Err(_) | Ok(Message::Close(_))) => Err(End::Gone),
        }
    }

    pub async fn send(&mut self, plain: &[u8], patience: Duration) -> Result<(), End> {
        let sealed = self.channel.seal(plain).map_err(Error::internal)?;
        self.send_as_it_is(Message::binary(sealed), patience).await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        self.send_as_it_is(Message::Ping(Default::default()), BEAT).await
    }

    pub async fn close(mut self) {
        self.send_as_it_is(Message::Close(None), BEAT).await.ok();
        // Closing with something unread would reset the connection, and could lose the last message.
        let drained = async { while let Some(Ok(_)) = self.socket.recv().await {} };
        timeout(Duration::from_secs(1), drained).await.ok();
    }

    /// A page that does not read is let go, and nothing piles up for it.
    async fn send_as_it_is(&mut self, message: Message, patience: Duration) -> Result<(), End> {
        timeout(patience, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(End::Gone)
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
