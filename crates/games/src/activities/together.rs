//! One jigsaw for the whole room: its clock, and what guests do at it.

use std::collections::BTreeMap;

use api::{
    Error, GameKind, GameView, Move, Name, PictureId, Refusal, RunId, Spec, Standing,
    jigsaw::{self, MOST_SHARED},
    room::{Act, Direction, GuestId, GuestStage, HostStage, Phase, RoomError, Tabletop},
};
use serde::{Deserialize, Serialize};

use super::{Activity, Changed, Request, Roster, Step};
use crate::{
    AnyGame, Deal, Image, Mask, Materials, Rng, Rules, Session, Viewer,
    game::seconds,
    jigsaw::{Jigsaw, SharedTable},
    session::image_of,
};

/// Hands are shown no more often, so that thirty drags cost no more views than one.
const HANDS_MS: u64 = 100;
/// The same for drops. One that comes after a quiet while is shown at once.
const DROPS_MS: u64 = 40;

#[derive(Debug, Serialize, Deserialize)]
pub struct Together {
    id: RunId,
    table: SharedTable,
    paused: bool,
    /// It has gone to the host's shelf.
    is_put_away: bool,
    ms: u64,
    /// The number of each guest's latest move, by which one that is sent twice is known.
    #[serde(skip)]
    moves: BTreeMap<GuestId, u32>,
    #[serde(skip)]
    hands_have_moved: bool,
    #[serde(skip)]
    has_news: bool,
    #[serde(skip)]
    shown_at_ms: u64,
}

impl Together {
    pub fn new(
        id: RunId,
        spec: &Spec,
        materials: &dyn Materials,
        rng: &mut Rng,
    ) -> Result<Self, Error> {
        match *spec {
            Spec::Jigsaw(jigsaw::Spec::Photo(options)) if options.pieces > MOST_SHARED => {
                Err(RoomError::TooManyPieces(MOST_SHARED).into())
            }
            Spec::Jigsaw(jigsaw::Spec::Photo(options)) => {
                Ok(Self::at(id, Jigsaw::cut(&materials.photo()?, options, materials, rng)?, 0))
            }
            _ => Err(Refusal::NotInThisGame.into()),
        }
    }

    /// From a shelf.
    pub fn going_on(id: RunId, shelved: &Session) -> Option<Self> {
        let AnyGame::Jigsaw(jigsaw) = shelved.game() else { return None };
        Some(Self::at(id, Jigsaw::clone(jigsaw), u64::from(shelved.seconds()) * 1000))
    }

    fn at(id: RunId, jigsaw: Jigsaw, ms: u64) -> Self {
        Self {
            id,
            table: SharedTable::new(jigsaw),
            paused: false,
            is_put_away: false,
            ms,
            moves: BTreeMap::new(),
            hands_have_moved: false,
            has_news: false,
            shown_at_ms: 0,
        }
    }

    fn phase(&self) -> Phase {
        match self.paused {
            _ if self.table.jigsaw().is_over() || self.is_put_away => Phase::Ended,
            true => Phase::Paused,
            false => Phase::Running,
        }
    }

    /// While guests can see it.
    fn shown(&self) -> Option<&Jigsaw> {
        (self.phase() != Phase::Paused && !self.is_put_away).then(|| self.table.jigsaw())
    }

    /// Others have seen the piece carried off, so it must never just be forgotten.
    fn let_go(&self, guest: GuestId) -> Option<Step> {
        self.table.letting_go(guest).map(Step::Laid)
    }

    fn take_news(&mut self) -> Changed {
        let is_due =
            self.ms >= self.shown_at_ms.saturating_add(DROPS_MS) || self.phase() != Phase::Running;
        if !self.has_news || !is_due {
            return Changed::Nothing;
        }
        (self.has_news, self.shown_at_ms) = (false, self.ms);
        Changed::Everybody
    }

    fn builders(&self, roster: &dyn Roster) -> Vec<Standing<Name>> {
        let builders = self.table.builders(|guest| roster.name(guest).cloned()).into_iter();
        Standing::of(builders.filter_map(|(name, joins)| Some((roster.shown_for(&name)?, joins))))
    }
}

impl Activity for Together {
    fn is_under_way(&self) -> bool {
        self.phase() != Phase::Ended
    }

    fn seats_the_host(&self) -> bool {
        true
    }

    fn is_sound(&self) -> bool {
        self.table.jigsaw().is_sound()
    }

