//! From a dropped or pasted file, through its preview, to a set.

use std::fs;

use api::{
    GameKind,
    commands::*,
    import::{KeyName, Layout, Role},
    questions::{Draft, Edit, Editing, Page},
};

use crate::{Commands, Computer};

#[tokio::test]
async fn a_mended_row_and_a_corrected_column_both_hold_in_either_order() {
    let text = "Question,Option 1,Option 2,Option 3,Option 4,Zqx\nSpain?,Seville,Bilbao,Bilbao,Madrid,It is so.\nPeru?,Cusco,Ica,Puno,Lima,";
    for (mends_first, by_column) in [(true, true), (true, false), (false, true), (false, false)] {
        let computer = Computer::at(GameKind::Millionaire).await;
        computer.app.paste_questions(PasteQuestions { text: text.into() }).await.unwrap();
        for is_mending in [mends_first, !mends_first] {
            let Page { epoch, rows, .. } = computer.page(&Editing::Import).await;
            let (mut draft, layout) = (
                rows[0].draft.clone(),
                computer.app.window().quiz_import.unwrap().layout.with(5, Role::Explanation),
            );
            if is_mending {
                draft.answers[2] = "Vigo".into();
                computer
                    .app
                    .edit_questions(EditQuestions {
                        editing: Editing::Import,
                        epoch,
                        edit: Edit::Change(0, draft),
                    })
                    .await
                    .unwrap();
            } else {
                let layout = if by_column {
                    layout.with(4, Role::Right)
                } else {
                    Layout { key: KeyName::new("answer-4"), ..layout }
                };
                computer.app.remap_import(RemapImport { layout }).await.unwrap();
            }
        }
        // A second file asks first.
        computer.app.paste_questions(PasteQuestions { text: quiz::TEMPLATE.into() }).await.unwrap();
        assert!(computer.app.window().quiz_import.unwrap().waiting.is_some());
        computer.app.swap_import(SwapImport { open: false }).await.unwrap();
        let spain = computer.drafts(&computer.keep(None).await).await.remove(0);
        assert_eq!(
            (spain.answers.join(" "), spain.right, &*spain.explanation),
            ("Seville Bilbao Vigo Madrid".into(), Some(3), "It is so.")
        );
    }
}

#[tokio::test]
async fn questions_dropped_on_the_opening_screen_or_on_a_room_open_their_preview() {
    for screen in [Some(GameKind::HOME), None] {
        let computer = Computer::at(GameKind::HOME).await;
        computer.app.attend(Attend { screen, covered: false }).await.unwrap();
        let file = computer.folder.path().join("set.csv");
        fs::write(&file, quiz::TEMPLATE).unwrap();
        computer.app.drop_files(vec![file]).await;
        assert_eq!(computer.app.window().quiz_import.unwrap().usable, 3);
        assert_eq!(computer.app.view().summons, screen.and(Some(GameKind::Millionaire)));
    }
}

#[tokio::test]
async fn questions_that_the_app_is_launched_with_open_their_preview() {
    let lines = ["1. Is it?", "A) yes", "B) no", "Answer: A"];
    let body = lines.map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")).concat();
    let template = quiz::TEMPLATE.as_bytes();
    for (name, bytes, usable) in [
        ("test.docx", testbed::word_document([&body, "", ""]), 1),
        ("set.zip", testbed::zipped(&[("set.csv", template)]), 3),
        ("set.csv", template.to_vec(), 3),
    ] {
        let computer = Computer::new();
        let file = computer.folder.path().join(name);
        fs::write(&file, bytes).unwrap();
        computer.app.launch_with(vec![file]).await;
        assert_eq!(computer.app.window().quiz_import.unwrap().usable, usable, "{name}");
        assert_eq!(computer.app.view().summons, Some(GameKind::Millionaire));
    }
}

#[tokio::test]
async fn a_row_is_mended_in_the_preview_and_a_second_import_replaces_or_joins_the_first() {
    let computer = Computer::at(GameKind::Millionaire).await;
    let file = computer.folder.path().join("Week 1.csv");
    fs::write(
        &file,
        "Question,A,B,Correct,Notes\nOne?,yes,no,A,x\nTwo?,yes,no,?,y\nThree?,yes,no,B,z",
    )
    .unwrap();
    computer.app.drop_files(vec![file.clone()]).await;
    let preview = computer.app.window().quiz_import.unwrap();
    assert_eq!((preview.usable, preview.faulty, preview.earlier), (2, 1, None));
    let Page { epoch, rows, .. } = computer.page(&Editing::Import).await;
    let edit = Edit::Change(1, Draft { right: Some(0), ..rows[1].draft.clone() });
    computer
        .app
        .edit_questions(EditQuestions { editing: Editing::Import, epoch, edit })
        .await
        .unwrap();
    let mut layout = preview.layout;
    layout.roles[4] = Role::Explanation;
    computer.app.remap_import(RemapImport { layout }).await.unwrap();
    let first = computer.keep(None).await;
    assert_eq!(computer.sets().await[0].questions, 3);

    for (replacing, titles) in
        [(Some(first.clone()), vec!["Week 1"]), (None, vec!["Week 1", "Week 1 (2)"])]
    {
        computer.app.drop_files(vec![file.clone()]).await;
        assert_eq!(computer.app.window().quiz_import.unwrap().earlier.unwrap().id, first);
        computer.keep(replacing).await;
        let sets = computer.sets().await;
        assert_eq!(sets.iter().map(|set| &*set.title).collect::<Vec<_>>(), titles);
        assert_eq!((&sets[0].id, sets[0].questions), (&first, 2));
    }
    let replaced = computer.app.question_library(QuestionLibrary {}).await.unwrap().deleted;
    assert_eq!(replaced[0].questions, 3);
    computer.edit(&first, Edit::Undo).await.unwrap();
    assert_eq!(computer.sets().await[0].questions, 3);
}

#[tokio::test]
async fn a_file_with_one_sudoku_opens_it_and_says_what_it_passed_over() {
    let computer = Computer::at(GameKind::Sudoku).await;
    let file = computer.folder.path().join("one.txt");
    let puzzle = sudoku::generate(api::sudoku::Level::Easy, &mut rand::rng());
    fs::write(&file, format!("For Sunday\n{puzzle}")).unwrap();
    computer.app.drop_files(vec![file]).await;
    let view = computer.app.view();
    assert!(!view.choosing);
    assert!(view.game.is_some());
    assert!(view.told[0].1.message.to_string().starts_with("Line 1 is not"));
}

#[tokio::test]
async fn a_file_that_is_marked_by_hand_keeps_the_questions_that_were_not_reached() {
    let computer = Computer::at(GameKind::Millionaire).await;
    let text = "Question,Option 1,Option 2\nOne?,yes,no\nTwo?,yes,no\nThree?,yes,no";
    computer.app.paste_questions(PasteQuestions { text: text.into() }).await.unwrap();
    let Page { epoch, rows, .. } = computer.page(&Editing::Import).await;
    let edit = Edit::Change(0, Draft { right: Some(1), ..rows[0].draft.clone() });
    computer
        .app
        .edit_questions(EditQuestions { editing: Editing::Import, epoch, edit })
        .await
        .unwrap();
    computer.keep(None).await;
    let set = computer.sets().await.remove(0);
    assert_eq!((set.questions, set.unfinished), (1, 2));
}
