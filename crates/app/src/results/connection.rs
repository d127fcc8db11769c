//! Which server to use, and where its password is kept.

use std::{fs, path::PathBuf, sync::mpsc, thread, time::Duration};

use api::{Error, Message, ServerError, message};
use records::Address;
use serde::{Deserialize, Serialize};

use store::{
    documents::{self, Document, Unusable},
    write_whole,
};

use crate::{Config, platform};

/// A locked keyring can wait for ever.
const KEYRING_DEADLINE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Connection {
    pub address: Address,
    /// It comes from the environment, so Settings cannot change it.
    pub fixed: bool,
    /// The address lacks its password until the keyring has been asked.
    pub(crate) in_keyring: bool,
    /// Otherwise it was saved while the server could not be reached, and may be mistyped.
    pub(crate) has_worked: bool,
}

impl Connection {
    pub(crate) fn new(address: Address) -> Self {
        Self { address, fixed: false, in_keyring: false, has_worked: true }
    }

    /// With its password. This may wait for the keyring.
    pub fn unlocked(self, config: &Config) -> Result<Self, ServerError> {
        if !self.in_keyring {
            return Ok(self);
        }
        Prompt::default().unlock(self, config)
    }
}

/// `server.json`. It never holds the password.
#[derive(Serialize, Deserialize)]
struct Setting {
    /// `None` once the player has disconnected, which also overrides the machine's join file.
    url: Option<String>,
    certificate: Option<String>,
    /// After disconnecting: the place of the server that the outbox was meant for.
    left: Option<String>,
    /// Written only until the server has answered once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    untried: bool,
}

impl Document for Setting {}

fn setting_path(config: &Config) -> PathBuf {
    config.folder.root().join("server.json")
}

fn password_path(config: &Config) -> PathBuf {
    config.folder.root().join("server-password")
}

/// The environment, then the player's setting, then the machine's join file.
pub fn load(config: &Config) -> Result<Option<Connection>, Error> {
    if let Some(url) = &config.database_url {
        return Ok(Some(Connection { fixed: true, ..Connection::new(Address::parse(url)?) }));
    }
    match documents::read(&setting_path(config)) {
        Ok(Setting { url: None, .. }) => Ok(None),
        Ok(Setting { url: Some(url), certificate, untried, .. }) => {
            let address = Address::parse(&url)?.with_certificate(certificate)?;
            let password = fs::read_to_string(password_path(config)).ok();
            let in_keyring = password.is_none();
            let address = address.with_password(password.unwrap_or_default());
            Ok(Some(Connection { address, fixed: false, in_keyring, has_worked: !untried }))
        }
        Err(Unusable::Missing) => {
            let path = &config.machine_join_file;
            let unusable = || {
                ServerError::BadJoinFile(message!(
                    cause_join_unreadable,
                    path = documents::shown(path)
                ))
            };
            let joined = match documents::read_bytes(path) {
                Ok(_) if !platform::is_the_administrators(path) => {
                    let path = documents::shown(path);
                    let cause = message!(cause_join_not_administrators, path = path);
                    return Err(ServerError::BadJoinFile(cause).into());
                }
                Ok(bytes) => Some(Address::from_join_file(&bytes).ok_or_else(unusable)?),
                Err(Unusable::Missing) => None,
                Err(_) => return Err(unusable().into()),
            };
            Ok(joined.map(|address| joinable(address?)).transpose()?.map(Connection::new))
        }
        Err(_) => Err(Error::Storage(message!(cause_server_setting))),
    }
}

/// Returns what the player should know of it.
pub(crate) fn set_aside_if_damaged(config: &Config) -> Option<Message> {
    let Err(Unusable::Damaged) = documents::read::<Setting>(&setting_path(config)) else {
        return None;
    };
    let aside = documents::set_aside(&setting_path(config));
    // Which server the outbox was meant for is no longer known, so it goes to none unasked.
    let unknown =
        Setting { url: None, certificate: None, left: Some(String::new()), untried: false };
    documents::write(&setting_path(config), &unknown).ok();
    Some(documents::damaged(message!(file_server), &aside, message!(file_server_remedy)))
}

