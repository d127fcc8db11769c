use api::{
    Refusal, TableView,
    lesson::{Move, Options, View},
    millionaire::{self, Lifeline, Mode},
    questions::{Card, Draft},
};
use custom_puzzle_games::{
    lesson::Lesson,
    millionaire::{Millionaire, Origin, Seen},
};
use proptest::prelude::*;

use crate::Run;

crate::table!(Lesson);

/// With 2 to 6 answers. Every third has a fixed order, with the right answer last.
pub fn cards(count: usize) -> Vec<Card> {
    let card = |number: usize| {
        let mut answers: Vec<_> = (0..=number % 5).map(|wrong| format!("wrong {wrong}")).collect();
        answers.push("right".to_owned());
        let (right, fixed_order) = (Some(answers.len() - 1), number.is_multiple_of(3));
        let (question, explanation) = (number.to_string(), format!("Because {number}"));
        Draft { question, answers, right, fixed_order, explanation, ..Draft::default() }
            .card()
            .unwrap()
    };
    (0..count).map(card).collect()
}

fn start(count: usize, options: Options, seed: u64) -> Run {
    Run::new(seed, |rng| Lesson::new(Origin::built_in(), options, &cards(count), rng).unwrap())
}

proptest! {
    #[test]
    fn every_question_is_asked_and_then_the_missed_ones_once_more(seed: u64, misses in prop::collection::vec(any::<bool>(), 1..40), shuffled: bool) {
        let mut run = start(misses.len(), Options { shuffled, ..Options::default() }, seed);
        let mut asked = Vec::new();
        while !run.session.is_over() {
            let View { shown, is_review, reveal, .. } = view(&run);
            prop_assert_eq!(reveal, None);
            let number: usize = shown.question.parse().unwrap();
            let right = shown.answers.iter().position(|answer| answer == "right").unwrap();
            prop_assert!(!number.is_multiple_of(3) || shown.answers == cards(number + 1)[number].answers(usize::MAX));
            let is_missed = misses[number] && (!is_review || number % 2 == 1);
            play(&mut run, Move::Answer((right + usize::from(is_missed)) % shown.answers.len())).unwrap();
            prop_assert_eq!(view(&run).reveal.unwrap().explanation, format!("Because {number}"));
            run.save_and_reopen();
            play(&mut run, Move::Next).unwrap();
            asked.push(number);
        }
        let review = asked.split_off(misses.len());
        prop_assert_eq!(&review, &asked.iter().copied().filter(|&number| misses[number]).collect::<Vec<_>>());
        prop_assert!(shuffled || asked.is_sorted());
        asked.sort();
        prop_assert!(asked.into_iter().eq(0..misses.len()));
        prop_assert_eq!(view(&run).right_at_first, misses.len() - review.len());
        prop_assert_eq!(view(&run).right_in_review, review.iter().filter(|&number| number % 2 == 0).count());
        prop_assert_eq!(run.earned(), []);
    }

    #[test]
    fn the_ladder_asks_two_to_six_answers_and_its_lifelines_fit_them(seed: u64, number in 0..15_usize) {
        let card = &cards(number + 1)[number..];
        let mut run = Run::new(seed, |rng| Millionaire::of_cards(&Seen::default(), Mode::Practice, Origin::built_in(), card, rng).unwrap());
        let ladder = |run: &Run| millionaire::View::of(&run.session.view().table).unwrap().clone();
        let count = card[0].answer_count();
        prop_assert_eq!(ladder(&run).choices.len(), count);
        prop_assert!(card[0].fixed_place.is_none() || ladder(&run).choices[count - 1].as_deref() == Some("right"));
        let halved = run.attempt(millionaire::Move::Use(Lifeline::FiftyFifty).into());
        prop_assert_eq!(halved.is_ok(), count > 2);
        prop_assert_eq!(ladder(&run).choices.iter().flatten().count(), 2);
        for lifeline in [Lifeline::Audience, Lifeline::Friend] {
            run.attempt(millionaire::Move::Use(lifeline).into()).unwrap();
        }
        let votes = ladder(&run).votes.unwrap();
        prop_assert_eq!((votes.len(), votes.iter().sum::<u8>()), (count, 100));
        prop_assert_eq!(run.attempt(millionaire::Move::Answer(count).into()), Err(Refusal::NotNow));
    }
}

#[test]
fn only_a_lesson_with_a_clock_runs_out_or_pauses() {
    let mut untimed = start(5, Options::default(), 1);
    untimed.wait(200_000);
    untimed.session.leave(&mut untimed.rng);
    assert_eq!((view(&untimed).reveal, untimed.session.is_paused()), (None, false));

    let mut timed = start(5, Options { count: Some(2), shuffled: false, seconds: Some(10) }, 1);
    assert_eq!(view(&timed).round, 2);
    timed.wait(9_000);
    timed.session.leave(&mut timed.rng);
    timed.wait(9_000);
    assert_eq!(view(&timed).seconds_left, Some(1));
    timed.attempt(api::Move::Resume).unwrap();
    timed.wait(1_000);
    assert_eq!(view(&timed).reveal.map(|reveal| reveal.chosen), Some(None));
    assert_eq!(play(&mut timed, Move::Answer(0)), Err(Refusal::NotNow));
}
