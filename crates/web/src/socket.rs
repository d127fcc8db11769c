//! One WebSocket: a knock, and then calls in and views out until either side goes.

use std::{sync::Arc, time::Duration};

use api::{
    Error,
    room::{LARGEST_MESSAGE, RoomError},
    wire::{BEAT_SECONDS, Post},
};
use app::Entrance;
use axum::extract::ws::{Message, WebSocket};
use serde_json::Value;
use tokio::time::{Instant, interval_at, timeout};

use crate::listening::Peer;

const BEAT: Duration = Duration::from_secs(BEAT_SECONDS);
/// A page that has not even answered a ping for this long is on a phone that sleeps.
const SILENCE: Duration = Duration::from_secs(2 * BEAT_SECONDS + 5);

enum End {
    Gone,
    Refused(Error),
}

impl<E: Into<Error>> From<E> for End {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

pub async fn serve(mut socket: WebSocket, entrance: Entrance, peer: Arc<Peer>) {
    if let Err(End::Refused(error)) = converse(&mut socket, &entrance, &peer).await {
        post(&mut socket, &Post::Refused(error)).await.ok();
        send(&mut socket, Message::Close(None)).await.ok();
        // Closing with something unread would reset the connection, and could lose the refusal.
        timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = socket.recv().await {} })
            .await
            .ok();
    }
}

async fn converse(socket: &mut WebSocket, entrance: &Entrance, peer: &Peer) -> Result<(), End> {
    let knock = timeout(BEAT, socket.recv()).await.map_err(|_| End::Gone)?;
    let knock = text_of(knock)?.ok_or(RoomError::Malformed)?;
    let mut visit = entrance.knock(peer.address, &knock).await?;
    let welcome = Post::Welcome { token: visit.token().to_owned(), view: visit.view()? };
    post(socket, &welcome).await?;
    let (mut heard, mut beat) = (Instant::now(), interval_at(Instant::now() + BEAT, BEAT));
    loop {
        tokio::select! {
            message = socket.recv() => {
                heard = Instant::now();
                if let Some(call) = text_of(message)? {
                    post(socket, &visit.answer(&call).await?).await?;
                }
                continue;
            }
            () = visit.changed() => {}
            _ = beat.tick() => {
                if heard.elapsed() > SILENCE {
                    return Err(End::Gone);
                }
                // A page cannot hear pings, so it gets the view as well.
                send(socket, Message::Ping(Default::default())).await?;
            }
        }
        post(socket, &Post::View(visit.view()?)).await?;
    }
}

/// `None` for a ping or a pong.
fn text_of(message: Option<Result<Message, axum::Error>>) -> Result<Option<String>, End> {
    match message {
        Some(Ok(Message::Text(text))) if text.len() > LARGEST_MESSAGE => Err(RoomError::TooLarge)?,
        Some(Ok(Message::Text(text))) => Ok(Some(text.to_string())),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_))) => Err(RoomError::Malformed)?,
        Some(Err(error)) if is_too_large(&error) => Err(RoomError::TooLarge)?,
        None | Some(Err(_) | Ok(Message::Close(_))) => Err(End::Gone),
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}

async fn post(socket: &mut WebSocket, post: &Post<Value>) -> Result<(), End> {
    send(socket, Message::text(serde_json::to_string(post).map_err(Error::internal)?)).await
}

/// A page that does not read is let go, and nothing piles up for it.
async fn send(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    timeout(BEAT, socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
}
