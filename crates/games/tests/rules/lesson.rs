use api::{
    OfGame, Refusal,
    lesson::{Move, Spec, View},
    millionaire::{self, Lifeline, Mode},
    questions::{Draft, Mark, Question, Response, Selection},
};
use custom_puzzle_games::Event;
use proptest::prelude::*;

use crate::{Run, asking};

crate::table!(Lesson);

/// With 2 to 6 answers. Every third has a fixed order, with the right answer last.
pub fn questions(count: usize) -> Vec<Question> {
    let question = |number: usize| {
        let mut answers: Vec<_> = (0..=number % 5).map(|wrong| format!("wrong {wrong}")).collect();
        answers.push("right".to_owned());
        let (right, fixed_order) = (Some(answers.len() - 1), number.is_multiple_of(3));
        let (question, explanation) = (number.to_string(), format!("Because {number}"));
        let id = api::questions::QuestionId(number as u64);
        Draft { id, question, answers, right, fixed_order, explanation, ..Draft::default() }
            .finished()
            .unwrap()
    };
    (0..count).map(question).collect()
}

fn start(count: usize, selection: Selection, seed: u64) -> Run {
    Run::new(seed, Spec { set: None, selection, is_practice: false }, &asking(&questions(count)))
}

proptest! {
    #[test]
    fn every_question_is_asked_and_then_the_missed_ones_once_more(seed: u64, misses in prop::collection::vec(any::<bool>(), 1..40), shuffled: bool) {
        let mut run = start(misses.len(), Selection { shuffled, ..Selection::default() }, seed);
        let mut asked = Vec::new();
        while !run.session().is_over() {
            let View { shown, is_review, reveal, .. } = view(&run);
            prop_assert_eq!(reveal, None);
            let number: usize = shown.question.text.parse().unwrap();
            let right = shown.place_of("right").unwrap();
            prop_assert!(!number.is_multiple_of(3) || shown.answers.iter().map(|answer| &answer.text).eq(questions(number + 1)[number].kind.items()));
            let is_missed = misses[number] && (!is_review || number % 2 == 1);
            play(&mut run, Move::Answer(Response::Choice((right + usize::from(is_missed)) % shown.answers.len()))).unwrap();
            prop_assert_eq!(view(&run).reveal.unwrap().explanation.text, format!("Because {number}"));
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
        let only = &questions(number + 1)[number..];
        let mut run = Run::new(seed, millionaire::Spec { mode: Mode::Practice, set: None }, &asking(only));
        let ladder = |run: &Run| millionaire::View::of(&run.view().position).unwrap().clone();
        let count = only[0].kind.items().len();
        prop_assert_eq!(ladder(&run).shown.answers.len(), count);
        prop_assert!(!number.is_multiple_of(3) || ladder(&run).shown.answers[count - 1].text == "right");
        let halved = run.attempt(millionaire::Move::Use(Lifeline::FiftyFifty).into());
        prop_assert_eq!(halved.is_ok(), count > 2);
        prop_assert_eq!(count - ladder(&run).removed.len(), 2);
        for lifeline in [Lifeline::Audience, Lifeline::Friend] {
            run.attempt(millionaire::Move::Use(lifeline).into()).unwrap();
        }
        let votes = ladder(&run).votes.unwrap();
        prop_assert_eq!((votes.len(), votes.iter().sum::<u8>()), (count, 100));
        prop_assert_eq!(run.attempt(millionaire::Move::Answer(Response::Choice(count)).into()), Err(Refusal::NoSuchPart));
    }
}

#[test]
fn only_a_lesson_with_a_clock_runs_out_or_pauses() {
    let mut untimed = start(5, Selection::default(), 1);
    untimed.wait(200_000);
    untimed.apply(Event::Leave);
    assert_eq!((view(&untimed).reveal, untimed.session().is_paused()), (None, false));

    let mut timed = start(5, Selection { count: Some(2), shuffled: false, seconds: Some(10) }, 1);
    assert_eq!(view(&timed).round, 2);
    timed.wait(9_000);
    timed.apply(Event::Leave);
    timed.wait(9_000);
    assert_eq!(view(&timed).seconds_left, Some(1));
    timed.attempt(api::Move::Resume).unwrap();
    timed.wait(1_000);
    assert_eq!(view(&timed).reveal.map(|reveal| reveal.mark), Some(Mark::Unanswered));
    assert_eq!(play(&mut timed, Move::Answer(Response::Choice(0))), Err(Refusal::WrongStage));
}

#[test]
fn an_edit_elsewhere_in_a_set_leaves_a_printed_key_as_it_was() {
    let printed = |questions: &[Question]| {
        let spec = Spec { set: None, selection: Selection::default(), is_practice: false }.into();
        let rng = &mut rand::SeedableRng::seed_from_u64(questions.len() as u64);
        let Ok(api::Printout::Worksheet(sheet)) =
            custom_puzzle_games::AnyGame::printout(&spec, &asking(questions), rng)
        else {
            unreachable!()
        };
        sheet.questions
    };
    assert_eq!(printed(&questions(20))[1..], printed(&questions(20)[1..]));
}
