use std::collections::HashMap;

use api::{
    Delivery, Error, Order, Overview, PlayerHistory, RankTable, Ranking, RankingKey, ResultId,
    Source, Worded,
};
use chrono::NaiveDate;
use sea_orm::{
    ColumnTrait, DbErr, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter, QueryOrder,
    QuerySelect, Select, TransactionTrait,
};
use uuid::Uuid;

use super::{
    Local, fault,
    history::{self, HISTORY_ROWS, Played},
    tables::{board, delivery, result, state},
};
use crate::{
    AccountResults, GameResult, RankingQuery, export, local_time, ranking,
    result::{clamped, order_number, order_of},
};

impl Local {
    /// Stores results that are not stored yet. With `server_set` they join the outbox.
    pub async fn record(&self, results: &[GameResult], server_set: bool) -> Result<(), Error> {
        self.record_as(results, if server_set { state::WAITING } else { state::UNSHARED }).await
    }

    /// Like [`Self::record`], for results that are never to be sent, nor offered for sending.
    pub async fn record_privately(&self, results: &[GameResult]) -> Result<(), Error> {
        self.record_as(results, state::LOCAL).await
    }

    async fn record_as(&self, results: &[GameResult], state: i32) -> Result<(), Error> {
        let store = async {
            let transaction = self.db.begin().await?;
            for batch in results.chunks(500) {
                let boards =
                    batch.iter().map(|result| board_row(&result.ranking).into_active_model());
                board::Entity::insert_many(boards)
                    .on_conflict_do_nothing()
                    .exec_without_returning(&transaction)
                    .await?;
                let rows = batch.iter().map(|result| result_row(result, state).into_active_model());
                result::Entity::insert_many(rows)
                    .on_conflict_do_nothing()
                    .exec_without_returning(&transaction)
                    .await?;
            }
            transaction.commit().await
        };
        store.await.map_err(fault)
    }

    /// Where a result has got to, and whether it beat the player's earlier ones.
    pub async fn standing(&self, ResultId(id): ResultId) -> Result<(Delivery, bool), Error> {
        let look_up = async {
            let Some(row) =
                result::Entity::find_by_id(id.as_bytes().to_vec()).one(&self.db).await?
            else {
                return Ok::<_, DbErr>((Delivery::Unsaved, false));
            };
            let earlier = of_player(&row.player, &row.board.clone().into())
                .filter(result::Column::PlayedAt.lt(row.played_at));
            let best = earlier.order_by_asc(result::Column::RankKey).one(&self.db).await?;
            Ok((
                delivery(row.state, &row.reason),
                !row.aided
                    && row.value > 0
                    && best.is_some_and(|best| row.rank_key < best.rank_key),
            ))
        };
        look_up.await.map_err(fault)
    }

    pub async fn ranking(&self, query: &RankingQuery) -> Result<RankTable, Error> {
        ranking::ranking(&self.db, Source::ThisComputer, query).await.map_err(fault)
    }

    /// The boards that have a result on this computer.
    pub async fn rankings(&self) -> Result<Vec<Ranking>, Error> {
        let rows = board::Entity::find()
            .order_by_desc(board::Column::Id)
            .all(&self.db)
            .await
            .map_err(fault)?;
        let board = |row: board::Model| Ranking {
            key: row.id.into(),
            name: row.title,
            order: order_of(row.ordering),
            local_only: row.local_only,
        };
        Ok(rows.into_iter().map(board).collect())
    }

    /// The player's best unaided value, or their total on a board of totals.
    pub async fn best(&self, player: Uuid, board: &Ranking) -> Result<Option<u32>, Error> {
        let value = match board.order {
            Order::LowestTime => result::Column::Value.min(),
            Order::HighestScore => result::Column::Value.max(),
            Order::TotalPoints => result::Column::Value.sum(),
        };
        let unaided =
            of_player(player.as_bytes(), &board.key).filter(result::Column::Aided.eq(false));
        let best = unaided
            .select_only()
            .column_as(value, "best")
            .into_tuple::<Option<i64>>()
            .one(&self.db)
            .await;
        let scored = |&value: &i64| value > 0 || board.order == Order::LowestTime;
        Ok(best.map_err(fault)?.flatten().filter(scored).map(clamped))
    }

