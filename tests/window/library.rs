//! A parent brings a folder of photos.

use std::fs;

use api::Language;
use custom_puzzle_tests::{Window, wait_until, wide_photo};

use crate::tour::Tour;

fn holiday(window: &Window) -> std::path::PathBuf {
    let folder = window.scratch.path().join("holiday");
    fs::create_dir(&folder).unwrap();
    for (index, picture) in picture::gallery::PICTURES.iter().enumerate().take(8) {
        fs::write(folder.join(format!("{index}.jpg")), picture.jpeg).unwrap();
    }
    folder
}

fn brings_shares_and_plays(language: Language) {
    let tour = Tour::new(language);
    tour.allow(["JPG", "PNG"]);
    let png = tour.scratch.path().join("scan.png");
    image::RgbImage::new(90, 90).save(&png).unwrap();
    tour.drop_files(&[png]);
    tour.wait("convert");
    tour.inspect("photos-offer");
    tour.click("all-photos");
    tour.wait("library-size");
    tour.inspect("photos-empty");
    assert_eq!(tour.count("[data-testid=add-folder]:disabled"), 1, "they would be nobody's");
    let folder = holiday(&tour);
    fs::write(folder.join("empty.jpg"), "").unwrap();
    tour.drop_files(&[folder, wide_photo(tour.scratch.path())]);
    tour.wait("unread");
    tour.wait_count("library-photo", 9);
    tour.inspect("photos-arrived");
    tour.click_all(&["library-photo", "share"]);
    tour.wait_count("shared", 1);
    tour.click_all(&["library-photo", "select-all", "forget"]);
    tour.wait_count("library-photo", 0);
    tour.click("undo-remove");
    tour.wait_count("library-photo", 9);
    tour.click(".photo-library li:last-child button");
    tour.inspect("photos-selected");
    tour.click_all(&["use-photo", "reframe", "frame-right", "frame-use"]);
    wait_until("the turn", || tour.view().draft.photo.is_some_and(|photo| photo.turned.is_some()));
    tour.start_puzzle("Player one", "easy");
    tour.click_all(&["restart", "all-photos"]);
    tour.wait_count("library-photo", 9);
    tour.click_all(&["library-photo", "share"]);
    tour.inspect("photos-share");
    tour.click("share-part");
    tour.wait_count("shared", 2);
    tour.end();
}

#[test]
fn a_folder_is_brought_shared_and_played() {
    brings_shares_and_plays(Language::English);
}

#[test]
fn a_folder_is_brought_from_right_to_left() {
    brings_shares_and_plays(Language::from_tag("ar").unwrap());
}

#[test]
fn a_folder_dropped_on_a_game_outlasts_a_kill() {
    let mut window = Window::open();
    window.join("jigsaw", "parent");
    window.drop_files(&[holiday(&window)]);
    window.wait_text("arrived", "8 photos were added.");
    window.kill_and_reopen();
    window.click("surprise");
    window.wait("preview");
    window.click("all-photos");
    window.wait_count("library-photo", 8);
}
