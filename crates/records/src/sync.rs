//! Carries the outbox to the server.

use std::time::Duration;

use api::{Delivery, Error};

use crate::{
    Address, Local, Server,
    local::{fault, tables::login},
};

/// One round: sends everything that is waiting, and returns how many items the server took.
///
/// An item is marked only after the server's reply. If the reply is lost it is sent again, and the
/// server knows its id.
pub async fn sync(local: &Local, address: &Address) -> Result<usize, Error> {
    let server = Server::enter(local, address).await?;
    local.queue_all_again(server.resend_mark).await.map_err(fault)?;
    check_logins(local, &server).await?;
    // Read first, so that what was earned before a logout is sent before its token ends.
    let spent = local.spent_tokens().await.map_err(fault)?;
    let mut sent = 0;
    loop {
        let submissions = local.waiting_results().await.map_err(fault)?;
        if submissions.is_empty() {
            break;
        }
        for submission in submissions {
            let delivery = server.submit_result(&submission).await?;
            if let (Delivery::NeedsLogin, Some(token)) = (&delivery, submission.token) {
                let login = login::Model { account: submission.result.owner, token };
                local.mark_login(&login, false).await.map_err(fault)?;
            }
            local.mark_result(submission.result.id, &delivery).await.map_err(fault)?;
            sent += usize::from(delivery == Delivery::Sent);
        }
    }
    for message in local.waiting_feedback().await.map_err(fault)? {
        let delivery = server.submit_feedback(&message).await?;
        local.mark_feedback(message.id, &delivery).await.map_err(fault)?;
        sent += usize::from(delivery == Delivery::Sent);
    }
    follow_guests(local, &server).await?;
    for spent in spent {
        if server.end_login(&spent.account, &spent.token).await? {
            local.forget_token(spent.token).await.map_err(fault)?;
        }
    }
    Ok(sent)
}

/// Notices a login that the server has ended, before a result has to.
async fn check_logins(local: &Local, server: &Server) -> Result<(), Error> {
    for login in local.logins().await.map_err(fault)? {
        let honoured = server.honours(&login.account, &login.token).await?;
        local.mark_login(&login, honoured).await.map_err(fault)?;
    }
    Ok(())
}

/// Sends renames and claims. They follow the results, which they are about.
async fn follow_guests(local: &Local, server: &Server) -> Result<(), Error> {
    for guest in local.pending_guests().await.map_err(fault)? {
        let is_done = match &guest.account {
            None => server.rename_guest(&guest.secret, &guest.name).await?,
            Some(account) => match local.any_token(account).await.map_err(fault)? {
                Some(token) => server.claim_guest(&guest.secret, account, &token).await?,
                None => false,
            },
        };
        if is_done {
            local.mark_guest_sent(guest).await.map_err(fault)?;
        }
    }
    Ok(())
}

/// The wait after `failures` failed rounds. The jitter keeps a classroom from retrying in step.
pub fn backoff(failures: u32) -> Duration {
    let longest = Duration::from_secs(1 << failures.min(4)).min(LONGEST_BACKOFF);
    longest.mul_f64(rand::random_range(0.5..=1.0))
}

const LONGEST_BACKOFF: Duration = Duration::from_secs(12);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stalled_round_and_the_longest_wait_fit_in_thirty_seconds() {
        let waits: Vec<_> = (0..100).map(backoff).collect();
        assert!(waits.iter().all(|&wait| crate::server::DEADLINE + wait < Duration::from_secs(30)));
        assert!(waits[0] <= Duration::from_secs(1));
        assert!(waits[99] >= LONGEST_BACKOFF / 2);
        assert!(waits[50..].iter().any(|&wait| wait != waits[99]));
    }
}
