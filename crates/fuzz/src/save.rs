//! A save or a sent puzzle that passes for sound must play on, and stay sound.

use api::{Cell, GameKind, Move, fragments, jigsaw, lesson, millionaire, puzzle, rabbit, sudoku};
use games::{Deal, Rng, Seen, Session};
use rand::SeedableRng;

pub fn check(bytes: &[u8]) {
    let Ok(mut save) = serde_json::from_slice::<serde_json::Value>(bytes) else { return };
    // Release 1.0 had the session at the top.
    let place = if save.get("run").is_some() { "/run/session" } else { "/session" };
    let session = save.pointer_mut(place).map(serde_json::Value::take).unwrap_or_default();
    let Ok(session) = serde_json::from_value::<Session>(session) else { return };
    if session.game().rules().is_sound() {
        play_on(session);
    }
}

/// The deal of a sent puzzle.
pub fn sent(bytes: &[u8]) {
    let Ok(deal) = serde_json::from_slice::<Deal>(bytes) else { return };
    let picture = api::PictureId::from([0; 16]);
    let seen = Seen { picture, likeness: Default::default(), rating: fragments::Rating::Easy };
    if let Some(game) = deal.into_game("fuzz", Some(seen)) {
        play_on(Session::new(Default::default(), game, false));
    }
}

fn play_on(mut session: Session) {
    let rng = &mut Rng::seed_from_u64(0);
    session.view();
    session.reopen(rng);
    for action in [vec![Move::Resume], moves(session.game().kind())].concat() {
        session.play(action, rng).ok();
        (0..8).for_each(|_| session.tick(300, true, rng));
        session.view();
    }
    session.retire(rng);
    assert!(session.game().rules().is_sound());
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
            [Hint(None), Sort(Surface::TABLE, Sorting::Colour), RemoveTray(Surface(1))]
                .into_iter()
                .chain((0..7).flat_map(|piece| [put(piece), join(piece)]))
                .map(Move::from)
                .collect()
        }
        GameKind::Millionaire => {
            use millionaire::{Lifeline::*, Move::*};
            let ladder =
                [Next, Continue, Use(FiftyFifty), Use(Audience), Use(Friend), Answer(1), Next];
            let lesson = [lesson::Move::Next, lesson::Move::Answer(1)].repeat(4);
            ladder.map(Move::from).into_iter().chain(lesson.into_iter().map(Move::from)).collect()
        }
    }
}
