//! The shared MySQL or MariaDB database. Only the owner's `server init` migrates it.

use sea_orm_migration::{prelude::*, sea_orm::DatabaseConnection};

use crate::Script;

/// The `schema_version` that these migrations leave in `server_info`. The app works with no other.
pub const SCHEMA_VERSION: i32 = 2;

/// All that the players' database user may do, as (privilege, object).
pub const PLAYER_GRANTS: [(&str, &str); 16] = [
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
    ("EXECUTE", "PROCEDURE rename_guest"),
    ("EXECUTE", "PROCEDURE claim_guest"),
    ("EXECUTE", "PROCEDURE check_login"),
    ("EXECUTE", "PROCEDURE log_out"),
    ("EXECUTE", "PROCEDURE change_password"),
];

/// The error numbers that the procedures signal.
pub mod signals {
    pub const TOKEN_REFUSED: u16 = 45001;
    pub const OUT_OF_RANGE: u16 = 45002;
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
