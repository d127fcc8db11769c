//! The commands as a page written for 1.0 sends them: JSON in, and JSON out.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use api::{AppView, Error, Preferences, commands::Command};
use app::{App, Config, DataFolder, Host};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

/// Sends a command its request as JSON, and gives its reply as JSON.
macro_rules! send {
    ($computer:expr, $name:ident, $request:tt) => {
        $computer
            .app
            .$name(serde_json::from_value(json!($request)).unwrap())
            .await
            .map(|reply| json!(reply))
    };
}

/// A desktop with no window, and with only the methods that 1.0 requires.
struct Desktop {
    staging: PathBuf,
}

impl Host for Desktop {
    fn stage(&self, document: Map<String, Value>) -> io::Result<()> {
        fs::write(&self.staging, serde_json::to_vec(&document)?)
    }

    fn show(&self, _: AppView) {}

    fn apply(&self, _: Preferences) {}

    fn come_forward(&self) {}

    fn open_link(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn pick_file(&self, _: &str, _: &[&str]) -> Option<PathBuf> {
        None
    }

    fn pick_destination(&self, _: &Path) -> Option<PathBuf> {
        None
    }
}

struct Computer {
    app: App,
    _data: TempDir,
}

impl Computer {
    /// A new data folder, with Ada at a game's screen.
    async fn at(screen: &str) -> Self {
        let data = TempDir::new().unwrap();
        let config = Config::in_folder(DataFolder::new(data.path()));
        let host = Arc::new(Desktop { staging: config.folder.staging() });
        let computer = Self { app: App::open(config, host), _data: data };
        send!(computer, attend, { "screen": screen, "covered": false }).unwrap();
        send!(computer, switch_player, { "name": "Ada" }).unwrap();
        computer
    }

    async fn with_easy_puzzle() -> Self {
        let computer = Self::at("Puzzle").await;
        let options = json!({ "guide": "Normal", "hide_clock": false });
        send!(computer, use_picture, { "picture": "balloons" }).unwrap();
        send!(computer, start_puzzle, { "name": "Ada", "level": "Easy", "options": options })
            .unwrap();
        computer
    }

    fn view(&self) -> Value {
        json!(self.app.view())
    }

    fn game(&self) -> Value {
        self.view()["game"].clone()
    }

    fn table(&self, game: &str) -> Value {
        self.game()["table"][game].clone()
    }

    async fn play(&self, action: Value) -> Result<Value, Error> {
        let game = self.game();
        let number = game["moves"].as_u64().unwrap() + 1;
        send!(self, play, { "run": game["run"], "number": number, "action": action })
    }

    async fn drop_questions(&self) {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("questions.csv");
        fs::write(&file, quiz::TEMPLATE).unwrap();
        self.app.drop_files(vec![file]).await;
    }

