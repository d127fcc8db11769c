//! The games that are played with a picture.

use std::fs;

use custom_puzzle_tests::{keys, wide_photo};

use crate::{screens::in_each_language, tour::Tour};

in_each_language!(Tour::new => custom_puzzle, fragments, jigsaw);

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
    // A paused jigsaw has no table to take the keys.
    table.camera();
    while table.view().joins_left > 0 {
        join();
    }
    tour.wait("own-result");
    tour.inspect("jigsaw-result");
    tour.close_dialog();
    tour.inspect("jigsaw-finished");
    tour.end();
}
