use std::collections::HashSet;

use api::{
    millionaire::{Lifeline, Mode, Move, Spec, Stage, View},
    questions::{Question, Response},
};
use custom_puzzle_games::Event;
use quiz::built_in;

use crate::{Run, asking, right_place};

crate::table!(Millionaire);

fn start(seed: u64, mode: Mode, questions: &[Question]) -> Run {
    Run::new(seed, Spec { mode, set: None }, &asking(questions))
}

fn asked(run: &Run) -> (&'static Question, usize) {
    right_place(&view(run).shown)
}

fn climb(run: &mut Run, steps: usize) -> Vec<&'static Question> {
    let step = |_| {
        assert_eq!(view(run).reveal, None);
        let (question, right) = asked(run);
        play(run, Move::Answer(Response::Choice(right))).unwrap();
        play(run, Move::Next).unwrap();
        assert!(play(run, Move::Next).is_err());
        assert!((view(run).stage != Stage::Milestone || play(run, Move::Continue).is_ok()));
        question
    };
    (0..steps).map(step).collect()
}

#[test]
fn milestones_top_the_run_up_and_questions_get_harder() {
    let mut run = start(1, Mode::Ranked, built_in());
    assert!(
        climb(&mut run, 15)
            .iter()
            .map(|question| question.difficulty.unwrap())
            .eq((0..15).map(|step| step / 3 + 1))
    );
    assert_eq!(
        (view(&run).stage, run.earned()),
        (Stage::Won, vec![(50, false), (450, false), (500, false)])
    );
}

#[test]
fn no_question_repeats_until_its_tier_is_used_up() {
    let (mut materials, mut seen) = (asking(built_in()), HashSet::new());
    let spec = Spec { mode: Mode::Practice, set: None };
    for seed in 0..built_in().len() as u64 / 15 {
        let mut run = Run::new(seed, spec.clone(), &materials);
        assert!(climb(&mut run, 15).iter().all(|question| seen.insert(question.id)));
        run.session().rules().note(&mut materials.habits);
    }
    assert_eq!(climb(&mut Run::new(0, spec, &materials), 15).len(), 15);
}

#[test]
fn the_countdown_runs_unattended_but_starts_only_when_shown() {
    let mut run = start(1, Mode::Ranked, built_in());
    let right = asked(&run).1;
    play(&mut run, Move::Answer(Response::Choice(right))).unwrap();
    run.0.tick(60_000, false);
    assert_eq!(view(&run).stage, Stage::Confirmed);
    run.wait(4000 + 12_000);
    let before = asked(&run).0;
    run.save_and_reopen();
    assert!(asked(&run).0 != before);
    assert!(run.view().aided);
    assert_eq!((view(&run).step, view(&run).seconds_left), (1, Some(18)));
    run.0.tick(60_000, false);
    run.wait(50);
    assert_eq!(view(&run).stage, Stage::Asking);
    run.apply(Event::Leave);
    run.0.tick(18_000, false);
    assert_eq!(view(&run).stage, Stage::TimedOut);
}

#[test]
fn practice_is_untimed_and_unranked_and_small_sets_play_short() {
    let mut junior = start(1, Mode::Junior, built_in());
    junior.wait(40_000);
    assert!(climb(&mut junior, 15).iter().all(|question| question.difficulty == Some(1)));
    assert!(junior.earned().is_empty());
    for size in 1..20 {
        let mut run = start(1, Mode::Ranked, &built_in()[..size]);
        let keys: HashSet<_> =
            climb(&mut run, size.min(15)).iter().map(|question| question.id).collect();
        assert_eq!((keys.len(), view(&run).stage), (size.min(15), Stage::Won));
    }
}

#[test]
fn helpers_respect_fifty_fifty_and_err_more_on_hard_questions() {
    let mistakes = |step| {
        let mut mistakes = [0, 0];
        for seed in 0..120 {
            let mut run = start(seed, Mode::Ranked, &built_in()[..55]);
            climb(&mut run, step);
            for lifeline in [Lifeline::FiftyFifty, Lifeline::Audience, Lifeline::Friend] {
                assert!(play(&mut run, Move::Use(lifeline)).is_ok());
                assert!(play(&mut run, Move::Use(lifeline)).is_err());
            }
            let (View { removed, votes, friend_says, .. }, right) = (view(&run), asked(&run).1);
            let (votes, call) = (votes.unwrap(), friend_says.unwrap()[1].to_string());
            let advised =
                ["A:", "B:", "C:", "D:"].iter().position(|letter| call.contains(letter)).unwrap();
            assert!(
                votes.iter().sum::<u8>() == 100
                    && removed.len() == 2
                    && !removed.contains(&advised)
            );
            assert!(
                votes
                    .iter()
                    .enumerate()
                    .all(|(place, &vote)| removed.contains(&place) == (vote == 0))
            );
            assert!(!run.view().aided);
            mistakes = [
                mistakes[0] + u32::from(votes[right] < 50),
                mistakes[1] + u32::from(advised != right),
            ];
        }
        mistakes
    };
    assert!(
        mistakes(0).into_iter().zip(mistakes(14)).all(|(easy, hard)| easy > 0 && hard > 2 * easy)
    );
}

#[test]
fn a_question_that_was_replaced_is_not_asked_again() {
    for size in [5, 15, 16, 40] {
        let mut run = start(1, Mode::Ranked, &built_in()[..size]);
        let mut keys = HashSet::from([asked(&run).0.id]);
        run.save_and_reopen();
        let steps = view(&run).steps;
        assert_eq!(steps, (size - 1).min(15));
        assert!(climb(&mut run, steps).iter().all(|question| keys.insert(question.id)));
        assert_eq!(view(&run).stage, Stage::Won);
    }
}
