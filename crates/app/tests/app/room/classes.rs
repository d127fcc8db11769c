//! Classes: their register, their term, and what is left when a pupil is deleted.

use std::fs;

use api::{
    ClassId, Error, GameKind,
    classes::{Attendance, Class, ClassEdit, Identity, Needs, Term},
    commands::*,
    room::{Direction, GuestStage, Newcomer, Plan, ReportEdit, ReportKind, Scoring},
};

use super::Party;
use crate::{Commands, Computer, formats::fixtures};

const PUPILS: [&str; 4] = ["Red Fox", "Red Kite", "=Grey Heron", "Sea Otter"];

impl Party {
    pub(super) async fn with_class(names: &[&str]) -> (Self, Class) {
        let party = Self::new().await;
        let new = NewClass {
            name: "Seven".into(),
            pupils: names.iter().map(|&name| name.into()).collect(),
        };
        party.direct(Direction::Class(Some(party.app.new_class(new).await.unwrap()))).await;
        let class = party.view().await.class.unwrap();
        (party, class)
    }

    pub(super) async fn term(&self, id: ClassId) -> Term {
        self.app.term(GetTerm { id, page: 0 }).await.unwrap()
    }
}

#[tokio::test]
async fn a_room_matches_names_to_its_class_and_remembers_needs() {
    let (party, class) = Party::with_class(&PUPILS).await;
    let identities =
        async || Vec::from_iter(party.view().await.guests.iter().map(|row| row.identity));
    let pupil = |index: usize| Identity::Pupil(class.pupils[index].id);
    let (heron, red) = (party.join("heron").await, party.join("Red").await);
    let _impostor = party.join("Grey").await;
    assert_eq!(identities().await, [pupil(2), Identity::Unsettled, Identity::Unsettled]);
    party.direct(Direction::Identify(party.id_of("Red").await, pupil(1))).await;
    party.direct(Direction::ExtraTime(party.id_of("Red").await, true)).await;
    party.app.add_guest(AddGuest { who: Newcomer::Pupil(class.pupils[3].id) }).await.unwrap();
    assert_eq!(identities().await, [pupil(2), pupil(1), Identity::Unsettled, pupil(3)]);

    party.start(Plan::Quiz(party.questions(Some(10)).await, Scoring::default())).await;
    let edit =
        ClassEdit::SetNeeds(class.pupils[2].id, Needs { extra_time: true, read_aloud: true });
    party.app.edit_class(EditClass { id: class.id, edit }).await.unwrap();
    assert_eq!(heron.asked().await.0.seconds, Some((20, 20)));
    assert!(heron.view().await.guest().unwrap().profile.reads_aloud);
    let seen = format!("{:?}", red.view().await);
    assert!(
        ["Kite", "Fox", "Heron", "Otter", "Seven"].iter().all(|name| !seen.contains(name)),
        "{seen}"
    );
    assert_eq!(red.send(ListClasses {}).await, Err(api::room::RoomError::NotAllowed.into()));

    party.app.close_room().await.unwrap();
    let party = Party::at(party.computer).await;
    let _kite = party.join("red k").await;
    party.direct(Direction::Class(Some(class.id))).await;
    assert_eq!(party.view().await.guests[0].needs, Needs { extra_time: true, read_aloud: false });
}

#[tokio::test]
async fn a_term_shows_who_was_absent_who_slips_and_what_was_missed() {
    let (party, class) = Party::with_class(&PUPILS).await;
    let phones = [party.join("Fox").await, party.join("Kite").await, party.join("Heron").await];
    let questions = party.questions(None).await;
    for is_good_day in [true, true, false, false] {
        party.start(Plan::Lesson(questions.clone())).await;
        phones[0].learn(&["right"; 3]).await;
        phones[1].learn(&[if is_good_day { "right" } else { "other" }; 3]).await;
        phones[2].learn(&["right", "other"]).await;
        party.direct(Direction::Finish).await;
        // Reports of one millisecond would have no order.
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
    }
    assert_eq!(phones[2].stage().await, GuestStage::LessonOver { right: 1, asked: 2, left: 1 });
    let edit = ClassEdit::Add(vec!["New Bee".into(), "red fox".into()]);
    party.app.edit_class(EditClass { id: class.id, edit }).await.unwrap();

    let term = party.term(class.id).await;
    let rows: Vec<_> =
        term.rows.iter().map(|row| (row.average, row.absences, row.is_slipping)).collect();
    assert_eq!(
        rows,
        [
            (Some(100), 0, false),
            (Some(50), 0, true),
            (Some(33), 0, false),
            (None, 4, false),
            (None, 0, false)
        ]
    );
    assert!(matches!(term.rows[2].attendance[0], Attendance::Took(score) if score.is_partial));
    let latest = term.sittings[3].entry.clone();
    assert_eq!((latest.kind, term.sittings[3].average), (Some(ReportKind::Lesson), Some(44)));

    let view = party.app.room_report(RoomReport { id: latest.id }).await.unwrap();
    let worst = &view.mistakes[0][0];
    assert_eq!(
        (worst.given.text.as_str(), &worst.who, view.absent),
        ("other", &vec!["=Grey Heron".into(), "Red Kite".into()], vec!["Sea Otter".into()])
    );

    party.app.export(Export { document: Document::Term(class.id) }).await.unwrap();
    let csv = fs::read_to_string(party.computer.folder.path().join("Seven.csv")).unwrap();
    assert!(csv.ends_with("Red Kite,50,0,100,100,0,0\n'=Grey Heron,33,0,33,33,33,33\nSea Otter,,4,absent,absent,absent,absent\nNew Bee,,0,,,,\n"), "{csv}");

    let set = party.app.set_from_misses(SetFromMisses { id: class.id }).await.unwrap();
    party
        .app
        .export(Export { document: Document::QuestionSet { id: set, with_pictures: false } })
        .await
        .unwrap();
    let set = fs::read_to_string(party.computer.folder.path().join("Missed by Seven.csv")).unwrap();
    assert!(set.find("Second?").unwrap() < set.find("First?").unwrap());
}

