//! A race: the same deal for everybody, and the first to finish wins.

use std::{cmp::Reverse, collections::BTreeSet};

use api::{
    Error, GameView, PictureId, Refusal, RunId, Spec,
    room::{Entrants, Field, GuestId, GuestStage, HostStage, MOST_GUESTS, Phase, Runner},
};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{
    Activity, Changed, Request, Roster, Step,
    copies::{Copies, Played},
};
use crate::{AnyGame, Deal, Image, Mask, Materials, Rng, Rules, Session, Viewer, game::seconds};

/// So that everybody is looking when it begins.
const COUNTDOWN_MS: u64 = 3000;
/// For the first places. Every later one earns 1.
const POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

/// No more pictures than these fit a big screen.
const MOST_MOSAICS: usize = 40;

#[derive(Debug, Serialize, Deserialize)]
pub struct Race {
    copies: Copies,
    /// Those who finished with help.
    aided: BTreeSet<GuestId>,
    has_host: bool,
}

fn deal(id: RunId, spec: &Spec, materials: &dyn Materials, rng: &mut Rng) -> Result<Played, Error> {
    let Deal { mut game, ranking, .. } = AnyGame::deal(spec, materials, rng)?;
    let is_daily = ranking.is_some_and(|ranking| ranking.key.day().is_some());
    let has_an_end = game.rules().summary().percent.is_some();
    if is_daily || !has_an_end || spec.game().races().is_empty() {
        return Err(Refusal::NotInThisGame.into());
    }
    game.rules_mut().enter_race(rng);
    Ok(Played { session: Session::new(id, Deal::unranked(game)), rng: Rng::from_rng(rng) })
}

impl Race {
    pub fn new(
        id: RunId,
        spec: &Spec,
        Entrants { has_host, easier }: Entrants,
        materials: &dyn Materials,
        rng: &mut Rng,
    ) -> Result<Self, Error> {
        let mut copies = Copies::new(deal(id, spec, materials, rng)?, COUNTDOWN_MS);
        if let Some((easier, guests)) = easier {
            if easier.game() != spec.game() || guests.len() > MOST_GUESTS {
                return Err(Refusal::OtherGame.into());
            }
            let easier = deal(id, &easier, materials, rng)?;
            guests.into_iter().for_each(|guest| *copies.copy_mut(guest) = easier.clone());
        }
        Ok(Self { copies, aided: BTreeSet::new(), has_host })
    }

    /// A guest's place and seconds. Those who took help come after those who did not.
    fn finish(&self, guest: GuestId) -> Option<(usize, u32)> {
        let (finishes, rank) =
            (self.copies.finishes(), |guest, ms| (self.aided.contains(&guest), ms));
        let ms = *finishes.get(&guest)?;
        let ahead =
            finishes.iter().filter(|&(&other, &theirs)| rank(other, theirs) < rank(guest, ms));
        Some((ahead.count() + 1, seconds(ms)))
    }
}

impl Activity for Race {
    fn is_under_way(&self) -> bool {
        self.copies.phase() != Phase::Ended
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn seats_the_host(&self) -> bool {
        self.has_host
    }

    fn is_sound(&self) -> bool {
        self.copies.is_sound()
    }

    fn remove(&mut self, guest: GuestId) {
        self.copies.remove(guest);
    }

    fn request(
        &mut self,
        guest: GuestId,
        request: Request,
        mask: &Mask,
    ) -> Result<Vec<Step>, Refusal> {
        self.copies.request(guest, request, mask)
    }

    fn due(&self, roster: &dyn Roster) -> Vec<Step> {
        self.copies.due(roster)
    }

    fn apply(&mut self, step: &Step) -> Result<Changed, Refusal> {
        self.copies
            .apply(step, |guest, session| self.aided.extend(session.is_aided().then_some(guest)))
    }

    fn pass(&mut self, ms: u32) -> Changed {
        let clock = |copies: &Copies| (copies.phase(), seconds(copies.played_ms()));
        let (before, guests) = (clock(&self.copies), self.copies.pass(ms));
        if guests.is_empty() || clock(&self.copies) != before {
            Changed::everybody_if(clock(&self.copies) != before)
        } else {
            Changed::Some(guests)
        }
    }

    fn host_view(&self, roster: &dyn Roster) -> HostStage {
        let entrants = roster.at_screens();
        let has_room = entrants.len() <= MOST_MOSAICS;
        let runner = |id| {
            let (session, finish) = (self.copies.session(id), self.finish(id));
            let percent =
                if finish.is_some() { 100 } else { session.summary().percent.unwrap_or(0) };
            Some(Runner {
                id,
                name: roster.shown_name(id)?.clone(),
                percent,
                finish,
                aided: session.is_aided() || self.aided.contains(&id),
                mosaic: has_room.then(|| session.rules().mosaic()).flatten(),
            })
        };
        let mut runners: Vec<_> = entrants.into_iter().filter_map(runner).collect();
        runners.sort_by_key(|runner| {
            (runner.finish.is_none(), runner.finish, Reverse(runner.percent))
        });
        let deal = &self.copies.deal.session;
        HostStage::Field(Field {
            game: deal.game().kind(),
            title: deal.summary().title,
            phase: self.copies.phase(),
            seconds: seconds(self.copies.played_ms()),
            runners,
            picture: deal.rules().picture().cloned(),
            report: None,
        })
    }

    fn guest_view(&self, guest: GuestId, roster: &dyn Roster, _: &Mask) -> GuestStage {
        self.copies.stage(guest).unwrap_or_else(|| GuestStage::RaceOver {
            finish: self.finish(guest),
            points: roster.points(guest),
        })
    }

    fn game_view(
        &self,
        guest: GuestId,
        _: &dyn Roster,
        mask: &Mask,
        _: Option<u32>,
    ) -> Option<GameView> {
        Some(GameView {
            seconds: seconds(self.copies.played_ms()),
            ..self.copies.on_screen(guest)?.view(Viewer::Guest(mask))
        })
    }

    fn rules_of(&self, guest: GuestId, run: RunId) -> Option<&dyn Rules> {
        self.copies.on_screen(guest).filter(|session| session.id() == run).map(Session::rules)
    }

    fn image(&self, guest: GuestId, path: &str, mask: &Mask) -> Option<Image> {
        self.copies.on_screen(guest)?.image(path, Viewer::Guest(mask))
    }

    fn pictures(&self) -> Vec<&PictureId> {
        self.copies.deal.session.rules().pictures()
    }

    fn points(&self) -> Vec<(GuestId, u32)> {
        let points = |&guest: &GuestId| {
            Some((guest, POINTS.get(self.finish(guest)?.0 - 1).copied().unwrap_or(1)))
        };
        self.copies.finishes().keys().filter(|_| !self.is_under_way()).filter_map(points).collect()
    }
}
