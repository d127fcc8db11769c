//! The host's commands: opening a room, running it, closing it, and its reports.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use api::{
    Error, Worded,
    commands::*,
    message,
    room::{
        Direction, GuestRow, HostView, Plan, Report, ReportEntry, RoomError, SharedJigsaw,
        wire::HOST_PATH,
    },
};
use tokio::{sync::watch, time};

use super::{
    Door, Entrance, Place, QuizFile, activities, door,
    open::{self, Room},
    reports, secret,
    state::{Event, State},
};
use crate::{Host, Seat, blocking, device::Device, lock};

/// A room that was left longer ago than this is closed, and not resumed.
const LONGEST_BREAK: Duration = Duration::from_secs(12 * 3600);
/// The host's screen changes no more often, however many answers come.
const REDRAW: Duration = Duration::from_millis(80);
/// For the guests' pages to hear that the room has closed.
const FAREWELL: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Hosting(pub(super) Arc<Shared>);

pub(crate) struct Shared {
    device: Arc<Device>,
    seat: Seat,
    host: Arc<dyn Host>,
    open: Mutex<Option<Open>>,
    /// Held while a room opens or closes.
    turn: tokio::sync::Mutex<()>,
}

type Open = (Arc<Room>, Arc<dyn Door>);

/// The addresses of a room that has no window.
pub struct Links {
    pub join: String,
    /// It works on this computer only.
    pub host: String,
}

impl Hosting {
    pub fn new(device: Arc<Device>, seat: Seat, host: Arc<dyn Host>) -> Self {
        let (open, turn) = Default::default();
        Self(Arc::new(Shared { device, seat, host, open, turn }))
    }

    pub fn seat(&self) -> &Seat {
        &self.0.seat
    }

    pub(super) async fn changed(news: &mut watch::Receiver<Option<u32>>) {
        time::sleep(REDRAW).await;
        news.changed().await.ok();
    }

    /// Keeps the window's view of the room in step.
    pub async fn keep_showing(self) {
        let mut news = self.0.device.bulletin.room.subscribe();
        loop {
            Self::changed(&mut news).await;
            self.seat().show();
        }
    }

    pub async fn until_closed(&self) {
        self.0.device.bulletin.room.subscribe().wait_for(Option::is_none).await.ok();
    }

    pub fn tick(&self, now: Instant) {
        if let Ok(room) = self.current() {
            room.change_at(now, |_| ());
        }
    }

    /// Opens the room that the last launch left open. Otherwise clears away what guests left.
    pub async fn resume(&self) -> Result<(), Error> {
        let _turn = self.0.turn.lock().await;
        if self.current().is_ok() {
            return Ok(());
        }
        match self.left_open(is_the_windows).await? {
            Some(state) => {
                let place = Place { bind: self.0.device.config.room_bind, ..state.place.clone() };
                self.listen(State { place, ..state }).await
            }
            None => Ok(()),
        }
    }

    /// Resumes the room that was left open, unless that was for other questions.
    pub async fn open_without_window(
        &self,
        place: Place,
        file: Option<QuizFile>,
    ) -> Result<Links, Error> {
        let _turn = self.0.turn.lock().await;
        let cards = |file: &Option<QuizFile>| file.as_ref().map(|file| file.cards.clone());
        let left = self.left_open(|state| cards(&state.file) == cards(&file)).await?;
        let mut state = left.unwrap_or_else(|| State { file, ..State::new(place.clone()) });
        // Guests come back to the port that they know.
        state.place = Place { port: place.port.or(state.place.port), ..place };
        let secret = state.host_secret.get_or_insert_with(secret).clone();
        self.listen(state).await?;
        let port = lock(&self.0.open).as_ref().map_or(0, |(_, door)| door.port());
        let join = self.room(GetRoom {}).await?.ok_or(RoomError::Closed)?.invitation.url;
        Ok(Links { join, host: format!("http://127.0.0.1:{port}{HOST_PATH}{secret}") })
    }

