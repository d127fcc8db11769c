//! All of a room that outlasts a kill. It changes only by time and by [`Event`]s, so it replays.

use std::collections::{BTreeMap, HashMap};

use api::{
    ClassId, Error, Missing, Name, PictureId, Refusal, ReportId, Standing,
    classes::Identity,
    questions::Question,
    room::{Answering, CODE_DIGITS, Direction, GuestId, RoomError, Round, Settings},
};
use games::{
    Mask, Session,
    activities::{AnyActivity, Changed, QuestionFile, Roster, Step},
};
use serde::{Deserialize, Serialize};
use store::documents::Document;

use super::{Member, Place, secret};

/// So many guests who have lost their seats are told why.
const MOST_GONE: usize = 1000;

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub code: String,
    /// It never leaves the computer, so no guest can work out what is derived from it.
    salt: String,
    /// Only the console program's rooms have a host's page.
    pub host_secret: Option<String>,
    pub place: Place,
    pub settings: Settings,
    pub file: Option<QuestionFile>,
    pub members: BTreeMap<GuestId, Member>,
    /// Removed guests included.
    pub joined: u32,
    pub round: Round,
    pub activity: AnyActivity,
    /// How many had joined when it ended. Later ones have no part in it.
    joined_at_end: Option<u32>,
    pub class: Option<ClassId>,
    /// For an activity that they play in.
    pub host_name: Option<Name>,
    /// The tokens that no longer open a seat, and why.
    gone: Vec<(String, RoomError)>,
    /// The reports that each guest took part in, with the name that they have in each.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    took_part: BTreeMap<GuestId, HashMap<ReportId, Name>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Event {
    /// A new guest, or a readmitted one with a new token.
    Joined(GuestId, Member),
    Directed(Direction),
    Step(Step),
    /// A replay cannot work this out, as it does not know who was connected.
    TookPart(ReportId, Vec<(GuestId, Name)>),
}

/// The room's guests as its activity sees them.
pub(crate) struct Guests<'a> {
    state: &'a State,
    /// Those who are awaited, and whether each is present.
    awaited: &'a dyn Fn(GuestId) -> Option<bool>,
}

impl Document for State {
    const VERSION: u64 = 2;

    fn is_sound(&self) -> bool {
        self.activity.is_sound()
    }
}

impl State {
    pub fn new(place: Place, file: Option<QuestionFile>) -> Self {
        let digit = |_| char::from(rand::random_range(b'0'..=b'9'));
        Self {
            code: (0..CODE_DIGITS).map(digit).collect(),
            salt: secret(),
            host_secret: None,
            place,
            settings: Settings::default(),
            file,
            members: BTreeMap::new(),
            joined: 0,
            round: Round::default(),
            activity: AnyActivity::default(),
            joined_at_end: None,
            class: None,
            host_name: None,
            gone: Vec::new(),
            took_part: BTreeMap::new(),
        }
    }

