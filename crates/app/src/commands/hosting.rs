//! The host's commands: opening a room, starting what it plays, and closing it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use api::{
    Error, Name, Quitting, Worded,
    commands::*,
    message,
    room::{Direction, GuestId, HostView, Plan, Report, RoomError, Round, Scoring},
    wire::HOST_PATH,
};
use games::activities::QuestionFile;
use tokio::{sync::watch, time};

use super::{directing, left_room::LeftRoom, preparing, sharable::Sharable};
use crate::{
    Door, Place, blocking,
    device::Device,
    lock,
    room::{self, Event, Member, Room, RoomPlayer, State, secret},
    seat::Seat,
};

/// The host's screen changes no more often, however many answers come.
const REDRAW: Duration = Duration::from_millis(80);
/// For the guests' pages to hear that the room has closed.
const FAREWELL: Duration = Duration::from_secs(1);

/// Opens a door to a room.
pub(crate) type Listen =
    Box<dyn Fn(&Arc<Room>, &Place) -> Result<Arc<dyn Door>, RoomError> + Send + Sync>;
type Open = (Arc<Room>, Arc<dyn Door>);

#[derive(Clone)]
pub(crate) struct Hosting {
    device: Arc<Device>,
    seat: Seat,
    sharable: Sharable,
    listen: Arc<Listen>,
    open: Arc<Mutex<Option<Open>>>,
    left: LeftRoom,
    /// Held while a room opens or closes.
    turn: Arc<tokio::sync::Mutex<()>>,
}

/// The addresses of a room that has no window.
pub struct Links {
    pub join: String,
    /// It works on this computer only.
    pub host: String,
}

impl Hosting {
    pub fn new(device: &Arc<Device>, seat: &Seat, listen: Listen) -> Self {
        Self {
            device: device.clone(),
            seat: seat.clone(),
            sharable: Sharable::new(device, seat),
            listen: Arc::new(listen),
            open: Arc::default(),
            left: LeftRoom::new(device, seat),
            turn: Arc::default(),
        }
    }

    pub async fn changed(news: &mut watch::Receiver<Option<u32>>) {
        time::sleep(REDRAW).await;
        news.changed().await.ok();
    }

    /// Keeps the window's view of the room in step.
    pub async fn keep_showing(self) {
        let mut news = self.device.news.room.subscribe();
        loop {
            Self::changed(&mut news).await;
            self.seat.show();
        }
    }

    pub async fn until_closed(&self) {
        self.device.news.room.subscribe().wait_for(Option::is_none).await.ok();
    }

    pub fn tick(&self, now: Instant) {
        if let Ok(room) = self.current() {
            room.tick(now);
        }
    }

    /// Offers the room that the last launch left open. Otherwise clears away what guests left.
    pub async fn find_left_open(&self) -> Result<(), Error> {
        let _turn = self.turn.lock().await;
        if self.current().is_err() {
            self.left.offer(self.left.read(is_the_windows).await?);
        }
        Ok(())
    }

    pub fn is_waiting(&self) -> bool {
        self.left.is_offered()
    }

    pub fn at_stake(&self) -> Quitting {
        let mut reports = self.device.reports.unsaved();
        let Ok(room) = self.current() else {
            return Quitting { has_guests: false, fault: None, reports };
        };
        let live = room.live();
        let current = live.fault.and_then(|_| live.report()).map(|report| report.entry.id);
        reports.extend(current.filter(|id| !reports.contains(id)));
        let fault = live.fault.map(|fault| fault.message());
        Quitting { has_guests: !live.state.members.is_empty(), fault, reports }
    }

    /// For the app's end. A room with guests stays in its journal, for the next launch to offer.
    pub async fn leave(&self) -> Result<(), Error> {
        let Ok(room) = self.current() else { return Ok(()) };
        if room.live().state.members.is_empty() {
            return self.close_room(CloseRoom {}).await;
        }
        lock(&self.open).take();
        room.flush().await;
        Ok(())
    }

