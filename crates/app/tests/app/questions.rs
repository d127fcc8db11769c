use std::fs;

use api::{
    Error, GameKind, Missing, OfGame, Ranking, SetId,
    commands::*,
    lesson,
    millionaire::{self, Mode},
    questions::{Draft, Edit, Editing, Filter, Page, SetEntry},
};
use proptest::prelude::*;

use crate::{Commands, Computer};

fn draft(number: usize) -> Draft {
    let answers = ["yes", "no", "never"].map(str::to_owned).into();
    Draft { question: format!("Is it {number}?"), answers, right: Some(0), ..Draft::default() }
}

impl Computer {
    pub async fn page(&self, editing: &Editing) -> Page {
        self.app
            .question_page(QuestionPage { editing: editing.clone(), filter: Filter::default() })
            .await
            .unwrap()
    }

    pub async fn drafts(&self, id: &SetId) -> Vec<Draft> {
        self.page(&Editing::Set(id.to_owned()))
            .await
            .rows
            .into_iter()
            .map(|row| row.draft)
            .collect()
    }

    pub async fn edit(&self, id: &SetId, edit: Edit) -> Result<Option<usize>, Error> {
        let editing = Editing::Set(id.to_owned());
        self.app
            .edit_questions(EditQuestions { epoch: self.page(&editing).await.epoch, editing, edit })
            .await
    }

    async fn write_set(&self, count: usize) -> SetId {
        let id =
            self.app.new_question_set(NewQuestionSet { title: "Mine/4".into() }).await.unwrap();
        for number in 0..count {
            self.edit(&id, Edit::Insert(number, draft(number))).await.unwrap();
        }
        id
    }

    pub async fn sets(&self) -> Vec<SetEntry> {
        self.app.question_sets(QuestionSets {}).await.unwrap()
    }

    pub async fn keep(&self, replacing: Option<SetId>) -> SetId {
        let title = self.app.window().quiz_import.unwrap().title;
        self.app.keep_import(KeepImport { title, replacing }).await.unwrap()
    }

    async fn open_question(&self, question: Option<(SetId, usize)>) {
        self.app.attend(Attend { screen: None, covered: false }).await.unwrap();
        self.app.attend_questions(AttendQuestions { open: true, question }).await.unwrap();
    }

    /// Returns the ranking of the 50 points.
    async fn reach_the_first_milestone(&self, set: &SetId) -> Ranking {
        self.show(GameKind::Millionaire).await;
        self.app
            .begin(api::millionaire::Spec { mode: Mode::Ranked, set: Some(set.clone()) })
            .await
            .unwrap();
        for _ in 0..5 {
            let view = millionaire::View::of(&self.game().position).unwrap().clone();
            let right = view.shown.place_of("yes");
            self.play(
                millionaire::Move::Answer(api::questions::Response::Choice(right.unwrap())).into(),
            )
            .await
            .unwrap();
            self.play(millionaire::Move::Next.into()).await.unwrap();
        }
        self.game().outcome.unwrap().ranking
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn any_edits_are_saved_undone_and_redone(edits in prop::collection::vec((0..5, 0..5_usize, 0..5_usize), 1..16)) {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut computer = Computer::new();
            let id = computer.write_set(3).await;
            for (kind, one, other) in edits {
                let edit = match kind {
                    0 => Edit::Insert(one, draft(other + 10)),
                    1 => Edit::Change(one, draft(other + 20)),
                    2 => Edit::Remove(one),
                    3 => Edit::Move { from: one, to: other },
                    _ => Edit::Undo,
                };
                let before = computer.drafts(&id).await;
                if computer.edit(&id, edit).await.is_err() {
                    assert_eq!(computer.drafts(&id).await, before);
                }
            }
            let edited = computer.drafts(&id).await;
            let mut steps = 0;
            while computer.edit(&id, Edit::Undo).await.is_ok() {
                steps += 1;
            }
            assert_eq!(computer.drafts(&id).await, []);
            for _ in 0..steps {
                computer.edit(&id, Edit::Redo).await.unwrap();
            }
            computer.reopen(GameKind::Millionaire).await;
            assert_eq!(computer.drafts(&id).await, edited);
        });
    }
}

