//! Writes what a release stores, once, for the tests in `formats`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use api::{
    GameKind, Language, Theme,
    commands::*,
    page::{Card, Gift},
    questions::{Edit, Response},
    rabbit::Character,
    sudoku,
};
use page::code::HandIn;

use crate::{Commands, Computer, formats::fixtures, name, player};

impl Computer {
    async fn leave_what_1_1_added(&self) {
        let app = &self.app;
        let picture = self.draft().await.recent.remove(0);
        self.share(&picture, api::Sharing::AsShown).await;
        self.show(GameKind::Jigsaw).await;
        app.use_picture(UsePicture { picture: api::gallery::PICTURES[3].id() }).await.unwrap();
        self.start_jigsaw(12).await.unwrap();
        self.join(2).await;
        self.switch_to("Kid").await;
        app.set_language(SetLanguage { language: Language::from_tag("de") }).await.unwrap();
        self.show(GameKind::Sudoku).await;
        self.start_sudoku(sudoku::Spec::Small(sudoku::Size::Six)).await;
        let all = sudoku::Size::Six.cells().collect();
        self.play(sudoku::Move::Write(all, sudoku::Ink::Colour(3)).into()).await.unwrap();
        self.show(GameKind::Millionaire).await;
        app.begin(api::lesson::Spec {
            set: None,
            selection: Default::default(),
            is_practice: false,
        })
        .await
        .unwrap();
        self.play(api::lesson::Move::Answer(api::questions::Response::Choice(0)).into())
            .await
            .unwrap();
        app.set_avatar(SetAvatar { name: name("Kid"), avatar: Some(Character::ALL[0]) })
            .await
            .unwrap();
        self.switch_to("Player").await;
    }

    async fn leave_what_2_0_added(&self, out: &Path) {
        let app = &self.app;
        let export = async |document, written: &str, name: &str| {
            app.export(Export { document }).await.unwrap();
            fs::copy(self.folder.path().join(written), out.join(name)).unwrap();
            fs::remove_file(self.folder.path().join(written)).unwrap();
        };
        app.paste_questions(PasteQuestions { text: testbed::EVERY_KIND.into() }).await.unwrap();
        let id =
            app.keep_import(KeepImport { title: "Kinds".into(), replacing: None }).await.unwrap();
        self.edit(&id, Edit::Language(Some("en".into()))).await.unwrap();
        let pupils = vec!["Red Fox".into(), "Sea Otter".into()];
        let class = app.new_class(NewClass { name: "7b".into(), pupils }).await.unwrap();
        export(
            Document::QuestionSet { id: id.clone(), with_pictures: false },
            "Kinds.csv",
            "set.csv",
        )
        .await;
        export(
            Document::Homework { set: id, class: Some(class) },
            "Kinds 7b.html",
            "homework.html",
        )
        .await;

        let page::Holds::Homework(homework) =
            crate::pages::content_of(&fs::read(out.join("homework.html")).unwrap()).holds
        else {
            panic!("no homework")
        };
        let code = |pupil| {
            let keys = homework
                .questions
                .iter()
                .map(|question| question.kind.key().unwrap_or(Response::Choice(0)));
            HandIn {
                tag: homework.tag,
                finished_at: 1_798_000_000,
                name: name(pupil),
                responses: keys.collect(),
            }
            .code()
        };
        app.collect_homework(CollectHomework { text: code("fox") }).await.unwrap();
        fs::write(out.join("code.txt"), code("otter")).unwrap();

        let card =
            Card { greeting: "Hello".into(), message: "Well done".into(), is_mystery: false };
        let spec = sudoku::Spec::Level(sudoku::Level::Easy).into();
        export(Document::Gift(Gift { spec, card }), "A puzzle for you.html", "gift.html").await;

        // One of many, which has only its original yet.
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.jpg"), picture::thumbnail(crate::gallery_jpeg(2)).unwrap())
            .unwrap();
        self.show(GameKind::Puzzle).await;
        app.choose(Choose { choosing: true }).await.unwrap();
        app.drop_files(vec![folder.path().into()]).await;
    }
}