#[tokio::test]
async fn reports_of_one_set_on_one_day_have_different_headings() {
    let (party, class) = Party::with_class(&PUPILS).await;
    let (fox, questions) = (party.join("Fox").await, party.questions(None).await);
    party.start(Plan::Quiz(questions.clone(), Scoring::default())).await;
    party.direct(Direction::Reveal(0)).await;
    party.direct(Direction::Finish).await;
    for _ in 0..2 {
        // Reports of one millisecond would have no order.
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        party.start(Plan::Lesson(questions.clone())).await;
        fox.learn(&["right"; 2]).await;
        party.direct(Direction::Finish).await;
    }
    let kinds = ["Live quiz", "Lesson 1", "Lesson 2"];
    let sittings = party.term(class.id).await.sittings;
    assert_eq!(Vec::from_iter(sittings.iter().map(|sitting| sitting.kind.to_string())), kinds);

    party.app.export(Export { document: Document::Term(class.id) }).await.unwrap();
    let csv = fs::read_to_string(party.computer.folder.path().join("Seven.csv")).unwrap();
    assert!(kinds.iter().all(|kind| csv.contains(&format!(" Three ({kind})"))), "{csv}");
}

#[tokio::test]
async fn a_deleted_pupil_and_class_are_in_no_file_and_no_copy() {
    let mut computer = Computer::left_by(&fixtures("1.1").join("data"));
    computer.reopen(GameKind::Puzzle).await;
    let (app, root) = (computer.app.clone(), computer.folder.path().to_owned());
    let old = app.room_reports(RoomReports {}).await.unwrap()[0].id;
    let id = app
        .new_class(NewClass {
            name: "Seven".into(),
            pupils: vec!["Guest Wombat".into(), "Red Fox".into()],
        })
        .await
        .unwrap();
    for edit in [ReportEdit::Attach(Some(id)), ReportEdit::Rename("Last year".into())] {
        app.edit_report(EditReport { id: old, edit }).await.unwrap();
    }
    let party = Party::at(computer).await;
    party.direct(Direction::Class(Some(id))).await;
    let (wombat, fox) = (party.join("Wombat").await, party.join("Fox").await);
    party.start(Plan::Quiz(party.questions(None).await, Scoring::default())).await;
    wombat.answer("wrong").await.unwrap();
    fox.answer("right").await.unwrap();
    party.direct(Direction::Finish).await;
    let term = party.term(id).await;
    assert_eq!((term.sittings[0].entry.title.as_str(), term.rows[0].trend.len()), ("Last year", 2));

    let delete = DeleteFromClass { id, pupil: Some(term.class.pupils[0].id) };
    assert!(matches!(app.delete_from_class(delete.clone()).await, Err(Error::Class(_))));
    app.close_room().await.unwrap();
    let list = root.join(format!("classes/{id}.json"));
    fs::copy(&list, list.with_added_extension("damaged-1")).unwrap();
    let holders = |text: &str| {
        let holds = |file: &_| {
            String::from_utf8_lossy(&fs::read(root.join(file)).unwrap_or_default()).contains(text)
        };
        // The fixture's own games are a player's, who is no pupil.
        let is_a_game = |file: &std::path::PathBuf| file.iter().any(|part| part == "saves");
        let files = testbed::files_under(&root).into_iter().filter(|file| !is_a_game(file));
        Vec::from_iter(files.filter(holds))
    };
    assert!(holders("Wombat").len() >= 4 && holders("\"name\":\"Guest\"").len() >= 2);
    app.delete_from_class(delete).await.unwrap();
    assert_eq!(
        [holders("Wombat"), holders("\"name\":\"Guest\"")].concat(),
        Vec::<std::path::PathBuf>::new()
    );
    assert_eq!(
        (party.report().await.questions[0].asked, party.term(id).await.rows[0].average),
        (1, Some(100))
    );

    app.delete_from_class(DeleteFromClass { id, pupil: None }).await.unwrap();
    assert_eq!([holders("\"Fox\""), holders("Red Fox")].concat(), Vec::<std::path::PathBuf>::new());
    assert_eq!(app.room_reports(RoomReports {}).await.unwrap(), []);
}