pub(crate) fn mark_working(config: &Config) {
    if let Ok(setting) = documents::read::<Setting>(&setting_path(config)) {
        // If this fails, the next launch's first round tries again.
        documents::write(&setting_path(config), &Setting { untried: false, ..setting }).ok();
    }
}

/// Only the player can accept less, in Settings.
pub(crate) fn verified(address: Address) -> Result<Address, ServerError> {
    if address.is_unverified() { Err(ServerError::NeedsConsent) } else { Ok(address) }
}

/// A join file cannot accept less on the player's behalf.
pub(crate) fn joinable(address: Address) -> Result<Address, ServerError> {
    verified(address).map_err(|_| ServerError::BadJoinFile(message!(cause_join_unverified)))
}

/// The place of the server that the player last disconnected from.
pub(crate) fn left(config: &Config) -> Option<String> {
    documents::read::<Setting>(&setting_path(config)).ok()?.left
}

pub(crate) fn store(
    config: &Config,
    connection: Option<&Connection>,
    before: Option<String>,
) -> Result<(), Error> {
    let address = connection.map(|connection| &connection.address);
    let setting = Setting {
        url: address.map(Address::public_url),
        certificate: address.and_then(Address::certificate).map(str::to_owned),
        left: before.filter(|_| address.is_none()),
        untried: connection.is_some_and(|connection| !connection.has_worked),
    };
    // Written first and moved last, so that a full disk leaves the old setting with its password.
    let staged = setting_path(config).with_added_extension("tmp");
    documents::write(&staged, &setting)?;
    let password = address.map(|address| address.password().to_owned());
    let for_keyring = password.clone();
    let in_keyring = with_keyring(config, |entry| {
        for_keyring
            .map_or_else(|| entry.delete_credential(), |password| entry.set_password(&password))
    });
    match password.filter(|_| in_keyring.is_none()) {
        Some(password) => write_whole(&password_path(config), password.as_bytes()),
        None if password_path(config).exists() => fs::remove_file(password_path(config)),
        None => Ok(()),
    }?;
    Ok(store::replace(&staged, &setting_path(config))?)
}

/// The keyring is asked once. A prompt that was denied does not come back, and one that is answered
/// late still counts.
#[derive(Default)]
pub(super) struct Prompt(Option<mpsc::Receiver<String>>);

impl Prompt {
    pub fn unlock(
        &mut self,
        locked: Connection,
        config: &Config,
    ) -> Result<Connection, ServerError> {
        let password = self.answer(|| ask_keyring(config, |entry| entry.get_password()))?;
        Ok(Connection {
            address: locked.address.with_password(password),
            in_keyring: false,
            ..locked
        })
    }

    fn answer(
        &mut self,
        ask: impl FnOnce() -> mpsc::Receiver<String>,
    ) -> Result<String, ServerError> {
        let answer = self.0.get_or_insert_with(ask).recv_timeout(KEYRING_DEADLINE);
        self.0.take_if(|_| answer.is_ok());
        answer.map_err(|_| ServerError::KeyringLocked)
    }
}

/// `None` where there is no keyring, or it does not answer.
fn with_keyring<T: Send + 'static>(
    config: &Config,
    act: impl FnOnce(&keyring::Entry) -> keyring::Result<T> + Send + 'static,
) -> Option<T> {
    ask_keyring(config, act).recv_timeout(KEYRING_DEADLINE).ok()
}

/// A refusal closes the channel.
fn ask_keyring<T: Send + 'static>(
    config: &Config,
    act: impl FnOnce(&keyring::Entry) -> keyring::Result<T> + Send + 'static,
) -> mpsc::Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    if config.use_keyring {
        // One entry for each data folder, as copies of the app may use different servers.
        let user = api::fingerprint_text(config.folder.root().as_os_str().as_encoded_bytes());
        thread::spawn(move || {
            let entry = keyring::Entry::new("Custom Puzzle", &user).ok()?;
            sender.send(act(&entry).ok()?).ok()
        });
    }
    receiver
}

#[test]
fn a_denied_prompt_is_not_shown_again() {
    let (mut prompt, mut shown) = (Prompt::default(), 0);
    for _ in 0..3 {
        let deny = || {
            shown += 1;
            mpsc::channel().1
        };
        assert_eq!(prompt.answer(deny), Err(ServerError::KeyringLocked));
    }
    assert_eq!(shown, 1);
}
