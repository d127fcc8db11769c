//! Each computer has a login of its own, and its own bounds.

use api::{AccountError, Error, Order, ServerError};
use custom_puzzle_records::{Address, Computer, Local, Owner, Server, sync};
use sea_orm::ConnectionTrait;
use testbed::{Database, Flavour};

use crate::{Rig, computer, name, result, run_sql};

crate::on_both_servers!(each_computer_stands_alone, an_owner_with_the_manuals_rights_can_do_it_all);

#[tokio::test]
#[ignore = "needs MariaDB with Galera"]
async fn each_computer_stands_alone_on_a_cluster() {
    let mut cluster = testbed::Cluster::start().unwrap();
    let mut rig = Rig::on(cluster.nodes.remove(0)).await;
    let port = |port| format!(":{port}/");
    let direct = rig.players.secret_url();
    let balanced = direct.replace(&port(rig.database.port()), &port(cluster.port));
    rig.players = Address::parse(&balanced).unwrap();
    each_computer_stands_alone(rig).await;
}

async fn each_computer_stands_alone(rig: Rig) {
    guessing_is_slowed_for_the_guesser_alone(&rig).await;
    a_day_and_a_login_have_their_bounds(&rig).await;
    no_holder_of_the_url_can_lock_a_computer_out(&rig).await;
    a_revoked_computer_keeps_its_results_until_it_has_a_new_url(&rig).await;
}

impl Rig {
    async fn listed(&self) -> Computer {
        let own = self.local.own_login(&self.players).await.unwrap().public_url();
        let all = self.owner().await.computers().await.unwrap();
        all.into_iter().find(|computer| own.contains(&computer.user_name)).unwrap()
    }
}

async fn send_one(local: &Local, players: &Address) -> Result<usize, Error> {
    local.record(&[result(Order::LowestTime, 5)], true).await.unwrap();
    sync(local, players).await
}

async fn guessing_is_slowed_for_the_guesser_alone(rig: &Rig) {
    let (server, (stranger, _folder)) = (rig.server().await, computer().await);
    let account = server.register(&rig.local, &name("Ada"), "the right one", "").await.unwrap();
    let guesser = Server::enter(&stranger, &rig.players).await.unwrap();
    let login = stranger.own_login(&rig.players).await.unwrap();
    let client = sea_orm::Database::connect(login.secret_url()).await.unwrap();
    let mut judged = 0;
    for round in 0..200 {
        // Neither a clock of the client's own nor a transaction that is never committed helps.
        let guess = format!(
            "SET timestamp = {}; START TRANSACTION; CALL log_in(x'{}', x'00', x'01')",
            2_000_000_000 + round * 4000,
            account.id.simple()
        );
        let refusal = client.execute_unprepared(&guess).await.unwrap_err().to_string();
        judged += usize::from(!refusal.contains("too many wrong passwords"));
    }
    // The eleventh would come after two minutes.
    assert!((5..=10).contains(&judged), "{judged}");
    run_sql(&rig.admin, "UPDATE guesses SET not_before = not_before + 3600").await.unwrap();
    let held_up = guesser.log_in(&stranger, &name("Ada"), "the right one").await;
    assert_eq!(held_up, Err(AccountError::TooManyGuesses.into()));
    let changed = guesser.change_password(&stranger, &account, "the right one", "another one");
    assert_eq!(changed.await, Err(AccountError::TooManyGuesses.into()));

    assert_eq!(server.log_in(&rig.local, &name("Ada"), "the right one").await, Ok(account));
    let password = rig.owner().await.reset_password(&name("Ada")).await.unwrap();
    guesser.log_in(&stranger, &name("Ada"), &password).await.unwrap();
}

async fn a_day_and_a_login_have_their_bounds(rig: &Rig) {
    send_one(&rig.local, &rig.players).await.unwrap();
    // Should midnight pass just now, the second round finds the new day.
    let mut refused = Ok(0);
    for _ in 0..2 {
        run_sql(&rig.admin, "UPDATE computers SET used = 20000").await.unwrap();
        refused = send_one(&rig.local, &rig.players).await;
    }
    assert_eq!(refused, Err(ServerError::DailyLimit.into()));
    assert_eq!(rig.local.sync_status().await.unwrap().held, 0);
    run_sql(&rig.admin, "UPDATE computers SET day = day - 1").await.unwrap();
    assert!(sync(&rig.local, &rig.players).await.unwrap() > 0);

    let (greedy, _folder) = computer().await;
    let mut held = Vec::new();
    while let Ok(server) = Server::enter(&greedy, &rig.players).await {
        held.push(server);
        assert!(held.len() <= 8 * 3, "a login has eight connections to each node");
    }
    assert_eq!(send_one(&rig.local, &rig.players).await, Ok(1));

    let row = |number| format!("('crowd_{number}', UNIX_TIMESTAMP() * 1000, '')");
    let rows = (0..1000).map(row).collect::<Vec<_>>().join(", ");
    let fill = format!("INSERT INTO computers (user_name, joined_at, address) VALUES {rows}");
    run_sql(&rig.admin, &fill).await.unwrap();
    let (late, _folder) = computer().await;
    assert_eq!(sync(&late, &rig.players).await, Err(ServerError::TooManyComputers.into()));
    assert_eq!(send_one(&rig.local, &rig.players).await, Ok(1));
    run_sql(&rig.admin, "DELETE FROM computers WHERE user_name LIKE 'crowd%'").await.unwrap();
}

