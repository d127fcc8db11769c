use custom_puzzle_tests::{RankingServer, Window, photo, wait_until};
use testbed::Fault;

fn finish_a_game(window: &Window, name: &str) {
    window.start_puzzle(name, "easy");
    window.solve_puzzle();
}

#[test]
fn settings_connect_the_app_and_earlier_results_are_offered() {
    let (mut window, server) = (Window::open(), RankingServer::start());
    finish_a_game(&window, "שלום 🦊 'x'");
    window.click_all(&["restart-application", "more", "settings", "server-settings"]);
    let wrong = [
        (server.url.replace("Pz9", "Pz8"), "user name or password"),
        (server.url.replace("/custom_puzzle?", "/other?"), "not initialised"),
    ];
    for (url, message) in wrong {
        window.fill("server-url", &url);
        window.click("test-server");
        window.wait_text("problem", message);
    }
    window.fill("server-url", &server.url);
    window.click("test-server");
    window.wait_text("server-verdict", "is ready");
    window.click("save-server");
    window.wait_text("outbox", "1 to share");
    assert_eq!(server.owner(&["results"]), "");
    window.click("share-earlier");
    window.wait_text("outbox", "Synced");
    assert!(server.owner(&["results"]).ends_with("\tguest\tשלום 🦊 'x'\n"));

    window.kill_and_reopen();
    window.click_all(&["players", "account", "account-register"]);
    window.fill("account-name", "member");
    window.fill("account-password", "long enough");
    window.click("account-submit");
    window.wait_count("panel", 0);
    finish_a_game(&window, "member");
    window.wait_text("rank-source", "Shared ranking");
    assert_eq!((window.count("rank-row"), window.count("tr.current .registered")), (2, 1));
    assert_eq!(window.text("saved-where"), "Saved on this computer and on the server.");

    window.click_all(&["restart-application", "more", "feedback"]);
    server.proxy.set(Fault::Down, b"");
    window.fill("feedback-message", "more foxes please");
    window.click("send-feedback");
    window.wait_text("feedback-status", "Waiting");
    server.proxy.set(Fault::None, b"");
    window.wait_text("feedback-status", "Thank you");
    assert!(server.owner(&["feedback"]).contains("more foxes please"));
    let stored = [
        window.log(),
        std::fs::read_to_string(window.data().join("server.json")).unwrap(),
        format!("{:?}", window.view()),
    ];
    assert!(!stored.concat().contains("Pz9"));
}

#[test]
fn each_result_arrives_once_whatever_the_network_does() {
    let (mut window, mut server) = (Window::prepare(), RankingServer::start());
    window.launch(&[&photo(window.scratch.path(), "private-holiday.jpg")]);
    window.wait("preview");
    let join = window.scratch.path().join("club.json");
    std::fs::write(&join, records::Address::parse(&server.url).unwrap().to_join_file()).unwrap();
    window.drop_files(&[join]);
    window.wait_text("sync-status", "Synced");

    let faults = [
        Fault::Down,
        Fault::CutMidRequest,
        Fault::LoseReply,
        Fault::Stall,
        Fault::LoseReply,
        Fault::None,
    ];
    for (round, fault) in faults.into_iter().enumerate() {
        server.proxy.set(fault, b"puzzle/4");
        if fault == Fault::None {
            server.database.stop();
        }
        finish_a_game(&window, "player");
        wait_until("the fault to strike", || fault == Fault::None || server.proxy.strikes() > 0);
        window.wait_text("saved-where", "waiting to be sent");
        window.wait_text("rank-source", "on this computer");
        if round == 4 {
            window.kill();
        }
        server.proxy.set(Fault::None, b"");
        match round {
            4 => window.launch(&[]),
            5 => server.database.start().unwrap(),
            _ => {}
        }
        if round != 4 {
            window.wait_text("rank-source", "Shared ranking");
            window.click("restart-application");
        }
        wait_until("the outbox to empty", || {
            window.texts("sync-status") == ["Synced"]
                && server.owner(&["results"]).lines().count() > round
        });
        assert_eq!(server.owner(&["results"]).lines().count(), round + 1, "after {fault:?}");
    }

    let traffic = server.proxy.captured();
    let holds = |bytes: &[u8]| traffic.windows(bytes.len()).any(|window| window == bytes);
    let stored = testbed::files_in(&window.data().join("pictures")).remove(0);
    assert!(holds(b"player"));
    assert!(!holds(b"holiday"));
    assert!(!holds(b"JFIF"));
    assert!(!holds(stored.file_stem().unwrap().as_encoded_bytes()));
    assert!(traffic.len() < std::fs::read(stored).unwrap().len() / 2);
}