    /// Resumes the room that was left open, unless that was for other questions.
    pub async fn open_without_window(
        &self,
        place: Place,
        file: Option<QuestionFile>,
    ) -> Result<Links, Error> {
        let _turn = self.turn.lock().await;
        let content = |file: &Option<QuestionFile>| {
            file.as_ref().map(|file| file.questions.iter().map(quiz::id_of).collect::<Vec<_>>())
        };
        let left = self.left.read(|state| content(&state.file) == content(&file)).await?;
        let mut state = left.unwrap_or_else(|| State::new(place.clone(), file));
        // Guests come back to the port that they know.
        state.place = Place { port: place.port.or(state.place.port), ..place };
        let secret = state.host_secret.get_or_insert_with(secret).clone();
        self.listen(state).await?;
        let port = lock(&self.open).as_ref().map_or(0, |(_, door)| door.port());
        let join = self.room(GetRoom {}).await?.ok_or(RoomError::Closed)?.invitation.url;
        Ok(Links { join, host: format!("http://127.0.0.1:{port}{HOST_PATH}{secret}") })
    }

    pub async fn open_room(&self, _: OpenRoom) -> Result<(), Error> {
        let _turn = self.turn.lock().await;
        if self.current().is_ok() {
            return Ok(());
        }
        // Guests come back to the port that they know, unless another program has it by now.
        match self.open_for_window(true).await {
            Err(Error::Room(RoomError::PortTaken(_))) => self.open_for_window(false).await,
            outcome => outcome,
        }
    }

    async fn open_for_window(&self, keeps_port: bool) -> Result<(), Error> {
        let place = Place { bind: self.device.config.room_bind, port: None, advertise: None };
        let left = self.left.read(is_the_windows).await?;
        let mut state = left.unwrap_or_else(|| State::new(place.clone(), None));
        state.place = Place { port: state.place.port.filter(|_| keeps_port), ..place };
        self.listen(state).await.map(|()| self.left.offer(None))
    }

    pub async fn close_room(&self, _: CloseRoom) -> Result<(), Error> {
        let _turn = self.turn.lock().await;
        if self.is_waiting() {
            self.left.read(|_| false).await?;
            self.left.offer(None);
        }
        let Ok(room) = self.current() else { return Ok(()) };
        self.shelve_unfinished(&room).await?;
        let closing = room.clone();
        blocking(move || closing.close()).await?;
        lock(&self.open).take();
        time::timeout(FAREWELL, room.news.closed()).await.ok();
        let forgotten = self.device.forget_guests().await;
        self.device.news.room.send_replace(None);
        forgotten
    }

    pub async fn room(&self, _: GetRoom) -> Result<Option<HostView>, Error> {
        let Some((room, door)) = lock(&self.open).clone() else { return Ok(None) };
        let (code, chosen) = {
            let state = &room.live().state;
            (state.code.clone(), state.settings.address.clone())
        };
        let invitation = room::invitation(&*door, &code, chosen.as_deref());
        let [shelved, begun_alone] = [true, false].map(|shared| self.sharable.entries(shared));
        let (class, live) = (room.class(), room.live());
        let state = &live.state;
        Ok(Some(HostView {
            invitation,
            settings: state.settings.clone(),
            file: state.file.as_ref().map(|file| (file.origin.title.clone(), file.questions.len())),
            stays_awake: door.keeps_awake(),
            trouble: live.fault.map(|fault| message!(trouble_room, cause = fault.message())),
            guests: directing::rows(&live),
            class,
            evening: state.evening(),
            shelved,
            begun_alone,
            stage: state.activity.host_view(&state.roster()),
        }))
    }

