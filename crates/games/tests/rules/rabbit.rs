use api::{
    Cell,
    rabbit::{Level, Move, Pace, Stage, View},
};
use custom_puzzle_games::{Event, Habits};
use proptest::prelude::*;

use crate::{Bare, Run};

crate::table!(Rabbit);

pub fn start(seed: u64, level: Level) -> Run {
    let habits = Habits { pace: Pace::Fast, ..Habits::default() };
    Run::new(seed, level, &Bare { habits, ..Bare::default() })
}

fn watch(run: &mut Run) -> Vec<Cell> {
    play(run, Move::Play).unwrap();
    let mut path = Vec::new();
    while let Stage::Running { on } = view(run).stage {
        assert!(
            [Move::Click(Cell(0)), Move::Reset, Move::Play]
                .into_iter()
                .all(|action| play(run, action).is_err())
        );
        path.extend(on);
        run.wait(50);
    }
    path.dedup();
    path
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_score_and_the_clock_follow_the_rounds(seed: u64, level in 0..3_usize, wins in prop::collection::vec(prop::bool::weighted(0.8), 20)) {
        let level = Level::ALL[level];
        let mut run = start(seed, level);
        let mut score = 0_u8;
        for (round, win) in (1..).zip(wins) {
            let mut path = watch(&mut run);
            prop_assert!(path.len() == usize::from(level.cards()));
            prop_assert!((0..level.cards()).all(|card| path.contains(&Cell(card))));
            path.rotate_left(usize::from(!win));
            run.wait(1000);
            path.into_iter().for_each(|card| play(&mut run, Move::Click(card)).unwrap());
            score = if win { score + 1 } else { score.saturating_sub(1) };
            prop_assert_eq!((view(&run).caught, run.earned()), (score, Vec::from_iter((score == 7).then_some((round, false)))));
            run.save_and_reopen();
            play(&mut run, Move::Close).unwrap();
            if score == 7 {
                prop_assert_eq!(view(&run).stage, if level == Level::Hard { Stage::FinalWin } else { Stage::LevelUp });
                break;
            }
        }
    }
}

#[test]
fn an_endless_run_that_is_given_up_still_scores() {
    let mut run = start(1, Level::Endless);
    for _ in 0..2 {
        watch(&mut run).into_iter().for_each(|card| play(&mut run, Move::Click(card)).unwrap());
        play(&mut run, Move::Close).unwrap();
    }
    watch(&mut run);
    run.apply(Event::Wait);
    assert_eq!((view(&run).stage, view(&run).caught), (Stage::Ready, 2));
    run.apply(Event::Retire);
    assert_eq!(run.earned(), [(4, false)]);
}
