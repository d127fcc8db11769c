//! This computer's secret, and the tokens of accounts that live on a server.

use std::sync::atomic::Ordering;

use api::Error;
use sea_orm::{ColumnTrait, ConnectionTrait, DbErr, EntityTrait, QueryFilter, TransactionTrait};
use uuid::Uuid;

use super::{
    Local, fault, sql,
    tables::{login, move_results, refused_login, result, spent_token, state},
};
use crate::{Account, credentials::random_bytes};

impl Local {
    /// Made at first need.
    pub(crate) async fn computer_secret(&self) -> Result<Vec<u8>, DbErr> {
        loop {
            if let Some(row) = self.db.query_one_raw(sql("SELECT secret FROM computer", [])).await?
            {
                return row.try_get_by_index(0);
            }
            let make = "INSERT OR IGNORE INTO computer (id, secret) VALUES (1, ?)";
            self.db.execute_raw(sql(make, [random_bytes::<32>().into()])).await?;
            self.has_new_secret.store(true, Ordering::Relaxed);
        }
    }

    /// The next sync ends the other accounts' tokens on the server, after the results that wait for them.
    pub async fn log_out_all_but(&self, in_use: &[Account]) -> Result<(), Error> {
        let log_out = async {
            let transaction = self.db.begin().await?;
            for login in login::Entity::find().all(&transaction).await? {
                if in_use.iter().all(|account| login.account != account.id.as_bytes()) {
                    spend_token(&transaction, &login.account).await?;
                }
            }
            transaction.commit().await
        };
        log_out.await.map_err(fault)
    }

    /// Whether this computer holds a login that the server honoured when it was last asked.
    pub async fn is_logged_in(&self, account: &Account) -> Result<bool, Error> {
        let id = account.id.as_bytes().to_vec();
        let refused = refused_login::Entity::find_by_id(id).one(&self.db).await.map_err(fault)?;
        Ok(!account.on_server || (refused.is_none() && self.token(account.id).await?.is_some()))
    }

    pub(crate) async fn token(&self, account: Uuid) -> Result<Option<Vec<u8>>, Error> {
        let login = login::Entity::find_by_id(account.as_bytes().to_vec()).one(&self.db).await;
        Ok(login.map_err(fault)?.map(|login| login.token))
    }

    /// Keeps a server's token, and releases the results that were waiting for it.
    pub(crate) async fn keep_token(&self, account: &Account, token: Vec<u8>) -> Result<(), Error> {
        let id = account.id.as_bytes().to_vec();
        let keep = async {
            let transaction = self.db.begin().await?;
            spend_token(&transaction, &id).await?;
            let insert = "INSERT INTO logins (account, token) VALUES (?, ?)";
            transaction.execute_raw(sql(insert, [id.clone().into(), token.into()])).await?;
            // An account that a restored backup lacked is registered again, with a new id.
            for adopt in [
                "UPDATE results SET owner = ?1 WHERE needs_token AND name = ?2",
                "UPDATE guest_secrets SET account = ?1 WHERE account IS NOT NULL AND name = ?2",
            ] {
                let values = [id.clone().into(), account.name.as_str().into()];
                transaction.execute_raw(sql(adopt, values)).await?;
            }
            honour(&transaction, &id).await?;
            transaction.commit().await
        };
        keep.await.map_err(fault)
    }

    pub(crate) async fn logins(&self) -> Result<Vec<login::Model>, DbErr> {
        login::Entity::find().all(&self.db).await
    }

    /// Notes what the server said of a token, unless a new login has replaced it meanwhile.
    pub(crate) async fn mark_login(
        &self,
        login: &login::Model,
        honoured: bool,
    ) -> Result<(), DbErr> {
        let transaction = self.db.begin().await?;
        let current = login::Entity::find_by_id(login.account.clone()).one(&transaction).await?;
        match honoured {
            _ if current.as_ref() != Some(login) => {}
            true => honour(&transaction, &login.account).await?,
            false => {
                let refuse = "INSERT OR IGNORE INTO refused_logins (account) VALUES (?)";
                transaction.execute_raw(sql(refuse, [login.account.clone().into()])).await?;
            }
        }
        transaction.commit().await
    }

    pub(crate) async fn spent_tokens(&self) -> Result<Vec<spent_token::Model>, DbErr> {
        spent_token::Entity::find().all(&self.db).await
    }

    pub(crate) async fn forget_token(&self, token: Vec<u8>) -> Result<(), DbErr> {
        spent_token::Entity::delete_by_id(token).exec(&self.db).await.map(drop)
    }

    pub(crate) async fn any_token(&self, account: &[u8]) -> Result<Option<Vec<u8>>, DbErr> {
        any_token(&self.db, account).await
    }
}

/// The account's token or, after logging out, the one that the server has yet to end.
pub(super) async fn any_token(
    db: &impl ConnectionTrait,
    account: &[u8],
) -> Result<Option<Vec<u8>>, DbErr> {
    if let Some(login) = login::Entity::find_by_id(account.to_vec()).one(db).await? {
        return Ok(Some(login.token));
    }
    let latest = "SELECT token FROM spent_tokens WHERE account = ? ORDER BY rowid DESC";
    let row = db.query_one_raw(sql(latest, [account.into()])).await?;
    row.map(|row| row.try_get_by_index(0)).transpose()
}

async fn spend_token(db: &impl ConnectionTrait, account: &[u8]) -> Result<(), DbErr> {
    for statement in [
        "REPLACE INTO spent_tokens SELECT token, account FROM logins WHERE account = ?",
        "DELETE FROM logins WHERE account = ?",
    ] {
        db.execute_raw(sql(statement, [account.into()])).await?;
    }
    Ok(())
}

async fn honour(db: &impl ConnectionTrait, account: &[u8]) -> Result<(), DbErr> {
    refused_login::Entity::delete_by_id(account.to_vec()).exec(db).await?;
    let release = move_results(state::NEEDS_LOGIN, state::WAITING);
    release.filter(result::Column::Owner.eq(account.to_vec())).exec(db).await.map(drop)
}
