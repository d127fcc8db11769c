//! The SQLite file: every result of this computer, the outbox, and accounts that need no server.

mod accounts;
mod file;
mod guests;
mod held;
mod history;
mod logins;
pub(crate) mod outbox;
mod results;
pub(crate) mod tables;

pub use history::AccountResults;
use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use api::{DiskFault, Error};
use sea_orm::{DatabaseConnection, DbBackend, DbErr, Statement, Value};

#[derive(Clone)]
pub struct Local {
    db: DatabaseConnection,
    path: PathBuf,
    restored: bool,
    /// A guest or the computer has been given a secret since the last copy.
    has_new_secret: Arc<AtomicBool>,
}

fn sql(text: &str, values: impl IntoIterator<Item = Value>) -> Statement {
    Statement::from_sql_and_values(DbBackend::Sqlite, text, values)
}

/// SQLite's primary result codes.
mod code {
    pub const PERMISSION: u32 = 3;
    pub const READ_ONLY: u32 = 8;
    pub const INPUT_OUTPUT: u32 = 10;
    pub const CORRUPT: u32 = 11;
    pub const FULL: u32 = 13;
    pub const CANNOT_OPEN: u32 = 14;
    pub const NOT_A_DATABASE: u32 = 26;
}

fn code_of(error: &DbErr) -> Option<u32> {
    let extended: u32 = crate::driver_error(error)?.as_database_error()?.code()?.parse().ok()?;
    Some(extended & 0xff)
}

/// What a database error means to a player.
pub(crate) fn fault(error: DbErr) -> Error {
    match code_of(&error) {
        Some(code::FULL) => DiskFault::Full.into(),
        Some(code::PERMISSION | code::READ_ONLY) => DiskFault::ReadOnly.into(),
        // A full disk gives these too, when the write-ahead log cannot grow.
        Some(code::INPUT_OUTPUT | code::CANNOT_OPEN) => DiskFault::Failing.into(),
        Some(code::CORRUPT | code::NOT_A_DATABASE) => {
            Error::Storage(api::message!(cause_database_damaged))
        }
        _ => Error::storage(error),
    }
}
