//! Choosing a language, and typing on its keyboard.

use custom_puzzle_tests::{Browser, Window, play::at, room::ConsoleRoom, wait_until};
use serde_json::json;

fn wait_for_language(page: &Window, tag: &str) {
    page.wait(&format!("html[lang='{tag}'] main > *"));
}

#[test]
fn the_window_follows_the_system_until_a_player_chooses_and_the_game_goes_on() {
    let mut window = Window::prepare();
    window.environment.push(("LANGUAGE", "pt_PT:en".to_owned()));
    window.launch(&[]);
    wait_for_language(&window, "pt-BR");
    window.start_puzzle("player", "easy");
    window.place_by_drag(0);
    for (tag, direction) in [("ar", "rtl"), ("de", "ltr")] {
        window.click_all(&["more", "language", &format!("language-{tag}")]);
        window.wait(&format!("html[lang='{tag}'][dir='{direction}']"));
        let language = api::Language::from_tag(tag).unwrap();
        window.wait_text("games", &api::message!(frame_games).in_language(language));
        window.close_dialog();
        window.click("pause");
        window.wait_count("piece", 3);
        assert!(window.centre(&at("slot", 2)).0 < window.centre(&at("slot", 3)).0);
    }
    window.kill_and_reopen();
    wait_for_language(&window, "de");
}

#[test]
fn one_room_shows_each_guest_their_own_language() {
    let room = ConsoleRoom::open(quiz::TEMPLATE);
    let [first, second] = ["tlh,tr", "zh-CN"].map(|own| Browser::Phone.open_in(own, &room.join));
    wait_for_language(&first, "tr");
    wait_for_language(&second, "zh-CN");
    second.join_room("second");
    second.click_all(&["language", "language-hi"]);
    wait_for_language(&second, "hi");
    second.reload();
    wait_for_language(&second, "hi");
    second.wait_text("own-name", "second");
    let fetched = "return performance.getEntriesByType('resource').filter((e) => e.name.endsWith('.ftl')).length";
    assert_eq!(first.script(fetched, ().into()), 1);
}

#[test]
fn digits_and_shortcuts_work_on_azerty_cyrillic_and_arabic_keyboards() {
    // X's numbers for places on the keyboard.
    const DIGIT_2: &str = "11";
    let window = Window::open();
    window.join("sudoku", "player");
    window.click("level-very-easy");
    let answers = window.sudoku_answers();
    let x_window = window.x_window();
    let press = |key| window.display.xdotool(&["windowactivate", "--sync", &x_window, "key", key]);
    // With no Latin layout to find its own shortcuts in, Openbox swallows every key.
    let layouts = [("fr", "ctrl+24"), ("ru,us", "ctrl+38"), ("ara,us", "ctrl+38")];
    for (&(cell, _), (layout, select_all)) in answers.iter().zip(layouts) {
        assert!(window.display.command("setxkbmap").arg(layout).status().unwrap().success());
        window.click(&at("cell", cell));
        window.wait_count(".cell.selected", 1);
        press(DIGIT_2);
        wait_until("the digit", || window.texts(&at("cell", cell)) == ["2"]);
        press(select_all);
        window.wait_count(".cell.selected", 81);
        press("Escape");
        window.wait_count(".cell.selected", 0);
    }
}

#[test]
fn the_enter_that_ends_a_composition_submits_nothing() {
    let room = ConsoleRoom::open(quiz::TEMPLATE);
    let page = Browser::Laptop.open_in("ja", &room.join);
    page.click("guest-name");
    page.script("window.submits = 0; addEventListener('submit', () => submits++, true)", ().into());
    let enter = |code: u8| {
        let key = json!({ "type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": code });
        page.devtools("Input.dispatchKeyEvent", key);
    };
    let composed = json!({ "text": "すずめ", "selectionStart": 3, "selectionEnd": 3 });
    page.devtools("Input.imeSetComposition", composed);
    enter(229);
    page.devtools("Input.insertText", json!({ "text": "すずめ" }));
    assert_eq!(page.script("return submits", ().into()), 0);
    enter(13);
    wait_until("the name", || page.texts("own-name") == ["すずめ"]);
}
