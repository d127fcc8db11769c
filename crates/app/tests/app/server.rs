use std::fs;

use api::{Error, Feedback, GameKind, ServerError, SyncStatus, commands::*};
use custom_puzzle_app::connection;
use records::{Address, Owner};
use testbed::{Database, Fault, Flavour, Proxy};

use crate::{Commands, Computer, player};

/// A real server with two rankings, behind a network that can fail.
pub struct Club {
    _database: Database,
    pub network: Proxy,
    pub urls: [String; 2],
    pub owners: [Owner; 2],
}

impl Club {
    pub async fn start() -> Self {
        let database = Database::for_test(Flavour::MariaDb, &[]);
        let network = Proxy::to(database.port());
        let ranking = async |suffix: &str| {
            let admin = Address::parse(&(database.admin_url() + suffix)).unwrap();
            let players = Owner::init(&admin, None).await.unwrap().secret_url();
            (network.url(&players, database.port()), Owner::connect(&admin).await.unwrap())
        };
        let (first, second) = (ranking("").await, ranking("_2").await);
        Self {
            _database: database,
            network,
            urls: [first.0, second.0],
            owners: [first.1, second.1],
        }
    }
}

impl Computer {
    pub async fn set_server(&self, url: &str) -> Result<(), Error> {
        let form = ServerForm { url: url.into(), certificate: None, accept_unverified: false };
        self.app.set_server(SetServer { form: Some(form) }).await
    }

    pub async fn sync(&self) -> Result<(), Error> {
        self.app.sync_now(SyncNow {}).await
    }

    fn stored_password(&self) -> String {
        connection::load(&self.config).unwrap().unwrap().address.password().to_owned()
    }
}

fn hello() -> SendFeedback {
    SendFeedback {
        feedback: Feedback { name: "Player".into(), email: String::new(), message: "Hello".into() },
    }
}

#[tokio::test]
async fn a_weak_setting_needs_consent() {
    let computer = Computer::new();
    // Refused before anything connects.
    let weak = "mysql://u:hunter2@ranking.invalid/db?ssl-mode=disabled";
    assert_eq!(computer.set_server(weak).await, Err(ServerError::NeedsConsent.into()));
}

