//! An open room: its state under one lock, its journal under another, and its clock.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, Weak},
    time::{Duration, Instant},
};

use api::{
    DiskFault, Error,
    classes::Class,
    room::{Direction, GuestId, Report, RoomError},
};
use games::activities::{Changed, Request};
use serde_json::{Map, Value};
use store::{documents::to_json, journal::Journal};
use tokio::sync::watch;
use uuid::Uuid;

use super::{Event, Guest, Member, State, guest::Orders, recovery::Entry, register};
use crate::{blocking, device::Device, library::PictureGuard, lock};

const TICK: Duration = Duration::from_millis(50);
/// A longer gap between ticks means that the computer slept or stalled, which does not count.
const LONGEST_GAP: Duration = Duration::from_secs(2);
/// A question waits this long for a guest whose phone has lost the room.
const GRACE: Duration = Duration::from_secs(60);
/// Those that a phone has lost count until they are found silent.
const MOST_SCREENS: u32 = 8;

pub(crate) struct Room {
    pub device: Arc<Device>,
    /// Fires when every guest's view may have changed.
    pub news: watch::Sender<()>,
    /// Names its sprite sheets.
    pub id: Uuid,
    live: Mutex<Live>,
    /// Taken before `live`. `None` before the first write, and once the room has closed.
    journal: Mutex<Option<Journal>>,
    /// How many of the journal's entries have been flushed.
    flushed: tokio::sync::Mutex<u64>,
    pictures: PictureGuard,
}

pub(crate) struct Live {
    pub state: State,
    pub guests: HashMap<GuestId, Arc<Guest>>,
    pub is_closed: bool,
    /// Why the disk lacks some of it.
    pub fault: Option<DiskFault>,
    device: Arc<Device>,
    presence: HashMap<GuestId, Presence>,
    /// The journal is to begin again from here.
    restart: Option<Map<String, Value>>,
    unwritten: Vec<Entry>,
    entries: u64,
    last_tick: Instant,
    /// When the activity began, or was resumed.
    began: Instant,
    unrecorded_ms: u32,
    /// Whose screens the change under way concerns.
    changed: Changed,
}

struct Presence {
    screens: u32,
    last_seen: Instant,
}

impl Room {
    /// Reads the guests' runs. Nothing is written before the first [`Self::rewrite`].
    pub fn new(device: Arc<Device>, state: State) -> Arc<Self> {
        let (last_tick, members) = (Instant::now(), state.members.iter());
        let pictures = device.pictures.guard(state.pictures());
        let live = Live {
            guests: members
                .clone()
                .map(|(&id, member)| (id, Guest::new(&device, id, member)))
                .collect(),
            presence: members
                .map(|(&id, _)| (id, Presence { screens: 0, last_seen: last_tick }))
                .collect(),
            state,
            is_closed: false,
            fault: None,
            device: device.clone(),
            restart: None,
            unwritten: Vec::new(),
            entries: 0,
            last_tick,
            began: last_tick,
            unrecorded_ms: 0,
            changed: Changed::Nothing,
        };
        let (news, journal, flushed) = Default::default();
        Arc::new(Self {
            device,
            news,
            id: Uuid::new_v4(),
            live: Mutex::new(live),
            journal,
            flushed,
            pictures,
        })
    }

