//! What an open room knows from moment to moment: its state, who is connected, and what is still to
//! be written and shown.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use api::{
    DiskFault, Error, Name,
    room::{Answering, Direction, GuestId, Report, RoomError},
};
use games::activities::{Changed, Request};
use serde_json::{Map, Value};
use store::documents::to_json;

use super::{Event, Guest, Member, State, guest::Orders, recovery::Entry};
use crate::device::Device;

/// A longer gap between ticks means that the computer slept or stalled, which does not count.
const LONGEST_GAP: Duration = Duration::from_secs(2);
/// A question waits this long for a guest whose phone has lost the room.
const GRACE: Duration = Duration::from_secs(60);
/// Those that a phone has lost count until they are found silent.
const MOST_SCREENS: u32 = 8;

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
    pub(super) entries: u64,
    last_tick: Instant,
    /// When the activity began, or was resumed.
    began: Instant,
    unrecorded_ms: u32,
    /// Whose screens the change under way concerns.
    pub(super) changed: Changed,
}

struct Presence {
    screens: u32,
    last_seen: Instant,
}

impl Live {
    pub(super) fn new(device: &Arc<Device>, state: State) -> Self {
        let (last_tick, members) = (Instant::now(), state.members.iter());
        Self {
            guests: members
                .clone()
                .map(|(&id, member)| (id, Guest::new(device, id, member)))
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
        }
    }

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
            self.keep_report();
        }
        Ok(())
    }

    fn keep_report(&mut self) {
        let Some(report) = self.report() else { return };
        let (id, mut unrecorded) = (report.entry.id, Vec::new());
        for (&guest, member) in &self.state.members {
            let known = self.state.name_in(id, guest);
            let took_part = known.is_some() || !self.was_away(guest, member);
            if took_part && known.map(Name::as_str) != Some(member.name.as_str()) {
                unrecorded.push((guest, member.name.clone()));
            }
        }
        self.device.reports.add(report);
        if !unrecorded.is_empty() {
            self.record(Event::TookPart(id, unrecorded)).ok();
        }
    }

    /// For the whole of the activity.
    fn was_away(&self, guest: GuestId, member: &Member) -> bool {
        let was_here = |it: &Presence| it.screens > 0 || it.last_seen > self.began;
        member.answering == Answering::OwnScreen && !self.presence.get(&guest).is_some_and(was_here)
    }

    /// Of the activity as it stands. A pupil who had gone before it, and has no answer, was absent.
    pub fn report(&self) -> Option<Report> {
        let mut report = report_of(&self.state, &self.device)?;
        let members = self.state.members.iter().filter(|&(&id, member)| self.was_away(id, member));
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

    pub(super) fn orders(&self, guest: GuestId) -> Option<Orders> {
        let State { members, activity, settings, .. } = &self.state;
        Some(Orders {
            name: members.get(&guest)?.name.clone(),
            is_free: activity.is_free_play(),
            is_present: self.is_present(guest),
            shares_results: settings.shares_results,
        })
    }

    /// After a change that is no [`Event`].
    pub(super) fn restart(&mut self) {
        (self.restart, self.began) = (Some(self.start_again()), Instant::now());
        self.changed = Changed::Everybody;
    }

    /// What the journal lacks: a new first line if it is to begin again, and entries.
    pub(super) fn take_unwritten(&mut self) -> (Option<Map<String, Value>>, Vec<Entry>) {
        (self.restart.take(), std::mem::take(&mut self.unwritten))
    }

    /// The first line of a journal that holds all that has happened.
    pub(super) fn start_again(&mut self) -> Map<String, Value> {
        (self.unwritten, self.unrecorded_ms) = (Vec::new(), 0);
        to_json(&self.state)
    }

    fn add(&mut self, event: Option<Event>) {
        self.unwritten.push(Entry { ms: std::mem::take(&mut self.unrecorded_ms), event });
        self.entries += 1;
    }

    pub(super) fn advance(&mut self, now: Instant) {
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

    pub(super) fn move_on(&mut self, now: Instant) {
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
    let has_pupils = state.members.values().any(|member| member.answering != Answering::AsTeam);
    if let Some(class) = state.class.and_then(|class| device.classes.find(class).ok()) {
        report.entry.class = Some(class.id);
        report.roll = class.pupils.iter().map(|pupil| pupil.id).filter(|_| has_pupils).collect();
    }
    Some(report)
}
