//! Boards that rank players by the sum of their points.

use api::Source;
use sea_orm::{DatabaseConnection, DbErr, FromQueryResult, Statement, Value};

use super::{Count, Entry, RankingQuery, Standings, ranked};

#[derive(Clone, FromQueryResult)]
struct Total {
    owner: Vec<u8>,
    registered: bool,
    name: String,
    points: i64,
}

impl Total {
    fn includes(&self, result: &ranked::Model) -> bool {
        (&self.owner, self.registered) == (&result.owner, result.registered)
    }
}

#[derive(FromQueryResult)]
struct Placed {
    #[sea_orm(nested)]
    total: Total,
    ahead: i64,
}

/// The top totals, and that of the current result's player.
type Totals = (Vec<Total>, Option<Placed>);

pub(super) async fn standings(
    db: &DatabaseConnection,
    source: Source,
    query: &RankingQuery,
    current: Option<ranked::Model>,
) -> Result<Standings, DbErr> {
    let current = current.as_ref();
    let (top, own) = match (source, query.since) {
        (Source::Server, None) => kept(db, query, current).await?,
        _ => summed(db, source, query, current).await?,
    };
    let entry = |total: Total| {
        let is_current = current.is_some_and(|result| total.includes(result));
        Entry::new(-total.points, total.name, total.registered, total.points, false, is_current)
    };
    Ok((top.into_iter().map(entry).collect(), own.map(|own| (own.ahead, entry(own.total)))))
}

/// From the all-time totals that the server keeps, where each question has an index.
async fn kept(
    db: &DatabaseConnection,
    query: &RankingQuery,
    current: Option<&ranked::Model>,
) -> Result<Totals, DbErr> {
    let select = |columns: &str, rest: &str, more: &[Value]| {
        Statement::from_sql_and_values(
            db.get_database_backend(),
            format!("SELECT {columns} FROM totals WHERE board = ? {rest}"),
            [&[Value::from(query.ranking.key.to_string())], more].concat(),
        )
    };
    let columns = "owner, registered, name, points";
    let best = select(columns, "ORDER BY points DESC LIMIT ?", &[i64::from(query.top).into()]);
    let top = Total::find_by_statement(best).all(db).await?;
    let Some(result) = current else { return Ok((top, None)) };
    let player = [result.owner.clone().into(), result.registered.into()];
    let own = select(columns, "AND owner = ? AND registered = ?", &player);
    let Some(total) = Total::find_by_statement(own).one(db).await? else { return Ok((top, None)) };
    let better = select("COUNT(*) AS ahead", "AND points > ?", &[total.points.into()]);
    let ahead = Count::find_by_statement(better).one(db).await?.map_or(0, |count| count.ahead);
    Ok((top, Some(Placed { total, ahead })))
}

/// From the results themselves. Adding them up is the cost, so one query answers everything.
async fn summed(
    db: &DatabaseConnection,
    source: Source,
    query: &RankingQuery,
    current: Option<&ranked::Model>,
) -> Result<Totals, DbErr> {
    // A server's temporary rows have room for the longest name, so it adds names to the last few.
    let (early_name, name) = match source {
        Source::ThisComputer => ("MAX(name) AS name,", "name"),
        Source::Server => (
            "",
            "(SELECT name FROM totals WHERE totals.board = ? AND totals.owner = placed.owner AND totals.registered = placed.registered)",
        ),
    };
    let sql = format!("SELECT owner, registered, {name} AS name, points, CAST(place AS SIGNED) - 1 AS ahead FROM (
        SELECT sums.*, RANK() OVER best AS place, ROW_NUMBER() OVER best AS line FROM (
            SELECT owner, registered, {early_name} CAST(SUM(value) AS SIGNED) AS points
            FROM results WHERE board = ? AND NOT aided AND played_at >= ? GROUP BY owner, registered
        ) AS sums WINDOW best AS (ORDER BY points DESC)
    ) AS placed WHERE line <= ? OR (owner = ? AND registered = ?) ORDER BY line");
    let board_of_names =
        (source == Source::Server).then(|| Value::from(query.ranking.key.to_string()));
    let values = [
        Value::from(query.ranking.key.to_string()),
        query.since.unwrap_or(i64::MIN).into(),
        i64::from(query.top).into(),
        current.map(|result| result.owner.clone()).into(),
        current.map(|result| result.registered).into(),
    ];
    let values = board_of_names.into_iter().chain(values);
    let statement = Statement::from_sql_and_values(db.get_database_backend(), sql, values);
    let rows = Placed::find_by_statement(statement).all(db).await?;
    let top = rows.iter().take(query.top as usize).map(|row| row.total.clone()).collect();
    let own = rows.into_iter().find(|row| current.is_some_and(|result| row.total.includes(result)));
    Ok((top, own))
}
