use std::collections::BTreeMap;

use api::room::{GuestId, Mark, Round, Scoring};
use custom_puzzle_games::{Rng, live::LiveQuiz};
use proptest::prelude::*;
use rand::SeedableRng;

use crate::lesson::cards;

const QUESTIONS: usize = 4;
const GUESTS: u32 = 4;

proptest! {
    /// Whatever comes, in whatever order and however often.
    #[test]
    fn points_are_the_first_right_answers_to_revealed_questions_that_are_not_void(
        seed: u64,
        seconds in prop::option::of(1..5_u16),
        actions in prop::collection::vec((0..12_u8, 0..GUESTS, 0..QUESTIONS + 1, 0..7_usize), 0..300),
    ) {
        let scoring = Scoring { teams: 2, speed_bonus: false };
        let mut quiz = LiveQuiz::new(cards(QUESTIONS), seconds, scoring, &mut Rng::seed_from_u64(seed)).unwrap();
        (0..GUESTS).for_each(|guest| quiz.enrol(GuestId(guest), guest == 0));
        let (mut is_right, mut counts) = (BTreeMap::new(), BTreeMap::new());
        for (kind, guest, step, place) in actions {
            let (guest, before) = (GuestId(guest), quiz.asked(Round(0), None));
            match kind {
                0 => _ = quiz.reveal(step),
                1 => _ = quiz.next(step),
                2 if quiz.set_void(step, place < 3).is_ok() => _ = counts.insert(step, place >= 3),
                3 => quiz.pause(place == 0),
                4 => _ = quiz.pass(place as u32 * 100),
                5.. if quiz.answer(guest, step, place).is_ok() => {
                    prop_assert!(before.revealed.is_none());
                    prop_assert!(!before.is_paused);
                    let earlier = is_right.insert((guest, step), before.shown.answers[place] == "right");
                    prop_assert_eq!(earlier, None);
                }
                _ => {}
            }
            let asked = quiz.asked(Round(0), Some(guest));
            if let Some(revealed) = asked.revealed {
                counts.entry(asked.step).or_insert(true);
                prop_assert_eq!(&asked.shown.answers[revealed.right], "right");
                prop_assert_eq!(revealed.spread.iter().sum::<usize>(), quiz.answered());
            }
            let earned = |step: &usize| is_right.get(&(guest, *step)) == Some(&true) && counts.get(step) == Some(&true);
            let marked = |step: &usize| quiz.mark(guest, *step) == Mark::Right;
            prop_assert_eq!(quiz.points(guest) as usize, (0..QUESTIONS).filter(earned).count());
            prop_assert!((0..QUESTIONS).all(|step| marked(&step) == earned(&step)));
        }
        let reopened: LiveQuiz = serde_json::from_str(&serde_json::to_string(&quiz).unwrap()).unwrap();
        prop_assert!(reopened.is_sound());
        prop_assert_eq!(reopened.team_standings(), quiz.team_standings());
    }
}
