//! Seeded random input across all games while the server comes and goes, in a teacher's screens and the
//! photo library, in pages and in a room.
//! `CUSTOM_PUZZLE_TEST_ACTIONS` sets how much.

use custom_puzzle_tests::{Browser, RankingServer, Window, keys, room::ConsoleRoom, wait_until};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use testbed::Fault;

/// Leaves out what would open a native dialog or a browser, go online, end the room, or move the page
/// under the pointer's feet. The listener stops a click that the page moved under from reaching those,
/// and any other dialog for files is as if cancelled.
const TARGETS: &str = "const native = /Import|Send this|Open a|Choose a cert|Save (a|to)|Export|Get more|Remove/;
    const ids = ['^=zoom', '^=language', '=young', '=open-room', '=room-close',
        '=print', '^=export', '=full-screen'];
    const barred = ['.link', '.photo-area', ...ids.map((id) => `[data-testid${id}]`)].join();
    const isBarred = (e) => native.test(e.textContent) || e.matches(barred);
    window.guarded ??= !addEventListener('click', (event) => {
        const button = event.target.closest('button, label');
        if (button && isBarred(button)) {
            event.stopPropagation();
            event.preventDefault();
        }
    }, true);
    if (window.__TAURI__ && !__TAURI__.core.isGuarded) {
        const { invoke } = __TAURI__.core;
        const cancelled = { pick_file: null, preview_gift: null, export: false };
        __TAURI__.core = { isGuarded: true, invoke: async (name, body) => name in cancelled
            ? { ...await invoke('refresh', { request: {} }), result: { Ok: cancelled[name] } }
            : invoke(name, body) };
        if (!__TAURI__.core.isGuarded) throw new Error('native dialogs could open');
    }
    const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.querySelector(input);
    return [...root.querySelectorAll('button:enabled, label.choice, label.checkbox, summary, textarea, .jigsaw-table')]
        .filter((e) => !isBarred(e))
        .map((e) => [e, e.getBoundingClientRect()])
        .map(([e, box]) => [e, Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)])
        .filter(([e, x, y]) => e.contains(document.elementFromPoint(x, y)))
        .map(([, x, y]) => [x, y])";

/// A click, a drag or a key.
fn act(page: &Window, rng: &mut ChaCha8Rng) {
    use keys::{DOWN, ENTER, ESCAPE, LEFT, RIGHT, TAB, UP};
    let region = if rng.random_ratio(1, 8) { "body" } else { "main" };
    let targets: Vec<_> = serde_json::from_value(page.script(TARGETS, region.into())).unwrap();
    let pair = targets.choose(rng).copied().zip(targets.choose(rng).copied());
    let presses = [LEFT, RIGHT, UP, DOWN, ESCAPE, TAB, ENTER, "1", "2", "3", "4", "h", "p"];
    match (rng.random_range(0..100), pair) {
        (..60, Some((target, _))) => page.click_at(&[target]),
        (..72, Some((from, to))) => page.drag(from, to),
        _ => page.press(presses.choose(rng).unwrap()),
    }
}

const SWITCH: &str =
    "await __TAURI__.core.invoke('switch_player', { request: { name: 'chance' } })";

#[test]
fn random_input_breaks_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(2027);
    let (mut window, server) = (Window::prepare(), RankingServer::start());
    window.environment.push(("CUSTOM_PUZZLE_DATABASE_URL", server.url.clone()));
    window.environment.push(("CUSTOM_PUZZLE_TRIVIA_URL", testbed::StandIn::new(Vec::new()).url));
    window.launch(&[]);
    let routes: Vec<_> = api::GameKind::ALL
        .map(api::GameKind::route)
        .into_iter()
        .chain(["/questions".to_owned()])
        .collect();
    let (actions, mut finished) = (crate::amount("CUSTOM_PUZZLE_TEST_ACTIONS", 250), 0);
    for action in 0..actions {
        // Chance alone would seldom finish a game.
        if action % 250 == 0 {
            window.route_to("/");
            window.resize(1100, 760);
            window.reload();
            window.script(
                "await __TAURI__.core.invoke('choose', { request: { choosing: true } })",
                ().into(),
            );
            window.reload();
            window.start_puzzle("finisher", "easy");
            window.solve_puzzle();
            finished += 1;
            // Whatever chance finishes is then another player's.
            window.script(SWITCH, ().into());
            window.reload();
            eprintln!("{action} actions: {} MB", window.megabytes());
        }
        match rng.random_range(0..100) {
            ..93 => act(&window, &mut rng),
            93..96 => window.route_to(routes.choose(&mut rng).unwrap()),
            96 => window.reload(),
            97 => window.resize(rng.random_range(320..1600), rng.random_range(480..1000)),
            _ => server
                .proxy
                .set(*[Fault::None, Fault::Down, Fault::LoseReply].choose(&mut rng).unwrap(), b"/"),
        }
        window.wait("main > *");
    }
    server.proxy.set(Fault::None, b"");
    let delivered = || {
        server
            .owner(&["results", "--board", "puzzle/4", "--name", "finisher", "--limit", "9999"])
            .lines()
            .count()
    };
    wait_until("every result to arrive", || {
        window.view().window().unwrap().clone().sync.waiting == 0 && delivered() >= finished
    });
    assert_eq!(delivered(), finished);
    eprintln!("{actions} actions: {} MB", window.megabytes());
}