#[tokio::test]
async fn an_edit_made_on_an_older_list_changes_nothing() {
    let computer = Computer::new();
    let id = computer.write_set(3).await;
    let editing = Editing::Set(id.clone());
    let remove = EditQuestions {
        epoch: computer.page(&editing).await.epoch,
        editing,
        edit: Edit::Remove(0),
    };
    computer.app.edit_questions(remove.clone()).await.unwrap();
    assert_eq!(computer.app.edit_questions(remove).await, Err(Missing::Question.into()));
    let left = computer.drafts(&id).await.into_iter().map(|draft| draft.question);
    assert!(left.eq(["Is it 1?", "Is it 2?"]));
}

#[tokio::test]
async fn an_edited_set_has_a_new_ranking_and_keeps_its_history() {
    let computer = Computer::at(GameKind::Millionaire).await;
    let id = computer.write_set(5).await;
    let first = computer.reach_the_first_milestone(&id).await;
    computer.edit(&id, Edit::Rename("Renamed".into())).await.unwrap();
    computer.edit(&id, Edit::Insert(0, Draft::default())).await.unwrap();
    assert_eq!(
        Ranking::from(millionaire::Contest(computer.sets().await.remove(0).content)).key,
        first.key,
        "a title and an unfinished question do not count"
    );
    computer.edit(&id, Edit::Change(0, draft(9))).await.unwrap();
    let second = computer.reach_the_first_milestone(&id).await;
    assert_ne!(second.key, first.key);
    let history = computer.history(&second).await;
    assert_eq!((history.played, history.best), (2, Some(100)));
    computer.edit(&id, Edit::Change(0, draft(8))).await.unwrap();
    let listed = computer.app.rankings(Rankings {}).await.unwrap();
    let names: Vec<_> = listed
        .iter()
        .map(|ranking| &*ranking.name)
        .filter(|name| name.starts_with("Renamed"))
        .collect();
    assert_eq!(names, ["Renamed", "Renamed · 1", "Renamed · 2"]);
}

#[tokio::test]
async fn a_set_of_release_1_0_keeps_its_ranking_through_an_edit_that_is_undone() {
    let mut computer = crate::formats::released();
    computer.reopen(GameKind::Millionaire).await;
    let set = computer.sets().await.remove(0);
    let released = set.content.clone();
    assert_eq!(released.as_str(), set.id.as_str());
    let mut easier = computer.drafts(&set.id).await.remove(0);
    easier.answers[1] = "Something silly".into();
    computer.edit(&set.id, Edit::Change(0, easier)).await.unwrap();
    assert_ne!(computer.sets().await[0].content, released);
    computer.edit(&set.id, Edit::Undo).await.unwrap();
    assert_eq!(computer.sets().await, std::slice::from_ref(&set));

    // The fixture was imported from the template.
    let document = Document::QuestionSet { id: set.id, with_pictures: false };
    computer.app.export(Export { document }).await.unwrap();
    fs::write(computer.folder.path().join("again.csv"), quiz::TEMPLATE).unwrap();
    for name in ["again", &set.title] {
        let other = Computer::at(GameKind::Millionaire).await;
        other.app.drop_files(vec![computer.folder.path().join(format!("{name}.csv"))]).await;
        other.keep(None).await;
        assert_eq!(other.sets().await[0].content, released, "{name}");
    }
}

