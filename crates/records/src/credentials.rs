//! Accounts and their passwords. MySQL cannot compute Argon2id, so the app derives a key and the
//! server checks its hash.

use api::{AccountError, Error, Name};
use argon2::{Algorithm, Argon2, Params, Version};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub id: Uuid,
    pub name: Name,
    /// Otherwise it exists on this computer only, and a server takes its results as a guest's.
    pub on_server: bool,
}

pub(crate) fn random_bytes<const N: usize>() -> Vec<u8> {
    rand::random::<[u8; N]>().to_vec()
}

pub(crate) fn sha256(bytes: &[u8]) -> Vec<u8> {
    Sha256::digest(bytes).to_vec()
}

pub(crate) async fn derive_key(password: &str, salt: &[u8]) -> Result<Vec<u8>, Error> {
    let (password, salt) = (password.to_owned(), salt.to_vec());
    let derive = move || {
        // Part of the stored format: 19 MiB, two passes, one lane.
        let params = Params::new(19 * 1024, 2, 1, None)?;
        let mut key = vec![0; 32];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(password.as_bytes(), &salt, &mut key)
            .map(|()| key)
    };
    tokio::task::spawn_blocking(derive).await.map_err(Error::internal)?.map_err(Error::internal)
}

/// The salt and key for a new password.
pub(crate) async fn new_key(password: &str) -> Result<(Vec<u8>, Vec<u8>), Error> {
    if !(8..=200).contains(&password.chars().count()) {
        return Err(AccountError::PasswordLength.into());
    }
    let salt = random_bytes::<16>();
    let key = derive_key(password, &salt).await?;
    Ok((salt, key))
}

/// The trimmed address, which may be empty.
pub fn check_email(email: &str) -> Result<&str, AccountError> {
    let email = email.trim();
    let shaped = email
        .split_once('@')
        .is_some_and(|(user, host)| !user.is_empty() && !host.is_empty() && !host.contains('@'));
    let plain = email.chars().count() <= 254
        && !email.contains(|c: char| c.is_whitespace() || c.is_control());
    if email.is_empty() || (shaped && plain) { Ok(email) } else { Err(AccountError::BadEmail) }
}