    pub async fn open_room(&self, _: OpenRoom) -> Result<(), Error> {
        let _turn = self.0.turn.lock().await;
        if self.current().is_ok() {
            return Ok(());
        }
        let place = Place { bind: self.0.device.config.room_bind, port: None, advertise: None };
        match self.left_open(is_the_windows).await? {
            // It could not be resumed where it was.
            Some(state) => self.listen(State { place, ..state }).await,
            None => self.listen(State::new(place)).await,
        }
    }

    pub async fn close_room(&self, _: CloseRoom) -> Result<(), Error> {
        let _turn = self.0.turn.lock().await;
        let Ok(room) = self.current() else { return Ok(()) };
        self.shelve_jigsaw(&room).await?;
        let closing = room.clone();
        blocking(move || closing.close()).await?;
        lock(&self.0.open).take();
        time::timeout(FAREWELL, room.news.closed()).await.ok();
        let forgotten = self.0.device.forget_guests().await;
        self.0.device.bulletin.room.send_replace(None);
        forgotten
    }

    pub async fn room(&self, _: GetRoom) -> Result<Option<HostView>, Error> {
        let Some((room, door)) = lock(&self.0.open).clone() else { return Ok(None) };
        let (code, chosen) = {
            let state = &room.live().state;
            (state.code.clone(), state.settings.address.clone())
        };
        let invitation = door::invitation(&*door, &code, chosen.as_deref());
        let shelved = self.seat().shelved_for_rooms();
        let live = room.live();
        let state = &live.state;
        let guests = state.members.iter().map(|(id, member)| GuestRow {
            id: *id,
            name: state.shown_name(member).clone(),
            is_present: live.guests.get(id).is_some_and(|guest| guest.is_present()),
            has_extra_time: member.has_extra_time,
            is_readmitted: member.is_readmitted,
        });
        Ok(Some(HostView {
            invitation,
            settings: state.settings.clone(),
            file: state.file.as_ref().map(|file| (file.origin.title.clone(), file.cards.len())),
            stays_awake: door.keeps_awake(),
            trouble: live.fault.map(|fault| message!(trouble_room, cause = fault.message())),
            guests: guests.collect(),
            evening: state.evening(),
            shelved,
            stage: state.host_stage(),
        }))
    }

    pub async fn start_activity(&self, StartActivity { plan }: StartActivity) -> Result<(), Error> {
        let (room, seat) = (self.current()?, self.seat().clone());
        let shelved = match &plan {
            Plan::Jigsaw { jigsaw: SharedJigsaw::Shelved(run), .. } => Some(run.clone()),
            _ => None,
        };
        let is_journalled = blocking(move || {
            let file = room.live().state.file.clone();
            let activity = activities::prepare(plan, &seat, file)?;
            room.rewrite(|state| state.begin(activity))?;
            Ok(room.live().fault.is_none())
        });
        // It leaves the shelf only once the room's journal has it.
        match (is_journalled.await?, shelved) {
            (true, Some(run)) => self.seat().delete_run(DeleteRun { run }).await,
            _ => Ok(()),
        }
    }

    pub async fn direct_room(&self, DirectRoom { direction }: DirectRoom) -> Result<(), Error> {
        let room = self.current()?;
        let mut _turn = None;
        if direction == Direction::Finish {
            _turn = Some(self.0.turn.lock().await);
            self.shelve_jigsaw(&room).await?;
        }
        let removed = room.change(|live| {
            live.record(Event::Directed(direction.clone()))?;
            let Direction::Remove(id) = direction else { return Ok::<_, Error>(None) };
            Ok(live.guests.remove(&id))
        })?;
        room.flush().await;
        blocking(move || {
            if let Some(guest) = removed {
                guest.seat.dismiss();
            }
            Ok(())
        })
        .await
    }

