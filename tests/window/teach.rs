//! A teacher's classes, from a list of names to a parents' evening.

use std::fs;

use api::{Language, wire::Knock};
use custom_puzzle_tests::{Window, room::Page, term, wait_for, wait_until};

use crate::{printing::print, screens::in_each_language, tour::Tour};

in_each_language!(Tour::new => a_term);

fn a_term(mut tour: Tour) {
    term::write(&tour.data(), 6, 10).unwrap();
    tour.kill_and_reopen();
    tour.resize(800, 600);
    tour.click_all(&["teach", "teach-classes", "open-class"]);
    tour.wait_count("term-row", 6);
    assert!(tour.text("slipping").contains("Pupil 1"));
    tour.inspect("teach-term");
    tour.click("earlier");
    tour.wait_count("sitting", 2);
    tour.click("pupil");
    tour.wait_count("pupil-row", 10);
    tour.inspect("teach-pupil");
    if tour.language == Language::English {
        for text in print(&tour, "pupil").map(|pages| pages.concat()) {
            assert!(
                text.contains("Pupil 1") && text.contains("Week 10") && !text.contains("Pupil 2"),
                "{text}"
            );
        }
    }
    tour.end();
}

#[test]
fn a_pasted_list_begins_a_class_and_replaces_no_list_that_is_open() {
    let window = Window::open();
    window.click_all(&["teach", "teach-classes"]);
    window.wait(".empty");
    let list = window.scratch.path().join("list");
    fs::write(&list, "Red Fox\nSea Otter\n").unwrap();
    let _copied = window.copy("UTF8_STRING", &list);
    window.paste();
    window.wait_text("names-found", "2 pupils");

    window.fill("class-names", "barn owl");
    let listen = "document.activeElement.blur();
        addEventListener('keyup', () => document.body.classList.add('pasted'))";
    window.script(listen, ().into());
    window.paste();
    window.wait(".pasted");
    window.fill("class-name", "7b");
    window.click("save-class");
    window.wait_text("term-row", "barn owl");
}

#[test]
fn a_dropped_list_becomes_a_class_whose_room_knows_who_is_missing() {
    let mut tour = Tour::new(Language::English);
    let address = crate::room::own_address();
    tour.environment.push(("CUSTOM_PUZZLE_ROOM_BIND", address.clone()));
    tour.kill_and_reopen();
    tour.resize(800, 600);
    tour.click_all(&["teach", "teach-classes"]);
    tour.wait(".empty");
    let list = tour.scratch.path().join("7b.csv");
    fs::write(
        &list,
        "Class 7b\n\nSurname;First name\nFox;Red\nKite;Red\n<b>Heron;Grey\nOtter;Sea\n",
    )
    .unwrap();
    tour.drop_files(&[list]);
    tour.wait_text("names-found", "4 pupils · Grey <b>Heron, Red Fox");
    tour.fill("class-name", "7b");
    tour.inspect("teach-new-class");
    tour.click("save-class");
    tour.wait_count("term-row", 4);

    tour.click("together");
    let is_offered = || tour.each("class", "e.selectedOptions[0].text") == ["7b"];
    wait_until("the class to be offered", is_offered);
    tour.inspect("room-for-a-class");
    tour.click("open-room");
    let code = tour.text("room-code").replace(' ', "");
    let join = |name: &str| {
        Page::enter_at(
            (&address, 7777),
            &Knock::Join { attempt: None, code: code.clone(), name: name.into() },
        )
        .unwrap()
    };
    let guests = ["fox", "Red"].map(join);
    tour.wait_text("room-register", "1 of 4 here · 1 to match");
    assert!(!tour.text("html > body").contains("Otter"));
    tour.click("room-register");
    tour.wait_count("missing", 3);
    tour.inspect("room-register");
    tour.choose("who-is", "Red Kite");
    tour.wait_count("missing", 2);
    tour.click("[data-testid=missing]:last-child button");
    tour.wait_count("missing", 1);
    tour.close_dialog();

    // A guest who was let go for silence before the quiz would count as absent.
    let back = |guest: &Page| Page::enter_at((&address, 7777), &Knock::Return(guest.token.clone()));
    let _guests = guests.each_ref().map(|guest| back(guest).unwrap());
    tour.choose("lesson-clock", "No clock");
    tour.click_all(&["room-start", "tap-answer"]);
    tour.wait_text("answered", "1 of 3");
    // The silent guests may have been given up by now, and then it is revealed already.
    tour.script("const next = document.querySelector('[data-testid=room-next]'); if (next.innerText.includes('Reveal')) next.click()", ().into());
    tour.wait("votes");
    tour.click_all(&["room-finish", "confirm-finish", "room-report", "show-report", "file-report"]);
    tour.wait_text("absent", "Absent: Grey <b>Heron");
    let matches = || {
        tour.each(
            "who-is",
            "e.parentNode.firstElementChild.textContent + e.selectedOptions[0].text",
        )
    };
    let has = |typed: &str, pupil: &str| {
        matches().iter().any(|row| row.contains(typed) && row.ends_with(pupil))
    };
    for pupil in ["Not in this class", "Red Fox"] {
        let row = wait_for("the row", || matches().iter().position(|row| row.contains("fox")));
        tour.choose(
            &format!("details .columns > :nth-child({}) [data-testid=who-is]", row + 1),
            pupil,
        );
        wait_until("the report", || {
            tour.text("absent").contains("Red Fox") != (pupil == "Red Fox")
        });
        wait_until("every row to show its own match", || {
            has("fox", pupil) && has("Red", "Red Kite")
        });
    }
    tour.fill("report-name", "First test");
    tour.click("rename-report");
    tour.wait_text("dialog h3", "First test");
    tour.wait_text("report-facts", "7b · Live quiz");
    tour.inspect("teach-report");
    tour.close_dialog();

    tour.click_all(&["room-lobby", "teach", "teach-classes", "open-class", "show-class"]);
    tour.wait_text("term-row", "absent");
    tour.click("export-term");
    let csv = tour.scratch.path().join("term.csv");
    tour.answer_file_dialog(&csv);
    wait_until("the term", || {
        fs::read_to_string(&csv).is_ok_and(|csv| csv.contains("Heron,,1,absent\n"))
    });
    tour.click("set-from-misses");
    tour.wait_count("term", 0);
    tour.click("homework");
    wait_until("the class to be offered for homework", is_offered);
    tour.close_dialog();
    tour.click_all(&["together", "room-close", "confirm-close"]);
    tour.wait("open-room");
    tour.click_all(&[
        "teach",
        "teach-classes",
        "open-class",
        "pupil",
        "delete-pupil",
        "really-delete",
    ]);
    tour.wait_count("term-row", 3);
    tour.click_all(&["delete-class", "really-delete"]);
    tour.wait("[data-testid=classes] .empty");
    tour.end();
}