    /// For what does not depend on who is there.
    pub fn roster(&self) -> Guests<'_> {
        self.roster_with(&|_| None)
    }

    pub fn roster_with<'a>(&'a self, awaited: &'a dyn Fn(GuestId) -> Option<bool>) -> Guests<'a> {
        Guests { state: self, awaited }
    }

    /// Differs for each guest and activity.
    pub fn mask(&self, guest: GuestId) -> Mask {
        Mask::new(format!("{}/{}/{}", self.salt, self.round.0, guest.0))
    }

    pub fn shown_name<'a>(&self, member: &'a Member) -> &'a Name {
        if self.settings.made_up_names { &member.made_up_name } else { &member.name }
    }

    pub fn named(&self, name: &Name) -> Option<(GuestId, &Member)> {
        self.members
            .iter()
            .find(|(_, member)| member.answers_to(name))
            .map(|(&id, member)| (id, member))
    }

    /// For a token that is no member's.
    pub fn why_gone(&self, token: &str) -> RoomError {
        self.gone
            .iter()
            .find(|gone| gone.0 == token)
            .map_or(RoomError::Stranger, |gone| gone.1.clone())
    }

    /// Whether they came too late for the activity that is still on screen.
    pub fn came_after(&self, guest: GuestId) -> bool {
        self.joined_at_end.is_some_and(|joined| guest.0 >= joined)
    }

    pub fn reports_of(&self, guest: GuestId) -> HashMap<ReportId, Name> {
        self.took_part.get(&guest).cloned().unwrap_or_default()
    }

    pub fn name_in(&self, report: ReportId, guest: GuestId) -> Option<&Name> {
        self.took_part.get(&guest)?.get(&report)
    }

    pub fn evening(&self) -> Vec<Standing<Name>> {
        Standing::of(
            self.members
                .values()
                .filter(|member| member.points > 0)
                .map(|member| (self.shown_name(member).clone(), member.points)),
        )
    }

    /// `teams` take part in this activity alone.
    pub fn begin(
        &mut self,
        mut activity: AnyActivity,
        round: Round,
        teams: Vec<Member>,
    ) -> Result<(), Error> {
        if self.activity.is_under_way() || round.0 != self.round.0 + 1 {
            return Err(RoomError::Busy.into());
        }
        self.clear_the_stage();
        for team in teams {
            self.members.insert(GuestId(self.joined), team);
            self.joined += 1;
        }
        self.members.iter().for_each(|(&id, member)| activity.enrol(id, member.has_extra_time));
        (self.activity, self.round) = (activity, round);
        Ok(())
    }

    /// What should go to the host's shelf if the activity ended now.
    pub fn unfinished(&self) -> Option<Session> {
        self.activity.unfinished(&self.roster())
    }

    pub fn pictures(&self) -> impl Iterator<Item = PictureId> {
        let of_file =
            self.file.iter().flat_map(|file| &file.questions).flat_map(Question::pictures);
        of_file.chain(self.activity.pictures()).cloned()
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<Changed, Error> {
        let (was_under_way, changed) = (self.activity.is_under_way(), self.take(event)?);
        if was_under_way && !self.activity.is_under_way() {
            self.joined_at_end = Some(self.joined);
        }
        Ok(changed)
    }

    fn take(&mut self, event: &Event) -> Result<Changed, Error> {
        match event {
            Event::Joined(id, member) => {
                let before = self.members.insert(*id, member.clone());
                self.note_gone(
                    before.filter(|before| before.token != member.token),
                    RoomError::SeatTaken,
                );
                self.joined = self.joined.max(id.0.saturating_add(1));
                self.enrol(*id).map(|()| Changed::Some(vec![*id]))
            }
            Event::Directed(direction) | Event::Step(Step::Directed(direction)) => {
                self.direct(direction).map(|()| Changed::Everybody)
            }
            Event::Step(step) => Ok(self.activity.apply(step)?),
            Event::TookPart(report, guests) => {
                for (guest, name) in guests {
                    self.took_part.entry(*guest).or_default().insert(*report, name.clone());
                }
                Ok(Changed::Nothing)
            }
        }
    }

    fn note_gone(&mut self, member: Option<Member>, why: RoomError) {
        self.gone.extend(member.map(|member| (member.token, why)));
        self.gone.drain(..self.gone.len().saturating_sub(MOST_GONE));
    }

    fn clear_the_stage(&mut self) {
        self.members.retain(|_, member| member.answering != Answering::AsTeam);
        (self.activity, self.joined_at_end) = (AnyActivity::default(), None);
    }

    fn member(&mut self, id: GuestId) -> Result<&mut Member, Missing> {
        self.members.get_mut(&id).ok_or(Missing::Guest)
    }

    fn enrol(&mut self, id: GuestId) -> Result<(), Error> {
        let has_extra_time = self.member(id)?.has_extra_time;
        if self.activity.is_under_way() {
            self.activity.enrol(id, has_extra_time);
        }
        Ok(())
    }

    fn direct(&mut self, direction: &Direction) -> Result<(), Error> {
        let is_under_way = self.activity.is_under_way();
        match *direction {
            Direction::Set(ref settings) => self.settings = settings.clone(),
            Direction::Rename(id, ref name) => self.rename(id, Name::new(name.as_str())?)?,
            Direction::Remove(id) => {
                let removed = self.members.remove(&id);
                self.note_gone(removed, RoomError::Removed);
                self.took_part.remove(&id);
                self.with_points(|activity| {
                    activity.remove(id);
                    Ok(())
                })?;
            }
            Direction::ExtraTime(id, given) => {
                self.member(id)?.has_extra_time = given;
                self.enrol(id)?;
            }
            Direction::ReadAloud(id, wanted) => self.member(id)?.reads_aloud = wanted,
            Direction::NoPhone(id, has_none) => {
                let member = self.member(id)?;
                if member.answering != Answering::AsTeam {
                    member.answering =
                        if has_none { Answering::ThroughHost } else { Answering::OwnScreen };
                }
            }
            Direction::Class(class) if class == self.class => {}
            Direction::Class(class) => {
                self.class = class;
                let pupils = self
                    .members
                    .values_mut()
                    .filter(|member| member.answering != Answering::AsTeam);
                pupils.for_each(|member| member.identity = Identity::Unsettled);
            }
            Direction::Identify(id, identity) => {
                self.member(id)?;
                let rivals = self.members.values_mut().filter(|other| other.identity == identity);
                rivals
                    .filter(|_| identity.pupil().is_some())
                    .for_each(|rival| rival.identity = Identity::Unsettled);
                self.member(id)?.identity = identity;
            }
            Direction::Readmit(id) => self.member(id)?.is_readmitted = true,
            Direction::BackToLobby if is_under_way => return Err(RoomError::Busy.into()),
            Direction::BackToLobby => self.clear_the_stage(),
            _ if !is_under_way => return Err(Refusal::Over.into()),
            _ => self.with_points(|activity| {
                activity.apply(&Step::Directed(direction.clone())).map(drop)
            })?,
        }
        Ok(())
    }

    /// The host renames what they see: either the made-up name or the typed one, and never both.
    fn rename(&mut self, id: GuestId, name: Name) -> Result<(), Error> {
        let is_in_use = |(&other, member): (&GuestId, &Member)| {
            other != id
                && (member.name.looks_like(&name) || self.shown_name(member).looks_like(&name))
        };
        if self.members.iter().any(is_in_use) {
            return Err(RoomError::NameInUse.into());
        }
        let is_made_up = self.settings.made_up_names;
        let member = self.member(id)?;
        if is_made_up {
            member.made_up_name = name;
        } else {
            let before = std::mem::replace(&mut member.name, name);
            member.first_name_typed.get_or_insert(before);
        }
        Ok(())
    }

    /// Keeps the evening's points in step with a change of the activity.
    fn with_points(
        &mut self,
        change: impl FnOnce(&mut AnyActivity) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let before: HashMap<_, _> = self.activity.points().into_iter().collect();
        change(&mut self.activity)?;
        for (id, points) in self.activity.points() {
            self.members.entry(id).and_modify(|member| {
                member.points =
                    (member.points + points).saturating_sub(before.get(&id).copied().unwrap_or(0))
            });
        }
        Ok(())
    }
}

