use std::{process::Stdio, time::Instant};

use anyhow::{Context, Result, ensure};
use api::{Name, Order, Ranking};
use records::{Address, GameResult, Local, Owner, RankingQuery, Server};
use sea_orm::ConnectionTrait;
use testbed::{Database, Flavour};
use uuid::Uuid;

use super::{cli, milliseconds, percentile};

const CLIENTS: usize = 30;
const QUEUED: usize = 10_000;

pub fn results(ranking: &Ranking, player: Uuid, count: usize) -> Result<Vec<GameResult>> {
    let name = Name::new("player")?;
    let result = |index: usize| GameResult {
        id: api::ResultId(Uuid::new_v4()),
        ranking: ranking.clone(),
        player,
        name: name.clone(),
        account: None,
        value: 1 + index as u32 % 600,
        aided: false,
        played_at: index as i64,
    };
    Ok((0..count).map(result).collect())
}

pub fn run() -> Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    for flavour in Flavour::installed() {
        let database = Database::open(flavour, None, &[])?;
        runtime.block_on(async {
            let admin = Address::parse(&database.admin_url())?;
            let players = Owner::init(&admin, None).await?;
            crowd(flavour, &admin, &players).await?;
            million(flavour, &admin).await
        })?;
    }
    Ok(())
}

async fn crowd(flavour: Flavour, admin: &Address, players: &Address) -> Result<()> {
    let ranking = Ranking::new("millionaire/crowd".to_owned().into(), Order::TotalPoints);
    let (mut folders, mut points) = (Vec::new(), 0);
    for client in 0..CLIENTS {
        let folder = tempfile::tempdir()?;
        let queued = results(&ranking, Uuid::new_v4(), (QUEUED + client) / CLIENTS)?;
        points += queued.iter().map(|result| result.value).sum::<u32>();
        let (local, _) = Local::open(&folder.path().join("results.sqlite")).await?;
        local.record(&queued, true).await?;
        local.close().await;
        folders.push(folder);
    }
    let start = Instant::now();
    let sync = |folder: &tempfile::TempDir| {
        cli()
            .arg("sync")
            .env("CUSTOM_PUZZLE_DATA_DIR", folder.path())
            .env("CUSTOM_PUZZLE_DATABASE_URL", players.secret_url())
            .stdout(Stdio::null())
            .spawn()
    };
    for mut client in folders.iter().map(sync).collect::<Result<Vec<_>, _>>()? {
        ensure!(client.wait()?.success(), "a client failed");
    }
    let seconds = start.elapsed().as_secs_f64();
    let stored = Owner::connect(admin).await?.results(None, None, None).await?.len();
    let totals = Server::connect(admin)
        .await?
        .ranking(&RankingQuery { ranking, since: None, top: 100, current: None })
        .await?;
    ensure!(
        stored == QUEUED && totals.rows.iter().map(|row| row.value).sum::<u32>() == points,
        "{stored} results, or wrong totals"
    );
    println!(
        "{flavour:?}: {CLIENTS} clients synced {stored} results in {seconds:.1} s, none lost or doubled"
    );
    Ok(())
}

/// A million results on one board of times, and a million by 100,000 players on a board of totals.
async fn million(flavour: Flavour, admin: &Address) -> Result<()> {
    let digits =
        (0..10).map(|digit| format!("SELECT {digit} AS d")).collect::<Vec<_>>().join(" UNION ");
    let tables =
        (0..6).map(|place| format!("({digits}) AS t{place}")).collect::<Vec<_>>().join(", ");
    let numbers = format!(
        "(SELECT t0.d + 10 * t1.d + 100 * t2.d + 1000 * t3.d + 10000 * t4.d + 100000 * t5.d AS n FROM {tables}) AS numbers"
    );
    let id = "UNHEX(LPAD(HEX(n), 32, '0'))";
    let insert = "INSERT INTO results (id, board, ordering, owner, registered, name, value, aided, rank_key, played_at)";
    let player = "UNHEX(LPAD(HEX(n MOD 100000), 32, '0'))";
    // Spread over 2,000 seconds, whenever they were played.
    let time = "n * 7919 MOD 2000";
    let fill = format!(
        "{insert} SELECT {id}, 'puzzle/times', 0, {player}, 0, 'player', {time}, 0, {time}, n FROM {numbers} ORDER BY n;
         {insert} SELECT UNHEX(LPAD(HEX(n + 1000000), 32, '0')), 'puzzle/totals', 2, {player}, 0, 'player', n MOD 100000, 0, 0, n
         FROM {numbers} ORDER BY n;
         INSERT INTO rank_counts SELECT board, rank_key, COUNT(*) FROM results WHERE ordering = 0 GROUP BY board, rank_key;
         INSERT INTO totals SELECT board, owner, 0, 'player', SUM(value) FROM results WHERE board = 'puzzle/totals' GROUP BY board, owner"
    );
    let db = sea_orm::Database::connect(admin.secret_url()).await?;
    db.execute_unprepared(&fill).await?;
    db.execute_unprepared("ANALYZE TABLE results, totals").await?;
    // If the million took a year, a week holds the last 20,000.
    let (times, totals, week) = (Order::LowestTime, Order::TotalPoints, Some(980_000));
    for (key, order, since, id) in [
        ("times", times, None, 501_000),
        ("totals", totals, None, 1_050_000),
        ("times", times, week, 991_000),
        ("totals", totals, week, 1_990_000),
    ] {
        let query = RankingQuery {
            ranking: Ranking::new(format!("puzzle/{key}").into(), order),
            since,
            top: 3,
            current: Some(Uuid::from_u128(id)),
        };
        let (mut times, mut position) = (Vec::new(), 0);
        let server = Server::connect(admin).await?;
        for _ in 0..11 {
            let start = Instant::now();
            position = server.ranking(&query).await?.rows.get(3).context("a fourth row")?.position;
            times.push(milliseconds(start));
        }
        println!(
            "{flavour:?}: top three and position {position} from a million rows of {key}{}: {:.0} ms",
            since.map_or("", |_| ", this week"),
            percentile(times, 50)
        );
    }
    Ok(())
}
