//! With no server set, accounts live on this computer.

use std::sync::Arc;

use api::{AccountError, Error, Name, commands::*};
use records::Account;

use super::players::Players;
use crate::device::Device;

#[derive(Clone)]
pub(crate) struct Accounts {
    pub device: Arc<Device>,
    pub players: Players,
}

impl Accounts {
    pub async fn register(
        &self,
        Register { name, password, email }: Register,
    ) -> Result<(), Error> {
        self.enter(self.open_account(&name, &password, Some(&email)), false).await
    }

    pub async fn log_in(&self, LogIn { name, password }: LogIn) -> Result<(), Error> {
        self.enter(self.open_account(&name, &password, None), false).await
    }

    pub async fn attach_account(
        &self,
        AttachAccount { name, password, email }: AttachAccount,
    ) -> Result<(), Error> {
        self.device.players.check_free_for_current(&name)?;
        self.enter(self.open_account(&name, &password, email.as_deref()), true).await
    }

    /// Registers if there is an `email`, which may be empty, and otherwise logs in.
    async fn open_account(
        &self,
        name: &Name,
        password: &str,
        email: Option<&str>,
    ) -> Result<Account, Error> {
        let local = self.device.ledger.database().await?;
        let new_name = || Name::new(name.as_str());
        if !self.device.link.is_set() {
            return match email {
                Some(email) => local.register(&new_name()?, password, email).await,
                None => local.log_in(name, password).await,
            };
        }
        let server = self.device.server().await?;
        match email {
            Some(email) => server.register(local, &new_name()?, password, email).await,
            None => server.log_in(local, name, password).await,
        }
    }

    async fn enter(
        &self,
        account: impl Future<Output = Result<Account, Error>>,
        attach: bool,
    ) -> Result<(), Error> {
        let logging_in = self.device.ledger.logging_in.lock().await;
        self.device.players.log_in(account.await?, attach);
        drop(logging_in);
        self.players.reseat();
        self.device.catch_up().await;
        Ok(())
    }

    pub async fn log_out(&self, _: LogOut) -> Result<(), Error> {
        let player = self.device.players.current().ok_or(Error::NoPlayer)?;
        // First, so that all that was earned until now is the account's.
        self.device.catch_up().await;
        self.device.players.log_out(player.id);
        self.players.reseat();
        self.device.catch_up().await;
        Ok(())
    }

    pub async fn change_password(
        &self,
        ChangePassword { old, new }: ChangePassword,
    ) -> Result<(), Error> {
        let player = self.device.players.current().ok_or(Error::NoPlayer)?;
        let account = player.account.ok_or(AccountError::LoginEnded)?;
        let local = self.device.ledger.database().await?;
        if account.on_server {
            self.device.server().await?.change_password(local, &account, &old, &new).await
        } else {
            local.change_password(&account, &old, &new).await
        }
    }
}
