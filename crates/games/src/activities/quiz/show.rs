//! What a live quiz shows, and to whom.

use api::{
    Standing,
    questions::{Input, Mark, Reveal, Shown, Written},
    room::{
        Answering, Asked, ByHand, GuestId, GuestStage, HostStage, Leader, Missed, Podium, Progress,
        Responses, Scoreboard, Team,
    },
};

use super::{LiveQuiz, Player, Posed, Stage};
use crate::{Mask, Viewer, activities::Roster, asking::text_or_letter};

const LEADERS: usize = 5;
const PODIUM: usize = 3;
/// So many different typed responses fit on a projector.
const MOST_TALLIES: usize = 12;

pub(super) fn on_the_projector(quiz: &LiveQuiz, roster: &dyn Roster) -> HostStage {
    if quiz.stage == Stage::Over {
        return HostStage::Podium(podium(quiz, roster));
    }
    let by_hand = |&id: &GuestId| {
        let answering = Some(roster.answering(id)).filter(|&way| way != Answering::OwnScreen)?;
        Some(ByHand {
            id,
            name: roster.shown_name(id)?.clone(),
            has_answered: quiz.asking().has_responded(id),
            given: quiz.asking().given(id).filter(|_| answering == Answering::AsTeam),
        })
    };
    HostStage::Question {
        asked: asked(quiz, None, Viewer::Owner),
        answered: quiz.asking().response_count(),
        scoreboard: if roster.is_calm() { Scoreboard::default() } else { scoreboard(quiz, roster) },
        by_hand: quiz.players.keys().filter_map(by_hand).collect(),
    }
}

pub(super) fn on_a_phone(
    quiz: &LiveQuiz,
    guest: GuestId,
    is_calm: bool,
    mask: &Mask,
) -> GuestStage {
    let points = quiz.points_of(guest);
    let above = || quiz.players.values().map(|other| other.points).filter(|&other| other > points);
    let place = || (!is_calm).then(|| above().count() + 1);
    if quiz.stage == Stage::Over {
        let team = quiz.players.get(&guest).and_then(|player| player.team).filter(|_| !is_calm);
        let own = teams(quiz).into_iter().find(|row| Some(row.who) == team);
        let missed = quiz.questions.iter().filter_map(|posed| missed(posed, guest)).collect();
        return GuestStage::Podium {
            place: place(),
            points,
            team_place: own.map(|row| row.place),
            missed,
        };
    }
    let place = (quiz.stage == Stage::Revealed).then(place).flatten();
    let progress = Progress {
        gained: quiz.questions[quiz.step].earned(guest),
        streak: if is_calm { 0 } else { streak(quiz, guest) },
        place,
        gap: place.and_then(|_| above().min()).map(|next| next - points),
    };
    let (asked, given) =
        (asked(quiz, Some(guest), Viewer::Guest(mask)), quiz.asking().given(guest));
    GuestStage::Question { asked, given, points, progress }
}

/// As `guest` sees it, or else as the projector shows it.
fn asked(quiz: &LiveQuiz, guest: Option<GuestId>, viewer: Viewer) -> Box<Asked> {
    let Posed { asking, void, put_to, .. } = &quiz.questions[quiz.step];
    let player = guest.and_then(|guest| quiz.players.get(&guest));
    let limit = quiz.limit_ms(player.unwrap_or(&Player::default()));
    let reveal = put_to.as_ref().map(|put_to| match void {
        true => Reveal::nothing(),
        false => asking.reveal(guest.filter(|guest| put_to.contains(guest))),
    });
    let shows_responses = reveal.is_some() && !void && guest.is_none();
    let shown = asking.shown(viewer);
    Box::new(Asked {
        round: quiz.round,
        step: quiz.step,
        steps: quiz.questions.len(),
        shown: if guest.is_some() && quiz.is_held_back() { held_back(shown) } else { shown },
        is_coming: quiz.is_coming(),
        seconds: limit
            .map(|limit| (limit.saturating_sub(quiz.asking_ms()).div_ceil(1000), limit / 1000)),
        is_paused: quiz.paused,
        is_void: *void,
        reveal,
        spread: if shows_responses { asking.spread() } else { Vec::new() },
        responses: shows_responses.then(|| responses(quiz)),
    })
}

/// The get-ready shows the category, and fetches the picture so that a slow phone loses no time.
fn held_back(shown: Shown) -> Shown {
    let (answers, pictures, prompts) = Default::default();
    Shown { question: Written::default(), answers, pictures, prompts, ..shown }
}

