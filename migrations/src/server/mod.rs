//! The shared MySQL or MariaDB database. Only the owner's `server init` migrates it.

use sea_orm_migration::{prelude::*, sea_orm::DatabaseConnection};

use crate::Script;

/// The `schema_version` that these migrations leave in `server_info`. The app works with no other.
pub const SCHEMA_VERSION: i32 = 3;

/// All that the login in the players' URL may do. `enrol` gives a computer the rest.
pub const JOIN_GRANTS: [&str; 2] = ["SELECT ON server_info", "EXECUTE ON PROCEDURE enrol"];

/// The error numbers that the procedures signal.
pub mod signals {
    pub const TOKEN_REFUSED: u16 = 45001;
    pub const OUT_OF_RANGE: u16 = 45002;
    pub const WRONG_PASSWORD: u16 = 45003;
    pub const REVOKED: u16 = 45004;
    pub const TOO_MANY_COMPUTERS: u16 = 45005;
    pub const DAILY_LIMIT: u16 = 45006;
    pub const TOO_MANY_GUESSES: u16 = 45007;
}

/// Brings the tables up to date, and then makes the procedures anew: they hold no data, and backups
/// often lack them.
pub async fn upgrade(db: &DatabaseConnection) -> Result<(), DbErr> {
    Migrator::up(db, None).await?;
    crate::execute(db, include_str!("computers.sql")).await?;
    crate::execute(db, include_str!("procedures.sql")).await
}

struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(Script { name: "0001_tables", sql: include_str!("0001_tables.sql") }),
            Box::new(OwnerIndexes),
            Box::new(Script { name: "0003_computers", sql: include_str!("0003_computers.sql") }),
        ]
    }
}

/// Finds one player's results and totals. It is not a script, as MySQL has no `CREATE INDEX IF NOT
/// EXISTS`.
struct OwnerIndexes;

impl MigrationName for OwnerIndexes {
    fn name(&self) -> &str {
        "0002_owner_indexes"
    }
}

#[async_trait::async_trait]
impl MigrationTrait for OwnerIndexes {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for table in ["results", "totals"] {
            let index = format!("{table}_by_owner");
            if !manager.has_index(table, &index).await? {
                let create = format!("CREATE INDEX {index} ON {table} (owner, registered, board)");
                manager.get_connection().execute_unprepared(&create).await?;
            }
        }
        Ok(())
    }
}
