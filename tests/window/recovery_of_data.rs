//! `kill -9` while a teacher's work, a folder of photos or an upgrade is being written.

use std::fs;

use api::{
    GameKind, Name,
    classes::ClassEdit,
    commands::*,
    questions::{Draft, Edit, Editing, KindName, Response},
};
use custom_puzzle_tests::{Running, Window, descendants, signal, wait_for};
use page::code::HandIn;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::recovery::{call, kill_during};

fn reply<C: Command>(window: &Window, command: C) -> C::Reply {
    call(window, command).unwrap().result.unwrap()
}

/// Returns the tag that its codes have.
fn set_homework(window: &Window) -> u32 {
    let folder = window.scratch.path();
    fs::write(folder.join("quiz.gift"), "Word? {=word}").unwrap();
    let page = crate::pages::write(folder, &["homework", "quiz.gift"]);
    window.drop_files(&[page]);
    let kept =
        wait_for("the homework", || store::files_in(&window.data().join("homework"), "json").pop());
    u32::from_str_radix(kept.file_stem().unwrap().to_str().unwrap(), 16).unwrap()
}

#[test]
fn no_accepted_pupil_question_or_result_code_is_lost() {
    let (mut rng, mut window) = (ChaCha8Rng::seed_from_u64(9), Window::open());
    let tag = set_homework(&window);
    let class = reply(&window, NewClass { name: "7b".into(), pupils: vec!["Fox".into()] });
    let editing = Editing::Set(reply(&window, NewQuestionSet { title: "Set".into() }));
    let list = QuestionPage { editing: editing.clone(), filter: Default::default() };
    let counts = |window: &Window| {
        let handed_in = reply(window, RoomReports {}).iter().map(|report| report.pupils).sum();
        [reply(window, ListClasses {})[0].pupils, reply(window, list.clone()).total, handed_in]
    };
    for kill in 0..crate::amount("CUSTOM_PUZZLE_TEST_KILLS", 3) {
        let (before, part, name) = (counts(&window), kill % 3, format!("Pupil {kill}"));
        let draft = Draft {
            kind: KindName::ALL[kill % KindName::ALL.len()],
            question: name.clone(),
            answers: vec!["1".into(), "2".into()],
            ..Draft::default()
        };
        let epoch = reply(&window, list.clone()).epoch;
        let question =
            EditQuestions { editing: editing.clone(), epoch, edit: Edit::Insert(0, draft) };
        let responses = vec![Response::Typed("word".into())];
        let text =
            HandIn { tag, finished_at: 0, name: Name::new(&name).unwrap(), responses }.code();
        let pupil = EditClass { id: class, edit: ClassEdit::Add(vec![name]) };
        let was_answered = kill_during(window.killer(), &mut rng, || match part {
            0 => call(&window, pupil).map(|answer| answer.result.unwrap()).is_some(),
            1 => call(&window, question).map(|answer| answer.result.unwrap()).is_some(),
            _ => call(&window, CollectHomework { text })
                .map(|answer| answer.result.unwrap())
                .is_some(),
        });
        window.kill_and_reopen();
        let mut after = counts(&window);
        assert!((usize::from(was_answered)..=1).contains(&(after[part] - before[part])));
        after[part] = before[part];
        assert_eq!((after, window.view().told), (before, Vec::new()));
    }
}

#[test]
fn a_kill_among_arriving_photos_keeps_all_that_were_counted() {
    const EACH: usize = 40;
    let (mut window, mut kept) = (Window::open(), 0);
    window.join("jigsaw", "parent");
    let (all, kills) =
        (window.scratch.path().join("all"), crate::amount("CUSTOM_PUZZLE_TEST_KILLS", 2).min(40));
    let listed = |window: &Window| call(window, ListPhotos {}).unwrap().result.unwrap().photos;
    for kill in 0..kills {
        let folder = all.join(kill.to_string());
        fs::create_dir_all(&folder).unwrap();
        for number in 0..EACH {
            let colour = image::Rgb([6 * kill as u8, 6 * number as u8, 0]);
            let photo = picture::encode(&image::RgbImage::from_pixel(1600, 1200, colour));
            fs::write(folder.join(format!("{number}.jpg")), photo).unwrap();
        }
        window.drop_files(&[folder]);
        let added = || Some(window.view().window()?.arrivals.as_ref()?.added);
        let added = wait_for("a photo", || added().filter(|&added| added > 0));
        window.kill_and_reopen();
        assert!(listed(&window).len() >= kept + added);
        kept = listed(&window).len();
        assert_eq!(window.view().told, []);
    }
    window.drop_files(&[all]);
    window.wait("arrived");
    assert_eq!(listed(&window).len(), kills * EACH);
}

#[test]
fn a_kill_during_an_upgrade_loses_nothing() {
    let (mut rng, mut window, mut unfinished) =
        (ChaCha8Rng::seed_from_u64(9), Window::prepare(), 0);
    for kill in 0..crate::amount("CUSTOM_PUZZLE_TEST_KILLS", 2) {
        let (release, games) = [("1.0", 5), ("1.1", 6)][kill % 2];
        fs::remove_dir_all(window.data()).ok();
        testbed::copy_folder(
            &testbed::workspace().join("tests/fixtures").join(release).join("data"),
            &window.data(),
        );
        let (folder, mut app) = (
            store::DataFolder::new(&window.data()),
            Running::start(&mut window.command(window.app())),
        );
        // The usual pause between two looks would outlast the upgrade.
        while !folder.before_upgrade().exists() && !folder.stamp().exists() {
            assert!(app.0.try_wait().unwrap().is_none(), "the app has ended");
            std::thread::yield_now();
        }
        let process = app.0.id();
        let kill = || {
            [vec![process], descendants(process)]
                .concat()
                .into_iter()
                .for_each(|one| signal(one, "-KILL"))
        };
        kill_during(kill, &mut rng, || true);
        drop(app);
        unfinished += usize::from(!folder.stamp().exists());

        window.launch(&[]);
        let view = window.view();
        assert_eq!((view.told, view.in_progress), (Vec::new(), GameKind::ALL[..games].to_vec()));
        assert_eq!(reply(&window, QuestionSets {})[0].questions, 3);
        assert_eq!(reply(&window, ListPhotos {}).photos.len(), 1);
        assert!(!window.log().contains("] ERROR ["));
        window.kill();
    }
    eprintln!("{unfinished} kills came before the upgrade had finished");
}
