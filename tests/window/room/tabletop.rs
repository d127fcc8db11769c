//! One jigsaw on a laptop and a phone.

use api::{
    commands::{Play, Refresh, StartActivity},
    jigsaw::{Move, PieceId, Point, Spread},
};
use custom_puzzle_tests::{
    Browser,
    room::{ConsoleRoom, Page, shared_jigsaw},
    wait_until,
};

use super::{QUIZ, phone};

fn spread(page: &mut Page) -> Spread {
    page.call(Refresh {}).unwrap();
    page.whole().unwrap().spread
}

#[test]
fn guests_see_each_others_hands_and_the_finish_says_who_joined_how_many() {
    let room = ConsoleRoom::open(QUIZ);
    room.host_page().call(StartActivity { plan: shared_jigsaw(6) }).unwrap();
    let (phone, laptop) = (phone(&room.join, "phone"), Browser::Laptop.open(&room.join));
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
