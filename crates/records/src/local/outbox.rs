//! What is waiting to go to the server.

use api::{Delivery, Error, Feedback, Order, SyncStatus};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QuerySelect,
    TransactionTrait, sea_query::Expr,
};
use uuid::Uuid;

use super::history::GAME_BYTES;
use super::{
    Local, fault, guests, logins, sql,
    tables::{
        OTHER_SERVER, board, columns, delivery, feedback, move_results, resend, result, state,
    },
};
use crate::{now_ms, result::order_number};

const BATCH: u64 = 200;

/// A result with all that the server needs to take it.
pub(crate) struct Submission {
    pub result: result::Model,
    pub ordering: i32,
    pub token: Option<Vec<u8>>,
}

impl Local {
    pub async fn queue_feedback(&self, message: Feedback) -> Result<Uuid, Error> {
        let id = Uuid::new_v4();
        let Feedback { name, email, message } = message;
        let row = feedback::Model {
            id: id.as_bytes().to_vec(),
            name,
            email,
            message,
            written_at: now_ms(),
            state: state::WAITING,
            reason: String::new(),
        };
        feedback::Entity::insert(row.into_active_model())
            .exec_without_returning(&self.db)
            .await
            .map_err(fault)?;
        Ok(id)
    }

    pub async fn feedback_delivery(&self, id: Uuid) -> Result<Delivery, Error> {
        let row = feedback::Entity::find_by_id(id.as_bytes().to_vec())
            .one(&self.db)
            .await
            .map_err(fault)?;
        Ok(row.map_or(Delivery::Unsaved, |row| delivery(row.state, &row.reason)))
    }

    /// Counts games, not their milestones.
    pub async fn sync_status(&self) -> Result<SyncStatus, Error> {
        let count = async |states: &[i32]| {
            let states = states.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
            let totals = order_number(Order::TotalPoints);
            let query = format!(
                "SELECT (SELECT COUNT(*) FROM feedback WHERE state IN ({states})) + COUNT(DISTINCT
                    IIF(boards.ordering = {totals}, substr(results.id, 1, {GAME_BYTES}), results.id))
                FROM results JOIN boards ON boards.id = results.board WHERE state IN ({states})"
            );
            let row = self.db.query_one_raw(sql(&query, [])).await.map_err(fault)?;
            row.map_or(Ok(0), |row| row.try_get_by_index::<u32>(0)).map_err(fault)
        };
        Ok(SyncStatus {
            waiting: count(&[state::WAITING]).await?,
            held: count(&state::HELD).await?,
            unshared: count(&[state::UNSHARED]).await?,
            ..SyncStatus::default()
        })
    }

    /// Queues the results from before a server was set, or keeps them here for good.
    pub async fn share_earlier(&self, share: bool) -> Result<(), Error> {
        let to = if share { state::WAITING } else { state::LOCAL };
        move_results(state::UNSHARED, to).exec(&self.db).await.map(drop).map_err(fault)
    }

    /// The player has chosen another server. What was meant for the last one does not go there
    /// unasked.
    pub async fn leave_server(&self) -> Result<(), Error> {
        let leave = async {
            let transaction = self.db.begin().await?;
            for from in [state::WAITING, state::SENT, state::NEEDS_LOGIN, state::REJECTED] {
                move_results(from, state::UNSHARED).exec(&transaction).await?;
            }
            feedback::Entity::update_many()
                .col_expr(feedback::Column::State, Expr::value(state::REJECTED))
                .col_expr(feedback::Column::Reason, Expr::value(OTHER_SERVER))
                .filter(feedback::Column::State.eq(state::WAITING))
                .exec(&transaction)
                .await?;
            guests::repeat_all(&transaction).await?;
            transaction.commit().await
        };
        leave.await.map_err(fault)
    }

    /// Queues every sent result again, once for each of the owner's requests.
    pub(crate) async fn queue_all_again(&self, mark: i64) -> Result<(), DbErr> {
        if mark == 0 || resend::Entity::find_by_id(mark).one(&self.db).await?.is_some() {
            return Ok(());
        }
        let transaction = self.db.begin().await?;
        move_results(state::SENT, state::WAITING).exec(&transaction).await?;
        guests::repeat_all(&transaction).await?;
        let noted = resend::Entity::insert(resend::Model { mark }.into_active_model());
        noted.on_conflict_do_nothing().exec_without_returning(&transaction).await?;
        transaction.commit().await
    }

    pub(crate) async fn waiting_results(&self) -> Result<Vec<Submission>, DbErr> {
        // One transaction, so that a result and its owner's secret are of one moment.
        let transaction = self.db.begin().await?;
        let waiting = result::Entity::find().filter(result::Column::State.eq(state::WAITING));
        let mut submissions = Vec::new();
        for mut result in waiting.limit(BATCH).all(&transaction).await? {
            let board = board::Entity::find_by_id(&result.board).one(&transaction).await?;
            let ordering = board.map_or(0, |board| board.ordering);
            let token = if result.needs_token {
                // Without a login, one that the server will refuse: it must not pass as a guest's.
                let token = logins::any_token(&transaction, &result.owner).await?;
                Some(token.unwrap_or_else(|| vec![0; 32]))
            } else {
                result.owner = guests::owner_of(self, &transaction, &result).await?;
                None
            };
            submissions.push(Submission { result, ordering, token });
        }
        transaction.commit().await.map(|()| submissions)
    }

    pub(crate) async fn waiting_feedback(&self) -> Result<Vec<feedback::Model>, DbErr> {
        feedback::Entity::find()
            .filter(feedback::Column::State.eq(state::WAITING))
            .all(&self.db)
            .await
    }

    pub(crate) async fn mark_result(&self, id: Vec<u8>, delivery: &Delivery) -> Result<(), DbErr> {
        use result::Column::{Id, Reason, State};
        let (state, reason) = columns(delivery);
        let update = result::Entity::update_many()
            .col_expr(State, Expr::value(state))
            .col_expr(Reason, Expr::value(reason));
        update.filter(Id.eq(id)).exec(&self.db).await.map(drop)
    }

    pub(crate) async fn mark_feedback(
        &self,
        id: Vec<u8>,
        delivery: &Delivery,
    ) -> Result<(), DbErr> {
        use feedback::Column::{Id, Reason, State};
        let (state, reason) = columns(delivery);
        let update = feedback::Entity::update_many()
            .col_expr(State, Expr::value(state))
            .col_expr(Reason, Expr::value(reason));
        update.filter(Id.eq(id)).exec(&self.db).await.map(drop)
    }
}
