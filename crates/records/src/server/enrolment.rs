//! A login of its own for each computer. The players' URL serves only to ask for one, so nobody who
//! holds it can change another computer's.

use std::time::Duration;

use api::{Error, ServerError};
use tokio::time::sleep;

use super::Server;
use crate::{Address, Local, credentials::sha256, local::fault};

/// A cluster's other nodes learn of a new login a moment later.
const SETTLING: [u64; 4] = [0, 100, 400, 1500];

impl Server {
    /// Connects as this computer, which enrols first if the server does not know it.
    pub async fn enter(local: &Local, players: &Address) -> Result<Self, Error> {
        let own = local.own_login(players).await?;
        match Self::connect(&own).await {
            Err(refusal) if may_be_unknown(&refusal) => {}
            entered => return Ok(entered?),
        }
        let key = local.enrolment_key(players).await?;
        if let Some(objection) = Self::connect(players).await?.call("enrol", [key.into()]).await? {
            return Err(ServerError::Failed(api::Message::quoted(objection.message)).into());
        }
        let mut refusal = ServerError::Unreachable;
        for pause in SETTLING {
            sleep(Duration::from_millis(pause)).await;
            match Self::connect(&own).await {
                Err(error) if may_be_unknown(&error) => refusal = error,
                entered => return Ok(entered?),
            }
        }
        Err(refusal.into())
    }
}

impl Local {
    /// The login that this computer has, or would get, from the players' URL.
    pub async fn own_login(&self, players: &Address) -> Result<Address, Error> {
        Ok(login_of(&self.enrolment_key(players).await?, players))
    }

    /// It needs the URL's password too, so a copy of the data folder alone opens no server.
    async fn enrolment_key(&self, players: &Address) -> Result<Vec<u8>, Error> {
        let secret = self.computer_secret().await.map_err(fault)?;
        let (database, password) = (players.database().as_bytes(), players.password().as_bytes());
        Ok(sha256(&[&secret, database, b"/", password].concat()))
    }
}

/// As the `enrol` procedure makes it.
fn login_of(key: &[u8], players: &Address) -> Address {
    let user = format!("puzzle_{}", hex::encode(&sha256(key)[..10]));
    players.with_user(&user).with_password(format!("Pz9-{}", hex::encode(&key[..16])))
}

/// A server hides that a user is unknown by asking for some other user's plugin.
fn may_be_unknown(refusal: &ServerError) -> bool {
    use ServerError::{LoginPlugin, NotInitialised, WrongPassword};
    matches!(refusal, WrongPassword | NotInitialised | LoginPlugin(_))
}
