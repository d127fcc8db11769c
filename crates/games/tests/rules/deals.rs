//! What release 1.0 dealt for given seeds. Daily puzzles and their boards depend on it.

use api::{
    Cell, GameKind, Grid, Move, Position, Spec, fragments, jigsaw, millionaire, puzzle,
    questions::{Question, Response},
    rabbit, sudoku,
};
use custom_puzzle_games::{AnyGame, Day, Rng};
use rand::SeedableRng;

use crate::{Bare, Run, asking};

fn numbers(cells: &[Cell]) -> Vec<u8> {
    cells.iter().map(|cell| cell.0).collect()
}

#[test]
fn custom_puzzle() {
    let run = Run::new(
        7,
        puzzle::Spec::Photo(puzzle::Level::Medium, Default::default()),
        &Bare::default(),
    );
    let Position::Puzzle(view) = run.view().position else { unreachable!() };
    let deal: Vec<_> =
        view.loose.iter().map(|piece| (piece.cell.0, piece.turn.quarters())).collect();
    assert_eq!(deal, [(0, 0), (7, 2), (5, 3), (2, 1), (4, 1), (1, 3), (6, 2), (8, 0), (3, 3)]);
}

#[test]
fn fragments() {
    let mut run = Run::new(7, fragments::Spec::Photo(Grid::nearest(3)), &Bare::default());
    run.attempt(Move::Fragments(fragments::Move::Jumble)).unwrap();
    let Position::Fragments(view) = run.view().position else { unreachable!() };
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
    let mut run = crate::rabbit::start(7, rabbit::Level::Easy);
    run.attempt(Move::Rabbit(rabbit::Move::Play)).unwrap();
    run.wait(2000);
    for _ in 0..4 {
        run.attempt(Move::Rabbit(rabbit::Move::Click(Cell(0)))).unwrap();
    }
    let Position::Rabbit(view) = run.view().position else { unreachable!() };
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
        serde_json::from_value::<quiz::JsonQuestion>(json).unwrap().into()
    };
    let questions: Vec<Question> = (0..100).map(question).collect();
    let mut run = Run::new(
        7,
        millionaire::Spec { mode: millionaire::Mode::Practice, set: None },
        &asking(&questions),
    );
    let mut asked = Vec::new();
    for _ in 0..5 {
        let Position::Millionaire(view) = run.view().position else { unreachable!() };
        let answers: Vec<_> = view.shown.answers.into_iter().map(|answer| answer.text).collect();
        asked.push(format!("{}: {}", view.shown.question.text, answers.join(" ")));
        let right = answers.iter().position(|answer| answer == "yes").unwrap();
        run.attempt(Move::Millionaire(millionaire::Move::Answer(Response::Choice(right)))).unwrap();
        run.attempt(Move::Millionaire(millionaire::Move::Next)).unwrap();
    }
    assert_eq!(
        asked,
        ["12: yes a c b", "11: c yes a b", "18: a b yes c", "38: a yes c b", "39: a yes b c"]
    );
}

#[test]
fn daily_puzzles_keep_their_keys() {
    let daily = |game: GameKind| -> Spec {
        match game {
            GameKind::Puzzle => puzzle::Spec::Daily(Default::default()).into(),
            GameKind::Sudoku => sudoku::Spec::Daily.into(),
            _ => jigsaw::Spec::Daily.into(),
        }
    };
    for (game, day, hash) in [
        (GameKind::Puzzle, 1, "1bdd65bfcd90c016"),
        (GameKind::Puzzle, 2, "d7c7cc69a176777d"),
        (GameKind::Puzzle, 31, "130856824dc01f6e"),
        (GameKind::Sudoku, 1, "45c3b56b486e4668"),
        (GameKind::Sudoku, 2, "45fcfc4534c86709"),
        (GameKind::Sudoku, 31, "1e1946f6785b2e69"),
        (GameKind::Jigsaw, 1, "d62879b502bfc80b"),
    ] {
        let date = format!("2027-01-{day:02}");
        let materials =
            Bare { day: Day { date: date.clone(), number: 739_981 + day }, ..Bare::default() };
        let key = Run::new(day.into(), daily(game), &materials)
            .session()
            .ranking()
            .unwrap()
            .key
            .to_string();
        assert_eq!(key, format!("{}/daily/{date}/{hash}", game.slug()));
    }
}

#[test]
fn the_standard_rankings_keep_their_keys() {
    let all =
        AnyGame::rankings(&Bare::default()).into_iter().map(|ranking| ranking.key.to_string());
    let keys: Vec<_> = all.filter(|key| key.split('/').count() == 2).collect();
    let released = "puzzle/4 puzzle/9 puzzle/16 puzzle/25 puzzle/36 puzzle/64 \
        sudoku/very-easy sudoku/easy sudoku/medium sudoku/hard sudoku/very-hard sudoku/insane \
        white-rabbit/easy white-rabbit/medium white-rabbit/hard white-rabbit/endless \
        millionaire/built-in";
    assert_eq!(keys.join(" "), released);
}
