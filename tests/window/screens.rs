//! A tour of every screen and dialog.

use std::fs;

use custom_puzzle_tests::{RankingServer, id, keys, photo, play::at, wait_until, wide_photo};
use serde_json::Value;

use crate::tour::Tour;

/// Each function gets what `prepare` makes of the language.
macro_rules! in_each_language {
    ($prepare:path => $($screens:ident),*) => {$(
        mod $screens {
            $crate::screens::in_each_language!(
                @ $prepare => $screens: english "en", accented "en-XA", german "de", arabic "ar", japanese "ja"
            );
        }
    )*};
    (@ $prepare:path => $screens:ident: $($name:ident $tag:literal),*) => {
        use super::*;
        $(
            #[test]
            fn $name() {
                $screens($prepare(api::Language::from_tag($tag).unwrap()));
            }
        )*
    };
}
pub(crate) use in_each_language;

in_each_language!(
    Tour::new => custom_puzzle,
    frame,
    fragments,
    sudoku,
    white_rabbit,
    millionaire,
    jigsaw, questions, family
);

fn custom_puzzle(tour: Tour) {
    tour.inspect("puzzle-start-empty");
    tour.click("start");
    tour.wait_count("problem", 3);
    tour.inspect("puzzle-start-problems");
    let bitmap = tour.scratch.path().join("scan.bmp");
    fs::write(&bitmap, "BM").unwrap();
    tour.drop_files(&[bitmap]);
    tour.wait("convert");
    tour.inspect("puzzle-start-convert");
    tour.drop_files(&[wide_photo(tour.scratch.path())]);
    tour.click_all(&["reframe", "frame"]);
    tour.press("+++");
    tour.inspect("puzzle-reframe");
    tour.close_dialog();
    tour.start_puzzle("Player one", "medium");
    tour.pieces().into_iter().take(3).for_each(|(cell, _)| tour.place_by_drag(cell));
    tour.click("piece");
    tour.inspect("puzzle-play");
    tour.click("pause");
    tour.wait("paused");
    tour.inspect("puzzle-paused");
    tour.inspect_panel("help", "puzzle-help");
    tour.click("pause");
    tour.wait("piece");
    tour.solve_puzzle();
    tour.wait("rank-row");
    tour.inspect("puzzle-result");
    tour.click("restart-application");
    tour.click("more-options");
    tour.inspect("puzzle-start-options");
    for level in ["easy", "hard", "medium"] {
        tour.start_puzzle("Player one", level);
        tour.place_by_drag(0);
        tour.click("restart");
    }
    tour.wait_count("shelf-run", 3);
    tour.inspect("puzzle-start-shelf");
    tour.inspect_panel("games", "frame-games-continue");
    tour.click_all(&["gallery", "more-options"]);
    tour.allow(["W".repeat(24)]);
    tour.start_puzzle(&"W".repeat(24), "legend");
    tour.inspect("puzzle-play-64");
    // No setting can be saved while a folder has the staging file's name.
    fs::create_dir(tour.data().join("staging.json")).unwrap();
    tour.click("sound");
    tour.wait("save-problem");
    tour.inspect("frame-save-problem");
    tour.end();
}

fn frame(tour: Tour) {
    let server = RankingServer::start();
    tour.start_puzzle("Player one", "easy");
    tour.solve_puzzle();
    tour.click("restart-application");
    for panel in
        ["games", "more", "players", "language", "rankings", "settings", "feedback", "about"]
    {
        tour.inspect_panel(panel, &format!("frame-{panel}"));
    }
    tour.click_all(&["more", "rankings", "show-my-results"]);
    tour.wait("history-row");
    tour.inspect("frame-my-results");
    tour.close_dialog();
    tour.click_all(&["players", "account", "account-register", "account-submit"]);
    tour.wait("problem");
    tour.fill("account-name", "Player two");
    tour.click("attach-account");
    tour.inspect("frame-account");
    tour.fill("account-password", "long enough");
    tour.click("account-submit");
    tour.wait_count("panel", 0);
    tour.click_all(&["players", "rename"]);
    tour.inspect("frame-rename");
    tour.click_all(&["account", "account-change-password"]);
    tour.inspect("frame-change-password");
    tour.close_dialog();
    tour.click_all(&["more", "settings", "server-settings"]);
    tour.fill("server-url", &server.url);
    tour.click("save-server");
    tour.wait("share-earlier");
    tour.inspect("frame-settings-server");
    tour.close_dialog();
    server.proxy.set(testbed::Fault::Down, b"");
    tour.click_all(&["more", "feedback"]);
    tour.fill("feedback-message", "more foxes please");
    tour.click("send-feedback");
    tour.wait("[data-testid='feedback-status']:not(:empty)");
    tour.close_dialog();
    tour.click_all(&["more", "settings"]);
    let other = server.url.replace("/custom_puzzle?", "/other?");
    tour.fill("server-url", &other);
    tour.click("save-server");
    tour.wait("unreached");
    tour.allow(tour.view().window().unwrap().clone().unreached_server);
    tour.inspect("frame-settings-unreached");
    tour.click("use-unreached");
    tour.wait("resend-held");
    tour.inspect("frame-settings-held");
    tour.close_dialog();
    tour.script(
        "history.pushState(null, '', '/nowhere'); dispatchEvent(new PopStateEvent('popstate'))",
        Value::Null,
    );
    tour.wait("not-found");
    tour.drop_files(&[photo(tour.scratch.path(), "harbour.jpg")]);
    tour.wait("toast");
    tour.inspect("frame-not-found");
    tour.end();
}