    pub async fn room_reports(&self, _: RoomReports) -> Result<Vec<ReportEntry>, Error> {
        let device = self.0.device.clone();
        blocking(move || Ok(reports::list(&device))).await
    }

    /// That of an activity under way is as it stands.
    pub async fn room_report(&self, RoomReport { id }: RoomReport) -> Result<Report, Error> {
        let (device, room) = (self.0.device.clone(), self.current().ok());
        blocking(move || {
            let current = || room?.live().state.report().filter(|report| report.entry.id == id);
            reports::find(&device, &id).or_else(current).ok_or(Error::Gone)
        })
        .await
    }

    pub async fn room_report_csv(
        &self,
        RoomReportCsv { id }: RoomReportCsv,
    ) -> Result<String, Error> {
        let report = self.room_report(RoomReport { id }).await?;
        String::from_utf8(reports::csv(&report, self.seat().language())).map_err(Error::internal)
    }

    pub async fn delete_room_report(
        &self,
        DeleteRoomReport { id }: DeleteRoomReport,
    ) -> Result<(), Error> {
        reports::delete(&self.0.device, &id)
    }

    /// Pauses an unfinished shared jigsaw, and puts it on the host's shelf. A kill before the room
    /// has ended it leaves two copies, and never none.
    async fn shelve_jigsaw(&self, room: &Room) -> Result<(), Error> {
        if room.live().state.unfinished_jigsaw().is_none() {
            return Ok(());
        }
        room.change(|live| live.record(Event::Directed(Direction::Pause(true))))?;
        let (seat, session) = (self.seat().clone(), room.live().state.unfinished_jigsaw());
        blocking(move || session.map_or(Ok(()), |session| seat.shelve(session))).await
    }

    fn current(&self) -> Result<Arc<Room>, RoomError> {
        lock(&self.0.open).as_ref().map(|(room, _)| room.clone()).ok_or(RoomError::Closed)
    }

    /// The room in the journal. One that is stale or not wanted is closed, and leaves its report.
    async fn left_open(&self, is_wanted: impl Fn(&State) -> bool) -> Result<Option<State>, Error> {
        let device = self.0.device.clone();
        let written = device.config.folder.room().metadata().and_then(|file| file.modified());
        let is_stale = written.is_ok_and(|at| at.elapsed().is_ok_and(|age| age > LONGEST_BREAK));
        let reader = device.clone();
        if let Some(state) = blocking(move || Ok(open::read(&reader))).await? {
            // The last launch may have ended before it could keep this.
            let is_resumed = !is_stale && is_wanted(&state);
            if let Some(report) = state.report().filter(|_| !is_resumed || !state.is_under_way()) {
                reports::keep(&device, &report)?;
            }
            if is_resumed {
                return Ok(Some(state));
            }
            if let Some(session) = state.unfinished_jigsaw() {
                self.seat().shelve(session)?;
            }
            crate::store::remove(&device.config.folder.room());
        }
        if let Err(error) = device.forget_guests().await {
            log::warn!("clearing away a room's guests: {error}");
        }
        Ok(None)
    }

    async fn listen(&self, mut state: State) -> Result<(), Error> {
        if state.is_timed() {
            state.apply(&Event::Directed(Direction::Pause(true)))?;
        }
        let Self(shared) = self.clone();
        blocking(move || {
            let place = state.place.clone();
            let room = Room::new(shared.device.clone(), state);
            let entrance = Entrance::new(Arc::downgrade(&shared), &room);
            let door = shared.host.open_door(entrance, &place)?;
            room.rewrite(|state| {
                state.place.port = Some(door.port());
                Ok(())
            })?;
            tokio::spawn(Room::keep_time(Arc::downgrade(&room)));
            *lock(&shared.open) = Some((room, door));
            shared.device.bulletin.room.send_replace(Some(0));
            Ok(())
        })
        .await
    }
}

/// The secret of a console room's page must not come to drive the window.
fn is_the_windows(state: &State) -> bool {
    state.host_secret.is_none()
}
