//! Starting a game never destroys another.

use std::{
    fs,
    time::{Duration, Instant},
};

use api::{
    Cell, Daily, GameKind, MOST_RUNS, Move, Name, OfGame, Position, RunId, commands::*,
    millionaire, rabbit, sudoku,
};

use crate::{Commands, Computer, player};

impl Computer {
    /// Opens the start screen.
    pub async fn shelf(&self) -> Vec<RunId> {
        self.app.choose(Choose { choosing: true }).await.unwrap();
        self.app.view().shelf.into_iter().map(|entry| entry.run).collect()
    }

    pub async fn start_sudoku(&self, choice: sudoku::Spec) -> RunId {
        self.app.begin(choice).await.unwrap();
        self.game().run
    }

    async fn resume(&self, run: RunId) {
        self.app.continue_run(ContinueRun { run }).await.unwrap();
    }

    /// Lets the clocks run for an hour ahead of the real one, so that only these ticks move them.
    fn pass(&self, now: &mut Instant, ms: u64) {
        for _ in 0..ms / 100 {
            *now += Duration::from_millis(100);
            self.app.tick(*now);
        }
    }

    fn stop_real_time(&self) -> Instant {
        let now = Instant::now() + Duration::from_secs(3600);
        self.app.tick(now);
        now
    }
}

const EASY: sudoku::Spec = sudoku::Spec::Level(sudoku::Level::VeryEasy);
const A_MOVE: Move = Move::Sudoku(sudoku::Move::FillCandidates);

#[tokio::test]
async fn each_run_comes_back_as_it_was_after_a_kill_and_gains_no_time() {
    let mut computer = Computer::at(GameKind::Sudoku).await;
    let mut now = computer.stop_real_time();
    let mut left = Vec::new();
    for seconds in 1..=3 {
        computer.start_sudoku(EASY).await;
        computer.play(A_MOVE).await.unwrap();
        computer.pass(&mut now, seconds * 1000);
        left.push(computer.game());
    }
    computer.reopen(GameKind::Sudoku).await;
    computer.stop_real_time();
    assert_eq!(computer.shelf().await.len(), 3);
    for before in left.iter().chain(&left) {
        computer.resume(before.run).await;
        let now = computer.game();
        assert_eq!(
            (&now.position, now.seconds, now.paused),
            (&before.position, before.seconds, false)
        );
    }
}

#[tokio::test]
async fn a_shelved_run_takes_no_move_and_shows_no_ranking() {
    let computer = Computer::at(GameKind::Sudoku).await;
    let shelved = computer.start_sudoku(EASY).await;
    computer.play(A_MOVE).await.unwrap();
    let current = computer.start_sudoku(EASY).await;
    let refused = computer.app.play(Play { run: shelved, number: 9, action: A_MOVE }).await;
    assert_eq!(refused, Err(api::Refusal::OtherGame.into()));
    assert_eq!(computer.game().run, current);
}

#[tokio::test]
async fn a_run_with_no_move_is_dropped_unless_it_is_a_ranked_daily() {
    let computer = Computer::at(GameKind::Sudoku).await;
    computer.start_sudoku(EASY).await;
    computer.play(Move::Pause).await.unwrap();
    let daily = computer.start_sudoku(sudoku::Spec::Daily).await;
    computer.start_sudoku(EASY).await;
    assert_eq!(computer.shelf().await, [daily]);
    assert_eq!(computer.files("saves", ".journal").len(), 2);

    assert_eq!(computer.start_sudoku(sudoku::Spec::Daily).await, daily);
    computer.app.delete_run(DeleteRun { run: daily }).await.unwrap();
    computer.start_sudoku(sudoku::Spec::Daily).await;
    assert_eq!(computer.game().daily, Some(Daily::Repeat));
    assert_eq!(computer.shelf().await, []);
}

#[tokio::test]
async fn a_daily_finished_after_its_date_is_unranked() {
    let mut computer = Computer::at(GameKind::Puzzle).await;
    let start = StartAs { name: player(), spec: crate::daily_puzzle().into() };
    computer.app.start_as(start.clone()).await.unwrap();
    let snapshot = computer.files("saves", "puzzle.json").remove(0);
    let text = fs::read_to_string(&snapshot).unwrap();
    let (before, after) = text.split_once("/daily/").unwrap();
    fs::write(snapshot, format!("{before}/daily/2020-02-02{}", &after[10..])).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.game().daily, Some(Daily::Late));
    computer.place(16).await;
    assert_eq!((computer.game().over, computer.game().outcome), (true, None));
}

#[tokio::test]
async fn shelving_a_timed_question_replaces_it_and_marks_the_run_aided() {
    let computer = Computer::at(GameKind::Millionaire).await;
    let mut now = computer.stop_real_time();
    let timed = computer.climb(1).await;
    let asked = || millionaire::View::of(&computer.game().position).unwrap().clone();
    let before = asked();
    let practice = api::millionaire::Spec { mode: millionaire::Mode::Practice, set: None };
    computer.app.begin(practice).await.unwrap();
    computer.pass(&mut now, 40_000);
    computer.resume(timed).await;
    assert_ne!(asked().shown, before.shown);
    assert_eq!((asked().step, asked().seconds_left), (1, Some(30)));
    assert!(computer.game().aided);
}

