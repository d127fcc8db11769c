//! One ranking for both databases, which share the columns that it reads.

mod totals;

use api::{Order, Period, RankRow, RankTable, Ranking, Source};
use chrono::{Datelike, Days, Local, NaiveTime};
use sea_orm::{
    ColumnTrait, DatabaseConnection, DbErr, EntityTrait, FromQueryResult, QueryFilter, QueryOrder,
    QuerySelect, Statement,
};
use uuid::Uuid;

use crate::result::clamped;

pub struct RankingQuery {
    pub ranking: Ranking,
    /// Only results from this time on, in milliseconds since 1970.
    pub since: Option<i64>,
    pub top: u32,
    /// A result to highlight. If it is not among the top rows, it follows them.
    pub current: Option<Uuid>,
}

impl RankingQuery {
    /// When a period began, in this computer's time zone. Weeks begin on Monday.
    pub fn start_of(period: Period) -> Option<i64> {
        let today = Local::now().date_naive();
        let day = match period {
            Period::AllTime => return None,
            Period::Today => today,
            Period::Week => today - Days::new(today.weekday().num_days_from_monday().into()),
        };
        // Where clocks jump at midnight, the day begins an hour later.
        let at_hour = |hour| {
            day.and_time(NaiveTime::from_hms_opt(hour, 0, 0)?).and_local_timezone(Local).earliest()
        };
        at_hour(0).or_else(|| at_hour(1)).map(|start| start.timestamp_millis())
    }
}

pub(crate) mod ranked {
    use sea_orm::entity::prelude::*;

    #[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
    #[sea_orm(table_name = "results")]
    pub struct Model {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: Vec<u8>,
        pub board: String,
        pub owner: Vec<u8>,
        pub registered: bool,
        pub name: String,
        pub value: i64,
        pub aided: bool,
        pub rank_key: i64,
        pub played_at: i64,
    }

    #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
    pub enum Relation {}

    impl ActiveModelBehavior for ActiveModel {}
}

#[derive(FromQueryResult)]
struct Count {
    ahead: i64,
}

/// A row that does not know its position yet. Equal keys tie.
struct Entry {
    key: i64,
    row: RankRow,
}

impl Entry {
    fn new(
        key: i64,
        name: String,
        registered: bool,
        value: i64,
        aided: bool,
        current: bool,
    ) -> Self {
        Self {
            key,
            row: RankRow { position: 0, name, registered, value: clamped(value), aided, current },
        }
    }
}

pub(crate) async fn ranking(
    db: &DatabaseConnection,
    source: Source,
    query: &RankingQuery,
) -> Result<RankTable, DbErr> {
    let current = match query.current {
        Some(id) => ranked::Entity::find_by_id(id.as_bytes().to_vec()).one(db).await?,
        None => None,
    };
    let (top, current) = if query.ranking.order == Order::TotalPoints {
        totals::standings(db, source, query, current).await?
    } else {
        by_result(db, source, query, current).await?
    };
    let mut rows: Vec<RankRow> = Vec::new();
    for entry in &top {
        let position = 1 + top.iter().filter(|other| other.key < entry.key).count() as u32;
        rows.push(RankRow { position, ..entry.row.clone() });
    }
    if let Some((ahead, entry)) = current.filter(|_| !rows.iter().any(|row| row.current)) {
        let position = clamped(ahead + 1);
        // It ties with the last of the top rows, and takes that place.
        if position <= query.top {
            rows.pop();
        }
        rows.push(RankRow { position, ..entry.row });
    }
    Ok(RankTable { source, rows })
}

/// The top entries, and the current one with the number of those ahead of it.
type Standings = (Vec<Entry>, Option<(i64, Entry)>);

async fn by_result(
    db: &DatabaseConnection,
    source: Source,
    query: &RankingQuery,
    current: Option<ranked::Model>,
) -> Result<Standings, DbErr> {
    use ranked::Column;
    let mut on_board =
        ranked::Entity::find().filter(Column::Board.eq(query.ranking.key.to_string()));
    if let Some(since) = query.since {
        on_board = on_board.filter(Column::PlayedAt.gte(since));
    }
    let entry = |result: ranked::Model| {
        let is_current = query.current.is_some_and(|id| result.id == id.as_bytes());
        Entry::new(
            result.rank_key,
            result.name,
            result.registered,
            result.value,
            result.aided,
            is_current,
        )
    };
    let best_first = on_board.clone().order_by_asc(Column::RankKey).order_by_asc(Column::PlayedAt);
    let top =
        best_first.limit(u64::from(query.top)).all(db).await?.into_iter().map(entry).collect();
    let Some(current) = current.filter(|result| {
        result.board == query.ranking.key.to_string() && query.since <= Some(result.played_at)
    }) else {
        return Ok((top, None));
    };
    let ahead = if source == Source::Server && query.since.is_none() {
        let sql = "SELECT CAST(COALESCE(SUM(results), 0) AS SIGNED) AS ahead FROM rank_counts WHERE board = ? AND rank_key < ?";
        let values = [query.ranking.key.to_string().into(), current.rank_key.into()];
        Count::find_by_statement(Statement::from_sql_and_values(
            db.get_database_backend(),
            sql,
            values,
        ))
        .one(db)
        .await?
    } else {
        let better = on_board.filter(Column::RankKey.lt(current.rank_key)).select_only();
        better.column_as(Column::RankKey.count(), "ahead").into_model::<Count>().one(db).await?
    };
    let ahead = ahead.map_or(0, |count| count.ahead);
    Ok((top, Some((ahead, entry(current)))))
}
