//! The ranking server that is in use.

use std::sync::Mutex;

use api::{Error, ServerError, ServerView, Worded};
use records::{Address, Server};

use super::{
    bulletin::Bulletin,
    connection::{self, Connection},
};
use crate::{Config, blocking, lock};

pub(crate) struct Link {
    config: Config,
    connection: Mutex<Option<Connection>>,
}

impl Link {
    pub(super) fn load(config: Config, bulletin: &Bulletin) -> Self {
        if let Some(warning) = connection::set_aside_if_damaged(&config) {
            bulletin.warn(warning);
        }
        let connection =
            connection::load(&config).inspect_err(|error| bulletin.warn(error.message()));
        Self { connection: Mutex::new(connection.ok().flatten()), config }
    }

    pub fn is_set(&self) -> bool {
        lock(&self.connection).is_some()
    }

    pub fn view(&self) -> Option<ServerView> {
        let connection = lock(&self.connection);
        connection
            .as_ref()
            .map(|set| ServerView { address: set.address.public_url(), fixed: set.fixed })
    }

    /// Whether `address` is the one in use, whatever its password.
    pub fn uses(&self, address: &Address) -> bool {
        lock(&self.connection).as_ref().is_some_and(|set| set.address.same_login(address))
    }

    /// Whether the server in use has ever answered to this setting.
    pub fn has_worked(&self) -> bool {
        lock(&self.connection).as_ref().is_some_and(|set| set.has_worked)
    }

    /// The database that the outbox is meant for, even after disconnecting from it.
    pub fn place(&self) -> Option<String> {
        let current = lock(&self.connection).as_ref().map(|set| set.address.place());
        current.or_else(|| connection::left(&self.config))
    }

    /// Asks the keyring when the password is first needed, and again for as long as that fails.
    pub async fn address(&self) -> Result<Address, Error> {
        let locked = lock(&self.connection).clone().ok_or(ServerError::NotSet)?;
        let config = self.config.clone();
        let unlocked = blocking(move || Ok(locked.unlocked(&config)?)).await?;
        if let Some(current) = lock(&self.connection).as_mut().filter(|current| current.in_keyring)
        {
            *current = unlocked.clone();
        }
        Ok(unlocked.address)
    }

    pub async fn server(&self) -> Result<Server, Error> {
        Ok(Server::connect(&self.address().await?).await?)
    }

    pub(super) async fn replace(
        &self,
        address: Option<Address>,
        has_worked: bool,
    ) -> Result<(), Error> {
        let new = address.map(|address| Connection { has_worked, ..Connection::new(address) });
        let (config, before) = (self.config.clone(), self.place());
        let stored =
            blocking(move || connection::store(&config, new.as_ref(), before).map(|()| new));
        let new = stored.await?;
        *lock(&self.connection) = new;
        Ok(())
    }

    pub(super) fn mark_working(&self) {
        let was_untried = lock(&self.connection)
            .as_mut()
            .is_some_and(|set| !std::mem::replace(&mut set.has_worked, true));
        if was_untried {
            connection::mark_working(&self.config);
        }
    }
}