#[tokio::test]
async fn a_shelved_endless_run_scores_when_it_is_deleted() {
    let mut computer = Computer::at(GameKind::Rabbit).await;
    let mut now = computer.stop_real_time();
    computer.app.begin(rabbit::Level::Endless).await.unwrap();
    let endless = computer.game().run;
    computer.play(rabbit::Move::Play.into()).await.unwrap();
    let mut path: Vec<Cell> = Vec::new();
    while let Position::Rabbit(rabbit::View { stage: rabbit::Stage::Running { on }, .. }) =
        computer.game().position
    {
        path.extend(on);
        computer.pass(&mut now, 100);
    }
    path.dedup();
    for card in path {
        computer.play(rabbit::Move::Click(card).into()).await.unwrap();
    }
    computer.app.begin(rabbit::Level::Easy).await.unwrap();
    let ranking = rabbit::Level::Endless.into();
    assert_eq!(computer.history(&ranking).await.best, None);

    computer.app.delete_run(DeleteRun { run: endless }).await.unwrap();
    computer.reopen(GameKind::Rabbit).await;
    let history = computer.history(&ranking).await;
    assert_eq!((history.played, history.best), (1, Some(3)));
    assert_eq!(computer.shelf().await, []);
}

#[tokio::test]
async fn the_shelf_says_when_it_is_full_and_drops_nothing_by_itself() {
    let computer = Computer::at(GameKind::Rabbit).await;
    for count in 1..=MOST_RUNS {
        computer.app.begin(rabbit::Level::Easy).await.unwrap();
        computer.play(rabbit::Move::Reset.into()).await.unwrap();
        assert_eq!(computer.app.view().shelf_is_full, count >= MOST_RUNS);
    }
    assert_eq!(computer.app.begin(rabbit::Level::Easy).await, Err(api::Error::ShelfFull));
    assert_eq!(computer.shelf().await.len(), MOST_RUNS);
}

#[tokio::test]
async fn continue_opens_the_games_screen_on_its_latest_run() {
    let computer = Computer::at(GameKind::Sudoku).await;
    let first = computer.start_sudoku(EASY).await;
    computer.play(A_MOVE).await.unwrap();
    let second = computer.start_sudoku(EASY).await;
    computer.app.delete_run(DeleteRun { run: second }).await.unwrap();
    computer.show(GameKind::Puzzle).await;
    computer.app.continue_game(ContinueGame { game: GameKind::Sudoku }).await.unwrap();
    assert_eq!(computer.app.view().summons, Some(GameKind::Sudoku));
    computer.show(GameKind::Sudoku).await;
    assert_eq!((computer.game().run, computer.game().paused), (first, false));
}

#[tokio::test]
async fn a_shelved_run_keeps_its_photo_until_it_is_deleted() {
    let computer = Computer::new();
    computer.start_puzzle(0).await;
    computer.place(1).await;
    let (run, picture) = (computer.game().run, computer.puzzle().picture);
    computer.start_puzzle(1).await;
    computer.forget(picture.clone()).await;
    computer.switch_to("Other").await;
    computer.forget(picture.clone()).await;
    assert!(computer.app.picture(&picture.whole_path()).is_some());

    computer.switch_to("Player").await;
    computer.app.delete_run(DeleteRun { run }).await.unwrap();
    testbed::wait_until("the photo to go", || {
        computer.app.picture(&picture.whole_path()).is_none()
    });
}

#[tokio::test]
async fn pace_zoom_choices_and_questions_seen_belong_to_the_player() {
    let mut computer = Computer::at(GameKind::Rabbit).await;
    let pace = async |computer: &Computer| {
        computer.show(GameKind::Rabbit).await;
        computer.app.begin(rabbit::Level::Easy).await.unwrap();
        rabbit::View::of(&computer.game().position).unwrap().pace
    };
    pace(&computer).await;
    computer.play(rabbit::Move::SetPace(rabbit::Pace::Slow).into()).await.unwrap();
    computer.app.delete_run(DeleteRun { run: computer.game().run }).await.unwrap();
    let preferences = api::Preferences { zoom_percent: 150, ..Default::default() };
    computer.app.set_preferences(SetPreferences { preferences }).await.unwrap();

    computer.show(GameKind::Millionaire).await;
    let mut questions = std::collections::HashSet::new();
    for _ in 0..40 {
        let junior = api::millionaire::Spec { mode: millionaire::Mode::Junior, set: None };
        computer.app.begin(junior).await.unwrap();
        assert!(questions.insert(
            millionaire::View::of(&computer.game().position).unwrap().shown.question.text.clone()
        ));
        computer.app.delete_run(DeleteRun { run: computer.game().run }).await.unwrap();
        computer.reopen(GameKind::Millionaire).await;
    }

    for (name, own_pace, zoom, mode) in [
        ("Other", rabbit::Pace::Normal, 100, None),
        ("Player", rabbit::Pace::Slow, 150, Some(millionaire::Mode::Junior)),
    ] {
        computer.app.switch_player(SwitchPlayer { name: Name::new(name).unwrap() }).await.unwrap();
        assert_eq!(pace(&computer).await, own_pace);
        assert_eq!(computer.app.view().preferences.zoom_percent, zoom);
        let choices = computer.app.view().player.unwrap().choices;
        assert_eq!(choices.last::<millionaire::Spec>().map(|spec| spec.mode), mode);
    }
}

#[tokio::test]
async fn an_idle_second_adds_one_short_line_and_no_snapshot() {
    let computer = Computer::at(GameKind::Sudoku).await;
    let mut now = computer.stop_real_time();
    computer.start_sudoku(EASY).await;
    let read = |part| fs::read_to_string(computer.files("saves", part).remove(0)).unwrap();
    let (snapshot, journal) = (read(".json"), read(".journal"));
    computer.pass(&mut now, 2_000_000);
    let added = read(".journal").split_off(journal.len());
    assert_eq!(added.lines().count(), 2000);
    assert!(added.lines().all(|line| line.len() < 50));
    assert_eq!(read(".json"), snapshot);
}