    pub fn live(&self) -> MutexGuard<'_, Live> {
        lock(&self.live)
    }

    pub fn class(&self) -> Option<Class> {
        let id = self.live().state.class?;
        self.device.classes.find(id).ok()
    }

    /// After a change of who is here, or of the list.
    pub fn follow_class(&self) {
        let Some(class) = self.class() else { return };
        self.change(|live| {
            let is_current = live.state.class == Some(class.id);
            for direction in
                register::directions(&live.state, &class).into_iter().filter(|_| is_current)
            {
                live.record(Event::Directed(direction)).ok();
            }
        });
    }

    /// Brings the clock up to now, makes a change, does what follows from it, and tells the screens.
    /// It waits for no disk: see [`Self::flush`].
    pub fn change<T>(&self, change: impl FnOnce(&mut Live) -> T) -> T {
        self.change_at(Instant::now(), change)
    }

    fn change_at<T>(&self, now: Instant, change: impl FnOnce(&mut Live) -> T) -> T {
        let mut live = self.live();
        live.advance(now);
        let reply = change(&mut live);
        live.move_on(now);
        match std::mem::take(&mut live.changed) {
            Changed::Nothing => return reply,
            Changed::Some(guests) => guests
                .iter()
                .filter_map(|id| live.guests.get(id))
                .for_each(|guest| guest.news.send_replace(())),
            Changed::Everybody => self.news.send_replace(()),
        }
        self.device
            .news
            .room
            .send_modify(|revision| *revision = revision.map(|number| number.wrapping_add(1)));
        reply
    }

    /// Lets time pass, and writes what nobody is waiting for.
    pub fn tick(&self, now: Instant) {
        self.change_at(now, |_| ());
        if let Ok(journal) = self.journal.try_lock() {
            self.write(journal, false);
        }
    }

    pub async fn keep_time(room: Weak<Self>) {
        while let Some(room) = room.upgrade() {
            tokio::task::spawn_blocking(move || room.tick(Instant::now())).await.ok();
            tokio::time::sleep(TICK).await;
        }
    }

    /// For a change that is no [`Event`]. The journal begins again, which waits for the disk.
    pub fn rewrite(
        &self,
        change: impl FnOnce(&mut State) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.change(|live| {
            change(&mut live.state)?;
            (live.restart, live.began) = (Some(live.start_again()), Instant::now());
            live.changed = Changed::Everybody;
            self.pictures.hold(live.state.pictures());
            Ok::<_, Error>(())
        })?;
        self.device.sheets.forget(self.id);
        self.write(lock(&self.journal), true);
        self.instruct_all();
        Ok(())
    }

    /// Waits until all that has happened would survive a power cut. Those who wait together share
    /// one flush, and no lock that others need is held meanwhile.
    pub async fn flush(self: &Arc<Self>) {
        let wanted = self.live().entries;
        let mut flushed = self.flushed.lock().await;
        if *flushed < wanted {
            let room = self.clone();
            *flushed = blocking(move || Ok(room.write(lock(&room.journal), true)))
                .await
                .ok()
                .flatten()
                .unwrap_or(*flushed);
        }
    }

    /// Returns how many entries the journal then has. What the disk refuses stays in memory for the
    /// next try, and the game goes on.
    fn write(&self, mut journal: MutexGuard<Option<Journal>>, durably: bool) -> Option<u64> {
        let mut live = Some(self.live()).filter(|live| !live.is_closed)?;
        let (restart, unwritten, entries) =
            (live.restart.take(), std::mem::take(&mut live.unwritten), live.entries);
        drop(live);
        // First, as a journal that begins again may no longer tell of the report.
        let reported = self.device.reports.flush();
        if let Some(start) = restart {
            *journal = Some(Journal::starting_at(&start, self.device.config.folder.room()));
        }
        let journal = journal.as_mut()?;
        unwritten.iter().for_each(|entry| {
            journal.add(entry);
        });
        let fault = journal
            .write(durably, || self.live().start_again())
            .and(reported)
            .err()
            .as_ref()
            .map(DiskFault::from);
        if self.live().fault != fault {
            self.change(|live| {
                live.fault = fault;
                live.changed.add(Changed::HOST);
            });
        }
        fault.is_none().then_some(entries)
    }

    /// Tells a guest's seat what the room now wants of it. It waits for the disk.
    pub fn instruct(&self, guest: &Guest) {
        // Read under the seat's lock, so that older orders cannot overtake newer ones.
        guest.seat.change(|seat| {
            let orders = self.live().orders(guest.id);
            if let Some(orders) = orders {
                orders.apply(seat);
            }
        });
        guest.seat.show();
    }

    pub fn instruct_all(&self) {
        let guests: Vec<_> = self.live().guests.values().cloned().collect();
        guests.iter().for_each(|guest| self.instruct(guest));
    }

    /// Ends what is under way, keeps its report, and sends the guests home. It waits for the disk.
    pub fn close(&self) -> Result<(), Error> {
        self.change(|live| live.record(Event::Directed(Direction::Finish)).ok());
        self.write(lock(&self.journal), true);
        self.device.reports.flush()?;
        let guests = self.change(|live| {
            (live.is_closed, live.changed) = (true, Changed::Everybody);
            std::mem::take(&mut live.guests)
        });
        guests.values().for_each(|guest| guest.dismiss());
        lock(&self.journal).take();
        store::remove(&self.device.config.folder.room());
        self.pictures.hold([]);
        self.device.sheets.forget(self.id);
        Ok(())
    }
}

impl Live {
    pub fn is_present(&self, guest: GuestId) -> bool {
        self.presence.get(&guest).is_some_and(|presence| presence.screens > 0)
    }

    pub fn tell_host(&mut self) {
        self.changed.add(Changed::HOST);
    }

    /// One of a guest's screens has connected.
    pub fn arrive(&mut self, guest: GuestId) -> Result<(), RoomError> {
        let presence = self
            .presence
            .entry(guest)
            .or_insert(Presence { screens: 0, last_seen: self.last_tick });
        if presence.screens == MOST_SCREENS {
            return Err(RoomError::TooManyScreens);
        }
        presence.screens += 1;
        self.changed.add(Changed::HOST);
        Ok(())
    }