impl Guests<'_> {
    fn host_name(&self, guest: GuestId) -> Option<&Name> {
        self.state.host_name.as_ref().filter(|_| guest == GuestId::HOST)
    }
}

impl Roster for Guests<'_> {
    fn guests(&self) -> Vec<GuestId> {
        let guests = self.state.members.keys().copied();
        let host = self.state.activity.seats_the_host().then_some(GuestId::HOST);
        guests.filter(|&guest| !self.state.came_after(guest)).chain(host).collect()
    }

    fn answering(&self, guest: GuestId) -> Answering {
        self.state.members.get(&guest).map(|member| member.answering).unwrap_or_default()
    }

    fn identity(&self, guest: GuestId) -> Identity {
        self.state.members.get(&guest).map(|member| member.identity).unwrap_or_default()
    }

    fn is_calm(&self) -> bool {
        self.state.settings.calm
    }

    fn name(&self, guest: GuestId) -> Option<&Name> {
        self.state.members.get(&guest).map(|member| &member.name).or(self.host_name(guest))
    }

    fn shown_name(&self, guest: GuestId) -> Option<&Name> {
        let member = self.state.members.get(&guest);
        member.map(|member| self.state.shown_name(member)).or(self.host_name(guest))
    }

    fn shown_for(&self, name: &Name) -> Option<Name> {
        if self.state.settings.made_up_names && self.state.host_name.as_ref() != Some(name) {
            Some(self.state.named(name)?.1.made_up_name.clone())
        } else {
            Some(name.clone())
        }
    }

    fn points(&self, guest: GuestId) -> u32 {
        self.state.members.get(&guest).map_or(0, |member| member.points)
    }

    fn is_present(&self, guest: GuestId) -> bool {
        guest == GuestId::HOST || (self.awaited)(guest) == Some(true)
    }

    fn is_awaited(&self, guest: GuestId) -> bool {
        (self.awaited)(guest).is_some()
    }
}
