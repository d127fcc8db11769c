//! `kill -9` at random instants of the real save path. `CUSTOM_PUZZLE_TEST_KILLS` sets how many.

use std::{collections::BTreeSet, fs, thread, time::Duration};

use api::{
    AppView, GameView, Move, Position, Turn,
    commands::*,
    jigsaw, puzzle,
    questions::{Edit, Editing},
    wire::Knock,
};
use custom_puzzle_tests::{
    Running, Window, descendants,
    room::{ConsoleRoom, Page},
    signal, wait_for, wait_until,
};
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

/// `None` if the app died before it answered.
pub fn call<C: Command>(window: &Window, command: C) -> Option<Answer<C::Reply>> {
    let body = "return await __TAURI__.core.invoke(input[0], { request: input[1] })";
    serde_json::from_value::<Answer<C::Reply>>(
        window.try_script(body, json!([C::NAME, command])).ok()?,
    )
    .ok()
}

fn next_move(game: &GameView) -> puzzle::Move {
    let Position::Puzzle(table) = &game.position else {
        unreachable!("only Custom Puzzle is played")
    };
    let piece = table.loose[0];
    match (table.selected == Some(piece.cell), piece.turn) {
        (_, Turn::UPRIGHT) => puzzle::Move::Drop { piece: piece.cell, slot: piece.cell },
        (true, _) => puzzle::Move::Turn { clockwise: true },
        (false, _) => puzzle::Move::Select(piece.cell),
    }
}

/// Moves that are left: each move lowers it by exactly one.
fn distance(game: &GameView) -> usize {
    let Position::Puzzle(table) = &game.position else {
        unreachable!("only Custom Puzzle is played")
    };
    let moves = |piece: &puzzle::Piece| match piece.turn.quarters() {
        0 => 1,
        quarters => usize::from(5 - quarters) + usize::from(table.selected != Some(piece.cell)),
    };
    table.loose.iter().map(moves).sum()
}

fn start(window: &Window) -> Option<AppView> {
    call(window, UsePicture { picture: picture::gallery::PICTURES[0].id() })?;
    let name = api::Name::new("player").ok()?;
    Some(
        call(
            window,
            StartAs {
                name,
                spec: puzzle::Spec::Photo(puzzle::Level::Easy, Default::default()).into(),
            },
        )?
        .view,
    )
}

#[test]
fn no_accepted_move_is_lost_and_each_finish_counts_once() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(9);
    let mut window = Window::open();
    let mut game = start(&window).unwrap().game.unwrap();
    let mut finished = BTreeSet::new();
    let mut near_finish = 0;
    for _ in 0..crate::amount("CUSTOM_PUZZLE_TEST_KILLS", 8) {
        // The kill follows the start of some move by a few milliseconds; every other time that is the last move.
        let fatal = if rng.random() { 1 } else { rng.random_range(1..=distance(&game)) };
        near_finish += usize::from(fatal == 1);
        let play = |game: &GameView| {
            call(
                &window,
                Play {
                    run: game.run,
                    number: game.moves + 1,
                    action: Move::Puzzle(next_move(game)),
                },
            )
        };
        while distance(&game) > fatal {
            game = play(&game).unwrap().view.game.unwrap();
        }
        let mut answer = None;
        kill_during(window.killer(), &mut rng, || {
            answer = play(&game);
            answer.is_some()
        });
        let seen = answer.map_or(fatal, |answer| distance(&answer.view.game.unwrap()));

        window.kill_and_reopen();
        let view =
            wait_for("the screen", || Some(window.view()).filter(|view| view.screen.is_some()));
        assert_eq!(
            (&view.told, window.script("return document.querySelector('.toast')", Value::Null)),
            (&Vec::new(), Value::Null)
        );
        let left = view.game.as_ref().map_or(0, distance);
        assert!(
            (fatal - 1..=seen).contains(&left),
            "{seen} moves were left when the app last answered, and now {left} are"
        );
        if left == 0 {
            finished.insert(game.run);
        }
        let board = api::Ranking::new("puzzle/4".to_owned().into(), api::Order::LowestTime);
        let played = || {
            call(&window, History { ranking: board.clone() }).unwrap().result.unwrap().played
                as usize
        };
        wait_until("every finished game to have its result", || played() >= finished.len());
        assert_eq!(played(), finished.len());
        game = view.game.or_else(|| start(&window)?.game).unwrap();
    }
    eprintln!(
        "{near_finish} kills were at the last move, and {} games were finished",
        finished.len()
    );
}

/// Kills within 12 ms of the start of `change`. Returns whether that was answered first.
pub fn kill_during(
    mut kill: impl FnMut() + Send,
    rng: &mut impl Rng,
    change: impl FnOnce() -> bool,
) -> bool {
    let delay = Duration::from_micros(rng.random_range(0..12_000));
    thread::scope(|scope| {
        scope.spawn(move || {
            thread::sleep(delay);
            kill();
        });
        change()
    })
}

/// Moves the first piece one unit further.
fn nudge(game: GameView, done: usize) -> Play {
    let place =
        jigsaw::Place(jigsaw::PieceId(0), jigsaw::Point(done as i32 + 1, -50_000), Turn::UPRIGHT);
    Play { run: game.run, number: game.moves + 1, action: jigsaw::Move::Put(vec![place]).into() }
}

