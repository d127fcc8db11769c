//! Results follow their player, through a change of name and into an account.
//!
//! On a server, a guest's results are owned by the hash of a secret that only this computer holds.

use std::sync::atomic::Ordering;

use api::{Error, Name};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, QueryFilter,
    TransactionTrait,
};
use uuid::Uuid;

use super::{
    Local, fault, sql,
    tables::{guest_secret, result},
};
use crate::{
    Account,
    credentials::{random_bytes, sha256},
};

impl Local {
    /// Brings a player's results in line with who they are now, here at once and on the server at
    /// the next sync. Repeating it is harmless. Returns whether anything changed.
    pub async fn follow(
        &self,
        player: Uuid,
        name: &Name,
        account: Option<&Account>,
    ) -> Result<bool, Error> {
        let player = player.as_bytes().to_vec();
        let name = account.map_or(name, |account| &account.name).as_str();
        let on_server = account.is_some_and(|account| account.on_server);
        let id = account.map(|account| account.id.as_bytes().to_vec());
        let results = match &id {
            None => sql(
                "UPDATE results SET name = ?2 WHERE player = ?1 AND NOT registered AND name <> ?2",
                [player.clone().into(), name.into()],
            ),
            // A server's account also takes over from one that this computer alone knows.
            Some(id) => sql(
                "UPDATE results SET name = ?2, owner = ?3, registered = TRUE, needs_token = ?4
                WHERE player = ?1 AND (NOT registered OR (?4 AND NOT needs_token))",
                [player.clone().into(), name.into(), id.clone().into(), on_server.into()],
            ),
        };
        let follow = async {
            let transaction = self.db.begin().await?;
            let mut claimed = false;
            if on_server {
                // Before the results say that they are the account's.
                let claim = sql(
                    "UPDATE guest_secrets SET name = ?2, account = ?3, pending = TRUE
                    WHERE account IS NULL AND (player = ?1
                        OR player IN (SELECT owner FROM results WHERE player = ?1 AND NOT needs_token))",
                    [player.clone().into(), name.into(), id.into()],
                );
                claimed = transaction.execute_raw(claim).await?.rows_affected() > 0;
            }
            let changed = transaction.execute_raw(results).await?.rows_affected() > 0;
            if changed {
                let rename = "UPDATE guest_secrets SET name = ?2, pending = TRUE
                    WHERE player = ?1 AND account IS NULL";
                transaction.execute_raw(sql(rename, [player.into(), name.into()])).await?;
            }
            transaction.commit().await.map(|()| changed || claimed)
        };
        follow.await.map_err(fault)
    }

    /// The renames and claims that the server has not heard of.
    pub(crate) async fn pending_guests(&self) -> Result<Vec<guest_secret::Model>, DbErr> {
        guest_secret::Entity::find()
            .filter(guest_secret::Column::Pending.eq(true))
            .all(&self.db)
            .await
    }

    /// Unless it has changed again meanwhile.
    pub(crate) async fn mark_guest_sent(&self, guest: guest_secret::Model) -> Result<(), DbErr> {
        let update = sql(
            "UPDATE guest_secrets SET pending = FALSE WHERE secret = ? AND name = ? AND account IS ?",
            [guest.secret.into(), guest.name.into(), guest.account.into()],
        );
        self.db.execute_raw(update).await.map(drop)
    }
}

/// Another server, or one restored from a backup, may have missed any rename or claim.
pub(super) async fn repeat_all(db: &impl ConnectionTrait) -> Result<(), DbErr> {
    db.execute_raw(sql("UPDATE guest_secrets SET pending = TRUE", [])).await.map(drop)
}

/// Who owns on a server the result of a guest, or of an account that this computer alone knows.
pub(super) async fn owner_of(
    local: &Local,
    db: &impl ConnectionTrait,
    result: &result::Model,
) -> Result<Vec<u8>, DbErr> {
    let in_use = guest_secret::Entity::find()
        .filter(guest_secret::Column::Player.eq(result.owner.clone()))
        .filter(guest_secret::Column::Account.is_null());
    let secret = match in_use.one(db).await? {
        Some(guest) => guest.secret,
        None => {
            let guest = guest_secret::Model {
                secret: random_bytes::<32>(),
                player: result.owner.clone(),
                name: result.name.clone(),
                account: None,
                pending: false,
            };
            guest_secret::Entity::insert(guest.clone().into_active_model())
                .exec_without_returning(db)
                .await?;
            local.has_new_secret.store(true, Ordering::Relaxed);
            guest.secret
        }
    };
    Ok(sha256(&secret)[..16].to_vec())
}
