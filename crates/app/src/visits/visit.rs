//! One page's connection to a room. Each is served by itself, so a slow one holds up no other.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use api::{
    AppView, Audience, Error, GameView,
    commands::Answer,
    room::RoomError,
    wire::{Call, Post},
};
use games::Viewer;
use serde_json::Value;
use tokio::{sync::watch, time::sleep};

use super::allowance::{Allowance, Rate};
use crate::{
    blocking,
    commands::{Hosting, Owners, Participant, Playing},
    dispatch::{self, AnyCommand, GameCommand, SoloCommand},
    lock,
    room::Room,
};

/// With a guest's eight screens, this bounds what one guest can send.
const MESSAGES: Rate = Rate { burst: 100, period: Duration::from_millis(40) };
/// How long a page that sends too much waits for each refusal.
const PENALTY: Duration = Duration::from_millis(200);

/// An error from any of its methods ends the visit, and is for the page to show.
pub struct Visit {
    room: Arc<Room>,
    token: String,
    visitor: Visitor,
    messages: std::sync::Mutex<Allowance>,
    /// The revision of a shared table in the latest view.
    told: std::sync::Mutex<Option<u32>>,
}

enum Visitor {
    /// With the room's news and their own.
    Guest(Participant, [watch::Receiver<()>; 2]),
    Host(Arc<Owners>, watch::Receiver<Option<u32>>),
}

impl Visit {
    pub(super) async fn of_guest(guest: Participant, token: String) -> Result<Self, Error> {
        guest.room.change(|live| live.arrive(guest.guest.id))?;
        let news = [guest.room.news.subscribe(), guest.guest.news.subscribe()];
        let mut visit = Self {
            room: guest.room.clone(),
            token,
            visitor: Visitor::Guest(guest.clone(), news),
            messages: Default::default(),
            told: Default::default(),
        };
        blocking(move || {
            guest.room.instruct(&guest.guest);
            Ok(())
        })
        .await?;
        if let Visitor::Guest(_, news) = &mut visit.visitor {
            news.iter_mut().for_each(watch::Receiver::mark_unchanged);
        }
        Ok(visit)
    }

    pub(super) fn of_host(room: Arc<Room>, owners: Arc<Owners>, secret: String) -> Self {
        let visitor = Visitor::Host(owners, room.device.news.room.subscribe());
        Self {
            room,
            token: secret,
            visitor,
            messages: Default::default(),
            told: Default::default(),
        }
    }

    /// What the page comes back with.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// Waits until the view may have changed. However much happens meanwhile, that is one change.
    pub async fn changed(&mut self) {
        match &mut self.visitor {
            Visitor::Guest(_, [all, own]) => {
                tokio::select! {
                    _ = all.changed() => own.mark_unchanged(),
                    _ = own.changed() => all.mark_unchanged(),
                }
            }
            Visitor::Host(_, news) => Hosting::changed(news).await,
        }
    }

    pub fn view(&self) -> Result<AppView, Error> {
        self.check()?;
        match &self.visitor {
            Visitor::Guest(guest, _) => {
                let mut told = lock(&self.told);
                let view = guest.view(*told)?;
                *told = view.game.as_ref().and_then(GameView::shared_revision);
                Ok(view)
            }
            Visitor::Host(owners, news) => {
                let view =
                    owners.seat.view(Viewer::Owner, |_| Audience::Host { room: *news.borrow() });
                Ok(AppView { picture_origin: self.token.clone(), ..owners.with_rooms_game(view) })
            }
        }
    }

    /// Answers a [`Call`].
    pub async fn answer(&self, text: &str) -> Result<Post<Value>, Error> {
        let Call::<Value> { id, name, request } =
            serde_json::from_str(text).map_err(|_| RoomError::Malformed)?;
        self.check()?;
        let result = match (&self.visitor, AnyCommand::read(&name, &request)) {
            (Visitor::Guest(..), _) if !lock(&self.messages).take(MESSAGES, Instant::now()) => {
                sleep(PENALTY).await;
                Err(RoomError::TooFast.into())
            }
            (_, Err(error)) => Err(error.into()),
            (Visitor::Guest(guest, _), Ok(command)) => from_guest(guest, command).await,
            (Visitor::Host(owners, _), Ok(command)) => dispatch::from_host(owners, command).await,
        };
        Ok(Post::Answer(id, Answer { result, view: self.view()? }))
    }

    fn check(&self) -> Result<(), RoomError> {
        let live = self.room.live();
        match &self.visitor {
            _ if live.is_closed => Err(RoomError::Closed),
            Visitor::Host(..) => Ok(()),
            Visitor::Guest(guest, _) => match live.state.members.get(&guest.guest.id) {
                None => Err(RoomError::Removed),
                Some(member) if member.token != self.token => Err(RoomError::SeatTaken),
                Some(_) => Ok(()),
            },
        }
    }
}

async fn from_guest(guest: &Participant, command: AnyCommand) -> Result<Value, Error> {
    let (own, is_free) = (
        Playing { seat: guest.guest.seat.clone() },
        guest.room.live().state.activity.is_free_play(),
    );
    if matches!(command, AnyCommand::ActCommand(_) | AnyCommand::GameCommand(GameCommand::Play(_)))
    {
        guest.end_readmission()?;
    }
    match command {
        AnyCommand::PageCommand(command) => command.run(&own).await,
        AnyCommand::ActCommand(command) => command.run(guest).await,
        AnyCommand::GameCommand(GameCommand::Play(play)) if is_free => {
            GameCommand::Play(guest.unmasked(play)?).run(&own).await
        }
        AnyCommand::GameCommand(command) if is_free => command.run(&own).await,
        AnyCommand::GameCommand(command) => dispatch::in_room(guest.player(), command).await,
        AnyCommand::SoloCommand(command) if is_free => command.run(&own).await,
        // The room says what is on screen, but this may have been on its way.
        AnyCommand::SoloCommand(SoloCommand::Attend(_)) => Ok(Value::Null),
        _ => Err(RoomError::NotAllowed.into()),
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let Visitor::Guest(guest, _) = &self.visitor else { return };
        let Participant { room, guest } = guest.clone();
        room.change(|live| live.leave(guest.id));
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn_blocking(move || room.instruct(&guest));
        }
    }
}
