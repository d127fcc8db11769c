#![cfg(test)]

mod deals;
mod fragments;
mod jigsaw;
mod kinds;
mod lesson;
mod live_quiz;
mod materials;
mod millionaire;
mod puzzle;
mod rabbit;
mod replay;
mod shared;
mod sudoku;

use api::{
    Cell, GameView, Likeness, LookAlikes, Move, Pair, Refusal, RunId, Spec, questions::Question,
};
use custom_puzzle_games::{AnyGame, Day, Event, Habits, Materials, Rng, Session, Viewer};
use materials::Bare;
use rand::SeedableRng;

#[derive(Clone)]
struct Run(custom_puzzle_games::Run);

impl Run {
    fn new(seed: u64, spec: impl Into<Spec>, materials: &Bare) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let deal = AnyGame::deal(&spec.into(), materials, &mut rng).unwrap();
        Self(custom_puzzle_games::Run::new(
            Session::new(RunId(uuid::Uuid::from_u128(seed.into())), deal),
            rng,
        ))
    }

    fn session(&self) -> &Session {
        self.0.session()
    }

    fn view(&self) -> GameView {
        self.session().view(Viewer::Owner)
    }

    fn attempt(&mut self, action: Move) -> Result<(), Refusal> {
        let outcome = self.0.apply(Event::Move(action));
        assert!(self.session().rules().is_sound());
        outcome.map(drop)
    }

    fn apply(&mut self, event: Event) {
        self.0.apply(event).unwrap();
    }

    fn wait(&mut self, ms: u32) {
        for _ in 0..ms / 50 {
            self.0.tick(50, true);
        }
    }

    fn save_and_reopen(&mut self) {
        self.0 = serde_json::from_str(&serde_json::to_string(&self.0).unwrap()).unwrap();
        self.apply(Event::Reopen);
    }

    /// The value of each result earned since the last call, and whether it was aided.
    fn earned(&mut self) -> Vec<(u32, bool)> {
        self.0.take_earned().into_iter().map(|(_, score)| (score.value, score.aided)).collect()
    }
}

/// Gives a test module `view(&run)` and `play(&mut run, action)` for its own game.
macro_rules! table {
    ($game:ident) => {
        fn view(run: &Run) -> View {
            let api::Position::$game(view) = run.view().position else { unreachable!() };
            view
        }

        fn play(run: &mut Run, action: Move) -> Result<(), api::Refusal> {
            run.attempt(api::Move::$game(action))
        }
    };
}
use table;

fn photo_with(likeness: Likeness) -> Bare {
    Bare { likeness, ..Bare::default() }
}

fn asking(questions: &[Question]) -> Bare {
    Bare { questions: questions.to_vec(), ..Bare::default() }
}

/// The place of a built-in question's right answer.
fn right_place(shown: &api::questions::Shown) -> (&'static Question, usize) {
    let question = quiz::built_in().iter().find(|known| known.text == shown.question.text).unwrap();
    let key = question.kind.answer();
    (question, shown.place_of(&key).unwrap())
}

/// The first `count` squares are a patch of clear sky.
fn sky(count: u8) -> Likeness {
    let turns = vec![vec![0b1111; count.into()]; count.into()];
    Likeness {
        groups: vec![LookAlikes { cells: (0..count).map(Cell).collect(), turns }],
        pairs: Vec::new(),
    }
}

/// Each two of these look alike when upright, and nothing follows from that.
fn alike(squares: impl IntoIterator<Item = (u8, u8)>) -> Likeness {
    let both_ways: std::collections::BTreeSet<_> =
        squares.into_iter().filter(|(a, b)| a != b).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    let pair = |(piece, slot)| Pair { piece: Cell(piece), slot: Cell(slot), turns: 1 };
    Likeness { groups: Vec::new(), pairs: both_ways.into_iter().map(pair).collect() }
}