#[tokio::test]
async fn a_young_player_is_shown_no_class() {
    let (party, class) = Party::with_class(&PUPILS).await;
    party.app.switch_player(SwitchPlayer { name: crate::player() }).await.unwrap();
    party
        .app
        .set_avatar(SetAvatar { name: crate::player(), avatar: Some(api::Avatar::Dodo) })
        .await
        .unwrap();
    assert_eq!(
        party.app.term(GetTerm { id: class.id, page: 0 }).await.err(),
        Some(Error::NeedsAGrownUp)
    );
    assert_eq!(party.app.room(GetRoom {}).await.err(), Some(Error::NeedsAGrownUp));
}

#[tokio::test]
async fn a_pupil_who_left_before_a_quiz_is_absent_and_one_who_sits_silent_is_not() {
    let (party, class) = Party::with_class(&["Alder", "Birch", "Cedar"]).await;
    let (gone, silent, busy) =
        (party.join("Alder").await, party.join("Birch").await, party.join("Cedar").await);
    drop(gone);
    party.start(Plan::Quiz(party.questions(None).await, Scoring::default())).await;
    busy.answer("right").await.unwrap();
    party.direct(Direction::Reveal(0)).await;
    drop(silent);
    party.direct(Direction::Finish).await;
    let rows = party.term(class.id).await.rows;
    let results: Vec<_> = rows.iter().map(|row| (row.absences, row.average)).collect();
    assert_eq!(results, [(1, None), (0, Some(0)), (0, Some(100))]);
}

/// Neither guest is matched. Keen got one quiz right and one wrong, and Gone was away for both.
async fn after_two_quizzes() -> (Party, Class) {
    let (party, class) = Party::with_class(&["Alder", "Birch"]).await;
    let (keen, gone) = (party.join("Keen").await, party.join("Gone").await);
    drop(gone);
    let plan = Plan::Quiz(party.questions(None).await, Scoring::default());
    for answer in ["right", "wrong"] {
        party.start(plan.clone()).await;
        keen.answer(answer).await.unwrap();
        party.direct(Direction::Reveal(0)).await;
        party.direct(Direction::Finish).await;
        party.direct(Direction::BackToLobby).await;
    }
    (party, class)
}

#[tokio::test]
async fn a_match_in_the_lobby_reaches_the_reports_that_the_guest_took_part_in() {
    let (party, class) = after_two_quizzes().await;
    party.direct(Direction::Rename(party.id_of("Keen").await, crate::name("Eager"))).await;
    for (name, pupil) in ["Eager", "Gone"].into_iter().zip(&class.pupils) {
        party.direct(Direction::Identify(party.id_of(name).await, Identity::Pupil(pupil.id))).await;
    }

    // What is said under another class, or none, leaves this one's reports alone.
    party.direct(Direction::Class(None)).await;
    party.direct(Direction::Identify(party.id_of("Eager").await, Identity::Visitor)).await;
    let rows = party.after_a_kill().await.term(class.id).await.rows;
    let results: Vec<_> = rows.iter().map(|row| (row.absences, row.average)).collect();
    assert_eq!(results, [(0, Some(50)), (2, None)]);
}

#[tokio::test]
async fn a_match_reaches_the_reports_from_before_a_kill() {
    // The journal's first line tells of the first quiz, and its entries of the second.
    let (party, class) = after_two_quizzes().await;
    let party = party.after_a_kill().await;
    for (name, pupil) in ["Keen", "Gone"].into_iter().zip(&class.pupils) {
        party.direct(Direction::Identify(party.id_of(name).await, Identity::Pupil(pupil.id))).await;
    }
    let rows = party.term(class.id).await.rows;
    let results: Vec<_> = rows.iter().map(|row| (row.absences, row.average)).collect();
    assert_eq!(results, [(0, Some(50)), (2, None)]);
}

#[tokio::test]
async fn names_that_are_pasted_among_the_classes_are_like_a_dropped_list() {
    let (computer, list) = (Computer::new(), "Héron\nSea Otter");
    let app = &computer.app;
    fs::write(computer.folder.path().join("clipboard"), list).unwrap();
    for (open, typing, is_taken) in
        [(false, false, false), (true, true, false), (true, false, true)]
    {
        app.attend_classes(AttendClasses { open }).await.unwrap();
        app.paste(Paste { typing }).await.unwrap();
        assert_eq!(app.take_names(TakeNames {}).await.ok().as_deref(), is_taken.then_some(list));
    }
}