async fn no_holder_of_the_url_can_lock_a_computer_out(rig: &Rig) {
    let (rogue, _folder) = computer().await;
    Server::enter(&rogue, &rig.players).await.unwrap();
    let (own, victim) =
        (rogue.own_login(&rig.players).await.unwrap(), rig.listed().await.user_name);
    for statement in [
        format!("ALTER USER '{victim}'@'%' IDENTIFIED BY 'Pz9-taken'"),
        format!("CALL run_statement('DROP USER ''{victim}''@''%''')"),
        "CALL spend(-5, NULL)".to_owned(),
        "CALL check_password(x'00', x'00')".to_owned(),
        "SELECT * FROM computers".to_owned(),
    ] {
        for login in [&own, &rig.players] {
            let refusal = run_sql(login, &statement).await.unwrap_err().to_string();
            assert!(refusal.contains("denied"), "{statement}: {refusal}");
        }
    }
    let passed_on = run_sql(&own, "CALL enrol(x'01')").await.unwrap_err().to_string();
    assert!(passed_on.contains("may not join"), "{passed_on}");

    change_own_password(&rig.players).await;
    assert_eq!(send_one(&rig.local, &rig.players).await, Ok(1));
    let (newcomer, _folder) = computer().await;
    assert_eq!(sync(&newcomer, &rig.players).await, Err(ServerError::WrongPassword.into()));
    Owner::init(&rig.admin, None).await.unwrap();
    assert_eq!(send_one(&newcomer, &rig.players).await, Ok(1));
    assert_eq!(send_one(&rig.local, &rig.players).await, Ok(1));
}

/// MySQL takes the first, and MariaDB the second.
pub async fn change_own_password(login: &Address) {
    if run_sql(login, "SET PASSWORD = 'Pz9-changed'").await.is_err() {
        run_sql(login, "SET PASSWORD = PASSWORD('Pz9-changed')").await.unwrap();
    }
}

async fn a_revoked_computer_keeps_its_results_until_it_has_a_new_url(rig: &Rig) {
    let (owner, (other, _folder)) = (rig.owner().await, computer().await);
    let first = rig.listed().await;
    assert_eq!((first.player.as_str(), first.revoked), ("guest", false));
    send_one(&other, &rig.players).await.unwrap();
    assert_eq!(owner.revoke(&first.user_name).await, Ok(true));
    assert_eq!(owner.revoke("root").await, Ok(false));
    assert_eq!(send_one(&rig.local, &rig.players).await, Err(ServerError::Revoked.into()));

    run_sql(&rig.admin, "DELETE FROM player_logins").await.unwrap();
    let replaced = Owner::init(&rig.admin, None).await.unwrap();
    assert_eq!(send_one(&other, &rig.players).await, Ok(1), "those who joined need no new URL");
    assert_eq!(sync(&rig.local, &replaced).await, Ok(1));
}

async fn an_owner_with_the_manuals_rights_can_do_it_all(mut rig: Rig) {
    let rights = "CREATE USER puzzle_owner@localhost IDENTIFIED BY 'Pz9-owner';
        GRANT ALL ON custom_puzzle.* TO puzzle_owner@localhost WITH GRANT OPTION;
        GRANT CREATE USER ON *.* TO puzzle_owner@localhost; DROP DATABASE custom_puzzle";
    run_sql(&rig.admin, rights).await.unwrap();
    let url = rig.database.admin_url().replace("root", "puzzle_owner:Pz9-owner");
    rig.admin = Address::parse(&url).unwrap();
    rig.players = Owner::init(&rig.admin, None).await.unwrap();
    send_one(&rig.local, &rig.players).await.unwrap();
    a_revoked_computer_keeps_its_results_until_it_has_a_new_url(&rig).await;
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn init_restores_the_password_despite_a_policy_of_history_with_mysql() {
    let rig = Rig::on(Database::for_test(Flavour::MySql, &["--password-history=5".into()])).await;
    change_own_password(&rig.players).await;
    assert!(Owner::init(&rig.admin, None).await.unwrap() == rig.players);
    assert_eq!(send_one(&rig.local, &rig.players).await, Ok(1));

    // As after a crash in the middle of enrolling.
    let user = rig.listed().await.user_name;
    let revoke = format!("REVOKE ALL, GRANT OPTION FROM '{user}'@'%', '{user}'@'localhost'");
    run_sql(&rig.admin, &revoke).await.unwrap();
    assert_eq!(send_one(&rig.local, &rig.players).await, Ok(1));
}
