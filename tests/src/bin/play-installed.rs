//! Plays PHOTO to the finish in the installed app, with the user's own data folder, and expects
//! RESULTS in the ranking. Then it opens each part of the wasm: every game, the editor and a room.

#[cfg(target_os = "linux")]
fn main() {
    let [_, photo, results] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("usage: play-installed PHOTO RESULTS")
    };
    let mut window = custom_puzzle_tests::Window::prepare();
    window.use_installed_app();
    window.launch(&[std::path::Path::new(photo)]);
    window.wait("preview");
    window.start_puzzle("player", "medium");
    window.solve_puzzle();
    window.wait("tr.current");
    assert_eq!(&window.count("rank-row").to_string(), results);
    println!("Played to the finish: {:?}", window.texts("rank-row"));

    window.click("restart-application");
    for game in ["jigsaw", "fragments", "sudoku", "white-rabbit", "millionaire"] {
        window.go_to(game);
        window.wait("start-modal");
    }
    window.click("edit-questions");
    window.wait("new-set");
    window.click_all(&["together", "open-room"]);
    let code = window.text("room-code").replace(' ', "");
    let guest =
        custom_puzzle_tests::Window::in_webkit(&format!("http://127.0.0.1:7777/#room={code}"));
    guest.join_room("guest");
    window.click_all(&["activity-free-play", "room-start"]);
    guest.click_all(&["game-sudoku", "level-very-easy"]);
    guest.wait("cell");
    window.click_all(&["room-close", "confirm-close"]);
    guest.wait_text("interlude", "The room has closed");
    println!("Opened every game and the editor, and a guest played in a room");
}

#[cfg(not(target_os = "linux"))]
fn main() {}
