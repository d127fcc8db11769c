//! A save or a sent puzzle that passes for sound must play on, and stay sound.

use std::fs;

use api::{
    Cell, GameKind, Move, fragments, jigsaw, lesson, millionaire, puzzle, questions::Response,
    rabbit, sudoku,
};
use games::{AnyGame, Event, Rng, Run, Session, Viewer};
use rand::SeedableRng;
use serde_json::Value;

/// A snapshot of this release or of 1.1, which is upgraded first.
pub fn check(bytes: &[u8]) {
    let root = tempfile::tempdir().expect("a temporary folder");
    let folder = app::DataFolder::new(root.path());
    fs::create_dir_all(folder.saves()).expect("a data folder");
    let file = folder.saves().join("a-b-c.json");
    fs::write(&file, bytes).expect("a scratch file");
    upgrade::run(&folder).expect("no content stops an upgrade");
    let save: Value =
        serde_json::from_slice(&fs::read(file).unwrap_or_default()).unwrap_or_default();
    let run = serde_json::from_value::<Run>(save["run"].clone());
    if let Some(run) = run.ok().filter(|run| run.session().rules().is_sound()) {
        play_on(run);
    }
}

/// The deal of a sent puzzle.
pub fn sent(bytes: &[u8]) {
    let sent: Value = serde_json::from_slice(bytes).unwrap_or_default();
    let game = sent["game"].as_str().and_then(GameKind::from_slug);
    if let Some(deal) =
        game.and_then(|game| AnyGame::receive(game, &sent, &crate::materials::Bare::default()))
    {
        play_on(Run::new(Session::new(Default::default(), deal), Rng::seed_from_u64(0)));
    }
}

fn play_on(mut run: Run) {
    run.session().view(Viewer::Owner);
    let moves = moves(run.session().game().kind()).into_iter().map(Event::Move);
    for event in [Event::Reopen, Event::Continue].into_iter().chain(moves).chain([Event::Retire]) {
        run.apply(event).ok();
        for _ in 0..8 {
            run.tick(300, true);
        }
        run.session().view(Viewer::Owner);
    }
    assert!(run.session().rules().is_sound());
}

fn moves(game: GameKind) -> Vec<Move> {
    let cells = (0..9).map(Cell);
    match game {
        GameKind::Puzzle => {
            use puzzle::Move::*;
            let place =
                |piece| [Select(piece), Turn { clockwise: true }, Drop { piece, slot: piece }];
            cells.flat_map(place).map(Move::from).collect()
        }
        GameKind::Fragments => {
            use fragments::Move::*;
            cells
                .map(|cell| Swap(Cell(0), cell))
                .chain([ToggleGhost, ToggleMarks, Jumble])
                .map(Move::from)
                .collect()
        }
        GameKind::Sudoku => {
            use sudoku::Move::*;
            let edits = cells.take(2).flat_map(|cell| [Enter(cell, 1), Pencil(cell, 2)]);
            [Redo, Hint, Hint, Hint, Undo]
                .into_iter()
                .chain(edits)
                .chain([Rewind, FillCandidates])
                .map(Move::from)
                .collect()
        }
        GameKind::Rabbit => {
            use rabbit::Move::*;
            [Close, Play, Play, Play]
                .into_iter()
                .chain(cells.map(Click))
                .chain([Close, Close, Reset])
                .map(Move::from)
                .collect()
        }
        GameKind::Jigsaw => {
            use jigsaw::{Move::*, PieceId, Place, Point, Sorting, Surface};
            let put = |piece| Put(vec![Place(PieceId(piece), Point(0, 0), Default::default())]);
            let join = |piece| Try { piece: PieceId(0), against: PieceId(piece) };
            [Undo, Hint(None), Undo, Sort(Surface::TABLE, Sorting::Colour), RemoveTray(Surface(1))]
                .into_iter()
                .chain((0..7).flat_map(|piece| [put(piece), join(piece)]))
                .map(Move::from)
                .collect()
        }
        GameKind::Millionaire => {
            use millionaire::{Lifeline::*, Move::*};
            let ladder = [
                Next,
                Continue,
                Use(FiftyFifty),
                Use(Audience),
                Use(Friend),
                Answer(Response::Choice(1)),
                Next,
            ];
            let lesson = [lesson::Move::Next, lesson::Move::Answer(Response::Choice(1))]
                .into_iter()
                .cycle()
                .take(8);
            ladder.map(Move::from).into_iter().chain(lesson.map(Move::from)).collect()
        }
    }
}
