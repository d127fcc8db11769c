//! Gifts and homework: what is written, how the page's backend plays it, and what comes back.

use std::{fs, io::Read, path::PathBuf};

use api::{
    AppView, ClassId, Error, GameKind, Move, OfGame, SetId, Spec, Takes, Worded,
    classes::Identity,
    commands::*,
    fragments, jigsaw, lesson,
    page::{BeginPage, Card, Gift, Stage},
    puzzle,
    questions::{Mark, Response},
    room::ReportEdit,
    sudoku,
};
use page::{Backend, Content, code::HandIn};

use crate::{Commands, Computer, gallery_jpeg, name};

const QUIZ: &str = "Red? {=red ~blue ~green}\n\nWord? {=colour}\n\nSum? {#4}";
const MESSAGE: &str = "<b>Many happy returns</b>";

pub fn content_of(html: &[u8]) -> Content {
    let html = String::from_utf8_lossy(html);
    let packed = html.split("custom-puzzle-content\">").nth(1).unwrap().split('<').next().unwrap();
    let (packed, mut json) = (data_encoding::BASE64.decode(packed.as_bytes()).unwrap(), Vec::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut json).unwrap();
    serde_json::from_slice(&json).unwrap()
}

/// A page's backend, with a clock in seconds.
struct Reader(Backend, u64);

impl Reader {
    fn begin(html: &[u8], pupil: Option<&str>, now: u64) -> Self {
        let mut reader = Self(Backend::open(content_of(html), None).unwrap(), now);
        reader.send(BeginPage { name: pupil.map(name), is_upright: false });
        reader
    }

    fn send<C: Command>(&mut self, command: C) -> AppView {
        let answer =
            self.0.answer(C::NAME, &serde_json::to_string(&command).unwrap(), self.1 * 1000);
        answer.result.unwrap();
        answer.view
    }

    fn play(&mut self, action: impl Into<Move>) -> AppView {
        let game = self.0.view().game.unwrap();
        self.send(Play { run: game.run, number: game.moves + 1, action: action.into() })
    }

    fn spread(&mut self) -> jigsaw::Spread {
        let ask = GetDetail { run: self.0.view().game.unwrap().run, kind: api::DetailKind::Whole };
        let answer = self.0.answer(GetDetail::NAME, &serde_json::to_string(&ask).unwrap(), 0);
        serde_json::from_value(answer.result.unwrap()["Whole"]["spread"].take()).unwrap()
    }

    /// Gives these answers, and the same again in the review.
    fn hand_in(mut self, [choice, word, sum]: [&str; 3]) -> String {
        while let Some(game) = self.0.view().game {
            let shown = &lesson::View::of(&game.position).unwrap().shown;
            self.play(lesson::Move::Answer(match &*shown.question.text {
                "Red?" => Response::Choice(shown.place_of(choice).unwrap()),
                "Word?" => Response::Typed(word.into()),
                _ => Response::Typed(sum.into()),
            }));
            self.play(lesson::Move::Next);
        }
        let Stage::HandIn { code, .. } = self.0.view().page().unwrap().stage.clone() else {
            panic!()
        };
        code
    }
}

impl Computer {
    fn wrap(&self, spec: impl Into<Spec>, takes: Takes, is_mystery: bool) -> Vec<u8> {
        let card = Card { greeting: "Hello".into(), message: MESSAGE.into(), is_mystery };
        let photo = takes.is_a_photo().then_some((gallery_jpeg(3), takes));
        self.app.gift_page(Gift { spec: spec.into(), card }, photo).unwrap()
    }

    async fn drop_bytes(&self, file: &str, bytes: &[u8]) -> String {
        let path: PathBuf = self.folder.path().join(file);
        fs::write(&path, bytes).unwrap();
        self.app.drop_files(vec![path]).await;
        self.app.view().told.last().map(|told| told.1.message.to_string()).unwrap_or_default()
    }

