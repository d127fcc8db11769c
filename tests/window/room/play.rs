//! Each thing that a room plays, on phones.

use custom_puzzle_tests::{Browser, Engine, Window, play::at, room::ConsoleRoom, wait_until};
use serde_json::{Value, json};

use super::{QUIZ, answer, guest, in_each_engine, move_on, recognise, solve_puzzle};

in_each_engine!(
    a_live_quiz_outlasts_a_reload_and_a_killed_host,
    a_lesson_and_free_play,
    races_of_each_game_add_up_over_the_evening
);

fn open() -> (ConsoleRoom, Window) {
    let room = ConsoleRoom::open(QUIZ);
    let host = Browser::Laptop.open(&room.host);
    (room, host)
}

fn a_live_quiz_outlasts_a_reload_and_a_killed_host(engine: Engine) {
    let (mut room, host) = open();
    let first = guest(engine, &room.join, "<i>first");
    // This one types the address and the code.
    let second = Browser::Phone.open(&format!("http://{}", host.text("room-address")));
    assert_eq!(
        second.script("return [isSecureContext, 'ontouchstart' in window]", Value::Null),
        json!([false, true])
    );
    second.fill("room-code", "1");
    second.fill("guest-name", "second");
    second.click("join");
    second.wait_text("problem", "not this room’s code");
    second.fill("room-code", &host.text("room-code"));
    second.click("join");
    wait_until("both guests", || host.texts("room-player") == ["<i>first", "second"]);

    host.click("room-start");
    host.wait_text("question", "nearest to the Sun");
    answer(&first, "Mercury");
    host.wait_text("answered", "1 of 2");
    first.reload();
    first.wait_text(".answer.chosen", "Mercury");
    assert_eq!([&host, &first].map(|page| page.count(".right")), [0; 2]);
    answer(&second, "Venus");
    host.wait_text("verdict", "88 days");
    first.wait_text("points", "1 point");
    second.wait_text("verdict", "The right answer is Mercury.");
    // A void question shows no key.
    for marked in [0, 1] {
        const TOGGLE: &str = "document.querySelector('[data-testid=room-void]').click()";
        host.script(TOGGLE, Value::Null);
        host.wait_count(".answer.right", marked);
        second.wait_count(".answer.right", marked);
    }

    move_on(&host, "Next");
    first.wait_text("question", "<b>7 × 8</b>");
    second.wait_text("question", "7 × 8");
    room.kill();
    first.wait("reconnecting");
    answer(&first, "56");
    room.start_again();
    host.wait_text("answered", "1 of 2");
    move_on(&host, "Reveal");
    move_on(&host, "Podium");
    host.wait_count("standing-row", 2);
    assert_eq!(host.texts("standing-row"), ["1 <i>first 2 points", "2 second 0 points"]);
    second.wait_text("interlude", "Place 2");

    host.click_all(&["room-report", "export-report"]);
    let (name, csv) = host.downloaded("csv");
    assert!(name.ends_with(" Our quiz.csv"), "{name}");
    assert!(csv.ends_with("<i>first,2,2,1,1\nsecond,0,2,0,0\n"), "{csv}");
    host.close_dialog();
    host.click_all(&["room-close", "confirm-close"]);
    first.wait_text("interlude", "The room has closed");
    assert!(room.process.0.wait().unwrap().success());
}

fn a_lesson_and_free_play(engine: Engine) {
    let (room, host) = open();
    let guest = guest(engine, &room.join, "pupil");
    host.click_all(&["activity-lesson", "room-start"]);
    for text in ["Mars", "56", "Mercury"] {
        answer(&guest, text);
        guest.click("next");
        guest.wait_count(".answer.right", 0);
    }
    guest.wait_text("interlude", "1 of 2 right");
    host.click_all(&["room-report", "show-report"]);
    host.wait_text("report-question", "nearest to the Sun");
    host.close_dialog();

    host.click_all(&["room-lobby", "activity-free-play", "room-start"]);
    guest.click("game-puzzle");
    guest.click_all(&["level-easy", "gallery"]);
    guest.wait("preview");
    guest.click("start");
    solve_puzzle(&guest);
    guest.wait_text("own-result", "Your result");
    guest.click("restart-application");

    guest.go_to("sudoku");
    guest.click("level-very-easy");
    let (cell, digit) = guest.sudoku_answers()[0];
    guest.enter_digits(&[(cell, digit)]);
    guest.reload();
    wait_until("the game", || guest.count("paused") + guest.count("cell") > 0);
    if guest.count("paused") > 0 {
        guest.click("pause");
    }
    guest.wait_text(&at("cell", cell), &digit.to_string());

    guest.go_to("fragments");
    guest.click("puzzle");
    guest.jumble();
    guest.go_to("white-rabbit");
    guest.click("level-easy");
    guest.rabbit_round(true);
    guest.click("continue");
    guest.go_to("millionaire");
    guest.click_all(&["mode-practice", "start"]);
    guest.wait_count("answer", 4);
    guest.go_to("jigsaw");
    guest.click_all(&["preset-6", "start"]);
    guest.wait("[data-testid=jigsaw-table][data-camera]");
    assert_eq!(guest.count("toast"), 0);
    host.click("room-lobby");
    guest.wait_text("interlude", "You’re in");
}

fn races_of_each_game_add_up_over_the_evening(engine: Engine) {
    let (room, host) = open();
    let guest = guest(engine, &room.join, "racer");
    host.click_all(&["activity-race", "gallery"]);
    host.wait("preview");
    let race = |game: &str, level: &str, play: &dyn Fn(), points: &str| {
        host.choose("race-game", game);
        host.choose("race-level", level);
        host.click("room-start");
        play();
        host.wait_text("evening-row", points);
        host.click("room-lobby");
        guest.wait_text("interlude", "You’re in");
    };
    race("Custom Puzzle", "Easy", &|| solve_puzzle(&guest), "racer 10");
    let fragments = || {
        let mut pieces = recognise(&guest, ".fragment img", "img.ghost", 3);
        pieces.sort_by_key(|piece| piece.1);
        let square = |number| guest.each(&at("fragment", number), "e.dataset.square").pop();
        for (number, home, _) in pieces {
            if square(number).is_some_and(|square| square != home.to_string()) {
                guest.click(&at("fragment", number));
                guest.click(&format!(".fragment[data-square='{home}']"));
                wait_until("the swap", || {
                    square(number).is_none_or(|square| square == home.to_string())
                });
            }
        }
    };
    race("Fragments", "9", &fragments, "racer 20");
    let sudoku = || {
        let mut entries = guest.sudoku_answers();
        let (cell, digit) = entries.remove(0);
        assert_eq!(guest.count("pause") + guest.count("restart"), 0);
        guest.enter_digits(&entries);
        host.wait_text("runner", "9");
        guest.click_all(&[&at("cell", cell), &format!("digit-{digit}")]);
    };
    race("Sudoku", "Very Easy", &sudoku, "racer 30");
    let given_up = |table: &str| {
        guest.wait(table);
        host.click("room-pause");
        guest.wait_text("interlude", "paused");
        host.click_all(&["room-finish", "confirm-finish"]);
        guest.wait_text("interlude", "The race is over");
    };
    race("Jigsaw", "About 6", &|| given_up("[data-testid=jigsaw-table][data-camera]"), "racer 30");
    race("White Rabbit", "Easy", &|| given_up("card"), "racer 30");
}