#[tokio::test]
async fn a_set_with_a_picture_reaches_another_computer_and_outlasts_its_deletion() {
    let mut computer = Computer::at(GameKind::Millionaire).await;
    let id = computer.write_set(2).await;
    computer.edit(&id, Edit::Insert(2, Draft { right: None, ..draft(2) })).await.unwrap();
    computer.open_question(Some((id.clone(), 1))).await;
    computer.app.drop_files(vec![computer.photo(0)]).await;
    let drafts = computer.drafts(&id).await;
    let picture = drafts[1].picture.clone().unwrap().whole_path();
    for with_pictures in [false, true] {
        let document = Document::QuestionSet { id: id.clone(), with_pictures };
        assert_eq!(computer.app.export(Export { document }).await, Ok(true));
    }
    let [csv, zip] = ["Mine-4.csv", "Mine-4.zip"].map(|name| computer.folder.path().join(name));

    let other = Computer::new();
    other.open_question(None).await;
    other.app.drop_files(vec![csv.clone()]).await;
    let concerns = other.app.window().quiz_import.unwrap().concerns;
    assert!(concerns[0].to_string().contains("a picture that the file does not carry"));
    other.app.drop_files(vec![zip]).await;
    let unnamed = |drafts: Vec<Draft>| {
        drafts
            .into_iter()
            .map(|draft| Draft { id: Default::default(), ..draft })
            .collect::<Vec<_>>()
    };
    assert_eq!(unnamed(other.drafts(&other.keep(None).await).await), unnamed(drafts.clone()));
    assert_eq!(other.app.picture(&picture), computer.app.picture(&picture));
    assert_eq!(other.sets().await[0].content, computer.sets().await[0].content);
    other.app.drop_files(vec![csv]).await;
    assert_eq!(unnamed(other.drafts(&other.keep(None).await).await), unnamed(drafts.clone()));

    computer.app.remove_question_set(RemoveQuestionSet { id: id.clone() }).await.unwrap();
    computer.reopen(GameKind::Millionaire).await;
    assert_eq!(computer.sets().await, []);
    // It clears away the pictures that nothing needs.
    computer.forget(api::PictureId::of(b"")).await;
    computer.app.restore_question_set(RestoreQuestionSet { id: id.clone() }).await.unwrap();
    assert_eq!(computer.drafts(&id).await, drafts);
    assert!(computer.app.picture(&picture).is_some());
}

#[tokio::test]
async fn a_set_is_kept_with_its_pictures_or_not_at_all() {
    let mut computer = Computer::at(GameKind::Millionaire).await;
    let (file, pictures) =
        (computer.folder.path().join("set.zip"), computer.config.folder.pictures());
    let sheet = b"Question,A,B,Correct,Picture\nOne?,p,q,A,0.jpg\nTwo?,r,s,B,1.jpg";
    fs::write(
        &file,
        testbed::zipped(&[
            ("set.csv", sheet),
            ("0.jpg", crate::gallery_jpeg(0)),
            ("1.jpg", crate::gallery_jpeg(1)),
        ]),
    )
    .unwrap();
    // Nothing can be written into a folder that is a file.
    fs::remove_dir_all(&pictures).ok();
    fs::write(&pictures, "").unwrap();
    computer.app.drop_files(vec![file]).await;
    assert!(
        computer
            .app
            .keep_import(KeepImport { title: "Set".into(), replacing: None })
            .await
            .is_err()
    );
    assert_eq!(computer.sets().await, []);

    fs::remove_file(&pictures).unwrap();
    computer.forget(api::PictureId::of(b"")).await;
    let id = computer.keep(None).await;
    computer.reopen(GameKind::Millionaire).await;
    let kept = computer
        .drafts(&id)
        .await
        .into_iter()
        .filter_map(|draft| computer.app.picture(&draft.picture?.whole_path()));
    assert_eq!(kept.count(), 2);
}

#[tokio::test]
async fn a_lesson_keeps_its_questions_and_pictures_when_its_set_is_gone() {
    let mut computer = Computer::at(GameKind::Millionaire).await;
    let id = computer.write_set(2).await;
    computer.open_question(Some((id.clone(), 1))).await;
    computer.app.drop_files(vec![computer.photo(0)]).await;
    computer.show(GameKind::Millionaire).await;
    computer
        .app
        .begin(api::lesson::Spec {
            set: Some(id.clone()),
            selection: Default::default(),
            is_practice: false,
        })
        .await
        .unwrap();
    for action in [lesson::Move::Answer(api::questions::Response::Choice(0)), lesson::Move::Next] {
        computer.play(action.into()).await.unwrap();
    }
    fs::remove_file(computer.files("questions", id.as_str()).remove(0)).unwrap();
    computer.reopen(GameKind::Millionaire).await;
    computer.forget(api::PictureId::of(b"")).await;
    let shown = lesson::View::of(&computer.game().position).unwrap().shown.clone();
    assert_eq!(shown.question.text, "Is it 1?");
    assert!(computer.app.picture(&shown.picture.unwrap().whole_path()).is_some());
}

