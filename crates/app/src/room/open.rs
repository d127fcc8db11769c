//! An open room: what it knows under one lock, its journal under another, and its clock.

use std::{
    sync::{Arc, Mutex, MutexGuard, Weak},
    time::{Duration, Instant},
};

use api::{
    DiskFault, Error, Name, ReportId,
    classes::{Class, Identity},
    room::{Direction, GuestId},
};
use games::activities::Changed;
use store::journal::Journal;
use tokio::sync::watch;
use uuid::Uuid;

use super::{Event, Guest, Live, State, register};
use crate::{blocking, classes::matching::identify, device::Device, library::PictureGuard, lock};

const TICK: Duration = Duration::from_millis(50);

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

impl Room {
    /// Reads the guests' runs. Nothing is written before the first [`Self::rewrite`].
    pub fn new(device: Arc<Device>, state: State) -> Arc<Self> {
        let pictures = device.pictures.guard(state.pictures());
        let live = Live::new(&device, state);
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

    /// Carries the host's match back to the class's reports that the guest took part in. It reads
    /// them from the disk.
    pub fn match_in_reports(&self, guest: GuestId, identity: Identity) {
        let (class, took_part) = {
            let live = self.live();
            (live.state.class, live.state.reports_of(guest))
        };
        let reports = &self.device.reports;
        let matched = |(id, name): (ReportId, Name)| {
            let mut report = reports.find(id).filter(|report| report.entry.class == class)?;
            let row = report.pupils.iter().position(|pupil| pupil.name == name.as_str())?;
            identify(&mut report, row, identity).ok()?;
            Some(report)
        };
        took_part.into_iter().filter_map(matched).for_each(|report| reports.add(report));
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
            live.restart();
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
        let ((restart, unwritten), entries) = (live.take_unwritten(), live.entries);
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
