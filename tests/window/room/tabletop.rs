//! One jigsaw on a laptop and a phone.

use api::{
    commands::{Play, Refresh, StartActivity, TakePart},
    jigsaw::{Layout, Move, PieceId, Point, Spread},
    room::Act,
};
use custom_puzzle_tests::{
    Browser, Engine, Window,
    room::{ConsoleRoom, Page, shared_jigsaw},
    wait_until,
};

use super::{QUIZ, guest, in_each_engine, phone};

in_each_engine!(guests_see_each_others_hands_and_the_finish_says_who_joined_how_many);

fn spread(page: &mut Page) -> Spread {
    page.call(Refresh {}).unwrap();
    page.whole().unwrap().spread
}

fn guests_see_each_others_hands_and_the_finish_says_who_joined_how_many(engine: Engine) {
    let room = ConsoleRoom::open(QUIZ);
    room.host_page().call(StartActivity { plan: shared_jigsaw(6) }).unwrap();
    let (phone, laptop) = (guest(engine, &room.join, "phone"), Browser::Laptop.open(&room.join));
    laptop.join_room("laptop");
    let (piece, middle) = (PieceId(0), Point(380, 380));
    let dealt = spread(&mut room.guest("first")).get(piece).at;

    let [from, to] = [dealt, middle].map(|at| laptop.table_pixel(at));
    laptop.pick_up(from, to);
    phone.wait_text("hand", "laptop");
    laptop.let_go();
    phone.wait_count("hand", 0);

    // The phone can only take the piece from there if it has seen it move.
    let mut builder = room.guest("builder");
    phone.drag(phone.table_pixel(middle), phone.table_pixel(dealt));
    wait_until("the piece to be back", || {
        (spread(&mut builder).get(piece).at - dealt).reach() < 40
    });

    let host = Browser::Laptop.open(&room.host);
    host.pick_up(host.table_pixel(dealt), host.table_pixel(middle));
    laptop.wait_text("hand", "Host");
    host.let_go();
    laptop.wait_count("hand", 0);
    for (piece, against) in
        (0..6).flat_map(|one| (0..one).map(move |other| (PieceId(one), PieceId(other))))
    {
        let game = builder.view.game.clone().unwrap();
        let action = Move::Try { piece, against }.into();
        builder.call(Play { run: game.run, number: game.moves + 1, action }).ok();
    }
    for page in [&phone, &laptop, &host] {
        page.wait_text("builder", "builder 5");
    }
}

#[test]
fn a_phone_opens_close_up_and_keeps_its_view_and_the_big_screen_follows_a_hand() {
    let room = ConsoleRoom::open(QUIZ);
    room.host_page().call(StartActivity { plan: shared_jigsaw(1000) }).unwrap();
    let side = |page: &Window| {
        page.table_pixel(Point(Layout::UNIT, 0)).0 - page.table_pixel(Point(0, 0)).0
    };
    let phone = phone(&room.join, "phone");
    assert!(side(&phone) >= 44);
    phone.wait("[data-testid=minimap]:not([hidden])");
    phone.click("zoom-in");
    wait_until("the zoom", || side(&phone) > 70);
    let before = phone.table_pixel(Point(0, 0));
    phone.reload();
    let after = phone.table_pixel(Point(0, 0));
    assert!(before.0.abs_diff(after.0).max(before.1.abs_diff(after.1)) < 9, "{before:?} {after:?}");

    // It lets go of large sheets that it no longer shows.
    let watch = "const make = document.createElement.bind(document);
        window.made = [];
        document.createElement = (kind) => (made.push(make(kind)), made.at(-1))";
    let held = "return made.reduce((sum, e) => sum + (e.getContext ? e.width * e.height : 0), 0)";
    let megapixels = || phone.script(held, ().into()).as_u64().unwrap() / 1_000_000;
    let zoom_out = || {
        (0..6).for_each(|_| phone.click("zoom-out"));
        side(&phone)
    };
    zoom_out();
    phone.script(watch, ().into());
    (0..6).for_each(|_| phone.click("zoom-in"));
    assert!(side(&phone) > 70 && megapixels() > 10, "{}", megapixels());
    assert!(zoom_out() < 20 && megapixels() < 6, "{}", megapixels());

    let (host, mut guest) = (Browser::Laptop.open(&room.host), room.guest("hand"));
    let (far, place) = (side(&host), spread(&mut guest).place(PieceId(900)));
    wait_until("the big screen to come close", || {
        guest.call(TakePart { act: Act::Carry(place) }).unwrap();
        side(&host) > 2 * far
    });
    host.wait_text("hand", "hand");
}