    pub async fn start_activity(&self, StartActivity { plan }: StartActivity) -> Result<(), Error> {
        let (room, hosting, shelved) = (self.current()?, self.clone(), plan.shelved());
        let is_journalled = blocking(move || {
            let (file, round) = {
                let state = &room.live().state;
                (state.file.clone(), Round(state.round.0 + 1))
            };
            let teams = match plan {
                Plan::Quiz(_, Scoring { teams, by_hand: true, .. }) => {
                    Member::teams(teams, hosting.seat.language())?
                }
                _ => Vec::new(),
            };
            let session = shelved.and_then(|run| hosting.sharable.find(run));
            let activity =
                preparing::activity(&hosting.device, &hosting.seat, plan, file, session, round)?;
            let name = match hosting.device.players.current() {
                Some(player) => player.name,
                None => Name::new(&message!(room_host).in_language(hosting.seat.language()))?,
            };
            room.rewrite(|state| {
                state.begin(activity, round, teams).map(|()| state.host_name = Some(name))
            })?;
            Ok(room.live().fault.is_none())
        });
        // It leaves the shelf only once the room's journal has it.
        match (is_journalled.await?, shelved) {
            (true, Some(run)) => self.sharable.remove(run).await,
            _ => Ok(()),
        }
    }

    pub async fn direct_room(&self, DirectRoom { direction }: DirectRoom) -> Result<(), Error> {
        let room = self.current()?;
        let mut _turn = None;
        if direction == Direction::Finish {
            _turn = Some(self.turn.lock().await);
            self.shelve_unfinished(&room).await?;
        }
        directing::direct(room, direction).await
    }

    pub async fn add_guest(&self, AddGuest { who }: AddGuest) -> Result<(), Error> {
        directing::add(self.current()?, who, self.seat.language()).await
    }

    /// After a change of a class's list.
    pub async fn follow_class(&self) -> Result<(), Error> {
        if let Ok(room) = self.current() {
            room.follow_class();
            room.change(|live| live.tell_host());
            room.flush().await;
        }
        Ok(())
    }

    /// The host's own part in the activity, if they have one.
    pub fn player(&self) -> Option<RoomPlayer> {
        RoomPlayer::host(self.current().ok()?)
    }

    /// Of the activity on screen, as it stands.
    pub fn report(&self) -> Option<Report> {
        self.current().ok()?.live().report()
    }

    pub fn guest_called(&self, name: &str) -> Option<GuestId> {
        Some(self.current().ok()?.live().state.named(&Name::as_stored(name).ok()?)?.0)
    }

    /// Pauses what would be lost by ending, and puts it on the host's shelf. A kill before the room
    /// has ended it leaves it in both places, and never in neither.
    async fn shelve_unfinished(&self, room: &Room) -> Result<(), Error> {
        if room.live().state.unfinished().is_none() {
            return Ok(());
        }
        room.change(|live| live.record(Event::Directed(Direction::Pause(true))))?;
        let (left, session) = (self.left.clone(), room.live().state.unfinished());
        blocking(move || session.map_or(Ok(()), |session| left.shelve(session))).await
    }

    fn current(&self) -> Result<Arc<Room>, RoomError> {
        lock(&self.open).as_ref().map(|(room, _)| room.clone()).ok_or(RoomError::Closed)
    }

    async fn listen(&self, mut state: State) -> Result<(), Error> {
        if state.activity.is_under_way() && state.activity.is_timed() {
            state.apply(&Event::Directed(Direction::Pause(true)))?;
        }
        let Self { device, listen, open, .. } = self.clone();
        blocking(move || {
            let place = state.place.clone();
            let room = Room::new(device.clone(), state);
            let door = listen(&room, &place)?;
            room.rewrite(|state| {
                state.place.port = Some(door.port());
                Ok(())
            })?;
            tokio::spawn(Room::keep_time(Arc::downgrade(&room)));
            *lock(&open) = Some((room, door));
            device.news.room.send_replace(Some(0));
            Ok(())
        })
        .await
    }
}

/// The secret of a console room's page must not come to drive the window.
fn is_the_windows(state: &State) -> bool {
    state.host_secret.is_none()
}
