//! One page's connection to a room. Each is served by itself, so a slow one holds up no other.

use std::{sync::Arc, time::Duration};

use api::{
    AppView, Error,
    commands::Answer,
    room::{
        RoomError,
        wire::{Call, PICTURE_PATH, Post},
    },
};
use serde_json::Value;
use tokio::{sync::watch, time::sleep};

use super::{Hosting, guest::Guest, open::Room};

/// How long a page that sends too much waits for each refusal.
const PENALTY: Duration = Duration::from_millis(200);

/// An error from any of its methods ends the visit, and is for the page to show.
pub struct Visit {
    room: Arc<Room>,
    token: String,
    visitor: Visitor,
}

enum Visitor {
    /// With the room's news and their own.
    Guest(Arc<Guest>, [watch::Receiver<()>; 2]),
    Host(Hosting, watch::Receiver<Option<u32>>),
}

impl Visit {
    pub(super) fn of_guest(
        room: Arc<Room>,
        guest: Arc<Guest>,
        token: String,
    ) -> Result<Self, Error> {
        guest.arrive(&room)?;
        let news = [room.news.subscribe(), guest.news.subscribe()];
        Ok(Self { room, token, visitor: Visitor::Guest(guest, news) })
    }

    pub(super) fn of_host(room: Arc<Room>, hosting: Hosting, secret: String) -> Self {
        let visitor = Visitor::Host(hosting, room.device.bulletin.room.subscribe());
        Self { room, token: secret, visitor }
    }

    /// What the page comes back with.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// Waits until the view may have changed. However much happens meanwhile, that is one change.
    pub async fn changed(&mut self) {
        match &mut self.visitor {
            Visitor::Guest(_, [all, own]) => tokio::select! {
                _ = all.changed() => {}
                _ = own.changed() => {}
            },
            Visitor::Host(_, news) => Hosting::changed(news).await,
        }
    }

    pub async fn view(&self) -> Result<AppView, Error> {
        self.check()?;
        match &self.visitor {
            Visitor::Guest(guest, _) => guest.view(&self.room).await,
            Visitor::Host(hosting, _) => {
                let picture_origin = format!("{PICTURE_PATH}{}", self.token);
                Ok(AppView { picture_origin, ..hosting.seat().view() })
            }
        }
    }

    /// Answers a [`Call`].
    pub async fn hear(&self, text: &str) -> Result<Post<Value>, Error> {
        let Call { id, name, request } =
            serde_json::from_str(text).map_err(|_| RoomError::Malformed)?;
        self.check()?;
        let result = match &self.visitor {
            Visitor::Guest(guest, _) if guest.may_speak() => {
                guest.obey(&self.room, &name, request).await
            }
            Visitor::Guest(..) => {
                sleep(PENALTY).await;
                Err(RoomError::TooFast.into())
            }
            Visitor::Host(hosting, _) => {
                let answer = hosting.dispatch(&name, request).await;
                answer.map_err(Error::from).and_then(|answer| answer.result)
            }
        };
        Ok(Post::Answer(id, Answer { result, view: self.view().await? }))
    }

    fn check(&self) -> Result<(), RoomError> {
        let live = self.room.live();
        let Visitor::Guest(guest, _) = &self.visitor else {
            return if live.is_closed { Err(RoomError::Closed) } else { Ok(()) };
        };
        match live.state.members.get(&guest.id) {
            _ if live.is_closed => Err(RoomError::Closed),
            None => Err(RoomError::Removed),
            Some(member) if member.token != self.token => Err(RoomError::Stranger),
            Some(_) => Ok(()),
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let Visitor::Guest(guest, _) = &self.visitor {
            guest.clone().leave(self.room.clone());
        }
    }
}
