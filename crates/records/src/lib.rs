//! Results, rankings, accounts and feedback, in the local SQLite file and on the shared server.
//!
//! Everything is written to [`Local`] first. [`sync`] then carries it to the [`Server`], exactly
//! once.

mod credentials;

pub mod export;
mod local;
mod ranking;
mod result;
mod server;
mod sync;

pub use credentials::{Account, check_email};

pub use local::{AccountResults, Local};
pub use ranking::RankingQuery;
pub use result::{GameResult, local_time};
pub use server::{
    Server,
    address::Address,
    catalogue::Listing,
    logins::Computer,
    owner::{Owner, ServerFeedback, ServerResult},
};
use store::now_ms;
pub use sync::{backoff, sync};

/// The error that the database driver gave, if it was the driver's.
fn driver_error(error: &sea_orm::DbErr) -> Option<&sqlx::Error> {
    use sea_orm::{DbErr, RuntimeErr::SqlxError};
    match error {
        DbErr::Conn(SqlxError(error))
        | DbErr::Exec(SqlxError(error))
        | DbErr::Query(SqlxError(error)) => Some(error),
        _ => None,
    }
}
