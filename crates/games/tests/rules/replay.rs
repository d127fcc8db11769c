//! A run is its start and its steps, whatever the game and whatever happens to it.

use api::{
    Cell, GameKind, Grid, Move, Position, ResultId, Spec, fragments, lesson, millionaire, puzzle,
    questions::{Response, Selection},
    rabbit, sudoku,
};
use custom_puzzle_games::{Event, Rng, Run, Score, Step, Viewer};
use proptest::prelude::*;
use rand::{Rng as _, SeedableRng, seq::IndexedRandom};

use crate::{Bare, asking, right_place, sky};

fn deal(game: GameKind, seed: u64) -> Run {
    let selection = Selection { count: Some(9), shuffled: true, seconds: Some(2) };
    let spec: Spec = match game {
        GameKind::Puzzle => puzzle::Spec::Photo(puzzle::Level::Easy, Default::default()).into(),
        GameKind::Fragments => fragments::Spec::Photo(Grid::nearest(3)).into(),
        GameKind::Sudoku => sudoku::Spec::Level(sudoku::Level::VeryEasy).into(),
        GameKind::Rabbit => return crate::rabbit::start(seed, rabbit::Level::Endless).0,
        GameKind::Millionaire if seed.is_multiple_of(2) => {
            lesson::Spec { set: None, selection, is_practice: false }.into()
        }
        GameKind::Millionaire => {
            millionaire::Spec { mode: millionaire::Mode::Ranked, set: None }.into()
        }
        GameKind::Jigsaw => return crate::jigsaw::start(12, true, seed).0,
    };
    crate::Run::new(seed, spec, &Bare { likeness: sky(2), ..asking(&quiz::built_in()[..40]) }).0
}

/// Mostly a good move, so that games get somewhere.
fn some_move(run: &Run, rng: &mut Rng) -> Move {
    let mut cell = |count| Cell(rng.random_range(0..count));
    let (good, others): (Move, Vec<Move>) = match run.session().view(Viewer::Owner).position {
        Position::Puzzle(view) => {
            use puzzle::Move::*;
            let good = match view.loose.first() {
                Some(piece) if piece.turn.quarters() == 0 => {
                    Drop { piece: piece.cell, slot: piece.cell }
                }
                Some(piece) if view.selected != Some(piece.cell) => Select(piece.cell),
                _ => Turn { clockwise: true },
            };
            (good.into(), vec![Drop { piece: cell(4), slot: cell(5) }.into()])
        }
        Position::Fragments(view) => {
            use fragments::Move::*;
            let mut squares = (0..).map(Cell).zip(view.fragments);
            let good =
                squares.find(|(square, held)| square != held).map_or(Jumble, |(a, b)| Swap(a, b));
            (good.into(), [Swap(cell(9), cell(10)), ToggleGhost].map(Move::from).into())
        }
        Position::Sudoku(_) => {
            use sudoku::Move::*;
            (
                Hint.into(),
                [Pencil(cell(81), 3), Undo, Redo, FillCandidates, Rewind].map(Move::from).into(),
            )
        }
        Position::Rabbit(view) => {
            use rabbit::Move::*;
            let game = &state(run)["session"]["game"]["Rabbit"];
            let next = game["path"][game["clicks"].as_array().unwrap().len()].as_u64();
            let good = match view.stage {
                rabbit::Stage::Ready => Play,
                rabbit::Stage::Repeating => Click(Cell(next.unwrap() as u8)),
                _ => Close,
            };
            (good.into(), [Click(cell(9)), SetPace(rabbit::Pace::Fast)].map(Move::from).into())
        }
        Position::Millionaire(view) => {
            use millionaire::{Lifeline::*, Move::*, Stage};
            let good = match view.stage {
                Stage::Asking => Answer(Response::Choice(right_place(&view.shown).1)),
                Stage::Milestone => Continue,
                _ => Next,
            };
            (good.into(), [Use(FiftyFifty), Use(Audience), Use(Friend)].map(Move::from).into())
        }
        Position::Lesson(view) => {
            use api::lesson::Move::*;
            let answer = Answer(Response::Choice(cell(5).index()));
            (
                if view.reveal.is_some() { Next } else { answer.clone() }.into(),
                vec![answer.into(), Next.into()],
            )
        }
        Position::Jigsaw(view) => {
            use api::jigsaw::Move::*;
            let good = view.hint.map_or(Hint(None), |(piece, against)| Try { piece, against });
            (good.into(), vec![crate::jigsaw::any_move(12, rng).into()])
        }
    };
    if rng.random_ratio(9, 10) { good } else { others.choose(rng).unwrap().clone() }
}

