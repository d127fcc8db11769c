//! An open room: its state under one lock, the journal that it resumes from, and its clock.

use std::{
    collections::HashMap,
    fs::File,
    sync::{Arc, Mutex, MutexGuard, Weak},
    time::{Duration, Instant},
};

use api::{
    DiskFault, Error, message,
    room::{Direction, GuestId, Report},
};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use uuid::Uuid;

use super::{
    guest::Guest,
    reports,
    state::{Activity, Event, State},
};
use crate::{
    blocking,
    device::Device,
    lock,
    store::{
        documents::{self, Unusable},
        journal::{self, Journal},
    },
};

const TICK: Duration = Duration::from_millis(100);
/// A longer gap between ticks means that the computer slept or stalled, which does not count.
const LONGEST_GAP: Duration = Duration::from_secs(2);

pub(super) struct Room {
    pub device: Arc<Device>,
    /// Fires when every guest's view may have changed.
    pub news: watch::Sender<()>,
    /// Holds its pictures.
    pub id: Uuid,
    live: Mutex<Live>,
    /// How many of the journal's entries have been flushed.
    flushed: tokio::sync::Mutex<u64>,
}

pub(super) struct Live {
    pub state: State,
    pub guests: HashMap<GuestId, Arc<Guest>>,
    pub is_closed: bool,
    /// Why the disk lacks some of it.
    pub fault: Option<DiskFault>,
    pub unsaved_reports: Vec<Report>,
    journal: Journal,
    entries: u64,
    last_tick: Instant,
    unrecorded_ms: u32,
    /// Whose screens the change under way concerns.
    audience: Option<Audience>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Audience {
    Host,
    Everybody,
}

/// The time that passed, and what happened then.
#[derive(Serialize, Deserialize)]
struct Entry {
    ms: u32,
    event: Option<Event>,
}

/// The room that a journal tells of, as far as that is whole.
pub(super) fn read(device: &Device) -> Option<State> {
    let path = device.config.folder.room();
    let bytes = documents::read_bytes(&path).ok()?;
    let mut lines = journal::lines(&bytes);
    let start = lines.next().flatten().ok_or(Unusable::Damaged);
    let Ok(mut state) = start.and_then(|json| documents::from_json::<State>(&json)) else {
        let aside = documents::set_aside(&path);
        device.bulletin.warn(documents::damaged(message!(file_room), &aside, message!(file_lost)));
        return None;
    };
    for Entry { ms, event } in lines.map_while(|json| Entry::deserialize(json?).ok()) {
        state.pass(ms);
        if event.is_some_and(|event| state.apply(&event).is_err()) {
            break;
        }
    }
    Some(state)
}

impl Room {
    /// Reads the guests' runs. Nothing is written before the first [`Self::rewrite`].
    pub fn new(device: Arc<Device>, state: State) -> Arc<Self> {
        let seated = state.members.iter();
        let live = Live {
            guests: seated.map(|(&id, member)| (id, Guest::new(&device, id, member))).collect(),
            journal: Journal::starting_at(&state, device.config.folder.room()),
            state,
            is_closed: false,
            fault: None,
            unsaved_reports: Vec::new(),
            entries: 0,
            last_tick: Instant::now(),
            unrecorded_ms: 0,
            audience: None,
        };
        let (news, flushed) = Default::default();
        Arc::new(Self { device, news, id: Uuid::new_v4(), live: Mutex::new(live), flushed })
    }

    pub fn live(&self) -> MutexGuard<'_, Live> {
        lock(&self.live)
    }

    /// Brings the clock up to now, makes a change, does what follows from it, and tells the screens.
    pub fn change<T>(&self, change: impl FnOnce(&mut Live) -> T) -> T {
        self.change_at(Instant::now(), change)
    }

    pub fn change_at<T>(&self, now: Instant, change: impl FnOnce(&mut Live) -> T) -> T {
        let mut live = self.live();
        live.advance(now);
        let reply = change(&mut live);
        if !live.is_closed {
            live.watch_hands();
            live.move_on(now);
            live.write(&self.device);
        }
        let audience = live.audience.take();
        drop(live);
        if audience.is_some() {
            self.device.bulletin.room.send_modify(|revision| {
                *revision = revision.map(|number| number.wrapping_add(1));
            });
        }
        if audience == Some(Audience::Everybody) {
            self.news.send_replace(());
        }
        reply
    }

    /// For a change that is no [`Event`]. The journal begins again, which waits for the disk.
    pub fn rewrite(
        &self,
        change: impl FnOnce(&mut State) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.change(|live| {
            change(&mut live.state)?;
            live.journal = Journal::starting_at(&live.state, self.device.config.folder.room());
            live.unrecorded_ms = 0;
            live.tell(Audience::Everybody);
            self.device.pictures.hold(self.id, live.state.pictures());
            self.device.sheets.forget(self.id);
            Ok(())
        })
    }