    fn notices(&self) -> Vec<Value> {
        items(&self.view()["notices"]).iter().map(|numbered| numbered[1].clone()).collect()
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// The first item of a list whose field has this text.
fn find<'a>(list: &'a Value, field: &str, text: &str) -> &'a Value {
    items(list).iter().find(|item| item[field] == text).expect(text)
}

#[tokio::test]
async fn a_finished_puzzle_is_ranked() {
    let computer = Computer::with_easy_puzzle().await;
    assert_eq!(computer.view()["player"]["name"], "Ada");
    let table = computer.table("Puzzle");
    assert_eq!(table["picture"], "balloons");
    assert_eq!(items(&table["loose"]).len(), 4);

    for piece in items(&table["loose"]) {
        let cell = &piece["cell"];
        computer.play(json!({ "Puzzle": { "Select": cell } })).await.unwrap();
        for _ in 0..piece["turn"].as_u64().unwrap() {
            computer.play(json!({ "Puzzle": { "Turn": { "clockwise": false } } })).await.unwrap();
        }
        computer
            .play(json!({ "Puzzle": { "Drop": { "piece": cell, "slot": cell } } }))
            .await
            .unwrap();
    }
    computer.app.record_results().await.unwrap();
    assert_eq!(computer.game()["over"], true);
    let outcome = computer.game()["outcome"].clone();
    assert_eq!(outcome["board"]["key"], "puzzle/4");
    assert_eq!(outcome["board"]["title"], "Easy");

    let board =
        json!({ "key": "puzzle/4", "title": "Easy", "order": "LowestTime", "local_only": false });
    let ranking = send!(computer, ranking, {
        "board": board, "period": "AllTime", "source": "ThisComputer", "top": 10,
        "current": outcome["id"]
    })
    .unwrap();
    assert_eq!(ranking["source"], "ThisComputer");
    assert_eq!(ranking["rows"][0]["position"], 1);
    assert_eq!(ranking["rows"][0]["name"], "Ada");
    assert_eq!(ranking["rows"][0]["value"], outcome["value"]);
    assert_eq!(ranking["rows"][0]["current"], true);

    let history = send!(computer, history, { "board": board }).unwrap();
    assert_eq!(history["played"], 1);
    assert_eq!(history["latest"][0]["value"], outcome["value"]);
    assert_eq!(history["latest"][0]["delivery"], "Local");
    computer.app.close().await;
}

#[tokio::test]
async fn a_paused_game_says_why_nothing_happens() {
    let computer = Computer::with_easy_puzzle().await;
    computer.play(json!("Pause")).await.unwrap();
    assert_eq!(computer.game()["paused"], true);
    let error = computer.play(json!({ "Puzzle": { "Select": 0 } })).await.unwrap_err();
    assert_eq!(json!(error), json!({ "Refused": "Paused" }));
    assert_eq!(error.to_string(), "The game is paused.");
    computer.drop_questions().await;
    let hint = json!({ "Hint": "The game is paused. Resume it to open a file." });
    assert!(computer.notices().contains(&hint), "{:?}", computer.notices());
}

#[tokio::test]
async fn boards_keep_their_keys_and_titles() {
    let computer = Computer::at("Puzzle").await;
    let boards = send!(computer, boards, {}).unwrap();
    for (key, title) in [
        ("puzzle/4", "Easy"),
        ("puzzle/64", "Legend"),
        ("sudoku/very-hard", "Very Hard"),
        ("white-rabbit/endless", "Endless"),
    ] {
        assert_eq!(find(&boards, "key", key)["title"], title);
    }
    assert_eq!(find(&boards, "title", "Balloons (9 squares)")["order"], "HighestScore");
    assert_eq!(find(&boards, "key", "millionaire/built-in")["order"], "TotalPoints");
    computer.app.close().await;
}

#[tokio::test]
async fn fragments_are_jumbled_and_swapped() {
    let computer = Computer::at("Fragments").await;
    let menu = send!(computer, fragments_menu, {}).unwrap();
    assert_eq!(find(&menu, "title", "Balloons")["choice"], json!({ "Gallery": "balloons" }));
    send!(computer, start_fragments, { "choice": { "Gallery": "balloons" } }).unwrap();
    assert_eq!(computer.table("Fragments")["title"], "Balloons");
    assert_eq!(computer.table("Fragments")["grid"], 3);
    computer.play(json!({ "Fragments": "Jumble" })).await.unwrap();
    let before = computer.table("Fragments");
    assert_eq!(before["jumbled"], true);
    computer.play(json!({ "Fragments": { "Swap": [0, 1] } })).await.unwrap();
    assert_eq!(computer.table("Fragments")["fragments"][0], before["fragments"][1]);
    assert_eq!(computer.table("Fragments")["moves"], 1);
    computer.app.close().await;
}

#[tokio::test]
async fn a_sudoku_takes_digits_and_gives_hints() {
    let computer = Computer::at("Sudoku").await;
    let text = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    send!(computer, start_sudoku, { "choice": { "Text": text } }).unwrap();
    assert_eq!(computer.table("Sudoku")["level"], "VeryEasy");
    assert_eq!(computer.table("Sudoku")["squares"][0]["given"], true);
    let error = computer.play(json!({ "Sudoku": { "Enter": [0, 1] } })).await.unwrap_err();
    assert_eq!(error.to_string(), "That digit was given, and cannot be changed.");
    computer.play(json!({ "Sudoku": { "Enter": [2, 4] } })).await.unwrap();
    assert_eq!(computer.table("Sudoku")["squares"][2]["digit"], 4);

    computer.play(json!({ "Sudoku": "Hint" })).await.unwrap();
    let hint = computer.table("Sudoku")["hint"].clone();
    assert_eq!(hint["stage"], "Where");
    assert_eq!(hint["title"], "Where to look");
    assert!(hint["text"].as_str().unwrap().starts_with("Look closely at "), "{hint}");
    computer.play(json!({ "Sudoku": "Hint" })).await.unwrap();
    assert_eq!(computer.table("Sudoku")["hint"]["title"], "Hidden single in a box");
    assert_eq!(computer.game()["aided"], true);
}

#[tokio::test]
async fn the_rabbit_runs() {
    let computer = Computer::at("Rabbit").await;
    send!(computer, start_rabbit, { "level": "Easy" }).unwrap();
    assert_eq!(computer.table("Rabbit")["stage"], "Ready");
    assert_eq!(items(&computer.table("Rabbit")["cards"]).len(), 4);
    computer.play(json!({ "Rabbit": { "SetPace": "Slow" } })).await.unwrap();
    assert_eq!(computer.table("Rabbit")["pace"], "Slow");
    computer.play(json!({ "Rabbit": "Play" })).await.unwrap();
    assert!(computer.table("Rabbit")["stage"]["Running"].is_object());
    computer.drop_questions().await;
    let failure = json!({ "Failed": "NoFilesHere" });
    assert!(computer.notices().contains(&failure), "{:?}", computer.notices());
}

#[tokio::test]
async fn an_imported_question_is_asked_and_answered() {
    let computer = Computer::at("Millionaire").await;
    computer.drop_questions().await;
    assert_eq!(computer.view()["quiz_import"]["usable"], 3);
    send!(computer, finish_import, { "title": "Class 4" }).unwrap();
    let sets = send!(computer, question_sets, {}).unwrap();
    let set = find(&sets, "title", "Class 4");
    assert_eq!(set["questions"], 3);

    send!(computer, start_millionaire, { "mode": "Practice", "set": set["id"] }).unwrap();
    computer.play(json!({ "Millionaire": { "Use": "FiftyFifty" } })).await.unwrap();
    let table = computer.table("Millionaire");
    assert_eq!(table["stage"], "Asking");
    assert_eq!(table["used"], json!(["FiftyFifty"]));
    let answers = items(&table["answers"]);
    assert_eq!(answers.iter().filter(|answer| answer.is_null()).count(), 2);
    let is_right =
        |answer: &Value| matches!(answer.as_str(), Some("Eight" | "Mercury" | "Nitrogen"));
    let right = answers.iter().position(is_right).unwrap();
    computer.play(json!({ "Millionaire": { "Answer": right } })).await.unwrap();
    assert_eq!(computer.table("Millionaire")["stage"], "Confirmed");
    assert_eq!(computer.table("Millionaire")["reveal"]["right"], right);
}

/// The requests are only read, and never sent.
#[test]
fn every_command_keeps_its_name_and_its_request() {
    macro_rules! requests {
        ($($name:literal $request:ident $json:tt)*) => {$(
            let read = serde_json::from_value::<api::commands::$request>(json!($json));
            assert_eq!(read.err().map(|error| error.to_string()), None, "{}", $name);
            assert_eq!(api::commands::$request::NAME, $name);
        )*};
    }
    let options = json!({ "guide": "Stronger", "hide_clock": true });
    let board =
        json!({ "key": "puzzle/4", "title": "Easy", "order": "LowestTime", "local_only": false });
    let form = json!({ "url": "mysql://ada@db.invalid/scores", "certificate": null, "accept_unverified": false });
    let feedback = json!({ "name": "Ada", "email": "", "message": "Thank you." });
    requests! {
        "refresh" Refresh {}
        "attend" Attend { "screen": "Sudoku", "covered": false }
        "choose" Choose { "choosing": true }
        "play" Play { "run": "a", "number": 1, "action": "Resume" }
        "dismiss_notice" DismissNotice { "id": 1 }
        "log_ui_error" LogUiError { "message": "No canvas" }
        "set_preferences" SetPreferences {
            "preferences": { "theme": "Dark", "sound": false, "zoom_percent": 125 }
        }
        "open_link" OpenLink { "link": "SudokuOnWikipedia" }
        "pick_file" PickFile { "kind": "JoinFile" }
        "export" Export { "document": { "Message": feedback } }
        "switch_player" SwitchPlayer { "name": "Ada" }
        "rename_player" RenamePlayer { "from": "Ada", "to": "Zoë" }
        "remove_player" RemovePlayer { "name": "Ada" }
        "gallery" Gallery {}
        "use_picture" UsePicture { "picture": "harbour" }
        "forget_picture" ForgetPicture { "picture": "harbour" }
        "convert_photo" ConvertPhoto {}
        "start_puzzle" StartPuzzle { "name": "Ada", "level": "Legend", "options": options }
        "start_daily_puzzle" StartDailyPuzzle { "name": "Ada", "options": options }
        "fragments_menu" FragmentsMenu {}
        "catalogue" Catalogue {}
        "download_pack" DownloadPack { "hash": "0a" }
        "cancel_download" CancelDownload {}
        "remove_pack" RemovePack { "hash": "0a" }
        "start_fragments" StartFragments { "choice": { "OwnPhoto": 4 } }
        "start_sudoku" StartSudoku { "choice": { "Level": "VeryHard" } }
        "start_rabbit" StartRabbit { "level": "Endless" }
        "start_millionaire" StartMillionaire { "mode": "Junior", "set": null }
        "question_sets" QuestionSets {}
        "remap_import" RemapImport {
            "layout": { "roles": ["Question", "Answer", "Right", "Ignored"], "from_zero": false }
        }
        "finish_import" FinishImport { "title": null }
        "remove_question_set" RemoveQuestionSet { "id": "0a" }
        "fetch_questions" FetchQuestions {}
        "boards" Boards {}
        "ranking" GetRanking {
            "board": board, "period": "Week", "source": "Server", "top": 10, "current": null
        }
        "history" History { "board": board }
        "test_server" TestServer { "form": form }
        "set_server" SetServer { "form": form }
        "pick_certificate" PickCertificate {}
        "sync_now" SyncNow {}
        "share_earlier" ShareEarlier { "share": true }
        "held" GetHeld {}
        "register" Register { "name": "Ada", "password": "long enough", "email": "" }
        "log_in" LogIn { "name": "Ada", "password": "long enough" }
        "log_out" LogOut {}
        "send_feedback" SendFeedback { "feedback": feedback }
    }
}
