//! The window as the host.

use std::{fs, net::TcpStream, process::Command};

use custom_puzzle_tests::{Window, wait_for, wait_until, wide_photo};

use super::{move_on, own_address, phone, solve_puzzle};
use crate::tour::Tour;

fn ask_to_close(window: &Window) {
    assert!(window.command("xdotool").args(["key", "alt+F4"]).status().unwrap().success());
}

/// What a camera reads off the screen.
fn scan(window: &Window) -> String {
    window.wait("room-qr");
    let picture = window.scratch.path().join("screen.png");
    // The screen is painted later than the page is laid out.
    wait_for("the code to be painted", || {
        window.screenshot(&picture).unwrap();
        let mut camera = Command::new("zbarimg");
        camera.args(["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"]).arg(&picture);
        let read = String::from_utf8(camera.output().unwrap().stdout).unwrap();
        Some(read.trim().to_owned()).filter(|url| !url.is_empty())
    })
}

#[test]
fn the_window_listens_only_while_its_room_is_open_and_resumes_it_after_a_kill() {
    let address = own_address();
    let mut window = Window::prepare();
    window.environment.push(("CUSTOM_PUZZLE_ROOM_BIND", address.clone()));
    window.launch(&[]);
    let is_listening = || TcpStream::connect((&*address, 7777)).is_ok();
    window.click("together");
    window.wait("open-room");
    assert!(!is_listening());
    window.click("open-room");
    let url = scan(&window);
    assert_eq!(
        url,
        format!("http://{address}:7777/#room={}", window.text("room-code").replace(' ', ""))
    );
    let guest = phone(&url, "guest");
    window.click("room-player");
    window.fill("new-name", "renamed");
    window.click("rename-guest");
    guest.wait_text("own-name", "renamed");

    window.click("activity-race");
    window.choose("race-level", "Easy");
    window.drop_files(&[wide_photo(window.scratch.path())]);
    window.wait("show-photo");
    window.click("room-start");
    window.wait_text("problem", "Guests will see this photo");
    window.click_all(&["show-photo", "room-start"]);
    guest.wait("piece");
    window.wait_text("clock", "00:");
    wait_until("the host's clock to run", || window.text("clock") != "00:00");
    guest.wait_text("main > *", "round arrows");
    window.kill();
    guest.wait("reconnecting");
    window.launch(&[]);
    window.wait("left-room");
    assert!(!is_listening());
    window.click("resume-room");
    guest.wait_text("interlude", "paused");
    window.click("room-pause");
    solve_puzzle(&guest);
    window.wait_text("standing-row", "renamed");

    window.click_all(&["room-lobby", "activity-quiz", "room-start"]);

    ask_to_close(&window);
    window.click("stay");
    window.wait_count("quitting", 0);
    ask_to_close(&window);
    window.wait("quitting");
    window.script(
        "setTimeout(() => document.querySelector('[data-testid=quit]').click(), 50)",
        serde_json::Value::Null,
    );
    let lock = fs::File::open(window.data().join("lock")).unwrap();
    wait_until("the app to end", || lock.try_lock().is_ok());
    drop(lock);
    window.kill();
    window.launch(&[]);
    window.click("resume-room");
    // Not Reveal, which would close the question on those who have not answered.
    window.wait(".stage-controls [data-testid=room-pause]");
    move_on(&window, "Resume");
    move_on(&window, "Reveal");
    window.click_all(&["room-finish", "confirm-finish", "room-close", "confirm-close"]);
    guest.wait_text("interlude", "The room has closed");
    wait_until("the door to close", || !is_listening());
    assert_eq!(window.view().window().unwrap().clone().players, []);
    window.click_all(&["report", "export-report"]);
    let csv = window.scratch.path().join("class.csv");
    window.answer_file_dialog(&csv);
    wait_until("the report", || {
        fs::read_to_string(&csv).is_ok_and(|csv| csv.ends_with("renamed,0,1,0\n"))
    });
    window.close_dialog();

    window.click("open-room");
    guest.visit(&scan(&window));
    guest.join_room("again");
    window.click_all(&["room-player", "remove-guest"]);
    window.script(
        "document.querySelector('[data-testid=remove-guest]').click()",
        serde_json::Value::Null,
    );
    guest.wait_text("interlude", "removed");
}

#[test]
fn the_questions_about_quitting_and_resuming_fit_the_window() {
    let mut tour = Tour::new(api::Language::English);
    let address = own_address();
    tour.environment.push(("CUSTOM_PUZZLE_ROOM_BIND", address.clone()));
    tour.kill_and_reopen();
    tour.click_all(&["together", "open-room"]);
    let _guest = phone(&scan(&tour), "guest");
    ask_to_close(&tour);
    tour.wait("quitting");
    tour.inspect("room-quitting");
    tour.kill_and_reopen();
    tour.wait("left-room");
    tour.inspect("room-left-open");
    tour.click("drop-room");
    tour.wait_count("left-room", 0);
    assert!(TcpStream::connect((&*address, 7777)).is_err());
    tour.end();
}

#[test]
fn the_planner_keeps_its_choices_for_as_long_as_the_room() {
    let mut window = Window::prepare();
    window.environment.push(("CUSTOM_PUZZLE_ROOM_BIND", own_address()));
    window.launch(&[]);
    let choices = || {
        window.wait("speed-bonus");
        let lists =
            ["lesson-count", "lesson-clock", "teams"].map(|list| window.each(list, "e.value"));
        (lists, window.count("[data-testid=speed-bonus] :checked"))
    };
    window.click_all(&["together", "open-room"]);
    let usual = choices();
    window.click("speed-bonus");
    window.choose("teams", "3");
    window.choose("lesson-clock", "30");
    let chosen = choices();
    assert_eq!((usual.1, chosen.1), (0, 1));

    window.go_to("puzzle");
    window.click("together");
    assert_eq!(choices(), chosen);
    window.reload();
    assert_eq!(choices(), chosen);
    window.click_all(&["room-close", "confirm-close", "open-room"]);
    assert_eq!(choices(), usual);
}
