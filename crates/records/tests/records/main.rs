#![cfg(test)]

mod accounts;
mod catalogue;
mod computers;
mod delivery;
mod formats;
mod identities;
mod rankings;
mod security;

use api::{Name, Order, Ranking};
use custom_puzzle_records::{Address, GameResult, Local, Owner, Server};
use sea_orm::{ConnectionTrait, DbErr};
use tempfile::TempDir;
use testbed::{Database, Flavour};
use uuid::Uuid;

/// An initialised server, and one computer that plays against it.
struct Rig {
    database: Database,
    admin: Address,
    players: Address,
    local: Local,
    _folder: TempDir,
}

impl Rig {
    async fn start(flavour: Flavour, options: &[String]) -> Self {
        Self::on(Database::for_test(flavour, options)).await
    }

    async fn on(database: Database) -> Self {
        let admin = Address::parse(&database.admin_url()).unwrap();
        let players = Owner::init(&admin, None).await.unwrap();
        let (local, _folder) = computer().await;
        Self { database, admin, players, local, _folder }
    }

    async fn server(&self) -> Server {
        Server::enter(&self.local, &self.players).await.unwrap()
    }

    /// Runs SQL with the login that the computer is given.
    async fn as_computer(&self, sql: &str) -> Result<(), DbErr> {
        self.server().await;
        run_sql(&self.local.own_login(&self.players).await.unwrap(), sql).await
    }

    async fn owner(&self) -> Owner {
        Owner::connect(&self.admin).await.unwrap()
    }

    async fn send(&self, results: &[GameResult]) {
        self.local.record(results, true).await.unwrap();
        custom_puzzle_records::sync(&self.local, &self.players).await.unwrap();
    }

    async fn stored(&self) -> usize {
        self.owner().await.results(None, None, None).await.unwrap().len()
    }
}

/// Runs SQL as any client could.
async fn run_sql(address: &Address, sql: &str) -> Result<(), DbErr> {
    sea_orm::Database::connect(address.secret_url()).await?.execute_unprepared(sql).await.map(drop)
}

/// Runs `check(Rig)` against each kind of server.
macro_rules! on_both_servers {
    ($($check:ident),*) => {$(
        mod $check {
            #[tokio::test]
            #[ignore = "needs MariaDB"]
            async fn with_mariadb() {
                super::$check(crate::Rig::start(testbed::Flavour::MariaDb, &[]).await).await;
            }

            #[tokio::test]
            #[ignore = "needs MySQL"]
            async fn with_mysql() {
                super::$check(crate::Rig::start(testbed::Flavour::MySql, &[]).await).await;
            }
        }
    )*};
}
use on_both_servers;

async fn computer() -> (Local, TempDir) {
    let folder = TempDir::new().unwrap();
    (Local::open(&folder.path().join("é 100%25.sqlite")).await.unwrap().0, folder)
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn result(order: Order, value: u32) -> GameResult {
    let ranking = Ranking::new(format!("puzzle/{order:?}").into(), order);
    GameResult {
        id: api::ResultId(Uuid::new_v4()),
        ranking,
        player: Uuid::from_u128(1),
        name: name("guest"),
        account: None,
        value,
        aided: false,
        played_at: 1,
    }
}
