//! Playing questions, and writing them.

use std::fs;

use custom_puzzle_tests::{keys, wait_until, wide_photo};
use serde_json::Value;

use crate::{screens::in_each_language, tour::Tour};

in_each_language!(Tour::new => millionaire, questions);

fn millionaire(tour: Tour) {
    let bank = quiz::built_in_for(tour.language);
    tour.allow(bank.iter().map(|asked| &asked.text));
    tour.allow(quiz::TEMPLATE.lines().next().unwrap().trim_start_matches('\u{feff}').split(','));
    tour.allow(["Class quiz", "Long"]);
    tour.join("millionaire", "Player one");
    tour.inspect("millionaire-menu");
    tour.inspect_panel("help", "millionaire-help");
    let file = tour.scratch.path().join("Class quiz.csv");
    fs::write(&file, format!("{}Is this row unmarked?,Yes,No,,,\n", quiz::TEMPLATE)).unwrap();
    tour.drop_files(&[file]);
    tour.wait("skipped");
    tour.inspect("millionaire-import");
    tour.close_dialog();
    tour.click("start");
    tour.climb(bank, 5);
    tour.inspect("millionaire-milestone");
    tour.click("continue");
    tour.wait("seconds");
    tour.freeze();
    tour.inspect("millionaire-question");
    tour.click("restart");
    tour.wait("leave-warning");
    tour.inspect("millionaire-leave");
    tour.click_all(&["leave", "start"]);
    tour.wait("seconds");
    tour.click("games");
    tour.wait("countdown-warning");
    tour.inspect("millionaire-countdown");
    // Untimed from here on, so that a slow computer cannot run out of time.
    tour.script(
        "await __TAURI__.core.invoke('choose', { request: { choosing: true } })",
        Value::Null,
    );
    tour.reload();
    tour.click_all(&["mode-practice", "start"]);
    tour.resize(320, 568);
    tour.click("unfold");
    tour.inspect("millionaire-unfolded");
    tour.click_all(&["fifty-fifty", "audience", "friend"]);
    tour.wait("call");
    tour.inspect("millionaire-lifelines");
    tour.freeze();
    tour.press(&(tour.right_answer(bank) + 1).to_string());
    tour.wait("confirmed");
    tour.inspect("millionaire-right");
    tour.reload();
    tour.wait("[data-testid=next]:focus");
    tour.press(keys::ENTER);
    tour.wait("[data-testid=ladder] li:nth-last-child(2)[aria-current]");
    for steps in [4, 5] {
        tour.climb(bank, steps);
        tour.click("continue");
    }
    tour.climb(bank, 5);
    tour.inspect("millionaire-victory");
    tour.click("again");
    tour.press(&((tour.right_answer(bank) + 1) % 4 + 1).to_string());
    tour.wait("lose-modal");
    tour.inspect("millionaire-lose");
    tour.click("quit");
    let (question, answer) =
        ("Which of these is it? ".repeat(27), "a fairly long answer ".repeat(5));
    let rows =
        (1..=5).map(|n| format!("{n} {question},{answer}1,{answer}2,{answer}3,{answer}4,A\n"));
    let file = tour.scratch.path().join("Long.csv");
    fs::write(&file, format!("Question,A,B,C,D,Correct\n{}", rows.collect::<String>())).unwrap();
    tour.drop_files(&[file]);
    tour.click_all(&["keep-set", "mode-practice"]);
    tour.wait("set-facts");
    tour.inspect("millionaire-shelf");
    tour.click("start");
    tour.wait(".wordy");
    tour.inspect("millionaire-long-question");
    tour.end();
}

fn questions(tour: Tour) {
    tour.allow(api::Language::offered().map(api::Language::name).chain(["Class quiz"]));
    tour.join("millionaire", "Player one");
    tour.click_all(&["edit-questions", "paste-questions"]);
    tour.inspect("questions-paste");
    tour.close_dialog();
    let file = tour.scratch.path().join("Class quiz.csv");
    fs::write(&file, quiz::TEMPLATE).unwrap();
    for _ in 0..2 {
        tour.drop_files(std::slice::from_ref(&file));
        tour.click("keep-set");
        tour.wait_count("import-preview", 0);
    }
    tour.wait_count("set", 2);
    tour.click_all(&["li:nth-child(2) > [data-testid=delete-set]", "really-delete"]);
    tour.wait("restore-set");
    tour.reload();
    tour.wait("restore-set");
    tour.inspect("questions-library");
    tour.inspect_panel("help", "questions-help");
    tour.click_all(&["open-set", "add-question"]);
    tour.wait("fault");
    tour.click("question-row");
    tour.wait(".question-list > :first-child textarea");
    tour.drop_files(&[wide_photo(tour.scratch.path())]);
    tour.wait("question-picture");
    tour.inspect("questions-editor");
    tour.click_all(&["try-set", "restart", "mode-lesson"]);
    tour.inspect("lesson-menu");
    tour.click("start");
    tour.wait("question-picture");
    tour.press(
        &((tour.right_answer(
            &quiz::Document::parse(quiz::TEMPLATE.as_bytes(), Default::default())
                .unwrap()
                .read(&Default::default())
                .questions(),
        ) + 1)
            % 4
            + 1)
        .to_string(),
    );
    tour.wait("verdict");
    tour.allow(["Eight"]);
    tour.inspect("lesson-answered");
    while tour.count("lesson-result") == 0 {
        let before = tour.count("next");
        tour.click(if before > 0 { "next" } else { "answer" });
        wait_until("the move", || tour.count("next") != before || tour.count("lesson-result") > 0);
    }
    tour.inspect("lesson-result");
    tour.end();
}
