use api::{AccountError, Delivery, Feedback, Order};
use custom_puzzle_records::{GameResult, sync};

use crate::{Rig, name, result};

crate::on_both_servers!(accounts_and_feedback);

async fn accounts_and_feedback(rig: Rig) {
    let (server, local) = (rig.server().await, &rig.local);
    let account =
        server.register(local, &name("Zoë"), "first secret", "z@example.org").await.unwrap();
    assert_eq!(
        server.register(local, &name("ZOË"), "other secret", "").await,
        Err(AccountError::NameTaken.into())
    );
    assert_eq!(
        server.log_in(local, &name("Zoë"), "wrong secret").await,
        Err(AccountError::WrongPassword.into())
    );
    assert_eq!(
        server.log_in(local, &name("Zoe"), "first secret").await,
        Err(AccountError::Unknown.into())
    );
    assert_eq!(server.log_in(local, &name("zoë"), "first secret").await, Ok(account.clone()));

    // A result keeps its account whoever logs in later, and waits if that account's login was
    // ended.
    let earned = || GameResult { account: Some(account.clone()), ..result(Order::LowestTime, 9) };
    server.register(local, &name("Other"), "other secret", "").await.unwrap();
    rig.send(&[
        earned(),
        GameResult { name: name("Zoë"), played_at: 0, ..result(Order::LowestTime, 9) },
    ])
    .await;
    let stored = rig.owner().await.results(None, Some("Zoë"), None).await.unwrap();
    assert_eq!(stored.iter().map(|row| row.registered).collect::<Vec<_>>(), [true, false]);
    let (password, later) =
        (rig.owner().await.reset_password(&name("Zoë")).await.unwrap(), earned());
    rig.send(std::slice::from_ref(&later)).await;
    assert_eq!(local.standing(later.id).await.unwrap().0, Delivery::NeedsLogin);
    server.log_in(local, &name("Zoë"), &password).await.unwrap();

    // A change of password from a computer whose login has ended begins a new one there.
    crate::run_sql(&rig.admin, "DELETE FROM tokens").await.unwrap();
    server.change_password(local, &account, &password, "second secret").await.unwrap();

    let message = "🦊".repeat(Feedback::MAX_CHARACTERS);
    let id = local
        .queue_feedback(Feedback {
            name: "Zoë".into(),
            email: String::new(),
            message: message.clone(),
        })
        .await
        .unwrap();
    assert_eq!((sync(local, &rig.players).await, rig.stored().await), (Ok(2), 3));
    assert_eq!(local.feedback_delivery(id).await, Ok(Delivery::Sent));
    assert_eq!(rig.owner().await.feedback().await.unwrap()[0].message, message);

    // As after restoring a backup from before the account, made without the procedures.
    let restore = "DELETE FROM results; DELETE FROM accounts; DELETE FROM tokens; DROP PROCEDURE submit_result";
    crate::run_sql(&rig.admin, restore).await.unwrap();
    custom_puzzle_records::Owner::init(&rig.admin, None).await.unwrap();
    rig.owner().await.request_resend().await.unwrap();
    assert_eq!((sync(local, &rig.players).await, rig.stored().await), (Ok(1), 1));
    server.register(local, &name("Zoë"), "third secret", "").await.unwrap();
    assert_eq!((sync(local, &rig.players).await, rig.stored().await), (Ok(2), 3));
}

#[tokio::test]
async fn accounts_without_a_server() {
    let (local, _folder) = crate::computer().await;
    assert_eq!(
        local.register(&name("Zoë"), "short", "").await,
        Err(AccountError::PasswordLength.into())
    );
    assert_eq!(
        local.register(&name("Zoë"), "long enough", "no at").await,
        Err(AccountError::BadEmail.into())
    );
    let account = local.register(&name("Zoë"), "long enough", "").await.unwrap();
    assert_eq!(
        local.register(&name("ZOË"), "long enough", "").await,
        Err(AccountError::NameTaken.into())
    );
    assert_eq!(
        local.log_in(&name("Zoë"), "not the one").await,
        Err(AccountError::WrongPassword.into())
    );
    assert_eq!(local.log_in(&name("zoë"), "long enough").await, Ok(account));
}
