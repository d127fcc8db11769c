//! The ranking server that is in use.

use std::sync::{Arc, Mutex};

use api::{Error, ServerError, ServerView, Worded};
use records::Address;

use super::connection::{self, Connection, Prompt};
use crate::{Config, blocking, lock, news::News};

pub(crate) struct Link {
    config: Config,
    connection: Mutex<Option<Connection>>,
    prompt: Mutex<Arc<Mutex<Prompt>>>,
    /// Why nothing connects until the player asks for it.
    halted: Mutex<Option<ServerError>>,
}

impl Link {
    pub fn load(config: Config, news: &News) -> Self {
        if let Some(warning) = connection::set_aside_if_damaged(&config) {
            news.warn(warning);
        }
        let connection = connection::load(&config).inspect_err(|error| news.warn(error.message()));
        let (prompt, halted) = Default::default();
        Self { connection: Mutex::new(connection.ok().flatten()), config, prompt, halted }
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

    /// Asks the keyring when the password is first needed.
    pub async fn address(&self) -> Result<Address, Error> {
        let locked = lock(&self.connection).clone().ok_or(ServerError::NotSet)?;
        if !locked.in_keyring {
            return Ok(locked.address);
        }
        let (config, prompt) = (self.config.clone(), lock(&self.prompt).clone());
        let unlocked = blocking(move || Ok(lock(&prompt).unlock(locked, &config)?)).await?;
        if let Some(current) = lock(&self.connection).as_mut().filter(|current| current.in_keyring)
        {
            *current = unlocked.clone();
        }
        Ok(unlocked.address)
    }

    /// After a broken handshake it is refused with no attempt, until [`Self::try_afresh`].
    pub async fn errand<T, F: Future<Output = Result<T, Error>>>(
        &self,
        errand: impl FnOnce(Address) -> F,
    ) -> Result<T, Error> {
        if let Some(problem) = lock(&self.halted).clone() {
            return Err(problem.into());
        }
        let outcome = errand(self.address().await?).await;
        if let Err(Error::Server(problem)) = &outcome
            && problem.breaks_the_handshake()
        {
            *lock(&self.halted) = Some(problem.clone());
        }
        outcome
    }

    /// The player has asked, so the server and the keyring may be tried again.
    pub fn try_afresh(&self) {
        *lock(&self.halted) = None;
        *lock(&self.prompt) = Arc::default();
    }

    pub async fn replace(&self, address: Option<Address>, has_worked: bool) -> Result<(), Error> {
        let new = address.map(|address| Connection { has_worked, ..Connection::new(address) });
        let (config, before) = (self.config.clone(), self.place());
        let stored =
            blocking(move || connection::store(&config, new.as_ref(), before).map(|()| new));
        let new = stored.await?;
        *lock(&self.connection) = new;
        self.try_afresh();
        Ok(())
    }

    pub fn mark_working(&self) {
        let was_untried = lock(&self.connection)
            .as_mut()
            .is_some_and(|set| !std::mem::replace(&mut set.has_worked, true));
        if was_untried {
            connection::mark_working(&self.config);
        }
    }
}
