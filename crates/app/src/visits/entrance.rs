//! Who may come in.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use api::{
    Error, Language, Name,
    room::{Answering, GuestId, MOST_GUESTS, RoomError},
    wire::Knock,
};

use super::{
    Visit,
    allowance::{Allowance, Rate},
};
use crate::{
    blocking,
    commands::{Owners, Participant},
    lock,
    room::{Event, Guest, Live, Member, Room, secret},
};

/// From one address, behind which a whole class may be.
const JOINS: Rate = Rate { burst: 60, period: Duration::from_secs(1) };
const GUESSES: Rate = Rate { burst: 10, period: Duration::from_secs(2) };

/// What a [`Door`](crate::Door) calls for each visitor. It keeps nothing alive.
#[derive(Clone)]
pub struct Entrance {
    owners: Weak<Owners>,
    room: Weak<Room>,
    senders: Arc<Mutex<HashMap<IpAddr, Sender>>>,
}

#[derive(Default)]
struct Sender {
    joins: Allowance,
    /// Held by the one whose code is next.
    guesses: Arc<tokio::sync::Mutex<Allowance>>,
}

impl Sender {
    fn is_idle(&self, now: Instant) -> bool {
        self.joins.is_whole(now)
            && Arc::strong_count(&self.guesses) == 1
            && self.guesses.try_lock().is_ok_and(|guesses| guesses.is_whole(now))
    }
}

impl Entrance {
    pub(crate) fn new(owners: Weak<Owners>, room: &Arc<Room>) -> Self {
        Self { owners, room: Arc::downgrade(room), senders: Arc::default() }
    }

    /// Answers a page's first message.
    pub async fn knock(&self, from: IpAddr, text: &str) -> Result<Visit, Error> {
        let room = self.room.upgrade().ok_or(RoomError::Closed)?;
        let token = match serde_json::from_str(text).map_err(|_| RoomError::Malformed)? {
            Knock::Host(secret) => {
                return Ok(Visit::of_host(room, self.host(from, &secret)?, secret));
            }
            Knock::Return(token) => token,
            Knock::Join { code, name, attempt } => {
                let is_right = code == room.live().state.code;
                self.check_code(from, is_right).await?;
                let (name, joined) = (Name::new(&name)?, room.clone());
                let language = self.owners.upgrade().ok_or(RoomError::Closed)?.seat.language();
                let token = blocking(move || {
                    let token =
                        joined.change(|live| join(&joined, live, (name, attempt), language));
                    joined.follow_class();
                    token
                })
                .await?;
                room.flush().await;
                token
            }
        };
        let guest = find(&room, |member| member.token == token);
        let guest = guest.ok_or_else(|| room.live().state.why_gone(&token))?;
        let guest = Participant { room, guest };
        guest.end_readmission()?;
        Visit::of_guest(guest, token).await
    }

    /// Whether the room is run from a browser, which needs a way in on loopback.
    pub fn has_host_page(&self) -> bool {
        self.room.upgrade().is_some_and(|room| room.live().state.host_secret.is_some())
    }

    /// Whether the host's page may be shown.
    pub fn check_host(&self, from: IpAddr, secret: &str) -> Result<(), RoomError> {
        self.host(from, secret).map(drop)
    }

    /// The file behind a picture's `path`, for the visitor who has that `pass`. It may take a while.
    pub fn picture(&self, from: IpAddr, pass: &str, path: &str) -> Option<Vec<u8>> {
        let room = self.room.upgrade()?;
        match self.host(from, pass) {
            Ok(owners) => owners.picture(path),
            Err(_) => Participant { guest: find(&room, |member| member.pass == pass)?, room }
                .picture(path),
        }
    }

    fn host(&self, from: IpAddr, secret: &str) -> Result<Arc<Owners>, RoomError> {
        let (room, owners) =
            self.room.upgrade().zip(self.owners.upgrade()).ok_or(RoomError::Closed)?;
        let is_host = from.to_canonical().is_loopback()
            && room.live().state.host_secret.as_deref() == Some(secret);
        is_host.then_some(owners).ok_or(RoomError::HostElsewhere)
    }

    /// After too many wrong codes, each waits its turn. The right one waits too, or a guesser would
    /// know a wrong one by the silence, but it is never refused and it delays nobody.
    async fn check_code(&self, from: IpAddr, is_right: bool) -> Result<(), RoomError> {
        let guesses = {
            let (mut senders, now) = (lock(&self.senders), Instant::now());
            senders.retain(|_, sender| !sender.is_idle(now));
            senders.entry(from).or_default().guesses.clone()
        };
        let mut guesses = guesses.lock().await;
        let wait = guesses.wait(GUESSES, Instant::now());
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        if !is_right {
            guesses.take(GUESSES, Instant::now());
            return Err(RoomError::WrongCode);
        }
        let has_joined =
            lock(&self.senders).entry(from).or_default().joins.take(JOINS, Instant::now());
        has_joined.then_some(()).ok_or(RoomError::TooManyJoins)
    }
}

fn find(room: &Room, is_it: impl Fn(&Member) -> bool) -> Option<Arc<Guest>> {
    let live = room.live();
    let (id, _) = live.state.members.iter().find(|(_, member)| is_it(member))?;
    live.guests.get(id).cloned()
}

/// Returns the guest's token. Their made-up name is in the host's `language`.
fn join(
    room: &Room,
    live: &mut Live,
    (name, attempt): (Name, Option<String>),
    language: Language,
) -> Result<String, Error> {
    let (state, token, pass) = (&live.state, secret(), secret());
    let (id, member) = match state.named(&name) {
        _ if live.is_closed => Err(RoomError::Closed)?,
        Some((_, member)) if attempt.is_some() && member.attempt == attempt => {
            return Ok(member.token.clone());
        }
        Some((id, member)) if member.is_readmitted => (
            id,
            Member {
                token: token.clone(),
                pass,
                attempt,
                is_readmitted: false,
                answering: Answering::OwnScreen,
                ..member.clone()
            },
        ),
        Some(_) => Err(RoomError::NameTaken)?,
        None if state.settings.locked => Err(RoomError::Locked)?,
        None if state.members.len() >= MOST_GUESTS => Err(RoomError::Full)?,
        None => {
            let member = Member {
                token: token.clone(),
                attempt,
                ..Member::new(name, state.joined, language)?
            };
            (GuestId(state.joined), member)
        }
    };

    live.guests.entry(id).or_insert_with(|| Guest::new(&room.device, id, &member));
    live.record(Event::Joined(id, member))?;
    Ok(token)
}