    pub fn leave(&mut self, guest: GuestId) {
        self.presence.entry(guest).and_modify(|presence| {
            *presence = Presence { screens: presence.screens - 1, last_seen: Instant::now() }
        });
        self.changed.add(Changed::HOST);
    }

    pub fn record(&mut self, event: Event) -> Result<(), Error> {
        let was_under_way = self.state.activity.is_under_way();
        let changed = self.state.apply(&event)?;
        self.changed.add(changed);
        let is_about_who = matches!(
            event,
            Event::Directed(
                Direction::Rename(..)
                    | Direction::Remove(_)
                    | Direction::Class(_)
                    | Direction::Identify(..)
            )
        );
        self.add(Some(event));
        // For as long as its end is on screen, a report follows the room.
        if (was_under_way || is_about_who) && !self.state.activity.is_under_way() {
            self.report().into_iter().for_each(|report| self.device.reports.add(report));
        }
        Ok(())
    }

    /// Of the activity as it stands. A pupil who had gone before it, and has no answer, was absent.
    pub fn report(&self) -> Option<Report> {
        let mut report = report_of(&self.state, &self.device)?;
        let is_away = |(id, member): &(&GuestId, &Member)| {
            let was_here = |it: &Presence| it.screens > 0 || it.last_seen > self.began;
            member.answering == api::room::Answering::OwnScreen
                && !self.presence.get(id).is_some_and(was_here)
        };
        let members = self.state.members.iter().filter(is_away);
        let away: Vec<_> = members.filter_map(|(_, member)| member.identity.pupil()).collect();
        report.pupils.retain(|pupil| {
            pupil.responses.iter().any(Option::is_some)
                || pupil.identity.pupil().is_none_or(|id| !away.contains(&id))
        });
        report.recount();
        Some(report)
    }

    /// Hands a guest's command to the activity. Returns whether it gave the journal anything.
    pub fn request(&mut self, guest: GuestId, request: Request) -> Result<bool, Error> {
        let (mask, before) = (self.state.mask(guest), self.entries);
        self.state
            .activity
            .request(guest, request, &mask)?
            .into_iter()
            .try_for_each(|step| self.record(Event::Step(step)))?;
        Ok(self.entries > before)
    }

    fn orders(&self, guest: GuestId) -> Option<Orders> {
        let State { members, activity, settings, .. } = &self.state;
        Some(Orders {
            name: members.get(&guest)?.name.clone(),
            is_free: activity.is_free_play(),
            is_present: self.is_present(guest),
            shares_results: settings.shares_results,
        })
    }

    /// The first line of a journal that holds all that has happened.
    fn start_again(&mut self) -> Map<String, Value> {
        (self.unwritten, self.unrecorded_ms) = (Vec::new(), 0);
        to_json(&self.state)
    }

    fn add(&mut self, event: Option<Event>) {
        self.unwritten.push(Entry { ms: std::mem::take(&mut self.unrecorded_ms), event });
        self.entries += 1;
    }

    fn advance(&mut self, now: Instant) {
        let ms = now.saturating_duration_since(self.last_tick).as_millis();
        // Moving on by whole milliseconds keeps the fractions for the next tick.
        self.last_tick += Duration::from_millis(ms as u64);
        if (1..=LONGEST_GAP.as_millis()).contains(&ms) {
            self.unrecorded_ms = self.unrecorded_ms.saturating_add(ms as u32);
            let changed = self.state.activity.pass(ms as u32);
            if changed != Changed::Nothing && self.unrecorded_ms >= 500 {
                self.add(None);
            }
            self.changed.add(changed);
        }
    }

    fn move_on(&mut self, now: Instant) {
        let awaited = |guest| {
            self.presence
                .get(&guest)
                .filter(|presence| presence.screens > 0 || now < presence.last_seen + GRACE)
                .map(|presence| presence.screens > 0)
        };
        let due = if self.is_closed {
            Vec::new()
        } else {
            self.state.activity.due(&self.state.roster_with(&awaited))
        };
        due.into_iter().for_each(|step| {
            self.record(Event::Step(step)).ok();
        });
    }
}

/// As it stands, under the room's class.
pub(crate) fn report_of(state: &State, device: &Device) -> Option<Report> {
    let mut report = state.activity.report(&state.roster())?;
    // Teams that played by hand say nothing of who was absent.
    let has_pupils =
        state.members.values().any(|member| member.answering != api::room::Answering::AsTeam);
    if let Some(class) = state.class.and_then(|class| device.classes.find(class).ok()) {
        report.entry.class = Some(class.id);
        report.roll = class.pupils.iter().map(|pupil| pupil.id).filter(|_| has_pupils).collect();
    }
    Some(report)
}
