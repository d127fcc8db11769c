//! 10,000 results go to a Galera cluster through HAProxy, and a node is killed on the way.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use api::{Error, Order, Ranking, ServerError};
use records::{Address, Local, Owner, RankingQuery, Server};
use testbed::Cluster;
use uuid::Uuid;

use super::server::results;

const CLIENTS: usize = 25;
const EACH: usize = 400;
/// A node applies what another has committed a moment later.
const SETTLING: Duration = Duration::from_secs(2);

pub fn run() -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(evening(Cluster::start()?))
}

async fn evening(mut cluster: Cluster) -> Result<()> {
    let admins = cluster.nodes.iter().map(|node| Address::parse(&node.admin_url()));
    let admins: Vec<_> = admins.collect::<Result<_, _>>()?;
    let direct = Owner::init(&admins[0], None).await?.secret_url();
    let began = Instant::now();
    for admin in &admins {
        while let Err(error) = Server::connect(admin).await {
            ensure!(began.elapsed().as_secs() < 20, "the nodes are no cluster: {error}");
        }
    }
    tokio::time::sleep(SETTLING).await;
    let port = |port| format!(":{port}/");
    let players =
        Address::parse(&direct.replace(&port(cluster.nodes[0].port()), &port(cluster.port)))?;
    // Equal times from different computers write to one row of the counts, and so conflict.
    let [times, totals] = [("times", Order::LowestTime), ("totals", Order::TotalPoints)]
        .map(|(key, order)| Ranking::new(format!("puzzle/{key}").into(), order));
    let (folder, mut locals, mut points) = (tempfile::tempdir()?, Vec::new(), 0);
    for client in 0..CLIENTS {
        let player = Uuid::new_v4();
        let scored = results(&totals, player, EACH / 2)?;
        points += scored.iter().map(|result| result.value).sum::<u32>();
        let (local, _) = Local::open(&folder.path().join(format!("{client}.sqlite"))).await?;
        local.record(&[results(&times, player, EACH / 2)?, scored].concat(), true).await?;
        locals.push(local);
    }

    let start = Instant::now();
    let clients: Vec<_> =
        locals.into_iter().map(|local| tokio::spawn(deliver(local, players.clone()))).collect();
    let stored = async |node: usize| -> Result<usize> {
        Ok(Owner::connect(&admins[node]).await?.results(None, None, None).await?.len())
    };
    while stored(1).await? < CLIENTS * EACH * 2 / 5 {
        ensure!(clients.iter().any(|client| !client.is_finished()), "the clients gave up");
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    let killed_at = stored(1).await?;
    cluster.nodes[0].stop();
    let mut failures = 0;
    for client in clients {
        failures += client.await??;
    }
    let seconds = start.elapsed().as_secs_f64();
    tokio::time::sleep(SETTLING).await;
    for (node, admin) in admins.iter().enumerate().skip(1) {
        let server = Server::connect(admin).await?;
        let query = |ranking: &Ranking, current| RankingQuery {
            ranking: ranking.clone(),
            since: None,
            top: 100,
            current,
        };
        let rows = server.ranking(&query(&totals, None)).await?.rows;
        ensure!(stored(node).await? == CLIENTS * EACH, "results were lost or doubled");
        ensure!(rows.iter().map(|row| row.value).sum::<u32>() == points, "the totals are wrong");
        let db = sea_orm::Database::connect(admin.secret_url()).await?;
        let counted =
            format!("SELECT 1 FROM rank_counts HAVING SUM(results) = {}", CLIENTS * EACH / 2);
        let counted = sea_orm::Statement::from_string(sea_orm::DbBackend::MySql, counted);
        ensure!(
            sea_orm::ConnectionTrait::query_one_raw(&db, counted).await?.is_some(),
            "the counts are wrong"
        );
    }
    println!(
        "{CLIENTS} clients synced {} results in {seconds:.0} s, with a node killed after {killed_at}: \
         {failures} rounds were tried again, and none is lost or doubled",
        CLIENTS * EACH
    );
    Ok(())
}

/// As the app does it. Returns how many rounds failed.
async fn deliver(local: Local, address: Address) -> Result<u32> {
    let mut failures = 0;
    loop {
        match records::sync(&local, &address).await {
            Ok(_) => return Ok(failures),
            Err(Error::Server(ServerError::Unreachable)) if failures < 100 => failures += 1,
            Err(error) => return Err(error.into()),
        }
        tokio::time::sleep(records::backoff(failures)).await;
    }
}
