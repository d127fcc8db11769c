#![cfg(test)]

mod deals;
mod fragments;
mod jigsaw;
mod lesson;
mod live;
mod millionaire;
mod puzzle;
mod rabbit;
mod replay;
mod shared;
mod sudoku;

use api::{Cell, Likeness, LookAlikes, Move, Pair, PictureId, Refusal};
use custom_puzzle_games::{Game, Rng, Session};
use rand::SeedableRng;

struct Run {
    session: Session,
    rng: Rng,
}

impl Run {
    fn new<G: Into<Game>>(seed: u64, game: impl FnOnce(&mut Rng) -> G) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        Self {
            session: Session::new(uuid::Uuid::from_u128(seed.into()), game(&mut rng), false),
            rng,
        }
    }

    fn attempt(&mut self, action: Move) -> Result<(), Refusal> {
        let outcome = self.session.play(action, &mut self.rng);
        assert!(self.session.game().rules().is_sound());
        outcome
    }

    fn wait(&mut self, ms: u32) {
        (0..ms / 50).for_each(|_| self.session.tick(50, true, &mut self.rng));
    }

    fn save_and_reopen(&mut self) {
        self.session =
            serde_json::from_str(&serde_json::to_string(&self.session).unwrap()).unwrap();
        self.session.reopen(&mut self.rng);
    }

    /// The value of each result earned since the last call, and whether it was aided.
    fn earned(&mut self) -> Vec<(u32, bool)> {
        self.session
            .take_earned()
            .into_iter()
            .map(|(_, score)| (score.value, score.aided))
            .collect()
    }
}

/// Gives a test module `view(&run)` and `play(&mut run, action)` for its own game.
macro_rules! table {
    ($game:ident) => {
        fn view(run: &Run) -> View {
            let api::Table::$game(view) = run.session.view().table else { unreachable!() };
            view
        }

        fn play(run: &mut Run, action: Move) -> Result<(), api::Refusal> {
            run.attempt(api::Move::$game(action))
        }
    };
}
use table;

fn picture() -> PictureId {
    PictureId::from([0; 16])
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
