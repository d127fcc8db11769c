//! What release 1.0 dealt for given seeds. Daily puzzles and their boards depend on it.

use api::{Cell, Grid, Likeness, Move, Table, fragments, millionaire, puzzle, rabbit, sudoku};
use custom_puzzle_games::{
    Rng,
    fragments::{Design, Fragments},
    millionaire::{Millionaire, Origin},
    puzzle::Puzzle,
    rabbit::Rabbit,
};
use rand::SeedableRng;

use crate::{Run, picture};

fn numbers(cells: &[Cell]) -> Vec<u8> {
    cells.iter().map(|cell| cell.0).collect()
}

#[test]
fn custom_puzzle() {
    let (level, options) = (puzzle::Level::Medium, puzzle::Options::default());
    let rng = &mut Rng::seed_from_u64(7);
    let puzzle = Puzzle::new(picture(), level, options, Likeness::default(), rng);
    let deal: Vec<_> =
        puzzle.deal().iter().map(|piece| (piece.cell.0, piece.turn.quarters())).collect();
    assert_eq!(deal, [(0, 0), (7, 2), (5, 3), (2, 1), (4, 1), (1, 3), (6, 2), (8, 0), (3, 3)]);
}

#[test]
fn fragments() {
    let design = Design::new(picture(), "", "", Grid::nearest(3), fragments::Rating::Easy, None);
    let mut run = Run::new(7, |_| Fragments::new(design, Likeness::default()).unwrap());
    run.attempt(Move::Fragments(fragments::Move::Jumble)).unwrap();
    let Table::Fragments(view) = run.session.view().table else { unreachable!() };
    assert_eq!(numbers(&view.fragments), [7, 6, 4, 0, 1, 2, 8, 5, 3]);
}

#[test]
fn sudoku() {
    let deal = |level| ::sudoku::generate(level, &mut Rng::seed_from_u64(7)).to_string();
    assert_eq!(
        sudoku::Level::ALL.map(deal),
        [
            "1863.7.45.524.........62813475..9...2..6.1..7...7..32984795.........457.52.8.3964",
            "5..367.9......5...7.82..3.5.13...56...........96...82.3.7..19.4...5......5.738..2",
            ".8.3...4..524.........62.134.5.........6.1.........3.984.95.........457..2...3.6.",
            "86..7.2..91.......2..46...1.71.........6.5.........83.1...34..5.......23..5.2..79",
            ".743........2.9.74.9.....5.5.8..61...125.849...91..8.5.8.....1.15.6.2........154.",
            "..2...61.....29.4884...1..5........4.7.6.3.5.5........7..1...6335.47.....14...5.."
        ]
    );
}

#[test]
fn white_rabbit() {
    let mut run = Run::new(7, |rng| Rabbit::new(rabbit::Level::Easy, rabbit::Pace::Fast, rng));
    run.attempt(Move::Rabbit(rabbit::Move::Play)).unwrap();
    run.wait(2000);
    for _ in 0..4 {
        run.attempt(Move::Rabbit(rabbit::Move::Click(Cell(0)))).unwrap();
    }
    let Table::Rabbit(view) = run.session.view().table else { unreachable!() };
    let rabbit::Stage::Verdict { path, .. } = view.stage else { unreachable!() };
    use rabbit::Character::*;
    assert_eq!(view.cards, [Flamingo, CheshireCat, HumptyDumpty, QueenOfHearts]);
    assert_eq!(numbers(&path), [0, 3, 2, 1]);
}

#[test]
fn millionaire() {
    let question = |number: usize| {
        let wrong = ["a", "b", "c"];
        let json =
            serde_json::json!({ "question": number.to_string(), "answer": "yes", "wrong": wrong });
        serde_json::from_value(json).unwrap()
    };
    let questions: Vec<quiz::Question> = (0..100).map(question).collect();
    let mode = millionaire::Mode::Practice;
    let mut run = Run::new(7, |rng| {
        Millionaire::new(mode, Origin::built_in(), &questions, None, rng).unwrap()
    });
    let mut asked = Vec::new();
    for _ in 0..5 {
        let Table::Millionaire(view) = run.session.view().table else { unreachable!() };
        let answers = view.answers.map(Option::unwrap);
        asked.push(format!("{}: {}", view.question, answers.join(" ")));
        let right = answers.iter().position(|answer| answer == "yes").unwrap();
        run.attempt(Move::Millionaire(millionaire::Move::Answer(right))).unwrap();
        run.attempt(Move::Millionaire(millionaire::Move::Next)).unwrap();
    }
    assert_eq!(
        asked,
        ["12: yes a c b", "11: c yes a b", "18: a b yes c", "38: a yes c b", "39: a yes b c"]
    );
}

#[test]
fn the_standard_boards_keep_their_keys() {
    let keys: Vec<_> =
        custom_puzzle_games::standard_boards().into_iter().map(|board| board.key).collect();
    let released = "puzzle/4 puzzle/9 puzzle/16 puzzle/25 puzzle/36 puzzle/64 \
        sudoku/very-easy sudoku/easy sudoku/medium sudoku/hard sudoku/very-hard sudoku/insane \
        white-rabbit/easy white-rabbit/medium white-rabbit/hard white-rabbit/endless \
        millionaire/built-in";
    assert_eq!(keys.join(" "), released);
}
