use std::{fs, process::Command};

use api::{Order, ServerError};
use custom_puzzle_records::{Address, Owner, Server};
use testbed::Flavour;

use crate::{Rig, name, result, run_sql};

crate::on_both_servers!(
    the_players_url_gives_only_what_players_need,
    an_anonymous_user_does_not_shut_players_out
);

async fn an_anonymous_user_does_not_shut_players_out(rig: Rig) {
    run_sql(&rig.admin, "CREATE USER IF NOT EXISTS ''@'localhost'").await.unwrap();
    assert_eq!(Server::enter(&rig.local, &rig.players).await.err(), None);
}

async fn the_players_url_gives_only_what_players_need(rig: Rig) {
    let server = rig.server().await;
    let account = server
        .register(&rig.local, &name("member"), "long enough", "m@example.org")
        .await
        .unwrap()
        .id
        .simple();
    rig.send(&[result(Order::TotalPoints, 5)]).await;
    let forbidden = [
        "UPDATE results SET value = 0",
        "DELETE FROM results",
        "INSERT INTO totals SELECT 'x', owner, registered, name, points FROM totals",
        "UPDATE totals SET points = 9",
        "UPDATE accounts SET salt = id",
        "UPDATE server_info SET resend_mark = 1",
        "DELETE FROM packs",
        "TRUNCATE results",
        "DROP PROCEDURE log_in",
        "CREATE TABLE mine (id INT)",
        "SELECT verifier FROM accounts",
        "SELECT name FROM accounts WHERE email LIKE 'm%'",
        "SELECT * FROM feedback",
        "SELECT * FROM tokens",
        "SELECT * FROM player_logins",
        "SELECT * FROM mysql.user",
    ];
    for sql in forbidden {
        assert!(rig.as_computer(sql).await.unwrap_err().to_string().contains("denied"), "{sql}");
    }
    for sql in ["SELECT * FROM results", "CALL log_out(x'00', x'00')"] {
        assert!(run_sql(&rig.players, sql).await.unwrap_err().to_string().contains("denied"));
    }
    let post = |token: &str| {
        format!(
            "CALL submit_result(UNHEX(REPEAT('1', 32)), 'puzzle/TotalPoints', 2, x'{account}', {token}, 'member', 1, 0, 9)"
        )
    };
    for (sql, refusal) in [
        (post("x'00'"), "no longer valid"),
        (format!("CALL log_in(x'{account}', x'00', x'01')"), "wrong password"),
    ] {
        assert!(rig.as_computer(&sql).await.unwrap_err().to_string().contains(refusal), "{sql}");
    }
    // Without a token the post is a guest's, whatever name and id it claims.
    rig.as_computer(&post("NULL")).await.unwrap();
    assert!(
        rig.owner()
            .await
            .results(None, None, None)
            .await
            .unwrap()
            .iter()
            .all(|row| !row.registered)
    );

    assert!(Owner::init(&rig.admin, None).await.unwrap() == rig.players);
    assert!(rig.stored().await == 2);
    assert_eq!(
        Server::connect(&rig.players.with_password("wrong".into())).await.err(),
        Some(ServerError::WrongPassword)
    );
}

#[tokio::test]
#[ignore = "needs MariaDB"]
async fn tls_is_verified_and_never_given_up_with_mariadb() {
    let authority = tls_is_verified(Flavour::MariaDb).await;
    let plain = Rig::start(Flavour::MariaDb, &["--skip-ssl".to_owned()]).await;
    assert!(is_refused(connect(&plain.players.secret_url(), Some(&authority)).await));
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn tls_is_verified_with_mysql() {
    tls_is_verified(Flavour::MySql).await;
}

#[tokio::test]
async fn a_login_plugin_that_the_app_lacks_is_named() {
    // MariaDB's core package has no such plugin, so this says what its server would.
    const GREETING: &[u8] = b"\x0a10.11.0\0\x01\0\0\0abcdefgh\0\xff\xf7\x2d\x02\0\xff\x81\x15\0\0\0\0\0\0\0\0\0\0ijklmnopqrst\0mysql_native_password\0";
    const SWITCH: &[u8] = b"\xfeclient_ed25519\0the thirty-two bytes of a nonce.";
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("mysql://u:secret@{}/db?ssl-mode=disabled", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        use std::io::{Read, Write};
        let mut client = listener.accept()?.0;
        for (number, packet) in [(0, GREETING), (2, SWITCH)] {
            client.write_all(&[&[packet.len() as u8, 0, 0, number], packet].concat())?;
            let _reply = client.read(&mut [0; 1024])?;
        }
        std::io::Result::Ok(())
    });
    let refusal = Server::connect(&Address::parse(&url).unwrap()).await.err();
    assert_eq!(refusal, Some(ServerError::LoginPlugin("client_ed25519".into())));
}

async fn connect(url: &str, certificate: Option<&String>) -> Option<ServerError> {
    let address = Address::parse(&format!("{url}?ssl-mode=verify_identity")).unwrap();
    Server::connect(&address.with_certificate(certificate.cloned()).unwrap()).await.err()
}

fn is_refused(error: Option<ServerError>) -> bool {
    matches!(error, Some(ServerError::Certificate(_)))
}

/// Returns the certificate of the authority.
async fn tls_is_verified(flavour: Flavour) -> String {
    let folder = tempfile::tempdir().unwrap();
    let make = |name: &str, more: &str| {
        let request = format!(
            "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN={name} -keyout {name}.key -out {name}.pem {more}"
        );
        assert!(
            Command::new("openssl")
                .args(request.split_whitespace())
                .current_dir(&folder)
                .output()
                .unwrap()
                .status
                .success()
        );
        fs::read_to_string(folder.path().join(format!("{name}.pem"))).unwrap()
    };
    let (authority, stranger) = (make("authority", ""), make("stranger", ""));
    make(
        "server",
        "-CA authority.pem -CAkey authority.key -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1",
    );
    let options = [("cert", "pem"), ("key", "key")]
        .map(|(option, file)| format!("--ssl-{option}={}/server.{file}", folder.path().display()));

    let rig = Rig::start(flavour, &options).await;
    let url = rig.players.secret_url();
    assert_eq!(connect(&url, Some(&authority)).await, None);
    assert!(is_refused(connect(&url, Some(&stranger)).await));
    assert!(is_refused(connect(&url, None).await));
    assert!(is_refused(connect(&url.replace("127.0.0.1", "localhost"), Some(&authority)).await));
    authority
}
