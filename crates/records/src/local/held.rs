//! What the server would not take: it can be read, sent again or dismissed.

use api::{Error, Held, Message, Order, Worded, message};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect};

use super::{
    Local, fault,
    history::{self, GAME_BYTES, Played},
    sql,
    tables::{
        delivery, feedback, result,
        state::{self, HELD},
    },
};
use crate::{local_time, result::clamped};

const MOST_LISTED: u64 = 200;

impl Local {
    pub async fn held(&self) -> Result<Vec<Held>, Error> {
        let boards = self.rankings().await?;
        let board = |key: &str| boards.iter().find(|board| board.key.to_string() == key);
        let held = |id: &[u8], subject: Message, text, delivery| Held {
            id: hex::encode(id),

            subject,
            text,
            delivery,
        };
        let game = |Played { row, .. }| {
            let board = board(&row.board)?;
            let subject = message!(
                held_result,
                game = board.key.game()?.message(),
                board = board.message(),
                value = board.order.show(clamped(row.value)),
                name = &row.name,
                time = local_time(row.played_at),
            );
            Some(held(&row.id, subject, None, delivery(row.state, &row.reason)))
        };
        let letter = |row: feedback::Model| {
            let subject =
                message!(held_feedback, name = row.name, time = local_time(row.written_at));
            held(&row.id, subject, Some(row.message), delivery(row.state, &row.reason))
        };
        let results = result::Entity::find().filter(result::Column::State.is_in(HELD));
        let results = results.limit(MOST_LISTED).all(&self.db).await.map_err(fault)?;
        let adds_up = |key: &str| board(key).is_some_and(|board| board.order == Order::TotalPoints);
        let messages = feedback::Entity::find().filter(feedback::Column::State.is_in(HELD));
        let messages = messages.limit(MOST_LISTED).all(&self.db).await.map_err(fault)?;
        let games = history::games(results, adds_up).into_iter().filter_map(game);
        Ok(games.chain(messages.into_iter().map(letter)).collect())
    }

    /// Puts what has this [`Held::id`] back in the outbox.
    pub async fn resend(&self, id: &str) -> Result<(), Error> {
        let queue = |table| format!("UPDATE {table} SET state = {}", state::WAITING);
        self.change_held(id, [queue("results"), queue("feedback")]).await
    }

    /// Keeps a result on this computer only, or deletes a message.
    pub async fn dismiss(&self, id: &str) -> Result<(), Error> {
        let keep = format!("UPDATE results SET state = {}", state::LOCAL);
        self.change_held(id, [keep, "DELETE FROM feedback".to_owned()]).await
    }

    async fn change_held(&self, id: &str, changes: [String; 2]) -> Result<(), Error> {
        let id = hex::decode(id)
            .ok()
            .filter(|id| id.len() >= GAME_BYTES)
            .ok_or(api::Missing::HeldItem)?;
        for change in changes {
            let statement =
                format!("{change} WHERE state IN (?2, ?3) AND substr(id, 1, length(?1)) = ?1");
            let values = [id.clone().into(), HELD[0].into(), HELD[1].into()];
            self.db.execute_raw(sql(&statement, values)).await.map_err(fault)?;
        }
        Ok(())
    }
}