    pub async fn history(&self, player: Uuid, board: &Ranking) -> Result<PlayerHistory, Error> {
        let all = of_player(player.as_bytes(), &board.key);
        if board.order == Order::TotalPoints {
            return Ok(history::of_board(all.all(&self.db).await.map_err(fault)?, board));
        }
        // Here each row is a game, so the database can do the counting.
        let played = all.clone().count(&self.db).await.map_err(fault)? as u32;
        let latest = all.order_by_desc(result::Column::PlayedAt).limit(HISTORY_ROWS as u64);
        let latest = history::of_board(latest.all(&self.db).await.map_err(fault)?, board);
        Ok(PlayerHistory { played, best: self.best(player, board).await?, ..latest })
    }

    /// The player's history together with their account's on that board.
    pub async fn account_history(
        &self,
        player: Uuid,
        board: &Ranking,
        account: &AccountResults,
    ) -> Result<PlayerHistory, Error> {
        let here = of_player(player.as_bytes(), &board.key).all(&self.db).await.map_err(fault)?;
        Ok(history::of_board(account.merged(here), board))
    }

    /// `today` counts for the streak.
    pub async fn overview(&self, player: Uuid, today: NaiveDate) -> Result<Overview, Error> {
        let mine =
            result::Entity::find().filter(result::Column::Player.eq(player.as_bytes().to_vec()));
        Ok(history::overview(
            mine.all(&self.db).await.map_err(fault)?,
            self.rankings().await?,
            today,
        ))
    }

    pub async fn export_csv(
        &self,
        player: Uuid,
        account: Option<&AccountResults>,
    ) -> Result<Vec<u8>, Error> {
        let mut boards: HashMap<_, _> = self
            .rankings()
            .await?
            .into_iter()
            .map(|board| (board.key.to_string(), board))
            .collect();
        let mine =
            result::Entity::find().filter(result::Column::Player.eq(player.as_bytes().to_vec()));
        let mut rows = mine.all(&self.db).await.map_err(fault)?;
        if let Some(account) = account {
            rows = account.merged(rows);
            for board in account.rankings() {
                boards.entry(board.key.to_string()).or_insert(board);
            }
        }
        let adds_up =
            |key: &str| boards.get(key).is_some_and(|board| board.order == Order::TotalPoints);
        let line = |Played { row, .. }| {
            let board = boards.get(&row.board)?;
            let unit = if board.order == Order::LowestTime { "seconds" } else { "points" };
            Some([
                local_time(row.played_at),
                board.key.game().map(|game| game.message().to_string()).unwrap_or_default(),
                board.message().to_string(),
                row.name,
                row.value.to_string(),
                unit.to_owned(),
                row.aided.to_string(),
            ])
        };
        Ok(export::csv(
            ["played", "game", "board", "name", "value", "unit", "aided"],
            history::games(rows, adds_up).into_iter().filter_map(line),
        ))
    }
}

fn of_player(player: &[u8], key: &RankingKey) -> Select<result::Entity> {
    result::Entity::find()
        .filter(result::Column::Player.eq(player.to_vec()))
        .filter(result::Column::Board.eq(key.to_string()))
}

fn board_row(board: &Ranking) -> board::Model {
    board::Model {
        id: board.key.to_string(),
        title: board.name.clone(),
        ordering: order_number(board.order),
        local_only: board.local_only,
    }
}

fn result_row(result: &GameResult, state: i32) -> result::Model {
    let account = result.account.as_ref();
    result::Model {
        id: result.id.0.as_bytes().to_vec(),
        board: result.ranking.key.to_string(),
        owner: account.map_or(result.player, |account| account.id).as_bytes().to_vec(),
        registered: account.is_some(),
        name: account.map_or(&result.name, |account| &account.name).to_string(),
        value: result.value.into(),
        aided: result.aided,
        rank_key: result.rank_key(),
        played_at: result.played_at,
        player: result.player.as_bytes().to_vec(),
        needs_token: account.is_some_and(|account| account.on_server),
        state: if result.ranking.local_only { state::LOCAL } else { state },
        reason: String::new(),
    }
}
