//! The shared MySQL or MariaDB database. Only the owner's `server init` migrates it.

use sea_orm_migration::{prelude::*, sea_orm::DatabaseConnection};

use crate::Script;

/// The `schema_version` that these migrations leave in `server_info`.
pub const SCHEMA_VERSION: i32 = 2;

/// The oldest `schema_version` that the app works with, though without what later ones add.
pub const OLDEST_SCHEMA_VERSION: i32 = 1;

/// What the players' database user may do from schema 1 on, as (privilege, object).
pub const PLAYER_GRANTS: [(&str, &str); 11] = [
    ("SELECT", "server_info"),
    ("SELECT", "results"),
    ("SELECT", "rank_counts"),
    ("SELECT", "totals"),
    ("SELECT", "packs"),
    ("SELECT", "pack_chunks"),
    ("SELECT (id, name, name_key, salt)", "accounts"),
    ("EXECUTE", "PROCEDURE submit_result"),
    ("EXECUTE", "PROCEDURE submit_feedback"),
    ("EXECUTE", "PROCEDURE register_account"),
    ("EXECUTE", "PROCEDURE log_in"),
];

/// The procedures that schema 2 adds to that. The user may do nothing else.
pub const IDENTITY_PROCEDURES: [&str; 5] =
    ["rename_guest", "claim_guest", "check_login", "log_out", "change_password"];

/// The error numbers that the procedures signal.
pub mod signals {
    pub const TOKEN_REFUSED: u16 = 45001;
    pub const WRONG_PASSWORD: u16 = 45003;
}

/// Brings the tables up to date, and then makes the procedures anew: they hold no data, and backups
/// often lack them.
pub async fn upgrade(db: &DatabaseConnection) -> Result<(), DbErr> {
    Migrator::up(db, None).await?;
    crate::execute(db, include_str!("procedures.sql")).await
}

struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(Script { name: "0001_tables", sql: include_str!("0001_tables.sql") }),
            Box::new(OwnerIndexes),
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