/// Returns the steps that it yielded, and the results.
fn play_at_random(run: &mut Run, seed: u64, turns: usize) -> (Vec<Step>, Vec<(ResultId, Score)>) {
    let rng = &mut Rng::seed_from_u64(seed);
    let interruptions = [
        Event::Move(Move::Pause),
        Event::Leave,
        Event::Wait,
        Event::Reopen,
        Event::Wake,
        Event::Shelve,
        Event::Expire,
    ];
    let mut steps = Vec::new();
    for _ in 0..turns {
        for _ in 0..rng.random_range(0..8) {
            steps.extend(run.tick(rng.random_range(0..400), rng.random_ratio(9, 10)));
        }
        let event = match rng.random_range(0..40) {
            0 => interruptions.choose(rng).unwrap().clone(),
            1..8 => Event::Continue,
            _ => Event::Move(some_move(run, rng)),
        };
        steps.extend(run.apply(event).ok());
    }
    steps.extend(run.apply(Event::Retire).ok());
    (steps, run.take_earned())
}

fn state(run: &Run) -> serde_json::Value {
    serde_json::to_value(run).unwrap()
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn every_games_runs_replay_to_the_same_state_and_results(seed: u64, turns in 0..300_usize, cut in 0..300_usize) {
        for game in GameKind::ALL {
            let mut run = deal(game, seed);
            let mut copy = through_json(&run);
            let (steps, results) = play_at_random(&mut run, seed, turns);
            let mut replayed = Vec::new();
            for (index, step) in steps.iter().enumerate() {
                prop_assert_eq!(copy.replay(&through_json(step)), Ok(()));
                replayed.extend(copy.take_earned());
                // As after a snapshot.
                if index == cut {
                    copy = through_json(&copy);
                }
            }
            prop_assert_eq!(state(&copy), state(&run));
            prop_assert_eq!(replayed, results);
        }
    }

    #[test]
    fn a_game_says_truly_whether_it_can_be_sent(seed: u64, turns in 0..20_usize) {
        for game in GameKind::ALL {
            let (fresh, mut played) = (deal(game, seed), deal(game, seed));
            play_at_random(&mut played, seed, turns);
            for rules in [fresh.session().rules(), played.session().rules()] {
                prop_assert_eq!(rules.can_be_sent(), rules.to_send().is_some(), "{:?}", game);
            }
        }
    }

    #[test]
    fn two_ticks_equal_one_of_their_sum(seed: u64, first in 0..40_000_u32, second in 0..40_000_u32) {
        for game in GameKind::ALL {
            let mut whole = deal(game, seed);
            let rng = &mut Rng::seed_from_u64(seed);
            for _ in 0..=seed % 3 {
                whole.apply(Event::Move(some_move(&whole, rng))).ok();
            }
            let mut parts = whole.clone();
            whole.replay(&Step { ms: first + second, event: None }).unwrap();
            for ms in [first, second] {
                parts.replay(&Step { ms, event: None }).unwrap();
            }
            prop_assert_eq!(state(&parts), state(&whole));
        }
    }
}

#[test]
fn the_random_player_earns_a_result_in_every_game() {
    for game in GameKind::ALL {
        let scores = |seed| !play_at_random(&mut deal(game, seed), seed, 300).1.is_empty();
        assert!((0..12).any(scores), "{game:?}");
    }
}

#[test]
fn a_stalled_computer_skips_no_visit_of_the_rabbit() {
    let mut run = deal(GameKind::Rabbit, 1);
    run.apply(Event::Move(rabbit::Move::Play.into())).unwrap();
    let mut visits = Vec::new();
    while let Position::Rabbit(rabbit::View { stage: rabbit::Stage::Running { on }, .. }) =
        run.session().view(Viewer::Owner).position
    {
        visits.extend(on);
        run.tick(1900, true);
    }
    visits.dedup();
    assert_eq!(visits.len(), 3);
}
