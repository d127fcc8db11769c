//! Rooms: the real window or the console program as the host, and Chromium as the phones.

mod browsers;
mod door;
mod listener;
mod play;
mod screens;
mod show;
pub mod tabletop;
mod window;

use custom_puzzle_tests::{Browser, Engine, Window, keys, play::at, wait_for, wait_until};
use serde_json::{Value, json};

const QUIZ: &str = "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Explanation
Which planet is nearest to the Sun?,Mercury,Venus,Mars,Earth,Its year lasts 88 days.
What is <b>7 × 8</b>?,56,54,48,64,";

/// Which square a picture of a piece shows and how it is turned, found as a player would: by looking.
const RECOGNISE: &str = "const [pieces, whole] = [[...document.querySelectorAll(input[0])], document.querySelector(input[1])];
    while ([whole, ...pieces].some((image) => !image.complete || image.naturalWidth < 2)) await new Promise((go) => setTimeout(go, 20));
    await Promise.all([whole, ...pieces].map((image) => image.decode()));
    const [side, size] = [input[2], 16];
    const look = (draw) => {
        const pen = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d');
        pen.imageSmoothingQuality = 'high';
        draw(pen);
        return pen.getImageData(0, 0, size, size).data;
    };
    const step = whole.naturalWidth / side;
    const squares = [...Array(side * side).keys()].flatMap((cell) => [0, 1, 2, 3].map((turn) => [cell, turn, look((pen) => {
        pen.translate(size / 2, size / 2);
        pen.rotate(turn * Math.PI / 2);
        pen.drawImage(whole, cell % side * step, Math.floor(cell / side) * step, step, step, -size / 2, -size / 2, size, size);
    })]));
    return pieces.map((image) => {
        const seen = look((pen) => pen.drawImage(image, 0, 0, size, size));
        const distance = ([, , pixels]) => pixels.reduce((sum, value, index) => sum + Math.abs(value - seen[index]), 0);
        const [cell, turn] = squares.reduce((a, b) => distance(a) <= distance(b) ? a : b);
        return [Number(image.parentElement.dataset.cell), cell, turn];
    })";

/// On loopback, so that no other test has its port meanwhile.
pub fn own_address() -> String {
    let [high, low] = testbed::free_port().to_be_bytes();
    format!("127.{high}.{low}.1")
}

pub fn phone(url: &str, name: &str) -> Window {
    guest(|url| Browser::Phone.open(url), url, name)
}

fn guest(engine: Engine, url: &str, name: &str) -> Window {
    let guest = engine(url);
    guest.join_room(name);
    guest
}

/// Makes a test for each browser of a function that takes an [`Engine`].
macro_rules! in_each_engine {
    ($($test:ident),*) => {$(
        mod $test {
            use custom_puzzle_tests::{Browser, Window};

            #[test]
            fn in_chromium() {
                super::$test(|url| Browser::Phone.open(url));
            }

            #[test]
            fn in_webkit() {
                super::$test(Window::in_webkit);
            }

            #[test]
            #[ignore = "needs Firefox and geckodriver"]
            fn in_firefox() {
                super::$test(Window::in_firefox);
            }
        }
    )*};
}
use in_each_engine;

/// A tap soon after another on the same spot is half of a double one, and does nothing.
fn answer(phone: &Window, text: &str) {
    let place =
        wait_for(text, || phone.texts(".answer span").iter().position(|answer| answer == text));
    wait_until("the answer to be taken", || {
        phone.click("[data-testid=question]");
        phone.click(&format!(".answer:nth-child({})", place + 1));
        phone.count(".answer:is(.chosen, .right)") > 0
    });
}

/// The host's Reveal, Next or Podium.
pub fn move_on(host: &Window, label: &str) {
    host.wait_text("room-next", label);
    host.script("document.querySelector('[data-testid=room-next]').focus()", Value::Null);
    host.press(keys::ENTER);
}

/// Each piece's number, its square, and its picture's own turn.
fn recognise(page: &Window, pieces: &str, whole: &str, side: u8) -> Vec<(i32, i32, i32)> {
    page.wait(pieces);
    serde_json::from_value(page.script(RECOGNISE, json!([pieces, whole, side]))).unwrap()
}

fn solve_puzzle(phone: &Window) {
    for (piece, cell, turn) in recognise(phone, ".piece img", "img.guide", 2) {
        let angle = phone.angle(piece);
        phone.click(&at("piece", piece));
        for step in 1..=(-turn - angle / 90).rem_euclid(4) {
            phone.click("turn-right");
            wait_until("the turn", || phone.angle(piece) == angle + 90 * step);
        }
        phone.drag(phone.centre(&at("piece", piece)), phone.centre(&at("slot", cell)));
        phone.wait_count(&at("piece", piece), 0);
    }
}
