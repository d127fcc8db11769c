//! The host's commands: opening a room, starting what it plays, and closing it.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use api::{
    Error, Missing, Name, Photo, PictureId, Quitting, Worded,
    commands::*,
    gallery, message,
    room::{Direction, GuestId, HostView, Plan, Report, RoomError, Round, Scoring},
    wire::HOST_PATH,
};
use games::{
    Rng, Run, Session,
    activities::{AnyActivity, Preparation, QuestionFile},
};
use rand::SeedableRng;
use tokio::{sync::watch, time};

use super::{directing, sharable::Sharable};
use crate::{
    Door, Place, blocking,
    device::Device,
    library::PictureGuard,
    lock,
    room::{self, Event, Member, Room, RoomPlayer, State, report_of, secret},
    seat::{DeviceMaterials, Seat},
};

/// A room that was left longer ago than this is closed, and not resumed.
const LONGEST_BREAK: Duration = Duration::from_secs(12 * 3600);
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
    /// The pictures of the room that the last launch left open, until the host decides.
    waiting: Arc<Mutex<Option<PictureGuard>>>,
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
            waiting: Arc::default(),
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
            let left = self.left_open(is_the_windows).await?;
            *lock(&self.waiting) = left.map(|state| self.device.pictures.guard(state.pictures()));
        }
        Ok(())
    }

    pub fn is_waiting(&self) -> bool {
        lock(&self.waiting).is_some()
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
        let left = self.left_open(|state| content(&state.file) == content(&file)).await?;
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
        let left = self.left_open(is_the_windows).await?;
        let mut state = left.unwrap_or_else(|| State::new(place.clone(), None));
        state.place = Place { port: state.place.port.filter(|_| keeps_port), ..place };
        self.listen(state).await.map(|()| *lock(&self.waiting) = None)
    }

    pub async fn close_room(&self, _: CloseRoom) -> Result<(), Error> {
        let _turn = self.turn.lock().await;
        if self.is_waiting() {
            self.left_open(|_| false).await?;
            lock(&self.waiting).take();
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
            let activity = hosting.prepare(plan, file, round)?;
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

    fn prepare(
        &self,
        plan: Plan,
        file: Option<QuestionFile>,
        round: Round,
    ) -> Result<AnyActivity, Error> {
        let (picture, shows_photo) = plan.picture();
        let agreed = |picture: &PictureId| {
            if picture.is_built_in() || shows_photo {
                Ok(())
            } else {
                Err(RoomError::PhotoNotAgreed)
            }
        };
        // Guests get the picture that the plan names, and nothing else of its photo.
        let photo = picture.ok_or(Error::NoPicture).and_then(|picture| {
            let chosen = self.seat.state().photo().map(|photo| self.device.photos.describe(&photo));
            let photo = match chosen {
                _ if gallery::find(picture).is_some() => {
                    Photo::square(picture.clone(), false, Vec::new())
                }
                Some(photo) if photo.picture == *picture => {
                    Photo::square(photo.picture, false, Vec::new())
                }
                Some(photo)
                    if matches!(plan, Plan::Together { .. }) && photo.upright().0 == *picture =>
                {
                    photo
                }
                _ => return Err(Missing::Photo.into()),
            };
            agreed(picture)?;
            Ok(photo)
        });
        let shelved = plan.shelved().and_then(|run| self.sharable.find(run));
        if let Some(picture) = shelved.as_ref().and_then(|session| session.rules().picture()) {
            agreed(picture)?;
            self.device.pictures.has(picture).then_some(()).ok_or(Error::PictureMissing)?;
        }
        let materials = DeviceMaterials {
            photo,
            is_for_a_guest: true,
            ..DeviceMaterials::new(&self.device, self.seat.language())
        };
        AnyActivity::begin(
            plan,
            Preparation { materials: &materials, file, shelved, round, now: store::now_ms() },
            Rng::from_os_rng(),
        )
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
        if unfinished_of(&room.live().state).is_none() {
            return Ok(());
        }
        room.change(|live| live.record(Event::Directed(Direction::Pause(true))))?;
        let (hosting, session) = (self.clone(), unfinished_of(&room.live().state));
        blocking(move || session.map_or(Ok(()), |session| hosting.shelve(session))).await
    }

    /// A shelf needs a player, so a computer that has none gains one.
    fn shelve(&self, session: Session) -> Result<(), Error> {
        let players = &self.device.players;
        if players.current().is_none() {
            players.switch_to(&Name::new(
                &message!(room_everybody).in_language(self.seat.language()),
            )?)?;
        }
        self.seat.change(|state| {
            state.sit(players.current());
            state
                .occupant()
                .map(|host| host.shelf.add_shelved(Run::under_way(session, Rng::from_os_rng())))
        })
    }

    fn current(&self) -> Result<Arc<Room>, RoomError> {
        lock(&self.open).as_ref().map(|(room, _)| room.clone()).ok_or(RoomError::Closed)
    }

    /// The room in the journal. One that is stale or not wanted is closed, and leaves its report.
    async fn left_open(&self, is_wanted: impl Fn(&State) -> bool) -> Result<Option<State>, Error> {
        let (device, reader) = (&self.device, self.device.clone());
        let written = device.config.folder.room().metadata().and_then(|file| file.modified());
        let is_stale = written.is_ok_and(|at| at.elapsed().is_ok_and(|age| age > LONGEST_BREAK));
        if let Some(state) = blocking(move || Ok(room::read(&reader))).await? {
            let is_resumed = !is_stale && is_wanted(&state);
            // The last launch may have ended before it could keep this.
            let is_due = |report: &Report| match state.activity.is_under_way() {
                true => !is_resumed,
                false => device.reports.find(report.entry.id).is_none(),
            };
            report_of(&state, device)
                .filter(is_due)
                .into_iter()
                .for_each(|report| device.reports.add(report));
            device.reports.flush()?;
            if is_resumed {
                return Ok(Some(state));
            }
            unfinished_of(&state).map_or(Ok(()), |session| self.shelve(session))?;
            store::remove(&device.config.folder.room());
        }
        device.reports.forget_deletions();
        if let Err(error) = device.forget_guests().await {
            log::warn!("clearing away a room's guests: {error}");
        }
        Ok(None)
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

fn unfinished_of(state: &State) -> Option<Session> {
    state.activity.unfinished(&state.roster())
}

/// The secret of a console room's page must not come to drive the window.
fn is_the_windows(state: &State) -> bool {
    state.host_secret.is_none()
}