    async fn with_homework() -> (Self, SetId, ClassId, Vec<u8>) {
        let computer = Self::at(GameKind::Millionaire).await;
        let (app, pupils) =
            (&computer.app, ["Red Fox", "Sea Otter", "Grey Heron"].map(String::from));
        app.paste_questions(PasteQuestions { text: QUIZ.into() }).await.unwrap();
        let set =
            app.keep_import(KeepImport { title: "Week".into(), replacing: None }).await.unwrap();
        let class =
            app.new_class(NewClass { name: "7b".into(), pupils: pupils.into() }).await.unwrap();
        let document = Document::Homework { set: set.clone(), class: Some(class) };
        app.export(Export { document }).await.unwrap();
        let html = fs::read(computer.folder.path().join("Week 7b.html")).unwrap();
        (computer, set, class, html)
    }

    async fn collect(&self, text: String) -> String {
        let told = self.app.collect_homework(CollectHomework { text }).await.unwrap().told;
        told.iter().map(|told| told.message.to_string() + "\n").collect()
    }
}

#[tokio::test]
async fn the_same_moves_give_the_same_game_in_the_page_and_in_the_app() {
    let cut = jigsaw::Spec::Photo(jigsaw::Options { pieces: 6, turning: false });
    let squares = puzzle::Spec::Photo(puzzle::Level::Easy, Default::default());
    let specs: [(Spec, GameKind, Move); 4] = [
        (
            cut.into(),
            GameKind::Jigsaw,
            jigsaw::Move::Sort(Default::default(), jigsaw::Sorting::Edge).into(),
        ),
        (squares.into(), GameKind::Puzzle, puzzle::Move::Select(api::Cell(1)).into()),
        (
            fragments::Spec::Easy(api::Grid::nearest(3)).into(),
            GameKind::Fragments,
            fragments::Move::ToggleMarks.into(),
        ),
        (
            sudoku::Spec::Level(sudoku::Level::Easy).into(),
            GameKind::Sudoku,
            sudoku::Move::FillCandidates.into(),
        ),
    ];
    for (spec, game, action) in specs {
        let computer = Computer::at(game).await;
        let html = computer.wrap(spec, game.takes(), false);
        assert_eq!(computer.drop_bytes("gift.html", &html).await, "");
        computer.show(game).await;
        computer.play(action.clone()).await.unwrap();
        let in_page = Reader::begin(&html, None, 0).play(action).game.unwrap();
        // A picture is named by its file, and a sent puzzle has a title and limits of its own.
        let board = |position| {
            let mut json = serde_json::to_value(position).unwrap();
            let view = json.as_object_mut().unwrap().values_mut().next().unwrap();
            view.as_object_mut().unwrap().retain(|key, _| !["picture", "title"].contains(&&**key));
            json
        };
        assert_eq!(board(in_page.position), board(computer.game().position), "{game:?}");
    }
}

#[tokio::test]
async fn a_mystery_keeps_its_picture_and_message_for_the_finish_also_after_a_reload() {
    let spec = puzzle::Spec::Photo(
        puzzle::Level::Easy,
        puzzle::Options { no_turning: true, ..Default::default() },
    );
    let html = Computer::new().wrap(spec, Takes::Jpg, true);
    // Base64 may spell one word by chance, but has no spaces.
    assert!(!String::from_utf8_lossy(&html).contains("happy returns"));
    let (mut reader, picture) =
        (Reader::begin(&html, None, 0), content_of(&html).pictures.pop_first());
    let whole = picture.unwrap().0.whole_path();
    for cell in (0..4).map(api::Cell) {
        let view = reader.play(puzzle::Move::Select(cell));
        assert!(!format!("{view:?}").contains("happy") && reader.0.image(&whole).is_none());
        assert!(reader.0.image(&format!("{whole}/2/0")).is_some());
        reader.play(puzzle::Move::Drop { piece: cell, slot: cell });
        reader.0 = Backend::open(content_of(&html), reader.0.take_unsaved().as_deref()).unwrap();
    }
    let finish = Stage::Unwrapped { message: MESSAGE.into(), seconds: 0 };
    assert_eq!(reader.0.view().page().unwrap().stage, finish);
    assert!(reader.0.image(&whole).is_some());
}

