//! The two background errands of a result: into the local database, and on to the server.

use std::{sync::Arc, time::Duration};

use api::{Error, ServerError, message};
use records::{Address, Server};
use tokio::time::timeout;

use super::Device;

const RECORDING_RETRY: Duration = Duration::from_secs(3);
/// How often a synced app looks in, in case the owner wants everything again or has ended a login.
const IDLE_ROUND: Duration = Duration::from_secs(300);

impl Device {
    pub async fn keep_recording(self: Arc<Self>) {
        loop {
            let problem = self.record_results().await.err();
            let pause = if problem.is_some() { RECORDING_RETRY } else { Duration::MAX };
            self.ledger.set_problem(problem);
            self.news.announce();
            timeout(pause, self.ledger.wake_recorder.notified()).await.ok();
        }
    }

    /// Copies the results in the saves to the database. Doing so twice is harmless.
    pub async fn record_results(&self) -> Result<(), Error> {
        Box::pin(self.ledger.record(self.link.is_set(), || self.players.all())).await?;
        self.end_unused_logins().await?;
        self.refresh_ledger().await
    }

    /// Ends the tokens of accounts that no player is in, however that came about.
    async fn end_unused_logins(&self) -> Result<(), Error> {
        let Ok(_alone) = self.ledger.logging_in.try_lock() else { return Ok(()) };
        if self.players.is_saved() {
            let in_use: Vec<_> =
                self.players.all().into_iter().filter_map(|player| player.account).collect();
            self.ledger.database().await?.log_out_all_but(&in_use).await?;
        }
        Ok(())
    }

    /// After a change of a name, an account or the outbox. What fails now is tried again by itself.
    pub async fn catch_up(&self) {
        if self.record_results().await.is_err() {
            self.ledger.wake_recorder.notify_one();
        }
        self.ledger.wake_sync.notify_one();
    }

    pub async fn keep_syncing(self: Arc<Self>) {
        let mut failures = 0;
        loop {
            let pause = match self.sync_round().await {
                Ok(()) => {
                    failures = 0;
                    IDLE_ROUND
                }
                Err(Error::Server(problem)) if problem.is_lasting() => IDLE_ROUND,
                Err(error) => {
                    if failures == 0 {
                        log::info!("sync is waiting: {error}");
                    }
                    failures += 1;
                    records::backoff(failures - 1)
                }
            };
            timeout(pause, self.ledger.wake_sync.notified()).await.ok();
        }
    }

    pub async fn sync_round(&self) -> Result<(), Error> {
        let _round = self.ledger.syncing.lock().await;
        if !self.link.is_set() {
            return Err(ServerError::NotSet.into());
        }
        let round = self.link.errand(|address| async move {
            records::sync(self.ledger.database().await?, &address).await
        });
        let outcome = Box::pin(round).await.map(drop);
        self.refresh_ledger().await?;
        self.ledger.keep_backup_fresh().await;
        if outcome.is_ok() {
            self.link.mark_working();
        }
        self.ledger.set_round(Some(match &outcome {
            Err(Error::Server(problem)) => Err(problem.clone()),
            _ => Ok(()),
        }));
        self.news.announce();
        outcome
    }

    /// A connection to the server that is in use.
    pub async fn server(&self) -> Result<Server, Error> {
        self.link.errand(|address| async move { self.enter(&address).await }).await
    }

    pub async fn enter(&self, address: &Address) -> Result<Server, Error> {
        Box::pin(Server::enter(self.ledger.database().await?, address)).await
    }

    pub fn check_server_can_change(&self) -> Result<(), Error> {
        match self.config.database_url {
            Some(_) => Err(Error::Storage(message!(cause_server_fixed))),
            None => Ok(()),
        }
    }

    /// What was earned before now is offered to another server, not sent to it unasked.
    pub async fn change_server(
        &self,
        address: Option<Address>,
        has_worked: bool,
    ) -> Result<(), Error> {
        self.check_server_can_change()?;
        self.record_results().await?;
        let round = self.ledger.syncing.lock().await;
        if self
            .link
            .place()
            .zip(address.as_ref())
            .is_some_and(|(before, now)| before != now.place())
        {
            self.ledger.database().await?.leave_server().await?;
        }
        self.link.replace(address, has_worked).await?;
        self.ledger.set_round(None);
        drop(round);
        self.catch_up().await;
        Ok(())
    }

    async fn refresh_ledger(&self) -> Result<(), Error> {
        Box::pin(self.ledger.refresh(|| self.players.all())).await
    }
}
