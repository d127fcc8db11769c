//! The tour of a room's screens: the host's in the window, and a guest's on a phone.

use api::{
    Language,
    commands::{DirectRoom, StartActivity, TakePart},
    questions::{Response, Selection},
    room::{Act, Direction, Plan, Questions, Round, Scoring, Source},
    wire::Knock,
};
use custom_puzzle_tests::{
    Browser,
    room::{ConsoleRoom, Page, shared_jigsaw},
    wait_until,
};
use serde_json::Value;

use super::{QUIZ, answer, move_on};
use crate::{screens::in_each_language, tour::Tour};

in_each_language!(Tour::new => host);
in_each_language!(std::convert::identity => guest);

const NAMES: [&str; 5] =
    ["Player one", "Player two", "שלום", "Somebody with a long nam", "Player five"];

fn host(tour: Tour) {
    tour.click("together");
    tour.wait(".empty");
    tour.inspect("room-closed");
    tour.click("open-room");
    let (address, code) = (tour.text("room-address"), tour.text("room-code").replace(' ', ""));
    let port = address.rsplit(':').next().unwrap().parse().unwrap();
    let join = |name: &str| {
        Page::enter(port, 0, &Knock::Join { attempt: None, code: code.clone(), name: name.into() })
    };
    let mut guests: Vec<_> = NAMES.iter().map(|name| join(name).unwrap()).collect();
    guests.pop();
    tour.wait(".guest.away");
    tour.inspect("room-lobby");
    tour.click("join-help");
    tour.inspect("room-help");
    for (button, name) in [("room-options", "room-options"), ("room-player", "room-guest")] {
        tour.click(button);
        tour.inspect(name);
        tour.close_dialog();
    }

    // By their places, as their words differ with the language.
    const CHOOSE: &str = "const list = document.querySelector(`[data-testid=${input}]`);
        list.selectedIndex = list.length - 1;
        list.dispatchEvent(new Event('change', { bubbles: true }))";
    for list in ["teams", "lesson-clock"] {
        tour.script(CHOOSE, list.into());
    }
    tour.click("room-start");
    tour.wait("question");
    tour.click("room-pause");
    tour.wait("verdict");
    tour.allow(tour.texts("question"));
    tour.inspect("room-question");
    tour.script("document.querySelector('[data-testid=room-pause]').click()", Value::Null);
    // They have been silent for long enough to be let go. The first stays silent.
    let back = |guest: &Page| Page::enter(port, 0, &Knock::Return(guest.token.clone())).unwrap();
    let mut guests: Vec<_> = guests.iter().map(back).collect();
    for (place, guest) in guests[1..].iter_mut().enumerate() {
        let mut answer = || {
            guest.call(TakePart {
                act: Act::Answer { round: Round(1), step: 0, response: Response::Choice(place) },
            })
        };
        wait_until("the answer to be taken", || answer().is_ok());
    }
    // Until the page has heard that the pause is over, the button resumes.
    tour.wait_count("verdict", 0);
    move_on(&tour, "");
    tour.wait("votes");
    tour.inspect("room-revealed");
    tour.click_all(&["room-finish", "confirm-finish"]);
    tour.wait("team-row");
    tour.inspect("room-podium");
    tour.click_all(&["room-report", "show-report"]);
    tour.wait("report-pupil");
    tour.inspect("room-report");
    tour.close_dialog();

    tour.click_all(&["room-lobby", "activity-race", "gallery"]);
    tour.wait("preview");
    tour.click_all(&["host-races", "easier", "easier-for"]);
    tour.inspect("room-race-plan");
    tour.click("room-start");
    tour.wait("piece");
    tour.inspect("room-race-playing");
    tour.click("room-pause");
    tour.wait_count("piece", 0);
    tour.inspect("room-race");
    tour.click_all(&["room-finish", "confirm-finish", "room-lobby", "plan-jigsaw"]);
    tour.wait("shared-jigsaw");
    tour.inspect("room-jigsaw-plan");
    tour.click("room-start");
    tour.wait("[data-testid=jigsaw-table][data-camera]");
    tour.inspect("room-jigsaw");
    tour.click("room-pause");
    tour.wait_count("jigsaw-table", 0);
    tour.inspect("room-jigsaw-paused");
    tour.end();
}

fn guest(language: Language) {
    let room = ConsoleRoom::open(QUIZ);
    // Anew for each call, as a page that is silent while screens are inspected is let go.
    let host = || room.host_page();
    let tour = Tour::of(Browser::Phone.open_in(language.tag(), &room.join), language);
    tour.allow(["Mercury"]);
    tour.click("join");
    tour.wait("problem");
    tour.inspect("guest-join");
    tour.join_room("Player one");
    tour.inspect("guest-lobby");

    let questions = Questions {
        source: Source::File,
        selection: Selection { seconds: Some(600), ..Selection::default() },
    };
    let plan =
        Plan::Quiz(questions.clone(), Scoring { teams: 2, speed_bonus: true, by_hand: false });
    host().call(StartActivity { plan }).unwrap();
    tour.wait("question");
    tour.inspect("guest-question");
    answer(&tour, "Mars");
    tour.wait(".answer.wrong");
    tour.inspect("guest-revealed");
    host().call(DirectRoom { direction: Direction::Finish }).unwrap();
    tour.wait("interlude");
    tour.inspect("guest-podium");

    let spec = api::fragments::Spec::Photo(api::Grid::nearest(3)).into();
    let picture = Some(picture::gallery::PICTURES[0].id());
    for (plan, table, name) in [
        (Plan::Lesson(questions), "question", "guest-lesson"),
        (
            Plan::Race { spec, picture, shows_photo: false, entrants: Default::default() },
            "fragment",
            "guest-race",
        ),
    ] {
        host().call(StartActivity { plan }).unwrap();
        tour.wait(table);
        tour.inspect(name);
        host().call(DirectRoom { direction: Direction::Finish }).unwrap();
        tour.wait("interlude");
    }
    host().call(StartActivity { plan: shared_jigsaw(100) }).unwrap();
    tour.wait("[data-testid=jigsaw-table][data-camera]");
    tour.inspect("guest-jigsaw");
    host().call(DirectRoom { direction: Direction::Finish }).unwrap();
    tour.wait("interlude");

    host().call(StartActivity { plan: Plan::FreePlay }).unwrap();
    tour.click_all(&["game-puzzle", "gallery"]);
    tour.wait("preview");
    tour.inspect("guest-puzzle-start");
    tour.go_to("millionaire");
    tour.inspect("guest-millionaire");
    tour.end();
}
