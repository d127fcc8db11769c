//! A page's second socket, on which it asks for pictures and gets them in the same order.

use std::{sync::Arc, time::Duration};

use app::Entrance;
use axum::extract::ws::WebSocket;
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use crate::{
    listening::Peer,
    sealed::{BEAT, Sealed},
};

/// Pictures that are being cut or scaled at one time. Others wait, and leave the threads to moves.
static DRAWING: Semaphore = Semaphore::const_new(8);
/// For a jigsaw's sheet on a crowded network.
const PATIENCE: Duration = Duration::from_secs(300);

/// It ends after a pause, and the page opens another when it needs one.
pub async fn serve(socket: WebSocket, entrance: Entrance, peer: Arc<Peer>) {
    let Some(mut socket) = Sealed::accept(socket).await else { return };
    while let Ok(Ok(Some(wanted))) = timeout(BEAT, socket.receive()).await {
        let (entrance, from, turn) = (entrance.clone(), peer.address, DRAWING.acquire().await);
        let drawn = spawn_blocking(move || {
            let (_turn, (pass, path)) = (turn, wanted.split_at(wanted.find('/')?));
            entrance.picture(from, pass, path)
        });
        if socket.send(&drawn.await.ok().flatten().unwrap_or_default(), PATIENCE).await.is_err() {
            return;
        }
    }
    socket.close().await;
}