#[tokio::test]
async fn a_jigsaw_is_laid_out_for_an_upright_screen_and_stays_so_after_a_reload() {
    let computer = Computer::new();
    for pieces in [12, 24, 48] {
        let spec = jigsaw::Spec::Photo(jigsaw::Options { pieces, turning: false });
        let html = computer.wrap(spec, Takes::WholePhoto, false);
        let mut reader = Reader::begin(&html, None, 0);
        let wide = reader.spread();
        let game = reader.send(BeginPage { name: None, is_upright: true }).game.unwrap();
        let (view, upright) = (jigsaw::View::of(&game.position).unwrap(), reader.spread());
        assert!(view.is_unseen && !view.can_undo && game.moves == 0);

        let (frame, radius) = (view.layout.frame(), view.layout.radius());
        let covered = |spread: &jigsaw::Spread| -> Vec<_> {
            spread.ids().map(|piece| spread.extent(piece).grown(radius)).collect()
        };
        let width_on_a_phone = |spread| {
            let size = covered(spread).into_iter().fold(frame, jigsaw::Area::union).size();
            size.0.max(size.1 * 3 / 4)
        };
        assert!(width_on_a_phone(&upright) * 5 < width_on_a_phone(&wide) * 4, "{pieces}");
        let mut taken = vec![frame];
        for area in covered(&upright) {
            assert!(taken.iter().all(|other| other.overlap(area).is_none()), "{pieces}");
            taken.push(area);
        }

        reader.0 = Backend::open(content_of(&html), reader.0.take_unsaved().as_deref()).unwrap();
        assert_eq!(reader.spread(), upright);
    }
}

#[tokio::test]
async fn a_gift_holds_the_framed_square_alone() {
    let computer = Computer::at(GameKind::Puzzle).await;
    let wide = picture::encode(&picture::gallery::PICTURES[0].drawn((900, 300)));
    let tagged = [&wide[..2], &[0xff, 0xfe, 0, 8], b"secret", &wide[2..]].concat();
    computer.drop_bytes("photo.jpg", &tagged).await;
    let spec = puzzle::Spec::Photo(puzzle::Level::Easy, Default::default()).into();
    let document = Document::Gift(Gift { spec, card: Card::default() });
    computer.app.export(Export { document }).await.unwrap();
    let content =
        content_of(&fs::read(computer.folder.path().join("A puzzle for you.html")).unwrap());
    let shown = computer.app.view().draft.photo.unwrap().picture;
    assert_eq!(Vec::from_iter(content.pictures.keys()), [&shown]);
    assert!(!String::from_utf8_lossy(&content.jpeg(&shown).unwrap()).contains("secret"));
}

#[tokio::test]
async fn a_page_that_is_cut_short_or_changed_is_refused() {
    let computer = Computer::at(GameKind::Sudoku).await;
    let html = computer.wrap(sudoku::Spec::Level(sudoku::Level::Easy), Takes::Nothing, false);
    let mut changed = html.clone();
    changed[html.len() - 60] ^= 2;
    for bytes in [&html[..html.len() - 40], &changed] {
        assert!(computer.drop_bytes("gift.html", bytes).await.contains("damaged or cut short"));
    }
    assert!(computer.app.view().game.is_none());
}