#[tokio::test]
async fn edits_outlast_a_kill_a_torn_line_and_damage_to_the_set() {
    let mut computer = Computer::at(GameKind::Millionaire).await;
    let id = computer.write_set(3).await;
    let file = computer.config.folder.question_sets().join(format!("{id}.json"));
    let (edits, whole) = (file.with_added_extension("edits"), fs::read(&file).unwrap());
    computer.edit(&id, Edit::Change(1, draft(7))).await.unwrap();
    assert_eq!(fs::read(&file).unwrap(), whole);
    let drafts = computer.drafts(&id).await;

    fs::write(&edits, [fs::read(&edits).unwrap(), b"12345678 {\"Remo".into()].concat()).unwrap();
    computer.reopen(GameKind::Millionaire).await;
    assert_eq!((computer.drafts(&id).await, computer.warnings()), (drafts, String::new()));

    computer.edit(&id, Edit::Remove(0)).await.unwrap();
    let drafts = computer.drafts(&id).await;
    fs::write(&file, "{").unwrap();
    computer.reopen(GameKind::Millionaire).await;
    assert_eq!(computer.drafts(&id).await, drafts);
    assert!(computer.warnings().contains("The last good version is back"));
}

#[tokio::test]
async fn stored_signs_stay_text_until_a_formula_is_typed() {
    let computer = Computer::new();
    let id = computer.write_set(0).await;
    let asking = |text: &str| Draft { question: text.into(), ..draft(0) };
    computer.edit(&id, Edit::Insert(0, asking("$x$"))).await.unwrap();
    for (text, formulas) in [("Is $x$", 0), (r"Is $x$ \(y\)", 1)] {
        computer.edit(&id, Edit::Change(0, asking(text))).await.unwrap();
        assert_eq!(computer.page(&Editing::Set(id.clone())).await.rows[0].typeset.len(), formulas);
    }
}

#[tokio::test]
async fn a_picture_that_arrives_while_typing_stays_and_so_does_the_text() {
    let computer = Computer::new();
    let id = computer.write_set(1).await;
    let editing = Editing::Set(id.clone());
    let epoch = computer.page(&editing).await.epoch;
    computer.open_question(Some((id.clone(), 0))).await;
    computer.app.drop_files(vec![computer.photo(0)]).await;
    computer
        .app
        .edit_questions(EditQuestions { editing, epoch, edit: Edit::Change(0, draft(5)) })
        .await
        .unwrap();
    let typed = computer.drafts(&id).await.remove(0);
    assert_eq!((&*typed.question, typed.picture.is_some()), ("Is it 5?", true));
}

#[tokio::test]
async fn only_a_missed_question_is_practised_and_not_again_that_day() {
    let computer = Computer::at(GameKind::Millionaire).await;
    let set = Some(computer.write_set(3).await);
    let lesson =
        |is_practice| lesson::Spec { set: set.clone(), selection: Default::default(), is_practice };
    let answer = async |text: &str| {
        let shown = lesson::View::of(&computer.game().position).unwrap().shown.clone();
        let response = api::questions::Response::Choice(shown.place_of(text).unwrap());
        for action in [lesson::Move::Answer(response), lesson::Move::Next] {
            computer.play(action.into()).await.unwrap();
        }
        shown.question.text
    };
    let nothing = Some(api::questions::QuizError::NothingToPractise.into());
    assert_eq!(computer.app.begin(lesson(true)).await.err(), nothing);
    computer.app.begin(lesson(false)).await.unwrap();
    for text in ["yes", "no", "yes", "yes"] {
        answer(text).await;
    }
    computer.app.begin(lesson(true)).await.unwrap();
    assert_eq!((&*answer("yes").await, computer.game().over), ("Is it 1?", true));
    assert_eq!(computer.app.begin(lesson(true)).await.err(), nothing);
}
