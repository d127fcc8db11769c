use std::fs;

use custom_puzzle_tests::{Window, keys, photo, play::at, wait_until};
use image::{Rgb, RgbImage};

#[test]
fn each_bad_drop_has_its_own_message_and_the_photo_stays() {
    let window = Window::open();
    let folder = window.scratch.path();
    let good = photo(folder, "good.jpg");
    window.drop_files(std::slice::from_ref(&good));
    window.wait("preview");
    let preview = window.each("preview", "e.src");

    let file = |name: &str, bytes: &[u8]| {
        fs::write(folder.join(name), bytes).map(|()| folder.join(name)).unwrap()
    };
    let small = RgbImage::from_fn(90, 90, |x, y| Rgb([x as u8, y as u8, (x * y) as u8]));
    small.save_with_format(folder.join("png.jpg"), image::ImageFormat::Png).unwrap();
    let drops = [
        (vec![file("empty.jpg", b"")], "is empty"),
        (vec![file("half.jpg", &fs::read(&good).unwrap()[..50_000])], "incomplete"),
        (vec!["https://example.invalid/photo.jpg".into()], "web address"),
        (vec![folder.join("gone.jpg")], "could not be read"),
        (vec![folder.join("png.jpg")], "is a PNG"),
    ];
    for (files, message) in drops {
        window.drop_files(&files);
        window.wait_text("problem", message);
        assert_eq!(window.each("preview", "e.src"), preview);
    }
    window.click("convert");
    window.wait("soft-note");
    assert_ne!(window.each("preview", "e.src"), preview);
}

#[test]
fn the_native_picker_opens_a_photo() {
    let window = Window::open();
    let photo = photo(window.scratch.path(), "picked.jpg");
    window.click("photo-area");
    window.answer_file_dialog(&photo);
    window.wait("preview");
}

#[test]
fn a_blank_picture_takes_any_piece_and_counts_as_aided() {
    let mut window = Window::prepare();
    let sky = window.scratch.path().join("sky.jpg");
    fs::write(&sky, picture::encode(&RgbImage::from_pixel(800, 800, Rgb([110, 160, 230]))))
        .unwrap();
    window.launch(&[&sky]);
    window.wait("flat-note");
    window.start_puzzle("player", "easy");
    for cell in 0..4 {
        window.drag(window.centre(&at("piece", cell)), window.centre(&at("slot", 3 - cell)));
        window.wait_count(&at("piece", cell), 0);
    }
    window.wait_text("tr.current", "aided");
}

#[test]
fn a_second_launch_hands_its_photo_to_the_first_window() {
    let window = Window::open();
    window.join("sudoku", "player");
    photo(window.scratch.path(), "handed over.jpg");
    let second = window
        .command(window.app())
        .current_dir(window.scratch.path())
        .arg("handed over.jpg")
        .status();
    assert!(second.unwrap().success());
    window.wait("preview");

    // It becomes a recent photo once played, and goes from the disk when nothing names it.
    let stored = || testbed::files_in(&window.data().join("pictures")).len();
    window.start_puzzle("player", "easy");
    window.click_all(&["restart", "all-photos", "library-photo", "forget", "close"]);
    window.wait_count("recent", 0);
    wait_until("only the square in play to be left", || stored() == 1);
    for _ in 0..2 {
        window.start_puzzle("player", "easy");
        window.click("restart");
    }
    wait_until("the picture to be deleted", || stored() == 0);
}

#[test]
fn the_webview_reaches_no_file_and_no_plugin() {
    let window = Window::open();
    let refused = |command: &str| {
        let body = "return await __TAURI__.core.invoke(input, { path: 'x.json', options: {} }).then(() => 'allowed', String)";
        window.script(body, command.into()).as_str().unwrap().contains("not allowed")
    };
    assert!(
        ["plugin:store|load", "plugin:dialog|open", "plugin:window|close", "plugin:event|listen"]
            .into_iter()
            .all(refused)
    );
}

#[test]
fn a_photo_is_reframed_by_pointer_and_by_keys() {
    let mut window = Window::prepare();
    let file = custom_puzzle_tests::wide_photo(window.scratch.path());
    window.launch(&[&file]);
    window.click("reframe");
    let (x, y) = window.centre("frame");
    window.drag((x, y), (x - 300, y));
    window.click("frame-use");
    let frame = |window: &Window| window.view().draft.photo.unwrap().frame;
    wait_until("the frame at the left edge", || frame(&window).across == 0);

    window.click("reframe");
    window.wait(".frame:focus");
    window.press(&format!("++{}r{}", keys::DOWN, keys::ENTER));
    wait_until("the turned frame", || frame(&window).turn.quarters() == 1);
    let chosen = frame(&window);
    assert!(chosen.zoom_percent == 120, "{chosen:?}");
    assert!(chosen.across < 5000, "{chosen:?}");
    window.start_puzzle("player", "easy");
    window.kill_and_reopen();
    window.click_all(&["restart", "reframe", "frame-reset", "close"]);
    assert_eq!(frame(&window), chosen);
}

#[test]
fn a_pasted_picture_or_file_is_like_a_dropped_one() {
    let window = Window::open();
    let png = window.scratch.path().join("copied picture.png");
    RgbImage::from_fn(90, 60, |x, y| Rgb([x as u8, y as u8, (x * y) as u8])).save(&png).unwrap();
    window.click("name");
    let _first = window.copy("image/png", &png);
    window.paste();
    window.wait("soft-note");

    let list = window.scratch.path().join("list");
    fs::write(&list, format!("file://{}\r\n", png.display()).replace(' ', "%20")).unwrap();
    let _second = window.copy("text/uri-list", &list);
    window.paste();
    window.wait_text("problem", "is a PNG");
}

#[test]
fn a_panorama_is_reframed_at_a_useful_height_and_fragments_warns_of_a_flat_photo() {
    let window = Window::open();
    window.join("fragments", "player");
    let file = window.scratch.path().join("panorama.jpg");
    let paint =
        |x: u32, y: u32| Rgb(if x < 800 { [x as u8, y as u8, 90] } else { [110, 160, 230] });
    fs::write(&file, picture::encode(&RgbImage::from_fn(6000, 400, paint))).unwrap();
    window.drop_files(&[file]);
    window.wait("flat-note");
    window.click("reframe");
    window.wait(".frame:focus");
    assert!(window.each("frame", "String(e.offsetHeight)")[0].parse::<u32>().unwrap() > 200);
    let (x, y) = window.centre("frame");
    window.drag((x, y), (x - 400, y));
    window.click("frame-use");
    wait_until("the frame at the left edge", || {
        window.view().draft.photo.unwrap().frame.across < 500
    });
}