    fn request(
        &mut self,
        guest: GuestId,
        request: Request,
        _: &Mask,
    ) -> Result<Vec<Step>, Refusal> {
        if self.phase() != Phase::Running {
            return Err(Refusal::WrongStage);
        }
        match request {
            Request::Act(Act::Carry(place)) => {
                // The page speaks again within a second, and takes the new piece then.
                if self.table.held_by(guest).is_some_and(|held| held != place.0) {
                    return Ok(self.let_go(guest).into_iter().collect());
                }
                self.table.carry(guest, place)?;
                self.hands_have_moved = true;
                Ok(Vec::new())
            }
            Request::Play { run, number, action: Move::Jigsaw(action) } if run == self.id => {
                let latest = self.moves.entry(guest).or_default();
                if number <= *latest {
                    return Ok(Vec::new());
                }
                *latest = number;
                let let_go = self.let_go(guest).filter(|_| !self.table.is_put_down(guest, &action));
                Ok(let_go
                    .into_iter()
                    .chain([Step::Laid(self.table.move_of(guest, action))])
                    .collect())
            }
            _ => Err(Refusal::OtherGame),
        }
    }

    /// Lets go the pieces of those who have dropped out.
    fn due(&self, roster: &dyn Roster) -> Vec<Step> {
        let dropped_out = self.table.dropped_out(|guest| !self.paused && roster.is_present(guest));
        dropped_out.into_iter().filter_map(|guest| self.let_go(guest)).collect()
    }

    fn apply(&mut self, step: &Step) -> Result<Changed, Refusal> {
        match step {
            Step::Laid(laid) => self.table.lay(laid)?,
            Step::Directed(Direction::Pause(paused)) => self.paused = *paused,
            Step::Directed(Direction::Finish) => self.is_put_away = true,
            _ => return Err(Refusal::NotInThisGame),
        }
        self.has_news = true;
        Ok(if matches!(step, Step::Laid(_)) { self.take_news() } else { Changed::Everybody })
    }

    fn pass(&mut self, ms: u32) -> Changed {
        let before = self.ms;
        if self.phase() == Phase::Running {
            self.ms = self.ms.saturating_add(ms.into());
            self.table.pass(ms);
        }
        let now = self.ms;
        let has_passed = |period: u64| now / period != before / period;
        self.has_news |= (has_passed(HANDS_MS) && std::mem::take(&mut self.hands_have_moved))
            || has_passed(1000);
        self.take_news()
    }

    fn host_view(&self, roster: &dyn Roster) -> HostStage {
        let jigsaw = self.table.jigsaw();
        match jigsaw.picture().filter(|_| !self.is_put_away) {
            Some(picture) => HostStage::Tabletop(Tabletop {
                picture: picture.clone(),
                summary: jigsaw.summary(),
                phase: self.phase(),
                builders: self.builders(roster),
            }),
            None => HostStage::Lobby,
        }
    }

    fn guest_view(&self, _: GuestId, _: &dyn Roster, _: &Mask) -> GuestStage {
        match self.shown() {
            Some(_) => GuestStage::Playing(GameKind::Jigsaw),
            None if self.is_put_away => GuestStage::Lobby,
            None => GuestStage::Paused,
        }
    }

    fn game_view(
        &self,
        guest: GuestId,
        roster: &dyn Roster,
        mask: &Mask,
        told: Option<u32>,
    ) -> Option<GameView> {
        let over = self.shown()?.is_over();
        let mut view = self
            .table
            .view(guest, Viewer::Guest(mask), told, |guest| roster.shown_name(guest).cloned());
        if over {
            view.builders = self.builders(roster);
        }
        Some(GameView {
            passed_photo: None,
            tally: None,
            run: self.id,
            moves: self.moves.get(&guest).copied().unwrap_or(0),
            seconds: seconds(self.ms),
            paused: false,
            over,
            aided: false,
            position: view.into(),
            outcome: None,
            daily: None,
            unranked: true,
            rivals: Vec::new(),
            can_be_passed_on: false,
        })
    }

    fn rules_of(&self, _: GuestId, run: RunId) -> Option<&dyn Rules> {
        Some(self.shown().filter(|_| run == self.id)?)
    }

    fn image(&self, _: GuestId, path: &str, mask: &Mask) -> Option<Image> {
        image_of(self.id, self.shown()?, path, Viewer::Guest(mask))
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.table.jigsaw().pictures()
    }

    fn unfinished(&self, roster: &dyn Roster) -> Option<Session> {
        let kept = || self.table.to_keep(|guest| roster.name(guest).cloned());
        self.is_under_way().then(|| Session::new(self.id, Deal::unranked(kept())).after(self.ms))
    }
}
