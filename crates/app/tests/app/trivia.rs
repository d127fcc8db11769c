use std::{fs, time::Duration};

use api::{
    GameKind,
    commands::*,
    questions::{Draft, Edit, QuizError},
};
use testbed::StandIn;

use crate::{Commands, Computer};

#[tokio::test]
async fn the_services_rate_limit_and_errors_are_obeyed() {
    let item = r#"{"question":"Is it?","correct_answer":"Yes","incorrect_answers":["No","Never","Maybe"]}"#;
    let good = (200, format!(r#"{{"response_code":0,"results":[{item},{item}]}}"#));
    let service =
        StandIn::new(vec![(429, r#"{"response_code":5}"#.into()), good, (503, "<html>".into())]);
    let mut computer = Computer::new();
    computer.config.trivia_url = service.url.clone();
    computer.reopen(GameKind::Millionaire).await;
    for expected in [Err(QuizError::RateLimited.into()), Ok(1), Err(QuizError::ServiceDown.into())]
    {
        assert_eq!(computer.app.fetch_questions(FetchQuestions {}).await, expected);
    }
    let requests: Vec<_> = service.requests.try_iter().collect();
    assert!(requests.windows(2).all(|pair| pair[1].0 - pair[0].0 >= Duration::from_secs(5)));
    assert_eq!(requests[2].1, "GET /api.php?amount=50&type=multiple HTTP/1.1");
    assert_eq!(computer.app.question_sets(QuestionSets {}).await.unwrap()[0].questions, 1);
    let set = computer.app.question_sets(QuestionSets {}).await.unwrap().remove(0);
    assert_eq!(set.content.as_str(), "open-trivia");
}

#[tokio::test]
async fn questions_from_a_newer_release_are_not_overwritten() {
    let service = StandIn::new(vec![(200, r#"{"response_code":0,"results":[]}"#.into())]);
    let mut computer = Computer::new();
    computer.config.trivia_url = service.url.clone();
    computer.reopen(GameKind::Millionaire).await;
    let file = computer.folder.path().join("questions/open-trivia.json");
    fs::create_dir(file.parent().unwrap())
        .and_then(|()| fs::write(&file, r#"{"version":99}"#))
        .unwrap();
    let refusal = computer.app.fetch_questions(FetchQuestions {}).await.unwrap_err();
    assert!(
        refusal.to_string().contains("newer") && fs::read(file).unwrap() == br#"{"version":99}"#
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn edits_that_are_made_during_a_fetch_all_stay() {
    // So many that edits arrive while they are being added.
    const EACH: usize = 1000;
    let reply = |batch: usize| {
        let item = |number: usize| {
            serde_json::json!({
                "question": format!("Is it {number} of {batch}?"),
                "correct_answer": "Yes",
                "incorrect_answers": ["No", "Never", "Maybe"],
            })
        };
        let results: Vec<_> = (0..EACH).map(item).collect();
        (200, serde_json::json!({ "response_code": 0, "results": results }).to_string())
    };
    let service = StandIn::new(vec![reply(1), reply(2)]);
    let mut computer = Computer::new();
    computer.config.trivia_url = service.url.clone();
    computer.reopen(GameKind::Millionaire).await;
    computer.app.fetch_questions(FetchQuestions {}).await.unwrap();
    let id = computer.sets().await.remove(0).id;

    // A new launch need not wait for its turn at the service.
    computer.reopen(GameKind::Millionaire).await;
    let (app, runtime) = (computer.app.clone(), tokio::runtime::Handle::current());
    let fetch = move || runtime.block_on(app.fetch_questions(FetchQuestions {}));
    let (fetching, mut inserted) = (tokio::task::spawn_blocking(fetch), 0);
    while !fetching.is_finished() && inserted < EACH {
        computer.edit(&id, Edit::Insert(0, Draft::default())).await.unwrap();
        inserted += 1;
    }
    fetching.await.unwrap().unwrap();
    let set = computer.sets().await.remove(0);
    assert_eq!((set.questions, set.unfinished), (2 * EACH, inserted));
}
