//! Schemas of the local SQLite file and of the MySQL server.
//!
//! Migrations run without a transaction, so each statement must be safe to repeat. A released
//! migration never changes.

pub mod local;
pub mod server;

pub use sea_orm_migration::MigratorTrait;
use sea_orm_migration::prelude::*;

/// A migration written as SQL.
struct Script {
    name: &'static str,
    sql: &'static str,
}

impl MigrationName for Script {
    fn name(&self) -> &str {
        self.name
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Script {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        execute(manager.get_connection(), self.sql).await
    }
}

/// Statements have a line `-- next` between them, because procedures hold semicolons.
async fn execute(db: &impl ConnectionTrait, sql: &str) -> Result<(), DbErr> {
    for statement in sql.split("-- next") {
        db.execute_unprepared(statement).await?;
    }
    Ok(())
}