/// Each game has a move that only its journal holds. The file beside it has what a launch shows.
async fn write_killed_runs(out: &Path) {
    let computer = Computer::new();
    computer.play_everything().await;
    computer.show(GameKind::Puzzle).await;
    computer.app.use_picture(UsePicture { picture: api::gallery::PICTURES[3].id() }).await.unwrap();
    computer.app.begin(crate::easy_puzzle()).await.unwrap();
    computer.show(GameKind::Jigsaw).await;
    computer.start_jigsaw(12).await.unwrap();
    computer.join(2).await;
    for game in GameKind::ALL {
        computer.show(game).await;
        computer.play(api::Move::Resume).await.ok();
        let action: Option<api::Move> = match game {
            GameKind::Puzzle => {
                Some(api::puzzle::Move::Select(computer.puzzle().loose[0].cell).into())
            }
            GameKind::Fragments => {
                Some(api::fragments::Move::Swap(api::Cell(0), api::Cell(1)).into())
            }
            GameKind::Sudoku => Some(sudoku::Move::Undo.into()),
            GameKind::Rabbit => Some(api::rabbit::Move::Play.into()),
            GameKind::Millionaire => {
                Some(api::millionaire::Move::Use(api::millionaire::Lifeline::Audience).into())
            }
            _ => None,
        };
        match action {
            Some(action) => computer.play(action).await.unwrap(),
            None => computer.join(1).await,
        }
        let is_needed = |file: &&PathBuf| {
            let name = file.to_string_lossy();
            if file.starts_with("saves") {
                name.contains(game.slug())
            } else {
                file.starts_with("players") || name == "settings.json"
            }
        };
        for file in testbed::files_under(computer.folder.path()).iter().filter(is_needed) {
            let copy = out.join(game.slug()).join(file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(computer.folder.path().join(file), copy).unwrap();
        }
        let mut again = Computer::left_by(&out.join(game.slug()));
        again.reopen(game).await;
        fs::write(
            out.join(format!("{}.json", game.slug())),
            serde_json::to_vec(&again.game()).unwrap(),
        )
        .unwrap();
    }
}

#[tokio::test]
#[ignore = "writes the fixtures of a new release"]
async fn write_the_fixtures_of_this_release() {
    let out = fixtures(&format!(
        "{}.{}",
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR")
    ));
    fs::create_dir_all(out.parent().unwrap())
        .and_then(|()| fs::create_dir(&out))
        .expect("a release's fixtures are written once");
    write_killed_runs(&out.join("killed")).await;
    let computer = Computer::new();
    let (app, scratch) = (&computer.app, |name: &str| computer.folder.path().join(name));
    app.set_preferences(SetPreferences {
        preferences: api::Preferences { theme: Theme::Dark, ..Default::default() },
    })
    .await
    .unwrap();
    app.register(Register {
        name: player(),
        password: "fixture password".into(),
        email: String::new(),
    })
    .await
    .unwrap();
    app.start_as(StartAs { name: player(), spec: crate::daily_puzzle().into() }).await.unwrap();
    computer.start_puzzle(0).await;
    computer.place(4).await;
    computer.results().await;
    fs::rename(computer.send_puzzle().await.unwrap(), out.join("sent.zip")).unwrap();
    computer.play_everything().await;
    computer.leave_what_1_1_added().await;

    let manifest = picture::pack::Manifest::new(
        "Fixture".into(),
        api::message!(credit_gallery).to_string(),
        api::Grid::nearest(3),
        None,
    );
    fs::write(
        out.join("pack.zip"),
        picture::pack::build(&manifest, &picture::thumbnail(crate::gallery_jpeg(1)).unwrap())
            .unwrap(),
    )
    .unwrap();
    fs::write(
        out.join("join.json"),
        records::Address::parse("mysql://fixture:fixture@127.0.0.1:1/fixture")
            .unwrap()
            .to_join_file(),
    )
    .unwrap();
    fs::write(scratch("set.csv"), quiz::TEMPLATE).unwrap();
    app.drop_files(vec![scratch("set.csv")]).await;
    app.keep_import(KeepImport { title: "Fixture".into(), replacing: None }).await.unwrap();
    for file in ["pack.zip", "join.json"] {
        app.launch_with(vec![out.join(file)]).await;
    }

    computer.leave_what_2_0_added(&out).await;
    crate::room::write_killed_rooms(&out.join("rooms")).await;
    let computer = crate::room::after_a_quiz(computer).await;
    // Closing the last connection folds the write-ahead log into the database file.
    let Computer { app, folder, .. } = computer;
    app.close().await;
    for name in ["set.csv", "photo 0.jpg"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    testbed::copy_folder(folder.path(), &out.join("data"));
}