#[test]
fn random_input_of_a_host_and_a_guest_breaks_no_room() {
    let (mut rng, mut room) =
        (ChaCha8Rng::seed_from_u64(2027), ConsoleRoom::open(testbed::EVERY_KIND));
    let (host, guest) = (Browser::Laptop.open(&room.host), Browser::Phone.open(&room.join));
    guest.join_room("guest");
    for _ in 0..crate::amount("CUSTOM_PUZZLE_TEST_ACTIONS", 150) {
        let page = if rng.random() { &host } else { &guest };
        match rng.random_range(0..100) {
            ..96 => act(page, &mut rng),
            96..99 => page.reload(),
            _ => {
                room.kill();
                room.start_again();
            }
        }
        page.wait("main > *");
    }
    guest.reload();
    wait_until("the guest to be there", || {
        let view = room.host_page().call(api::commands::GetRoom {}).unwrap().unwrap();
        view.guests.iter().map(|guest| guest.is_present).eq([true])
    });
}

#[test]
fn random_input_breaks_no_class_set_or_photo() {
    let (mut rng, mut window) = (ChaCha8Rng::seed_from_u64(2027), Window::prepare());
    window.environment.push(("CUSTOM_PUZZLE_TRIVIA_URL", testbed::StandIn::new(Vec::new()).url));
    custom_puzzle_tests::term::write(&window.data(), 6, 12).unwrap();
    window.launch(&[]);
    crate::kinds::bring(&window);
    let folder = window.scratch.path();
    let photos =
        [custom_puzzle_tests::photo(folder, "square.jpg"), custom_puzzle_tests::wide_photo(folder)];
    for action in 0..crate::amount("CUSTOM_PUZZLE_TEST_ACTIONS", 120) {
        if action % 30 == 0 {
            let route = ["/questions", "/classes", "/reports", "/"][action / 30 % 4];
            window.route_to(route);
            window.reload();
            if route == "/" {
                // Not dropped, as a menu that chance has opened may hold the pointer.
                assert!(window.command(window.app()).args(&photos).status().unwrap().success());
            }
        }
        act(&window, &mut rng);
        window.wait("main > *");
    }
    window.kill_and_reopen();
    assert_eq!(window.view().told, []);
}

#[test]
fn random_input_breaks_no_gift_and_no_homework() {
    let (mut rng, folder) = (ChaCha8Rng::seed_from_u64(2027), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("quiz.json"), testbed::EVERY_KIND).unwrap();
    let homework =
        crate::pages::address(&crate::pages::write(folder.path(), &["homework", "quiz.json"]));
    let gifts = [("jigsaw", "6"), ("puzzle", "4"), ("fragments", "9"), ("sudoku", "")]
        .map(|(game, pieces)| crate::pages::gift(folder.path(), game, pieces));
    let page = Browser::Laptop.open(&homework);
    for address in [homework].iter().chain(&gifts) {
        page.visit(address);
        if page.count("guest-name") > 0 {
            page.fill("guest-name", "Fox");
        }
        page.click("start");
        for _ in 0..crate::amount("CUSTOM_PUZZLE_TEST_ACTIONS", 75) / 5 {
            if rng.random_ratio(1, 30) {
                page.reload()
            } else {
                act(&page, &mut rng)
            }
            page.wait("main > *");
        }
    }
}
