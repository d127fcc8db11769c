//! Results follow their player, and nobody else can move them.

use api::{Delivery, Order};
use custom_puzzle_records::{GameResult, RankingQuery, sync};
use uuid::Uuid;

use crate::{Rig, name, result};

crate::on_both_servers!(
    a_guests_results_follow_a_rename_and_an_account,
    rows_without_a_secret_move_only_by_the_owners_command,
    logging_out_ends_the_token_after_the_last_result
);

const PLAYER: Uuid = Uuid::from_u128(1);

impl Rig {
    /// Each total's name, points, and whether it is registered.
    pub async fn totals(&self) -> Vec<(String, u32, bool)> {
        sync(&self.local, &self.players).await.unwrap();
        let server = self.server().await;
        let rows = async |since| {
            let query = RankingQuery {
                ranking: result(Order::TotalPoints, 0).ranking,
                since,
                top: 9,
                current: None,
            };
            server.ranking(&query).await.unwrap().rows
        };
        let kept = rows(None).await;
        assert_eq!(kept, rows(Some(0)).await, "the kept totals are the sums of the results");
        kept.into_iter().map(|row| (row.name, row.value, row.registered)).collect()
    }

    /// A guest's result whose owner is no hash of a secret, as servers hold from release 1.0.
    pub async fn post_without_a_secret(&self, name: &str, points: u32) {
        let (id, owner) = (Uuid::new_v4().simple(), PLAYER.simple());
        let call = format!(
            "CALL submit_result(x'{id}', 'puzzle/TotalPoints', 2, x'{owner}', NULL, '{name}', {points}, 0, 1)"
        );
        self.as_computer(&call).await.unwrap();
    }
}

pub fn total(name: &str, points: u32, registered: bool) -> (String, u32, bool) {
    (name.to_owned(), points, registered)
}

async fn a_guests_results_follow_a_rename_and_an_account(rig: Rig) {
    rig.send(&[result(Order::TotalPoints, 50)]).await;
    rig.local.follow(PLAYER, &name("Ada"), None).await.unwrap();
    assert_eq!(rig.totals().await, [total("Ada", 50, false)]);

    // All that another player can read is the owner, which is not the secret.
    let theft = "SET @owner = (SELECT owner FROM results); CALL rename_guest(@owner, 'Thief')";
    rig.as_computer(theft).await.unwrap();
    let recount = rig.as_computer("CALL recount_totals(x'00', FALSE)").await;
    assert!(recount.unwrap_err().to_string().contains("denied"));
    let forged = rig.as_computer("CALL claim_guest(x'00', x'00', x'00')").await;
    assert!(forged.unwrap_err().to_string().contains("no longer valid"));
    assert_eq!(rig.totals().await, [total("Ada", 50, false)]);

    let server = rig.server().await;
    let account = server.register(&rig.local, &name("Ada"), "long enough", "").await.unwrap();
    rig.local.follow(PLAYER, &name("Ada"), Some(&account)).await.unwrap();
    rig.send(&[GameResult { account: Some(account), ..result(Order::TotalPoints, 500) }]).await;
    assert_eq!(rig.totals().await, [total("Ada", 550, true)]);

    // As a guest again, they start anew.
    rig.send(&[result(Order::TotalPoints, 5)]).await;
    rig.local.follow(PLAYER, &name("Bea"), None).await.unwrap();
    assert_eq!(rig.totals().await, [total("Ada", 550, true), total("Bea", 5, false)]);
}

async fn rows_without_a_secret_move_only_by_the_owners_command(rig: Rig) {
    rig.post_without_a_secret("Old", 7).await;
    rig.post_without_a_secret("Old", 1).await;
    rig.send(&[result(Order::TotalPoints, 50)]).await;
    rig.local.follow(PLAYER, &name("New"), None).await.unwrap();
    assert_eq!(rig.totals().await, [total("New", 50, false), total("Old", 8, false)]);

    let owner = rig.owner().await;
    let nobody = owner.merge(&name("Old"), &name("Nobody")).await;
    assert_eq!(nobody, Err(api::AccountError::Unknown.into()));
    assert_eq!(owner.merge(&name("Old"), &name("New")).await, Ok(2));
    assert_eq!(rig.totals().await, [total("New", 58, false)]);

    let server = rig.server().await;
    server.register(&rig.local, &name("Member"), "long enough", "").await.unwrap();
    assert_eq!(owner.merge(&name("New"), &name("member")).await, Ok(3));
    assert_eq!(rig.totals().await, [total("Member", 58, true)]);
}

async fn logging_out_ends_the_token_after_the_last_result(rig: Rig) {
    let server = rig.server().await;
    server.register(&rig.local, &name("Ada"), "long enough", "").await.unwrap();
    let account = server.log_in(&rig.local, &name("Ada"), "long enough").await.unwrap();
    let last = GameResult { account: Some(account.clone()), ..result(Order::TotalPoints, 5) };
    rig.local.record(std::slice::from_ref(&last), true).await.unwrap();
    rig.local.log_out_all_but(&[]).await.unwrap();
    assert_eq!(sync(&rig.local, &rig.players).await, Ok(1));
    assert_eq!(rig.local.standing(last.id).await.unwrap().0, Delivery::Sent);

    let admin = sea_orm::Database::connect(rig.admin.secret_url()).await.unwrap();
    let tokens = sea_orm::Statement::from_string(sea_orm::DbBackend::MySql, "SELECT 1 FROM tokens");
    assert_eq!(sea_orm::ConnectionTrait::query_all_raw(&admin, tokens).await.unwrap().len(), 0);
}

#[tokio::test]
async fn a_score_of_nothing_is_no_best() {
    let (local, _folder) = crate::computer().await;
    let aided = GameResult { aided: true, played_at: 0, ..result(Order::HighestScore, 300) };
    let nothing = result(Order::HighestScore, 0);
    local.record(&[aided, nothing.clone()], false).await.unwrap();
    assert_eq!(local.standing(nothing.id).await, Ok((Delivery::Local, false)));
    assert_eq!(local.best(PLAYER, &nothing.ranking).await, Ok(None));
}
