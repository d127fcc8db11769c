//! The SQLite file in the data folder. The app migrates it when it opens it.

use sea_orm_migration::prelude::*;

use crate::Script;

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(Script { name: "0001_records", sql: include_str!("0001_records.sql") }),
            Box::new(Script { name: "0002_identity", sql: include_str!("0002_identity.sql") }),
            Box::new(Script { name: "0003_no_english", sql: include_str!("0003_no_english.sql") }),
            Box::new(Script { name: "0004_computer", sql: include_str!("0004_computer.sql") }),
        ]
    }
}