#[test]
fn no_accepted_drop_or_edit_is_lost_and_the_shelf_keeps_its_runs() {
    let (mut rng, mut window) = (rand_chacha::ChaCha8Rng::seed_from_u64(9), Window::open());
    let reply =
        |window: &Window, run| match call(window, GetDetail { run, kind: api::DetailKind::Whole })
            .unwrap()
            .result
        {
            Ok(api::Detail::Whole(whole)) => whole,
            other => panic!("{other:?}"),
        };
    window.join("jigsaw", "player");
    for _ in 0..2 {
        call(&window, Choose { choosing: true });
        window.reload();
        let table = window.start_jigsaw(100);
        table.changing(|| window.press("h"));
    }
    let id = call(&window, NewQuestionSet { title: "Set".into() }).unwrap().result.unwrap();
    let list = QuestionPage { editing: Editing::Set(id), filter: Default::default() };
    let counts = |window: &Window| {
        let game = wait_for("the game", || window.view().game);
        let questions = call(window, list.clone()).unwrap().result.unwrap().total;
        [reply(window, game.run).revision as usize, questions]
    };
    for kill in 0..crate::amount("CUSTOM_PUZZLE_TEST_KILLS", 6) {
        let (before, kind) = (counts(&window), kill % 2);
        let epoch = call(&window, list.clone()).unwrap().result.unwrap().epoch;
        let edit = EditQuestions {
            editing: list.editing.clone(),
            epoch,
            edit: Edit::Insert(0, Default::default()),
        };
        let game = window.view().game.unwrap();
        let game =
            call(&window, Play { number: game.moves + 1, run: game.run, action: Move::Resume });
        let drop = nudge(game.unwrap().view.game.unwrap(), kill);
        let was_answered = kill_during(window.killer(), &mut rng, || match kind {
            0 => call(&window, drop).map(|answer| answer.result.unwrap()).is_some(),
            _ => call(&window, edit).map(|answer| answer.result.unwrap()).is_some(),
        });
        window.kill_and_reopen();
        let after = counts(&window);
        assert!((usize::from(was_answered)..=1).contains(&(after[kind] - before[kind])));
        assert_eq!(after[1 - kind], before[1 - kind]);
        assert_eq!(window.view().told, []);
    }
    assert_eq!(call(&window, Choose { choosing: true }).unwrap().view.shelf.len(), 2);
}

#[test]
fn a_killed_host_loses_no_accepted_drop_of_a_shared_jigsaw() {
    let (mut rng, mut room) =
        (rand_chacha::ChaCha8Rng::seed_from_u64(9), ConsoleRoom::open(quiz::TEMPLATE));
    room.host_page()
        .call(StartActivity { plan: custom_puzzle_tests::room::shared_jigsaw(100) })
        .unwrap();
    let (mut guest, mut drops) = (room.guest("guest"), 0);
    for _ in 0..crate::amount("CUSTOM_PUZZLE_TEST_KILLS", 8) {
        let (drop, process) = (nudge(guest.view.game.clone().unwrap(), drops), room.process.0.id());
        let was_answered =
            kill_during(|| signal(process, "-KILL"), &mut rng, || guest.call(drop).is_ok());
        room.kill();
        room.start_again();
        guest = Page::enter(room.port, 0, &Knock::Return(guest.token)).unwrap();
        let table = guest.whole().unwrap();
        assert!(
            (drops + usize::from(was_answered)..=drops + 1).contains(&(table.revision as usize))
        );
        drops = table.revision as usize;
    }
    assert!(drops > 0);
}

/// The fault itself shows in one launch of some hundreds.
#[test]
fn webkit_compiles_no_wasm_while_the_page_runs() {
    let window = Window::open();
    let read = |process: u32, file| std::fs::read(format!("/proc/{process}/{file}")).unwrap();
    let is_page = |process: &u32| read(*process, "comm").starts_with(b"WebKitWebProc");
    let variables = read(window.processes().into_iter().find(is_page).unwrap(), "environ");
    assert!(variables.split(|&byte| byte == 0).any(|one| one == b"JSC_useConcurrentJIT=0"));
}

#[test]
fn a_page_whose_wasm_traps_rebuilds_itself() {
    let window = Window::open();
    window.start_puzzle("player", "easy");
    let trap = "window.before = true;
        const error = new WebAssembly.RuntimeError('a trap');
        setTimeout(() => dispatchEvent(new ErrorEvent('error', { error, message: 'a trap' })))";
    window.script(trap, ().into());
    window.wait_text("toast", "Something went wrong");
    assert_eq!(window.script("return window.before ?? false", ().into()), false);
    window.wait("paused");
    // The log names the trap, which would fail the test.
    assert!(window.log().contains("a trap"));
    std::fs::remove_dir_all(window.data().join("logs")).unwrap();
}

#[test]
fn a_page_whose_process_crashed_rebuilds_itself() {
    let mut window = Window::open();
    window.start_puzzle("player", "easy");
    window.click("piece");
    window.wait(".piece[aria-pressed='true']");
    // A crash would end WebDriver's session, so this run goes without, and is watched through its journal.
    window.kill();
    let app = Running::start(&mut window.command(window.app()));
    let journal = testbed::files_in(&window.data().join("saves")).remove(0);
    let turns = || fs::read_to_string(&journal).unwrap().matches("clockwise").count();
    let turn_a_piece = || {
        let before = turns();
        wait_until("a key to turn the piece", || {
            window.display.xdotool(&[
                "windowactivate",
                "--sync",
                &window.x_window(),
                "key",
                "Right",
            ]);
            turns() > before
        });
    };
    let is_page = |process: &u32| {
        fs::read(format!("/proc/{process}/comm")).is_ok_and(|name| name.starts_with(b"WebKitWeb"))
    };
    let page = || descendants(app.0.id()).into_iter().find(is_page);
    turn_a_piece();
    let crashed = page().unwrap();
    signal(crashed, "-KILL");
    wait_until("a new page", || page().is_some_and(|page| page != crashed));
    turn_a_piece();
}