#[tokio::test]
#[cfg_attr(windows, ignore = "needs a file that Administrators own")]
async fn the_machines_join_file_serves_until_the_player_chooses_and_cannot_consent() {
    let computer = Computer::new();
    let address = Address::parse("mysql://u:hunter2@ranking.invalid/db").unwrap();
    fs::write(&computer.config.machine_join_file, address.to_join_file()).unwrap();
    assert_eq!(computer.stored_password(), "hunter2");
    fs::write(&computer.config.machine_join_file, address.accepting_unverified().to_join_file())
        .unwrap();
    let refusal = connection::load(&computer.config).err();
    assert!(matches!(refusal, Some(Error::Server(ServerError::BadJoinFile(_)))));
    computer.app.set_server(SetServer { form: None }).await.unwrap();
    assert!(connection::load(&computer.config).unwrap().is_none());
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn a_mistyped_server_does_not_replace_the_one_that_works_with_mariadb() {
    let club = Club::start().await;
    let (mut computer, url) = (Computer::new(), &club.urls[0]);
    let join = computer.folder.path().join("club.json");
    let wrong = url.replace("Pz9", "Pz8");
    fs::write(&join, Address::parse(&wrong).unwrap().to_join_file()).unwrap();
    computer.app.drop_files(vec![join]).await;
    assert_eq!(computer.app.view().told, [(1, Error::from(ServerError::WrongPassword).into())]);
    assert_eq!(computer.app.window().server, None);

    computer.set_server(url).await.unwrap();
    let password = computer.stored_password();
    // Saving the address as it is shown keeps the password.
    computer.set_server(&computer.app.window().server.unwrap().address).await.unwrap();
    #[cfg(unix)]
    {
        let file = computer.folder.path().join("server-password").metadata().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file) & 0o777, 0o600);
    }
    computer.app.send_feedback(hello()).await.unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert_eq!(computer.set_server(&wrong).await, Err(ServerError::WrongPassword.into()));
    club.network.set(Fault::Down, b"");
    assert_eq!(computer.set_server(&club.urls[1]).await, Err(ServerError::Unreachable.into()));
    assert_eq!(computer.stored_password(), password);
    club.network.set(Fault::None, b"");
    computer.sync().await.unwrap();
    assert_eq!(club.owners[0].feedback().await.unwrap().len(), 1);

    computer.app.use_unreached_server(UseUnreachedServer {}).await.unwrap();
    assert_ne!(computer.stored_password(), password);
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn what_waits_for_one_server_is_held_from_another_and_can_be_sent_or_dismissed_with_mariadb()
{
    let club = Club::start().await;
    let computer = Computer::new();
    let counts = || {
        let SyncStatus { waiting, held, unshared, .. } = computer.app.window().sync;
        (waiting, held, unshared)
    };
    club.network.set(Fault::Down, b"");
    computer.set_server(&club.urls[0]).await.unwrap();
    computer.start_puzzle(0).await;
    computer.place(4).await;
    for _ in 0..2 {
        computer.app.send_feedback(hello()).await.unwrap();
    }
    club.network.set(Fault::None, b"");
    for (url, expected) in club.urls.iter().zip([(3, 0, 0), (0, 2, 1)]) {
        computer.app.set_server(SetServer { form: None }).await.unwrap();
        computer.set_server(url).await.unwrap();
        assert_eq!(counts(), expected);
    }

    let [first, second] = computer.app.held(GetHeld {}).await.unwrap().try_into().unwrap();
    assert_eq!(first.text.as_deref(), Some("Hello"));
    computer.app.resend_held(ResendHeld { id: first.id }).await.unwrap();
    computer.app.dismiss_held(DismissHeld { id: second.id }).await.unwrap();
    computer.sync().await.unwrap();
    assert_eq!(counts(), (0, 0, 1));
    assert_eq!(club.owners[1].feedback().await.unwrap().len(), 1);
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn an_account_has_its_results_on_every_computer_until_its_login_ends_with_mariadb() {
    let club = Club::start().await;
    let [home, school] = [Computer::new(), Computer::new()];
    let log_in = |password: &str| LogIn { name: player(), password: password.into() };
    for computer in [&home, &school] {
        computer.set_server(&club.urls[0]).await.unwrap();
        computer.start_puzzle(0).await;
        computer.place(4).await;
        computer.sync().await.unwrap();
    }
    let register =
        Register { name: player(), password: "long enough".into(), email: String::new() };
    home.app.register(register).await.unwrap();
    school.app.log_in(log_in("long enough")).await.unwrap();
    school.sync().await.unwrap();
    assert_eq!(home.results().await, 2);

    let upright = api::puzzle::Options { no_turning: true, ..Default::default() };
    school.app.begin(api::puzzle::Spec::Photo(api::puzzle::Level::Easy, upright)).await.unwrap();
    school.place(4).await;
    school.sync().await.unwrap();
    let elsewhere = school.game().outcome.unwrap().ranking.key;
    let listed = home.app.rankings(Rankings {}).await.unwrap();
    assert!(listed.iter().any(|ranking| ranking.key == elsewhere));

    club.network.set(Fault::Down, b"");
    let offline = home.history(&crate::easy_ranking()).await;
    assert_eq!((offline.played, offline.incomplete), (1, true));
    club.network.set(Fault::None, b"");

    let logins = async |computer: &Computer| {
        computer.sync().await.unwrap();
        let player = computer.app.view().player.unwrap();
        (player.account.is_some(), player.ended_login.is_some())
    };
    let change = ChangePassword { old: "long enough".into(), new: "longer still".into() };
    home.app.change_password(change).await.unwrap();
    assert_eq!([logins(&home).await, logins(&school).await], [(true, false), (false, true)]);

    let password = club.owners[0].reset_password(&player()).await.unwrap();
    assert_eq!(logins(&home).await, (false, true));
    assert!(home.warnings().contains("no longer accepts the login of Player"));
    home.app.log_in(log_in(&password)).await.unwrap();
    assert_eq!(logins(&home).await, (true, false));
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn a_broken_handshake_is_not_tried_again_until_the_player_asks_with_mariadb() {
    let (club, mut computer) = (Club::start().await, Computer::new());
    let verified = Address::parse(&club.urls[0].replace("disabled", "verify_identity")).unwrap();
    fs::write(&computer.config.machine_join_file, verified.to_join_file()).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    let refusal = computer.sync().await.unwrap_err();
    assert!(matches!(refusal, Error::Server(ServerError::Certificate(_))), "{refusal}");

    club.network.set(Fault::Down, b"");
    assert_eq!(computer.app.catalogue(Catalogue {}).await, Err(refusal));
    assert_eq!(club.network.strikes(), 0);
    assert_eq!(computer.sync().await, Err(ServerError::Unreachable.into()));
}

#[tokio::test]
async fn a_machines_join_file_that_cannot_be_read_is_reported() {
    let mut computer = Computer::new();
    fs::create_dir(&computer.config.machine_join_file).unwrap();
    computer.reopen(GameKind::Puzzle).await;
    assert!(computer.warnings().contains(computer.config.machine_join_file.to_str().unwrap()));
}
