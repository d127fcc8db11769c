//! All of a room that outlasts a kill. It changes only by time and by [`Event`]s, so it replays.

use std::collections::{BTreeMap, BTreeSet};

use api::{
    Error, Name, PictureId, Refusal,
    questions::Card,
    room::{CODE_DIGITS, Direction, GuestId, Phase, RoomError, Round, Settings},
};
use games::{Rules, jigsaw::Laying, live::LiveQuiz, millionaire::Origin};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Place, dealt::Dealt, reports::Heading, secret, tabletop::Tabletop};
use crate::{seat::Progress, store::documents::Document};

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    pub code: String,
    /// It never leaves the computer, so no guest can work out what is derived from it.
    pub salt: String,
    /// Only the console program's rooms have a host's page.
    pub host_secret: Option<String>,
    pub place: Place,
    pub settings: Settings,
    pub file: Option<QuizFile>,
    pub members: BTreeMap<GuestId, Member>,
    /// Removed guests included.
    pub joined: u32,
    pub round: Round,
    pub activity: Activity,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct QuizFile {
    pub origin: Origin,
    pub cards: Vec<Card>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    /// Names their files and results.
    pub player: Uuid,
    pub token: String,
    /// Opens their pictures, and nothing else: addresses are seen more easily than tokens.
    pub pass: String,
    pub attempt: Option<String>,
    pub name: Name,
    pub made_up_name: Name,
    pub has_extra_time: bool,
    pub is_readmitted: bool,
    /// Of all races so far.
    pub points: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Activity {
    Lobby,
    FreePlay,
    Quiz(Heading, LiveQuiz),
    Dealt(Box<Dealt>),
    Tabletop(Box<Tabletop>),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Event {
    /// A new guest, or a readmitted one with a new token.
    Joined(GuestId, Member),
    Directed(Direction),
    Answered {
        guest: GuestId,
        step: usize,
        place: usize,
    },
    Progressed(GuestId, Progress),
    Laid(Laying),
}

impl Document for State {
    fn is_sound(&self) -> bool {
        match &self.activity {
            Activity::Lobby | Activity::FreePlay => true,
            Activity::Quiz(_, quiz) => quiz.is_sound(),
            Activity::Dealt(dealt) => dealt.is_sound(),
            Activity::Tabletop(tabletop) => tabletop.table.jigsaw().is_sound(),
        }
    }
}

impl State {
    pub fn new(place: Place) -> Self {
        let digit = |_| char::from(rand::random_range(b'0'..=b'9'));
        Self {
            code: (0..CODE_DIGITS).map(digit).collect(),
            salt: secret(),
            host_secret: None,
            place,
            settings: Settings::default(),
            file: None,
            members: BTreeMap::new(),
            joined: 0,
            round: Round::default(),
            activity: Activity::Lobby,
        }
    }

    pub fn shown_name<'a>(&self, member: &'a Member) -> &'a Name {
        if self.settings.made_up_names { &member.made_up_name } else { &member.name }
    }

    pub fn named(&self, name: &Name) -> Option<(GuestId, &Member)> {
        let found = self.members.iter().find(|(_, member)| member.name.same_as(name));
        found.map(|(&id, member)| (id, member))
    }

    /// Whether a quiz, a lesson, a race or a jigsaw has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        match &self.activity {
            Activity::Lobby | Activity::FreePlay => false,
            Activity::Quiz(_, quiz) => !quiz.is_over(),
            Activity::Dealt(dealt) => !dealt.has_ended(),
            Activity::Tabletop(tabletop) => tabletop.phase() != Phase::Ended,
        }
    }

    /// Whether guests would lose something by time that passes while they cannot play.
    pub fn is_timed(&self) -> bool {
        self.is_under_way()
            && match &self.activity {
                Activity::Quiz(_, quiz) => quiz.is_timed(),
                Activity::Dealt(dealt) => dealt.is_race(),
                _ => false,
            }
    }

    pub fn begin(&mut self, mut activity: Activity) -> Result<(), Error> {
        if self.is_under_way() {
            return Err(Refusal::NotNow.into());
        }
        if let Activity::Quiz(_, quiz) = &mut activity {
            self.members.iter().for_each(|(&id, member)| quiz.enrol(id, member.has_extra_time));
        }
        self.round.0 += 1;
        self.activity = activity;
        Ok(())
    }

    pub fn pictures(&self) -> BTreeSet<PictureId> {
        let of_card = |card: &Card| card.picture.clone();
        let mut all: BTreeSet<_> =
            self.file.iter().flat_map(|file| &file.cards).filter_map(of_card).collect();
        match &self.activity {
            Activity::Lobby | Activity::FreePlay => {}
            Activity::Quiz(_, quiz) => all.extend(quiz.cards().filter_map(of_card)),
            Activity::Dealt(dealt) => all.extend(dealt.pictures()),
            Activity::Tabletop(tabletop) => all.extend(tabletop.table.jigsaw().picture().cloned()),
        }
        all
    }

    /// Returns whether a clock on some screen has reached a new second.
    pub fn pass(&mut self, ms: u32) -> bool {
        match &mut self.activity {
            Activity::Lobby | Activity::FreePlay => false,
            Activity::Quiz(_, quiz) => quiz.pass(ms),
            Activity::Dealt(dealt) => dealt.pass(ms),
            Activity::Tabletop(tabletop) => tabletop.pass(ms),
        }
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<(), Error> {
        match (event, &mut self.activity) {
            (Event::Joined(id, member), _) => {
                self.members.insert(*id, member.clone());
                self.joined = self.joined.max(id.0.saturating_add(1));
                self.enrol(*id)
            }
            (Event::Directed(direction), _) => self.direct(direction),
            (&Event::Answered { guest, step, place }, Activity::Quiz(_, quiz)) => {
                Ok(quiz.answer(guest, step, place)?)
            }
            (Event::Laid(laying), Activity::Tabletop(tabletop)) => {
                Ok(tabletop.table.lay(laying)?)
            }
            (Event::Progressed(guest, progress), Activity::Dealt(dealt)) => {
                Ok(dealt.note(*guest, progress)?)
            }
            _ => Err(Refusal::NotNow.into()),
        }
    }

    fn member(&mut self, id: GuestId) -> Result<&mut Member, Error> {
        self.members.get_mut(&id).ok_or(Error::Gone)
    }

    fn enrol(&mut self, id: GuestId) -> Result<(), Error> {
        let has_extra_time = self.member(id)?.has_extra_time;
        if let Activity::Quiz(_, quiz) = &mut self.activity
            && !quiz.is_over()
        {
            quiz.enrol(id, has_extra_time);
        }
        Ok(())
    }

    fn direct(&mut self, direction: &Direction) -> Result<(), Error> {
        let is_under_way = self.is_under_way();
        match (direction, &mut self.activity) {
            (Direction::Set(settings), _) => self.settings = settings.clone(),
            (Direction::Rename(id, name), _) => {
                let name = Name::new(name.as_str())?;
                if self.named(&name).is_some_and(|(other, _)| other != *id) {
                    return Err(RoomError::NameInUse.into());
                }
                // The host renames what they see. Behind a made-up name, reports keep the typed one.
                let is_hidden = self.settings.made_up_names;
                let member = self.member(*id)?;
                member.made_up_name = name.clone();
                if !is_hidden {
                    member.name = name;
                }
            }
            (Direction::Remove(id), activity) => {
                self.members.remove(id);
                match activity {
                    Activity::Quiz(_, quiz) => quiz.remove(*id),
                    Activity::Dealt(dealt) => dealt.remove(*id),
                    Activity::Lobby | Activity::FreePlay | Activity::Tabletop(_) => {}
                }
            }
            (&Direction::ExtraTime(id, given), _) => {
                self.member(id)?.has_extra_time = given;
                self.enrol(id)?;
            }
            (&Direction::Readmit(id), _) => self.member(id)?.is_readmitted = true,
            (Direction::BackToLobby, activity) if !is_under_way => *activity = Activity::Lobby,
            _ if !is_under_way => return Err(Refusal::NotNow.into()),
            (&Direction::Pause(paused), Activity::Quiz(_, quiz)) => quiz.pause(paused),
            (&Direction::Pause(paused), Activity::Dealt(dealt)) => dealt.pause(paused),
            (&Direction::Pause(paused), Activity::Tabletop(tabletop)) => tabletop.paused = paused,
            // By now it is on the host's shelf.
            (Direction::Finish, activity @ Activity::Tabletop(_)) => *activity = Activity::Lobby,
            (&Direction::Reveal(step), Activity::Quiz(_, quiz)) => quiz.reveal(step)?,
            (&Direction::Next(step), Activity::Quiz(_, quiz)) => quiz.next(step)?,
            (&Direction::Void(step, void), Activity::Quiz(_, quiz)) => quiz.set_void(step, void)?,
            (Direction::Finish, Activity::Quiz(_, quiz)) => quiz.finish(),
            (Direction::Finish, Activity::Dealt(dealt)) => {
                for (id, points) in dealt.end() {
                    self.members.entry(id).and_modify(|member| member.points += points);
                }
            }
            _ => return Err(Refusal::NotNow.into()),
        }
        Ok(())
    }
}