fn fragments(tour: Tour) {
    tour.go_to("fragments");
    tour.inspect("frame-who-is-playing");
    tour.join("fragments", "Player one");
    tour.wait("puzzle");
    tour.inspect("fragments-menu");
    tour.inspect_panel("help", "fragments-help");
    tour.click("own-photo");
    tour.inspect("fragments-own-photo");
    tour.close_dialog();
    tour.click("puzzle");
    tour.wait("jumble");
    tour.inspect("fragments-ready");
    tour.jumble();
    tour.click("mark");
    tour.inspect("fragments-mark");
    tour.click("confirm-mark");
    tour.wait_count(".fragment.wrong", 9);
    tour.inspect("fragments-play");
    tour.click("jumble");
    tour.inspect("fragments-jumble-again");
    tour.click_all(&["keep-playing", "restart"]);
    tour.wait("puzzle");
    tour.inspect("fragments-shelf");
    tour.click("back");
    tour.wait(".jumbled");
    tour.solve_fragments();
    tour.wait("own-result");
    tour.inspect("fragments-result");
    tour.end();
}

fn sudoku(tour: Tour) {
    tour.join("sudoku", "Player one");
    let file = tour.scratch.path().join("puzzles.sdm");
    fs::write(&file, format!("{0:.<81}\n{0:.<81}", 1)).unwrap();
    tour.drop_files(&[file]);
    tour.wait("file-count");
    tour.click("own-puzzle");
    tour.inspect("sudoku-start");
    tour.inspect_panel("help", "sudoku-help");
    tour.click("print-sheets");
    tour.inspect("sudoku-print");
    tour.close_dialog();
    tour.click("level-very-easy");
    let answers = tour.sudoku_answers();
    let (&(last, digit), rest) = answers.split_last().unwrap();
    tour.enter_digits(&rest[..6]);
    tour.click("candidates");
    tour.inspect("sudoku-play");
    tour.press(keys::ESCAPE);
    tour.drag(tour.centre(&at("cell", 70)), tour.centre(&at("cell", 80)));
    tour.press("c4m27m");
    tour.press(keys::ESCAPE);
    tour.press("5");
    tour.inspect("sudoku-armed");
    tour.press(keys::ESCAPE);
    tour.press("hh");
    tour.wait(".pattern");
    tour.inspect("sudoku-hint");
    tour.enter_digits(&rest[6..]);
    tour.enter_digits(&[(last, digit % 9 + 1)]);
    tour.wait("lose-modal");
    tour.inspect("sudoku-lose");
    tour.click("keep-trying");
    tour.centre(&at("cell", last));
    tour.press(&digit.to_string());
    tour.wait("own-result");
    tour.inspect("sudoku-win");
    tour.end();
}

fn skip_to_the_last_round(tour: &mut Tour) {
    tour.wait_count("dialog[open]", 0);
    // Looking away writes a snapshot.
    tour.click("help");
    tour.close_dialog();
    let run = tour.view().game.unwrap().run.0.simple().to_string();
    tour.window.kill();
    let saves = testbed::files_in(&tour.data().join("saves"));
    let path = saves
        .iter()
        .find(|path| path.to_string_lossy().ends_with(&format!("{run}-white-rabbit.json")))
        .unwrap();
    let mut save: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    save["run"]["session"]["game"]["Rabbit"]["caught"] = 6.into();
    fs::write(path, save.to_string()).unwrap();
    tour.window.launch(&[]);
}

