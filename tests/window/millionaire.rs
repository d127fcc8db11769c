use custom_puzzle_tests::{Window, wait_until};
use testbed::StandIn;

fn at_menu(mut window: Window) -> Window {
    window.launch(&[]);
    window.join("millionaire", "player");
    window
}

#[test]
fn the_million_is_won_with_every_lifeline_and_a_save_at_a_milestone() {
    let (mut window, bank) = (at_menu(Window::prepare()), quiz::built_in());
    window.click_all(&["start", "fifty-fifty", "audience", "friend"]);
    window.wait("call");
    let votes: Vec<u32> = window
        .each(".votes small", "parseInt(e.textContent)")
        .iter()
        .map(|vote| vote.parse().unwrap())
        .collect();
    assert_eq!(
        (votes.iter().sum::<u32>(), votes.iter().filter(|&&vote| vote == 0).count()),
        (100, 2)
    );
    assert_eq!((window.count(".answer:disabled"), window.count(".lifeline.used:disabled")), (2, 3));

    // The next question follows by itself.
    window.click(&format!(".answer:nth-child({})", window.right_answer(bank) + 1));
    window.wait("confirmed");
    window.wait_text("step", "Question 2 of 15");
    window.climb(bank, 4);
    window.wait_text("milestone", "€5,000");
    window.click("save");
    window.wait("start-modal");
    window.kill_and_reopen();
    window.click("continue");
    window.wait_text(".ladder [aria-current]", "€7,500");
    assert_eq!(window.text("score"), "Score: 50");
    window.climb(bank, 5);
    window.click("continue");
    window.climb(bank, 5);
    window.wait("victory");
    assert_eq!(window.lone_result().value, 1000);

    // Points survive a later wrong answer, and add up over games.
    window.click("again");
    window.wait_count("victory", 0);
    window.climb(bank, 5);
    window.click("continue");
    let right = window.right_answer(bank);
    window.press(["b", "c", "d", "a"][right]);
    window.wait_text("right-answer", &window.texts(".answer span")[right]);
    assert_eq!(window.lone_result().value, 50);
    window.click_all(&["quit", "more", "rankings"]);
    window.wait_text("rank-row", "1 player 1050");
}

#[test]
fn the_countdown_goes_on_through_a_kill_and_in_another_game() {
    let mut window = at_menu(Window::prepare());
    window.click("start");
    let seconds = |window: &Window| window.text("seconds").parse::<u32>().unwrap();
    wait_until("time to pass", || seconds(&window) < 27);
    let question = window.text("question");
    window.kill_and_reopen();
    assert!(seconds(&window) < 28);
    assert!(window.text("question") != question);
    assert_eq!(window.text("score"), "Score: 0 (aided)");

    window.click_all(&["games", "game-sudoku"]);
    window.click("leave");
    window.wait("level-insane");
    wait_until("the time to run out", || window.view().in_progress.is_empty());
    window.click("games");
    window.click("game-millionaire");
    window.wait_text("lose-modal", "Time is up");
}

#[test]
fn an_imported_set_is_corrected_and_played_on_a_shorter_ladder() {
    let window = at_menu(Window::prepare());
    let file = window.scratch.path().join("Sums.csv");
    let rows: String =
        (1..=5).map(|n| format!("Ile to {n} + 10?;1{n};2{n};3{n};4{n};a;uwaga {n}\r\n")).collect();
    std::fs::write(
        &file,
        format!(
            "Klasa 3\r\n\r\nTekst;O1;O2;O3;O4;Poprawna;Inne\r\n{rows}Bez odpowiedzi?;1;2;3;4;;\r\n"
        ),
    )
    .unwrap();
    window.drop_files(std::slice::from_ref(&file));
    window.wait_text("usable", "5 questions can be played");
    assert_eq!(window.text("skipped"), "Row 9: no answer is marked as right.");
    window.click("columns");
    window.choose(".column-roles > :last-child select", "Explanation");
    window.click("keep-set");
    window.wait_text("set-facts", "the ladder is shorter");
    window.click("start");
    let bank = quiz::Document::parse(&std::fs::read(file).unwrap(), Default::default())
        .unwrap()
        .read(&Default::default())
        .questions();
    window.press(&(window.right_answer(&bank) + 1).to_string());
    window.wait_text("confirmed", "uwaga");
    window.wait_text("step", "Question 2 of 5");
    window.climb(&bank, 4);
    window.wait("victory");
    assert_eq!(window.lone_result().value, 50);
}

#[test]
fn more_questions_are_fetched_only_on_request_and_kept() {
    let item = r#"{"question":"Is 1 &lt; 2?","correct_answer":"Yes","incorrect_answers":["No","Never","Maybe"]}"#;
    let service = StandIn::new(vec![(200, format!(r#"{{"response_code":0,"results":[{item}]}}"#))]);
    let mut window = Window::prepare();
    window.environment.push(("CUSTOM_PUZZLE_TRIVIA_URL", service.url.clone()));
    let window = at_menu(window);
    assert!(service.requests.try_recv().is_err());
    window.click("fetch");
    window.wait_text("set-facts", "Open Trivia DB (CC BY-SA 4.0)");
    window.click("start");
    window.wait_text("question", "Is 1 < 2?");
}
