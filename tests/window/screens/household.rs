//! What surrounds the games: the panels, the players and the young.

use custom_puzzle_tests::{RankingServer, photo, wide_photo};

use crate::{screens::in_each_language, tour::Tour};

in_each_language!(Tour::new => frame, family);

fn frame(tour: Tour) {
    let server = RankingServer::start();
    tour.start_puzzle("Player one", "easy");
    tour.solve_puzzle();
    tour.click("restart-application");
    for panel in
        ["games", "more", "players", "language", "rankings", "settings", "feedback", "about"]
    {
        tour.inspect_panel(panel, &format!("frame-{panel}"));
    }
    tour.click_all(&["more", "rankings", "show-my-results"]);
    tour.wait("history-row");
    tour.inspect("frame-my-results");
    tour.close_dialog();
    tour.click_all(&["players", "account", "account-register", "account-submit"]);
    tour.wait("problem");
    tour.fill("account-name", "Player two");
    tour.click("attach-account");
    tour.inspect("frame-account");
    tour.fill("account-password", "long enough");
    tour.click("account-submit");
    tour.wait_count("panel", 0);
    tour.click_all(&["players", "rename"]);
    tour.inspect("frame-rename");
    tour.click_all(&["account", "account-change-password"]);
    tour.inspect("frame-change-password");
    tour.close_dialog();
    tour.click_all(&["more", "settings", "server-settings"]);
    tour.fill("server-url", &server.url);
    tour.click("save-server");
    tour.wait("share-earlier");
    tour.inspect("frame-settings-server");
    tour.close_dialog();
    server.proxy.set(testbed::Fault::Down, b"");
    tour.click_all(&["more", "feedback"]);
    tour.fill("feedback-message", "more foxes please");
    tour.click("send-feedback");
    tour.wait("[data-testid='feedback-status']:not(:empty)");
    tour.close_dialog();
    tour.click_all(&["more", "settings"]);
    let other = server.url.replace("/custom_puzzle?", "/other?");
    tour.fill("server-url", &other);
    tour.click("save-server");
    tour.wait("unreached");
    tour.allow(tour.view().window().unwrap().clone().unreached_server);
    tour.inspect("frame-settings-unreached");
    tour.click("use-unreached");
    tour.wait("resend-held");
    tour.inspect("frame-settings-held");
    tour.close_dialog();
    tour.route_to("/nowhere");
    tour.wait("not-found");
    tour.drop_files(&[photo(tour.scratch.path(), "harbour.jpg")]);
    tour.wait("toast");
    tour.inspect("frame-not-found");
    tour.end();
}

fn family(tour: Tour) {
    tour.drop_files(&[wide_photo(tour.scratch.path())]);
    tour.wait("preview");
    tour.start_puzzle("Player one", "easy");
    tour.solve_puzzle();
    tour.click("send-puzzle");
    tour.inspect("family-send");
    tour.close_dialog();
    tour.click("next-player");
    tour.inspect("family-who-is-next");
    tour.fill("player-name", "Player two");
    tour.click("save-name");
    tour.wait("piece");
    tour.solve_puzzle();
    tour.wait_count("rival", 2);
    tour.inspect("family-rivals");
    tour.click_all(&["restart-application", "players", "switch-player"]);
    tour.wait_count("panel", 0);
    tour.click_all(&["players", "progress"]);
    tour.wait("progress-row");
    tour.inspect("family-progress");
    tour.close_dialog();

    tour.click_all(&["players", "li:last-child > [data-testid=young]"]);
    tour.inspect("family-avatars");
    tour.click_all(&["avatar", "young-player", "young-size"]);
    tour.inspect("young-start");
    tour.click("young-picture");
    tour.wait("piece");
    tour.inspect("young-play");
    tour.pieces().into_iter().for_each(|(cell, _)| tour.place_by_drag(cell));
    tour.wait("well-done");
    tour.inspect("young-done");
    tour.click_all(&["restart-application", "players", "grown-ups"]);
    tour.inspect("young-sum");
    tour.close_dialog();
    tour.go_to("sudoku");
    tour.click("level-6x6");
    tour.wait_count("cell", 36);
    tour.inspect("young-sudoku");
    tour.end();
}
