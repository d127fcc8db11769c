//! Seeded random input across all games, while the server comes and goes. `CUSTOM_PUZZLE_TEST_ACTIONS` sets how much.

use custom_puzzle_tests::{RankingServer, Window, keys, wait_until};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use testbed::Fault;

/// Leaves out what would open a native dialog or a browser, go online, or move the page under the pointer's feet.
const TARGETS: &str = "const native = /Import|Print|Send this|Open a|Choose a cert|Save (a|to)|Export|Get more|Remove/;
    const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.querySelector(input);
    return [...root.querySelectorAll('button:enabled, label.choice, label.checkbox, summary')]
        .filter((e) => !native.test(e.textContent) && !e.matches('.link, .photo-area, [data-testid^=zoom], [data-testid^=language], [data-testid=young], [data-testid=open-room], [data-testid^=export]'))
        .map((e) => [e, e.getBoundingClientRect()])
        .map(([e, box]) => [e, Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)])
        .filter(([e, x, y]) => e.contains(document.elementFromPoint(x, y)))
        .map(([, x, y]) => [x, y])";

/// Stops a click that the page moved under from reaching one of those.
const GUARD: &str = "window.guarded ??= !addEventListener('click', (event) => {
        const button = event.target.closest('button, label');
        const native = /Import|Print|Send this|Open a|Choose a cert|Save (a|to)|Export|Get more/;
        if (button && (native.test(button.textContent) || button.matches('.link, .photo-area, [data-testid^=zoom], [data-testid^=language], [data-testid=young], [data-testid=open-room], [data-testid^=export]'))) {
            event.stopPropagation();
            event.preventDefault();
        }
    }, true)";

const SWITCH: &str =
    "await __TAURI__.core.invoke('switch_player', { request: { name: 'chance' } })";

#[test]
fn random_input_breaks_nothing() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(2027);
    let (mut window, server) = (Window::prepare(), RankingServer::start());
    window.environment.push(("CUSTOM_PUZZLE_DATABASE_URL", server.url.clone()));
    window.environment.push(("CUSTOM_PUZZLE_TRIVIA_URL", testbed::StandIn::new(Vec::new()).url));
    window.launch(&[]);
    let go = |route: &str| {
        window.script(
            "history.pushState(null, '', input); dispatchEvent(new PopStateEvent('popstate'))",
            route.into(),
        )
    };
    let routes: Vec<_> = api::GameKind::ALL
        .map(api::GameKind::route)
        .into_iter()
        .chain(["/questions".to_owned()])
        .collect();
    let (actions, mut finished) = (crate::amount("CUSTOM_PUZZLE_TEST_ACTIONS", 250), 0);
    for action in 0..actions {
        // Chance alone would seldom finish a game.
        if action % 250 == 0 {
            go("/");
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
        window.script(GUARD, ().into());
        let region = if rng.random_ratio(1, 8) { "body" } else { "main" };
        let targets: Vec<_> =
            serde_json::from_value(window.script(TARGETS, region.into())).unwrap();
        let pair = targets.choose(&mut rng).copied().zip(targets.choose(&mut rng).copied());
        match (rng.random_range(0..100), pair) {
            (..55, Some((target, _))) => window.click_at(&[target]),
            (..67, Some((from, to))) => window.drag(from, to),
            (..93, _) => {
                let presses = [
                    keys::LEFT,
                    keys::RIGHT,
                    keys::UP,
                    keys::DOWN,
                    keys::ESCAPE,
                    keys::TAB,
                    keys::ENTER,
                    "1",
                    "2",
                    "3",
                    "4",
                    "h",
                    "p",
                ];
                window.press(presses.choose(&mut rng).unwrap());
            }
            (..96, _) => drop(go(routes.choose(&mut rng).unwrap())),
            (96, _) => window.reload(),
            (97, _) => window.resize(rng.random_range(320..1600), rng.random_range(480..1000)),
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
        window.view().sync.waiting == 0 && delivered() >= finished
    });
    assert_eq!(delivered(), finished);
    eprintln!("{actions} actions: {} MB", window.megabytes());
}
