use api::{Delivery, Error, Order, ServerError};
use custom_puzzle_records::{Address, GameResult, RankingQuery, sync};
use testbed::{Fault, Proxy};

use crate::{Rig, result, run_sql};

crate::on_both_servers!(each_result_arrives_once, the_outbox_copes_with_what_the_server_says);

async fn each_result_arrives_once(mut rig: Rig) {
    let proxy = Proxy::to(rig.database.port());
    let address =
        Address::parse(&proxy.url(&rig.players.secret_url(), rig.database.port())).unwrap();
    let faults = [Fault::Down, Fault::CutMidRequest, Fault::LoseReply, Fault::Stall, Fault::None];
    for (sent, fault) in (1..).zip(faults) {
        let result = result(Order::TotalPoints, 10);
        rig.local.record(std::slice::from_ref(&result), true).await.unwrap();
        proxy.set(fault, result.id.0.as_bytes());
        if fault == Fault::None {
            rig.database.stop();
        }
        assert_eq!(
            sync(&rig.local, &address).await,
            Err(Error::Server(ServerError::Unreachable)),
            "{fault:?}"
        );
        if fault == Fault::None {
            // MySQL now has a cold login cache, and this connection has no TLS.
            rig.database.start().unwrap();
        }
        assert_eq!(rig.stored().await, sent - usize::from(fault != Fault::LoseReply));
        proxy.set(Fault::None, b"");
        assert_eq!(
            (sync(&rig.local, &address).await, rig.stored().await),
            (Ok(1), sent),
            "{fault:?}"
        );
        let query = RankingQuery { ranking: result.ranking, since: None, top: 1, current: None };
        assert_eq!(
            rig.server().await.ranking(&query).await.unwrap().rows[0].value as usize,
            10 * sent
        );
    }
}

async fn the_outbox_copes_with_what_the_server_says(rig: Rig) {
    let [absurd, good, removed] = [u32::MAX, 1, 2].map(|value| result(Order::HighestScore, value));
    let private = GameResult {
        ranking: api::Ranking { local_only: true, ..good.ranking.clone() },
        ..result(Order::HighestScore, 3)
    };
    rig.send(&[absurd.clone(), good, removed.clone(), private]).await;
    assert_eq!(
        rig.local.standing(absurd.id).await.unwrap().0,
        Delivery::Rejected(api::Rejection::OutOfRange)
    );
    assert_eq!((rig.stored().await, rig.local.held().await.unwrap().len()), (2, 1));

    // As after restoring an old backup.
    rig.owner().await.remove_result(removed.id.0).await.unwrap();
    run_sql(&rig.admin, "DELETE FROM results").await.unwrap();
    rig.owner().await.request_resend().await.unwrap();
    assert_eq!(
        (
            sync(&rig.local, &rig.players).await,
            sync(&rig.local, &rig.players).await,
            rig.stored().await
        ),
        (Ok(2), Ok(0), 1)
    );

    let upgrades = [
        ("UPDATE server_info SET schema_version = 4", ServerError::UpgradeApp),
        ("UPDATE server_info SET schema_version = 1", ServerError::UpgradeServer),
        ("DROP TABLE server_info", ServerError::NotInitialised),
    ];
    for (change, verdict) in upgrades {
        run_sql(&rig.admin, change).await.unwrap();
        rig.local.record(&[result(Order::HighestScore, 1)], true).await.unwrap();
        assert_eq!(sync(&rig.local, &rig.players).await, Err(verdict.into()));
    }
    assert_eq!(rig.local.sync_status().await.unwrap().waiting, 3);
}
