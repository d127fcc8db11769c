//! What each screen shows of a room.

use std::cmp::Reverse;

use api::{
    GameKind, Name,
    room::{
        Field, GuestId, GuestStage, GuestView, HostStage, Phase, Podium, Runner, Standing, Tabletop,
    },
};

use super::{
    dealt::Dealt,
    state::{Activity, Member, State},
};

impl State {
    pub fn host_stage(&self) -> HostStage {
        match &self.activity {
            Activity::Lobby => HostStage::Lobby,
            Activity::FreePlay => HostStage::FreePlay,
            Activity::Quiz(heading, quiz) if quiz.is_over() => HostStage::Podium(Podium {
                guests: self.standings(|guest, _| Some(quiz.points(guest))),
                teams: quiz.team_standings(),
                report: heading.id.to_string(),
            }),
            Activity::Quiz(_, quiz) => HostStage::Question {
                asked: Box::new(quiz.asked(self.round, None)),
                answered: quiz.answered(),
            },
            Activity::Dealt(dealt) => HostStage::Field(self.field(dealt)),
            Activity::Tabletop(tabletop) => HostStage::Tabletop(Tabletop {
                picture: tabletop.table.picture().clone(),
                summary: tabletop.table.summary(),
                phase: tabletop.phase(),
                builders: tabletop.table.builders(|guest| self.name_of(guest)),
            }),
        }
    }

    pub fn evening(&self) -> Vec<Standing<Name>> {
        self.standings(|_, member| Some(member.points).filter(|&points| points > 0))
    }

    pub fn guest_view(&self, guest: GuestId, member: &Member) -> GuestView {
        let (team, stage) = match &self.activity {
            Activity::Lobby => (None, GuestStage::Lobby),
            Activity::FreePlay => (None, GuestStage::FreePlay),
            Activity::Quiz(_, quiz) => {
                let (team, points) = (quiz.team(guest), quiz.points(guest));
                let stage = if quiz.is_over() {
                    let own = quiz.team_standings().into_iter().find(|row| Some(row.who) == team);
                    let team_place = own.map(|row| row.place);
                    GuestStage::Podium { place: quiz.place(guest), points, team_place }
                } else {
                    let asked = Box::new(quiz.asked(self.round, Some(guest)));
                    GuestStage::Question { asked, chosen: quiz.chosen(guest), points }
                };
                (team, stage)
            }
            Activity::Dealt(dealt) => (None, dealt_stage(dealt, guest, member)),
            Activity::Tabletop(tabletop) if tabletop.phase() == Phase::Paused => {
                (None, GuestStage::Paused)
            }
            Activity::Tabletop(_) => (None, GuestStage::Playing(GameKind::Jigsaw)),
        };
        GuestView { team, stage }
    }

    fn standings(&self, points: impl Fn(GuestId, &Member) -> Option<u32>) -> Vec<Standing<Name>> {
        Standing::of(self.members.iter().filter_map(|(&guest, member)| {
            Some((self.shown_name(member).clone(), points(guest, member)?))
        }))
    }

    fn field(&self, dealt: &Dealt) -> Field {
        let runner = |(&id, member): (&GuestId, &Member)| {
            let progress = dealt.progress(id).cloned().unwrap_or_default();
            // A lesson's own count takes in the missed questions, which would show them.
            let answered =
                |(_, cards): (_, &[_])| (progress.answered * 100 / cards.len().max(1)) as u8;
            Runner {
                id,
                name: self.shown_name(member).clone(),
                percent: dealt.lesson().map_or(progress.percent, answered),
                finish: dealt.finish(id),
                aided: progress.aided,
            }
        };
        let mut runners: Vec<_> = self.members.iter().map(runner).collect();
        if dealt.is_race() {
            runners.sort_by_key(|runner| {
                (runner.finish.is_none(), runner.finish, Reverse(runner.percent))
            });
        }
        Field {
            game: dealt.game(),
            title: dealt.title(),
            phase: dealt.phase(),
            seconds: if dealt.is_race() { dealt.seconds() } else { 0 },
            runners,
            report: dealt.lesson().map(|(heading, _)| heading.id.to_string()),
        }
    }
}

fn dealt_stage(dealt: &Dealt, guest: GuestId, member: &Member) -> GuestStage {
    match if dealt.has_finished(guest) { Phase::Ended } else { dealt.phase() } {
        Phase::Countdown(seconds) => GuestStage::Countdown(seconds),
        Phase::Running => GuestStage::Playing(dealt.game()),
        Phase::Paused => GuestStage::Paused,
        Phase::Ended if dealt.is_race() => {
            GuestStage::RaceOver { finish: dealt.finish(guest), points: member.points }
        }
        Phase::Ended => {
            let progress = dealt.progress(guest).cloned().unwrap_or_default();
            let right = progress.answered.saturating_sub(progress.missed.len());
            GuestStage::LessonOver { right, asked: progress.answered }
        }
    }
}
