//! A server that a release set up must upgrade whole in every later one. Its fixture never changes.

use api::{Order, ServerError};
use custom_puzzle_records::{Owner, sync};

use crate::{Rig, identities::total, result, run_sql};

crate::on_both_servers!(each_released_server_upgrades_whole, results_wait_for_the_owners_upgrade);

async fn put_back_to(release: &str, rig: &Rig) {
    run_sql(&rig.admin, "DROP DATABASE custom_puzzle; CREATE DATABASE custom_puzzle")
        .await
        .unwrap();
    let fixture = testbed::workspace().join(format!("tests/fixtures/{release}/server.sql"));
    for statement in std::fs::read_to_string(fixture).unwrap().split("-- next") {
        run_sql(&rig.admin, statement).await.unwrap();
    }
}

async fn results_wait_for_the_owners_upgrade(rig: Rig) {
    put_back_to("1.0", &rig).await;
    rig.local.record(&[result(Order::TotalPoints, 5)], true).await.unwrap();
    assert_eq!(sync(&rig.local, &rig.players).await, Err(ServerError::UpgradeServer.into()));
    assert_eq!(rig.local.sync_status().await.unwrap().waiting, 1);
    let players = Owner::init(&rig.admin, None).await.unwrap();
    assert_eq!(sync(&rig.local, &players).await, Ok(1));
}

async fn each_released_server_upgrades_whole(mut rig: Rig) {
    for release in ["1.0", "1.1", "2.0"] {
        put_back_to(release, &rig).await;
        rig.players = Owner::init(&rig.admin, None).await.unwrap();
        assert_eq!(rig.players.password(), "Pz9-fixture");
        assert!(run_sql(&rig.players, "SELECT * FROM results").await.is_err());
        rig.send(&[result(Order::TotalPoints, 5)]).await;
        assert_eq!(rig.totals().await, [total("Zoë", 50, true), total("guest", 5, false)]);
        assert_eq!(rig.owner().await.feedback().await.unwrap()[0].message, "A message");
    }
}