#[tokio::test]
async fn codes_are_marked_by_the_set_as_it_was_and_each_counts_once() {
    let (mut computer, set, class, html) = Computer::with_homework().await;
    let code = |pupil, now, answers| Reader::begin(&html, Some(pupil), now).hand_in(answers);
    let (first, second) =
        (code("fox", 10, ["blue", "colour", "5"]), code("Red Fox", 20, ["red", "colour", "4"]));
    let otter = code("Sea Otter", 30, ["red", "Colour", "4"]);

    computer.app.remove_question_set(RemoveQuestionSet { id: set }).await.unwrap();

    let said = computer.collect(format!("[10:02] me: {second} and again {second}, bye")).await;
    assert!(said.contains("One result") && said.contains("counted once: Red Fox"), "{said}");
    computer.reopen(GameKind::Millionaire).await;
    let stranger =
        HandIn { tag: 1, finished_at: 0, name: name("Owl"), responses: Vec::new() }.code();
    let said = computer.collect(format!("{first}\n{otter} {stranger} {} !", &otter[..30])).await;
    for part in ["2 results", "more than once: Red Fox", "does not have: Owl", &otter[..20]] {
        assert!(said.contains(part), "{part}: {said}");
    }
    assert!(computer.drop_bytes("code.txt", otter.as_bytes()).await.contains("counted once"));

    let term = computer.app.term(GetTerm { id: class, page: 0 }).await.unwrap();
    let results: Vec<_> = term.rows.iter().map(|row| (row.average, row.absences)).collect();
    assert_eq!(results, [(Some(33), 0), (Some(100), 0), (None, 0)]);
    assert_eq!(term.rows[2].attendance, [api::classes::Attendance::NotHandedIn]);
    let id = term.sittings[0].entry.id;
    let report = computer.app.room_report(RoomReport { id }).await.unwrap().report;
    let red = report.questions.iter().position(|it| it.question.text == "Red?").unwrap();
    let rows =
        report.pupils.iter().map(|it| (it.earlier, it.marks[red], it.responses[red].as_deref()));
    let right = |earlier| (earlier, Mark::Right, Some("red"));
    assert_eq!(Vec::from_iter(rows), [(0, Mark::Wrong, Some("blue")), right(1), right(0)]);

    // The first was somebody else after all.
    let edit = ReportEdit::Identify(0, Identity::Visitor);
    computer.app.edit_report(EditReport { id, edit }).await.unwrap();
    let term = computer.app.term(GetTerm { id: class, page: 0 }).await.unwrap();
    assert_eq!(term.rows[0].average, Some(100));
    // Two pupils typed the same name.
    computer.collect(code("Sea Otter", 40, ["blue", "colour", "4"])).await;
    let report = computer.app.room_report(RoomReport { id }).await.unwrap().report;
    let later = report.pupils.iter().position(|pupil| pupil.earlier > 0).unwrap();
    let edit = ReportEdit::Identify(later, Identity::Pupil(term.class.pupils[2].id));
    computer.app.edit_report(EditReport { id, edit }).await.unwrap();
    let rows = computer.app.term(GetTerm { id: class, page: 0 }).await.unwrap().rows;
    assert_eq!([rows[1].average, rows[2].average], [Some(100), Some(67)]);

    computer.app.delete_room_report(DeleteRoomReport { id }).await.unwrap();
    assert!(computer.collect(otter).await.contains("One result"));
    assert_eq!(computer.app.room_reports(RoomReports {}).await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_second_computer_takes_homework_as_a_set_and_then_its_codes() {
    let (html, other) = (Computer::with_homework().await.3, Computer::at(GameKind::Puzzle).await);
    let code = Reader::begin(&html, Some("=Owl"), 0).hand_in(["red", "x", "4"]);
    assert!(other.collect(code.clone()).await.contains("does not have"));
    other.drop_bytes("homework.html", &html).await;
    assert_eq!(other.app.view().window().unwrap().quiz_import.as_ref().unwrap().usable, 3);
    assert!(other.collect(code).await.contains("filed under “Week”"));
    let nothing = other.app.collect_homework(CollectHomework { text: "hello".into() }).await;
    assert!(
        matches!(nothing, Err(error @ Error::Page(_)) if error.message().to_string().contains("no code"))
    );
}

#[tokio::test]
async fn codes_are_not_filed_over_a_report_from_a_newer_release() {
    let (mut computer, _, _, html) = Computer::with_homework().await;
    let code = |pupil| Reader::begin(&html, Some(pupil), 0).hand_in(["red", "colour", "4"]);
    computer.collect(code("Red Fox")).await;
    let report = computer.files("reports", ".json").remove(0);
    fs::write(&report, r#"{"version":99}"#).unwrap();
    computer.reopen(GameKind::Millionaire).await;
    assert!(
        computer.app.collect_homework(CollectHomework { text: code("Sea Otter") }).await.is_err()
    );
    assert_eq!(fs::read_to_string(report).unwrap(), r#"{"version":99}"#);
}
