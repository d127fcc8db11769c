//! A page's main socket: a knock, and then calls in and views out until either side goes.

use std::{sync::Arc, time::Duration};

use api::{
    Error,
    room::RoomError,
    wire::{BEAT_SECONDS, Post},
};
use app::Entrance;
use axum::extract::ws::WebSocket;
use serde_json::Value;
use tokio::time::{Instant, interval_at, timeout};

use crate::{
    listening::Peer,
    sealed::{BEAT, End, Sealed},
};

/// A page that has not even answered a ping for this long is on a phone that sleeps.
const SILENCE: Duration = Duration::from_secs(2 * BEAT_SECONDS + 5);

pub async fn serve(socket: WebSocket, entrance: Entrance, peer: Arc<Peer>) {
    let Some(mut socket) = Sealed::accept(socket).await else { return };
    if let Err(End::Refused(error)) = converse(&mut socket, &entrance, &peer).await {
        post(&mut socket, &Post::Refused(error)).await.ok();
        socket.close().await;
    }
}

async fn converse(socket: &mut Sealed, entrance: &Entrance, peer: &Peer) -> Result<(), End> {
    let knock = timeout(BEAT, socket.receive()).await.map_err(|_| End::Gone)??;
    let mut visit = entrance.knock(peer.address, &knock.ok_or(RoomError::Malformed)?).await?;
    let welcome = Post::Welcome { token: visit.token().to_owned(), view: visit.view()? };
    post(socket, &welcome).await?;
    let (mut heard, mut beat) = (Instant::now(), interval_at(Instant::now() + BEAT, BEAT));
    loop {
        tokio::select! {
            message = socket.receive() => {
                heard = Instant::now();
                if let Some(call) = message? {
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
                socket.ping().await?;
            }
        }
        post(socket, &Post::View(visit.view()?)).await?;
    }
}

async fn post(socket: &mut Sealed, post: &Post<Value>) -> Result<(), End> {
    socket.send(&serde_json::to_vec(post).map_err(Error::internal)?, BEAT).await
}
