//! Who may come in.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use api::{
    Error, Language, Name, message,
    room::{GuestId, MOST_GUESTS, RoomError},
    wire::Knock,
};
use uuid::Uuid;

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
const GUESSES: Rate = Rate { burst: 10, period: Duration::from_secs(6) };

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
    guesses: Allowance,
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
                self.check_code(from, code == room.live().state.code)?;
                let (name, joined) = (Name::new(&name)?, room.clone());
                let language = self.owners.upgrade().ok_or(RoomError::Closed)?.seat.language();
                let token = blocking(move || {
                    joined.change(|live| join(&joined, live, (name, attempt), language))
                })
                .await?;
                room.flush().await;
                token
            }
        };
        let guest = find(&room, |member| member.token == token).ok_or(RoomError::Stranger)?;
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
            Ok(owners) => owners.seat.owners_picture(path),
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

    /// After too many guesses the right code is refused too, or guessing could go on.
    fn check_code(&self, from: IpAddr, is_right: bool) -> Result<(), RoomError> {
        let (mut senders, now) = (lock(&self.senders), Instant::now());
        senders.retain(|_, sender| !sender.joins.is_whole(now) || !sender.guesses.is_whole(now));
        let Sender { joins, guesses } = senders.entry(from).or_default();
        if !guesses.has_some(GUESSES, now) {
            Err(RoomError::TooManyGuesses)
        } else if !is_right {
            guesses.take(GUESSES, now);
            Err(RoomError::WrongCode)
        } else {
            joins.take(JOINS, now).then_some(()).ok_or(RoomError::TooManyJoins)
        }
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
            Member { token: token.clone(), pass, attempt, is_readmitted: false, ..member.clone() },
        ),
        Some(_) => Err(RoomError::NameTaken)?,
        None if state.settings.locked => Err(RoomError::Locked)?,
        None if state.members.len() >= MOST_GUESTS => Err(RoomError::Full)?,
        None => {
            let member = Member {
                player: Uuid::new_v4(),
                token: token.clone(),
                pass,
                attempt,
                name,
                made_up_name: made_up_name(state.joined + 1, language)?,
                has_extra_time: false,
                is_readmitted: false,
                points: 0,
            };
            (GuestId(state.joined), member)
        }
    };

    live.guests.entry(id).or_insert_with(|| Guest::new(&room.device, id, &member));
    live.record(Event::Joined(id, member))?;
    Ok(token)
}

/// The number keeps them apart.
fn made_up_name(number: u32, language: Language) -> Result<Name, Error> {
    let animals = message!(room_made_up_names).in_language(language);
    let animals: Vec<_> = animals.split([',', '،', '、', '，']).collect();
    Ok(Name::new(&format!("{} {number}", animals[rand::random_range(..animals.len())]))?)
}
