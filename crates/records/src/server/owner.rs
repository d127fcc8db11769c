//! What only the server's owner can do. These errands may be long, so most have no deadline.

use api::{Error, Name, Order, ServerError};

use sea_orm::{
    ColumnTrait, ConnectionTrait, DbErr, EntityTrait, QueryFilter, QueryOrder, QuerySelect,
    QueryTrait, TransactionTrait,
};
use uuid::Uuid;

use super::{
    Server, ask, classify, server_error, sql,
    tables::{feedback, result},
};
use crate::{
    Address,
    credentials::{new_key, random_bytes, sha256},
    now_ms,
    result::{clamped, order_of},
};

const DEFAULT_DATABASE: &str = "custom_puzzle";

pub struct Owner {
    pub(super) server: Server,
}

pub struct ServerResult {
    pub id: Uuid,
    pub board: String,
    pub order: Order,
    pub name: String,
    pub registered: bool,
    pub value: u32,
    pub aided: bool,
    pub played_at: i64,
}

pub type ServerFeedback = feedback::Model;

impl Owner {
    pub async fn connect(admin: &Address) -> Result<Self, ServerError> {
        Ok(Self { server: Server::connect(&with_default_database(admin)).await? })
    }

    /// Newest first.
    pub async fn results(
        &self,
        board: Option<&str>,
        name: Option<&str>,
        limit: Option<u64>,
    ) -> Result<Vec<ServerResult>, ServerError> {
        let select = result::Entity::find()
            .apply_if(board, |select, board| select.filter(result::Column::Board.eq(board)))
            .apply_if(name, |select, name| select.filter(result::Column::Name.eq(name)));
        let rows = select
            .order_by_desc(result::Column::PlayedAt)
            .limit(limit)
            .all(&self.server.db)
            .await
            .map_err(failed)?;
        let convert = |row: result::Model| ServerResult {
            id: Uuid::from_slice(&row.id).unwrap_or_default(),
            board: row.board,
            order: order_of(row.ordering),
            name: row.name,
            registered: row.registered,
            value: clamped(row.value),
            aided: row.aided,
            played_at: row.played_at,
        };
        Ok(rows.into_iter().map(convert).collect())
    }

    /// Removes a result for good, with its share of any total. Returns whether there was one.
    pub async fn remove_result(&self, id: Uuid) -> Result<bool, ServerError> {
        let remove = async {
            let transaction = self.server.db.begin().await?;
            let id = id.as_bytes().to_vec();
            let Some(row) =
                result::Entity::find_by_id(id.clone()).lock_exclusive().one(&transaction).await?
            else {
                return Ok(false);
            };
            result::Entity::delete_by_id(id.clone()).exec(&transaction).await?;
            transaction
                .execute_raw(sql("REPLACE INTO removed_results (id) VALUES (?)", [id.into()]))
                .await?;
            if order_of(row.ordering) != Order::TotalPoints {
                let uncount =
                    "UPDATE rank_counts SET results = results - 1 WHERE board = ? AND rank_key = ?";
                transaction
                    .execute_raw(sql(uncount, [row.board.into(), row.rank_key.into()]))
                    .await?;
            } else if !row.aided {
                let theirs = "board = ? AND owner = ? AND registered = ?";
                let key = [row.board.into(), row.owner.into(), row.registered.into()];
                let values = [row.value.into()].into_iter().chain(key.clone());
                transaction
                    .execute_raw(sql(
                        &format!("UPDATE totals SET points = points - ? WHERE {theirs}"),
                        values,
                    ))
                    .await?;
                transaction
                    .execute_raw(sql(
                        &format!("DELETE FROM totals WHERE points <= 0 AND {theirs}"),
                        key,
                    ))
                    .await?;
            }
            transaction.commit().await.map(|()| true)
        };
        remove.await.map_err(failed)
    }

    pub async fn feedback(&self) -> Result<Vec<ServerFeedback>, ServerError> {
        feedback::Entity::find()
            .order_by_asc(feedback::Column::WrittenAt)
            .all(&self.server.db)
            .await
            .map_err(failed)
    }

    /// Gives an account a new random password, and ends its logins.
    pub async fn reset_password(&self, name: &Name) -> Result<String, Error> {
        let id = self.server.find_account(name).await?.id;
        let password = hex::encode(random_bytes::<6>());
        let (salt, key) = new_key(&password).await?;
        let values = [salt.into(), sha256(&key).into(), id.clone().into()];
        let transaction = ask(self.server.db.begin()).await?;
        transaction
            .execute_raw(sql("UPDATE accounts SET salt = ?, verifier = ? WHERE id = ?", values))
            .await
            .map_err(failed)?;
        for table in ["tokens", "guesses"] {
            let delete = format!("DELETE FROM {table} WHERE account = ?");
            transaction.execute_raw(sql(&delete, [id.clone().into()])).await.map_err(failed)?;
        }
        Ok(ask(transaction.commit()).await.map(|()| password)?)
    }

    /// Makes every app send its results again, as after restoring a backup.
    pub async fn request_resend(&self) -> Result<(), ServerError> {
        self.server
            .db
            .execute_raw(sql("UPDATE server_info SET resend_mark = ?", [now_ms().into()]))
            .await
            .map(drop)
            .map_err(failed)
    }
}

pub(super) fn with_default_database(admin: &Address) -> Address {
    if admin.database().is_empty() { admin.with_database(DEFAULT_DATABASE) } else { admin.clone() }
}

/// The server's own words, which tell an owner more than a player's category would.
pub(super) fn failed(error: DbErr) -> ServerError {
    server_error(&error).map_or_else(
        || classify(&error),
        |error| ServerError::Failed(api::Message::quoted(error.message().to_owned())),
    )
}