fn white_rabbit(mut tour: Tour) {
    tour.join("white-rabbit", "Player one");
    tour.inspect("rabbit-opening");
    tour.inspect_panel("help", "rabbit-help");
    tour.click("level-hard");
    tour.wait_count("card", 9);
    tour.inspect("rabbit-play");
    tour.click("switch-easy");
    tour.wait_count("card", 4);
    tour.choose("pace", &tour.texts("[data-testid=pace] option")[2]);
    tour.rabbit_round(false);
    tour.inspect("rabbit-lose");
    tour.click("continue");
    tour.rabbit_round(true);
    tour.inspect("rabbit-win");
    tour.click("continue");
    for (cards, ending, name) in
        [(4, "level-up", "rabbit-level-up"), (9, "final-win", "rabbit-final-win")]
    {
        tour.wait_count("card", cards);
        skip_to_the_last_round(&mut tour);
        tour.rabbit_round(true);
        tour.click("continue");
        tour.wait(&format!("{} {}", id(ending), id("own-result")));
        tour.inspect(name);
        tour.click_all(&["continue", if cards == 4 { "switch-hard" } else { "level-easy" }]);
    }
    tour.fill_the_shelf();
    tour.click("switch-medium");
    tour.wait("full-shelf");
    tour.inspect("rabbit-full-shelf");
    tour.end();
}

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

fn jigsaw(tour: Tour) {
    tour.join("jigsaw", "Player one");
    tour.drop_files(&[wide_photo(tour.scratch.path())]);
    tour.click_all(&["preset-5000", "turning"]);
    tour.wait("small-pieces");
    tour.inspect("jigsaw-start");
    let table = tour.start_jigsaw(24);
    tour.click_all(&["box", "new-tray"]);
    tour.fill("tray-name", "sky");
    tour.allow(["sky"]);
    tour.inspect("jigsaw-tray-name");
    tour.click("save-tray");
    tour.wait_count("tray", 2);
    let join = || {
        table.changing(|| tour.press("h"));
        table.changing(|| tour.press(keys::ENTER));
    };
    (0..8).for_each(|_| join());
    table.changing(|| tour.press("h"));
    tour.press("f");
    tour.inspect("jigsaw-play");
    tour.press(keys::ESCAPE);
    tour.press("b1");
    tour.wait("table-note");
    tour.inspect("jigsaw-tray-empty");
    tour.press("0");
    tour.holding(keys::CONTROL, || tour.press("a"));
    table.changing(|| tour.press("1"));
    tour.click("[data-surface='1']");
    table.changing(|| tour.click("docked-piece"));
    tour.inspect("jigsaw-dock");
    tour.click("table-options");
    tour.inspect("jigsaw-options");
    tour.close_dialog();
    tour.inspect_panel("help", "jigsaw-help");
    tour.click("pause");
    while table.view().joins_left > 0 {
        join();
    }
    tour.wait("own-result");
    tour.inspect("jigsaw-result");
    tour.close_dialog();
    tour.inspect("jigsaw-finished");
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
        let moves = tour.view().game.unwrap().moves;
        tour.click(if tour.count("next") > 0 { "next" } else { "answer" });
        wait_until("the move", || tour.view().game.unwrap().moves > moves);
        tour.settle();
    }
    tour.inspect("lesson-result");
    tour.end();
}

fn family(tour: Tour) {
    tour.drop_files(&[wide_photo(tour.scratch.path())]);
    tour.start_puzzle("Player one", "easy");
    tour.solve_puzzle();
    tour.click("send-puzzle");
    tour.inspect("family-send");
    tour.close_dialog();
    tour.click("next-player");
    tour.inspect("family-who-is-next");
    tour.fill("player-name", "Player two");
    tour.click("save-name");
    tour.wait("piece");
    tour.solve_puzzle();
    tour.wait_count("rival", 2);
    tour.inspect("family-rivals");
    tour.click_all(&["restart-application", "players", "switch-player"]);
    tour.wait_count("panel", 0);
    tour.click_all(&["players", "progress"]);
    tour.wait("progress-row");
    tour.inspect("family-progress");
    tour.close_dialog();

    tour.click_all(&["players", "li:last-child > [data-testid=young]"]);
    tour.inspect("family-avatars");
    tour.click_all(&["avatar", "young-player", "young-size"]);
    tour.inspect("young-start");
    tour.click("young-picture");
    tour.wait("piece");
    tour.inspect("young-play");
    tour.pieces().into_iter().for_each(|(cell, _)| tour.place_by_drag(cell));
    tour.wait("well-done");
    tour.inspect("young-done");
    tour.click_all(&["restart-application", "players", "grown-ups"]);
    tour.inspect("young-sum");
    tour.close_dialog();
    tour.go_to("sudoku");
    tour.click("level-6x6");
    tour.wait_count("cell", 36);
    tour.inspect("young-sudoku");
    tour.end();
}
