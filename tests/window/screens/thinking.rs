//! The games of logic and memory.

use std::fs;

use custom_puzzle_tests::{id, keys, play::at};
use serde_json::Value;

use crate::{screens::in_each_language, tour::Tour};

in_each_language!(Tour::new => sudoku, white_rabbit);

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
    // The first entry takes the hint away, which must not move what the next one aims at.
    tour.enter_digits(&rest[6..7]);
    tour.wait_count("hint-card", 0);
    tour.enter_digits(&rest[7..]);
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
