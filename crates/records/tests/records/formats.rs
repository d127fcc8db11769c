//! A server that release 1.0 set up must upgrade whole in every later release. Its fixture never
//! changes.

use api::Order;
use custom_puzzle_records::{GameResult, Owner, RankingQuery, Server};
use sea_orm::{ConnectionTrait, DbBackend, Statement};

use crate::{Rig, identities::total, name, result, run_sql};

crate::on_both_servers!(
    the_server_of_release_1_0_upgrades_whole,
    either_release_syncs_with_either_server
);

async fn put_back_to_release_1_0(rig: &Rig) {
    run_sql(&rig.admin, "DROP DATABASE custom_puzzle; CREATE DATABASE custom_puzzle")
        .await
        .unwrap();
    let script =
        std::fs::read_to_string(testbed::workspace().join("tests/fixtures/1.0/server.sql"))
            .unwrap();
    for statement in script.split("-- next") {
        run_sql(&rig.admin, statement).await.unwrap();
    }
}

async fn either_release_syncs_with_either_server(rig: Rig) {
    put_back_to_release_1_0(&rig).await;
    let user = "custom_puzzle_player";
    for (privilege, object) in migrations::server::PLAYER_GRANTS {
        let grant = format!("GRANT {privilege} ON {object} TO '{user}'@'%', '{user}'@'localhost'");
        run_sql(&rig.admin, &grant).await.unwrap();
    }
    let (player, zoe) = (result(Order::TotalPoints, 5), total("Zoë", 50, true));
    rig.send(std::slice::from_ref(&player)).await;
    let server = Server::connect(&rig.players).await.unwrap();
    let account = server.register(&rig.local, &name("Ada"), "long enough", "").await.unwrap();
    rig.local.follow(player.player, &account.name, Some(&account)).await.unwrap();
    rig.send(&[GameResult { account: Some(account.clone()), ..result(Order::TotalPoints, 9) }])
        .await;
    assert_eq!(rig.totals().await, [zoe.clone(), total("Ada", 9, true), total("guest", 5, false)]);
    let changed = server.change_password(&rig.local, &account, "long enough", "longer still").await;
    assert_eq!(changed, Err(api::ServerError::UpgradeServer.into()));

    // The claim has waited for the upgrade.
    let rig = Rig { players: Owner::init(&rig.admin, None).await.unwrap(), ..rig };
    rig.post_as_release_1_0("Old", 2).await;
    assert_eq!(rig.totals().await, [zoe, total("Ada", 14, true), total("Old", 2, false)]);
    // Release 1.0 goes on unless this number is above 1.
    let admin = sea_orm::Database::connect(rig.admin.secret_url()).await.unwrap();
    let oldest = Statement::from_string(DbBackend::MySql, "SELECT oldest_app FROM server_info");
    let oldest = admin.query_one_raw(oldest).await.unwrap().unwrap();
    assert_eq!(oldest.try_get_by_index::<i32>(0).unwrap(), 1);
}

async fn the_server_of_release_1_0_upgrades_whole(rig: Rig) {
    put_back_to_release_1_0(&rig).await;
    let rig = Rig { players: Owner::init(&rig.admin, None).await.unwrap(), ..rig };
    assert_eq!(rig.players.password(), "Pz9-fixture");
    let later = result(Order::TotalPoints, 5);
    rig.send(std::slice::from_ref(&later)).await;
    let query = RankingQuery { board: later.board, since: None, top: 3, current: None };
    let rows = Server::connect(&rig.players).await.unwrap().ranking(&query).await.unwrap().rows;
    assert_eq!(
        rows.iter().map(|row| (row.name.as_str(), row.value, row.registered)).collect::<Vec<_>>(),
        [("Zoë", 50, true), ("guest", 5, false)]
    );
    assert_eq!(rig.owner().await.feedback().await.unwrap()[0].message, "A message");
}