    /// Waits until all that has happened would survive a power cut. Those who wait together share
    /// one flush, and no lock that others need is held meanwhile.
    pub async fn flush(&self) {
        let wanted = self.live().entries;
        let mut flushed = self.flushed.lock().await;
        if *flushed < wanted {
            let written = self.live().entries;
            let path = self.device.config.folder.room();
            // A disk that fails is reported by the journal's own writes.
            let flush = || Ok(records::flush(&File::options().write(true).open(path)?)?);
            if blocking(flush).await.is_ok() {
                *flushed = written;
            }
        }
    }

    pub async fn keep_time(room: Weak<Self>) {
        while room.upgrade().map(|room| room.change(Live::show_hands)).is_some() {
            tokio::time::sleep(TICK).await;
        }
    }

    /// Ends what is under way, keeps its report, and sends the guests home. It waits for the disk.
    pub fn close(&self) -> Result<(), Error> {
        self.change(|live| live.record(Event::Directed(Direction::Finish)).ok());
        let guests = self.change(|live| {
            if let Some(fault) = live.fault.filter(|_| !live.unsaved_reports.is_empty()) {
                return Err(fault);
            }
            live.is_closed = true;
            live.tell(Audience::Everybody);
            Ok(std::mem::take(&mut live.guests))
        })?;
        guests.values().for_each(|guest| guest.seat.dismiss());
        crate::store::remove(&self.device.config.folder.room());
        self.device.pictures.hold(self.id, Default::default());
        self.device.sheets.forget(self.id);
        Ok(())
    }
}

impl Live {
    pub fn tell(&mut self, audience: Audience) {
        self.audience = self.audience.max(Some(audience));
    }

    pub fn record(&mut self, event: Event) -> Result<(), Error> {
        let was_under_way = self.state.is_under_way();
        self.state.apply(&event)?;
        self.tell(match &event {
            Event::Directed(_) | Event::Laid(_) => Audience::Everybody,
            Event::Progressed(_, progress) if progress.has_finished => Audience::Everybody,
            _ => Audience::Host,
        });
        self.add(Some(event));
        if was_under_way && !self.state.is_under_way() {
            self.unsaved_reports.extend(self.state.report());
        }
        Ok(())
    }

    fn add(&mut self, event: Option<Event>) {
        self.journal.add(&Entry { ms: std::mem::take(&mut self.unrecorded_ms), event });
        self.entries += 1;
    }

    fn advance(&mut self, now: Instant) {
        let ms = now.saturating_duration_since(self.last_tick).as_millis();
        // Moving on by whole milliseconds keeps the fractions for the next tick.
        self.last_tick += Duration::from_millis(ms as u64);
        if ms <= LONGEST_GAP.as_millis() {
            self.unrecorded_ms = self.unrecorded_ms.saturating_add(ms as u32);
            if self.state.pass(ms as u32) {
                self.add(None);
                self.tell(Audience::Everybody);
            }
        }
    }

    /// Reveals a question, or ends a race or a lesson, once nobody is left to wait for.
    fn move_on(&mut self, now: Instant) {
        let is_awaited = |id| self.guests.get(&id).is_some_and(|guest| guest.is_awaited(now));
        let mut members = self.state.members.keys().peekable();
        let direction = match &self.state.activity {
            Activity::Quiz(_, quiz) if quiz.is_due(is_awaited) => Direction::Reveal(quiz.step()),
            Activity::Dealt(dealt) if !dealt.has_ended() && members.peek().is_some() => {
                if !members.all(|&id| dealt.has_finished(id)) {
                    return;
                }
                Direction::Finish
            }
            _ => return,
        };
        self.record(Event::Directed(direction)).ok();
    }

    /// What the disk refuses stays in memory for the next try, and the game goes on.
    fn write(&mut self, device: &Device) {
        let mut fault = self.journal.write(false).err();
        self.unsaved_reports.retain(|report| match reports::keep(device, report) {
            Ok(()) => false,
            Err(error) => {
                fault = Some(error);
                true
            }
        });
        if fault.as_ref().is_some_and(|error| error.kind() == std::io::ErrorKind::NotFound) {
            // Somebody deleted it while the room went on.
            self.journal = Journal::starting_at(&self.state, device.config.folder.room());
            self.unrecorded_ms = 0;
        }
        let fault = fault.as_ref().map(DiskFault::from);
        if std::mem::replace(&mut self.fault, fault) != fault {
            self.tell(Audience::Host);
        }
    }
}