/// A number cannot be rude, and so needs nobody's leave.
fn responses(quiz: &LiveQuiz) -> Responses {
    let Posed { asking, shows_typed, accepted, .. } = &quiz.questions[quiz.step];
    let is_a_number = matches!(asking.question().kind.input(), Input::Number { .. });
    let most = if is_a_number { usize::MAX } else { MOST_TALLIES };
    Responses {
        right: asking.right_count(),
        typed: (*shows_typed || is_a_number)
            .then(|| asking.tallies().into_iter().take(most).collect()),
        accepted: accepted.clone(),
        home: quiz.set.clone().map(|set| (set, asking.question().id)),
    }
}

fn standings(quiz: &LiveQuiz, points: impl Fn(GuestId) -> u32) -> Vec<Standing<GuestId>> {
    Standing::of(quiz.players.keys().map(|&guest| (guest, points(guest))))
}

/// Teams that play by hand all have their row, all the time.
fn scoreboard(quiz: &LiveQuiz, roster: &dyn Roster) -> Scoreboard {
    let (posed, by_hand) = (&quiz.questions[quiz.step], quiz.scoring.by_hand);
    if quiz.stage != Stage::Revealed && !by_hand {
        return Scoreboard { teams: teams(quiz), ..Scoreboard::default() };
    }
    let before = standings(quiz, |guest| quiz.points_of(guest).saturating_sub(posed.earned(guest)));
    let mut now = standings(quiz, |guest| quiz.points_of(guest));
    now.retain(|row| by_hand || row.points > 0);
    let rest = now.split_off(now.len().min(if by_hand { Team::ALL.len() } else { LEADERS }));
    let leader = |&Standing { place, who, points }: &Standing<GuestId>| {
        let row_before = before.iter().take(now.len()).position(|row| row.who == who);
        Some(Leader {
            standing: Standing { place, who: roster.shown_name(who)?.clone(), points },
            gained: posed.earned(who),
            row_before: row_before.unwrap_or(now.len()),
        })
    };
    let last_place = now.last().map(|row| row.place);
    Scoreboard {
        leaders: now.iter().filter_map(leader).collect(),
        more: rest.iter().filter(|row| Some(row.place) == last_place).count(),
        teams: teams(quiz),
    }
}

/// A smaller team's points are scaled up to the size of the largest.
fn teams(quiz: &LiveQuiz) -> Vec<Standing<Team>> {
    let size = |team| quiz.members(team).count() as u64;
    let largest = quiz.teams().iter().map(|&team| size(team)).max().unwrap_or(0);
    let scaled = |&team: &Team| {
        let sum: u64 = quiz.members(team).map(|player| u64::from(player.points)).sum();
        Some((team, (sum * largest + size(team) / 2).checked_div(size(team))? as u32))
    };
    Standing::of(quiz.teams().iter().filter_map(scaled))
}

/// Nobody is picked out of a class for having no points.
fn podium(quiz: &LiveQuiz, roster: &dyn Roster) -> Podium {
    let (are_few, is_calm) = (quiz.players.len() <= PODIUM, roster.is_calm());
    let winner = |Standing { place, who, points }| {
        let who = roster.shown_name(who)?.clone();
        (!is_calm && (are_few || (place <= PODIUM && points > 0))).then_some(Standing {
            place,
            who,
            points,
        })
    };
    let counted = quiz.questions.iter().filter(|posed| posed.put_to.is_some() && !posed.void);
    Podium {
        guests: standings(quiz, |guest| quiz.points_of(guest))
            .into_iter()
            .filter_map(winner)
            .collect(),
        teams: if is_calm { Vec::new() } else { teams(quiz) },
        right_answers: counted.map(|posed| posed.asking.right_count()).sum(),
        report: quiz.heading.id,
    }
}

/// Polls and void questions neither add to it nor end it.
fn streak(quiz: &LiveQuiz, guest: GuestId) -> usize {
    let attempts =
        quiz.questions[..=quiz.step].iter().rev().filter_map(|posed| posed.attempt(guest));
    let marks = attempts.map(|attempt| attempt.mark).filter(|mark| mark.is_graded());
    marks.take_while(|&mark| mark == Mark::Right).count()
}

fn missed(posed: &Posed, guest: GuestId) -> Option<Missed> {
    let attempt = posed.attempt(guest).filter(|attempt| attempt.mark.is_missed())?;
    let (question, Reveal { answer, explanation, given: placed, .. }) =
        (posed.asking.question(), posed.asking.reveal(Some(guest)));
    let written = |text: &str| typeset::written(text, question.markup);
    // A picture has the letter that it had on screen, as the right one does.
    let given = attempt
        .response
        .map(|own| written(&text_or_letter(question.kind.spell(&own), placed.as_ref())));
    Some(Missed { question: written(&question.text), given, answer, explanation })
}
