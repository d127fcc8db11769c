//! The shared MySQL database, as a player's app uses it.

mod accounts;
pub mod address;
pub mod catalogue;
mod enrolment;
mod identities;
mod init;
mod join_file;
pub mod logins;
mod merge;
pub mod owner;
mod tables;

use std::time::Duration;

use api::{Delivery, RankTable, ServerError, Source};
use migrations::server::{SCHEMA_VERSION, signals};
use sea_orm::{
    ConnectionTrait, Database, DatabaseConnection, DbBackend, DbErr, EntityTrait, Statement, Value,
    sqlx::mysql::MySqlDatabaseError,
};
use tokio::time::{sleep, timeout};

use crate::{
    Address, RankingQuery,
    local::{outbox::Submission, tables::feedback},
    ranking,
};

/// The longest wait for any one answer. The driver has no timeout of its own.
pub(crate) const DEADLINE: Duration = Duration::from_secs(10);

const DUPLICATE_KEY: u16 = 1062;
/// A lock that timed out, and a deadlock, which is also how a cluster refuses the later of two
/// writes to one row. Each has been rolled back, and asks to be sent again.
const CONFLICTS: [u16; 2] = [1205, 1213];
const MOST_CONFLICTS: u32 = 12;

/// One connection, for one errand.
pub struct Server {
    db: DatabaseConnection,

    pub(crate) resend_mark: i64,
}

impl Server {
    /// Connects with that very login, and checks that this app and the server's schema fit each other.
    pub async fn connect(address: &Address) -> Result<Self, ServerError> {
        let mut server = Self::connect_unchecked(address).await?;
        let info = ask(tables::info::Entity::find().one(&server.db))
            .await?
            .ok_or(ServerError::NotInitialised)?;
        if info.schema_version > SCHEMA_VERSION {
            return Err(ServerError::UpgradeApp);
        }
        if info.schema_version < SCHEMA_VERSION {
            return Err(ServerError::UpgradeServer);
        }
        server.resend_mark = info.resend_mark;
        Ok(server)
    }

    async fn connect_unchecked(address: &Address) -> Result<Self, ServerError> {
        let db = ask(Database::connect(address.connect_options())).await?;
        Ok(Self { db, resend_mark: 0 })
    }

    pub async fn ranking(&self, query: &RankingQuery) -> Result<RankTable, ServerError> {
        ask(ranking::ranking(&self.db, Source::Server, query)).await
    }

    pub(crate) async fn submit_result(
        &self,
        Submission { result, ordering, token }: &Submission,
    ) -> Result<Delivery, ServerError> {
        let result = result.clone();
        let values = [
            result.id.into(),
            result.board.into(),
            (*ordering).into(),
            result.owner.into(),
            token.clone().into(),
            result.name.into(),
            result.value.into(),
            result.aided.into(),
            result.played_at.into(),
        ];
        self.call("submit_result", values).await.map(delivery)
    }

    pub(crate) async fn submit_feedback(
        &self,
        row: &feedback::Model,
    ) -> Result<Delivery, ServerError> {
        let feedback::Model { id, name, email, message, written_at, .. } = row.clone();
        self.call(
            "submit_feedback",
            [id.into(), name.into(), email.into(), message.into(), written_at.into()],
        )
        .await
        .map(delivery)
    }

    /// Calls a procedure. `Some` is the server's objection to these values; an error is worth
    /// trying again.
    async fn call<const N: usize>(
        &self,
        procedure: &str,
        values: [Value; N],
    ) -> Result<Option<Objection>, ServerError> {
        let call = sql(&format!("CALL {procedure}({})", ["?"; N].join(", ")), values);
        let mut conflicts = 0;
        let error = loop {
            let reply = timeout(DEADLINE, self.db.execute_raw(call.clone())).await;
            let Err(error) = reply.map_err(|_| ServerError::Unreachable)? else { return Ok(None) };
            let is_conflict =
                server_error(&error).is_some_and(|error| CONFLICTS.contains(&error.number()));
            if !is_conflict || conflicts == MOST_CONFLICTS {
                break error;
            }
            conflicts += 1;
            sleep(Duration::from_millis(rand::random_range(0..4 << conflicts.min(6)))).await;
        };
        // The SQLSTATE classes of bad data, broken constraints, and the procedures' own signals.
        let is_objection = |error: &&MySqlDatabaseError| {
            error.code().is_some_and(|state| {
                ["22", "23", "45"].iter().any(|class| state.starts_with(class))
            })
        };
        let objection = server_error(&error)
            .filter(is_objection)
            .map(|error| Objection { number: error.number(), message: error.message().to_owned() });
        objection.map(Some).ok_or_else(|| classify(&error))
    }
}

impl Drop for Server {
    /// Says goodbye in the background, so that the server does not log an aborted connection.
    fn drop(&mut self) {
        let db = self.db.clone();
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(timeout(DEADLINE, db.close()));
        }
    }
}

struct Objection {
    number: u16,
    message: String,
}

fn delivery(objection: Option<Objection>) -> Delivery {
    match objection {
        // A duplicate means that an earlier attempt got through, and its reply did not.
        None | Some(Objection { number: DUPLICATE_KEY, .. }) => Delivery::Sent,
        Some(Objection { number: signals::TOKEN_REFUSED, .. }) => Delivery::NeedsLogin,
        Some(Objection { number: signals::OUT_OF_RANGE, .. }) => {
            Delivery::Rejected(api::Rejection::OutOfRange)
        }
        Some(Objection { message, .. }) => Delivery::Rejected(api::Rejection::Other(message)),
    }
}

fn sql(text: &str, values: impl IntoIterator<Item = Value>) -> Statement {
    Statement::from_sql_and_values(DbBackend::MySql, text, values)
}

/// Awaits an answer under the deadline.
async fn ask<T>(request: impl Future<Output = Result<T, DbErr>>) -> Result<T, ServerError> {
    timeout(DEADLINE, request)
        .await
        .map_err(|_| ServerError::Unreachable)?
        .map_err(|error| classify(&error))
}

fn server_error(error: &DbErr) -> Option<&MySqlDatabaseError> {
    crate::driver_error(error)?.as_database_error()?.try_downcast_ref()
}

/// The driver has no error of its own for this, only these two sentences.
fn plugin_named(cause: &str) -> &str {
    let named = cause.strip_prefix("unknown authentication plugin: ");
    named.and_then(|rest| rest.split(' ').next()).unwrap_or("mysql_clear_password")
}

fn classify(error: &DbErr) -> ServerError {
    if let Some(error) = server_error(error) {
        return match error.number() {
            // The last is MySQL's, when it takes an unknown user for one with a plugin that is off.
            1045 | 1698 | 1524 => ServerError::WrongPassword,
            // No such database, table or procedure, or no right to it.
            1044 | 1046 | 1049 | 1142 | 1146 | 1305 | 1370 => ServerError::NotInitialised,
            // It is shutting down, or is a cluster's node that is cut off, or is too busy to commit.
            1053 | 1927 | 1047 | 1180 | 1205 | 1213 => ServerError::Unreachable,
            // The server, or this login, has no connection to spare.
            1040 | 1203 | 1226 => ServerError::Unreachable,
            1129 => ServerError::Blocked,
            signals::REVOKED => ServerError::Revoked,
            signals::TOO_MANY_COMPUTERS => ServerError::TooManyComputers,
            signals::DAILY_LIMIT => ServerError::DailyLimit,
            _ => ServerError::Failed(api::Message::quoted(error.message().to_owned())),
        };
    }
    match crate::driver_error(error) {
        Some(sqlx::Error::Tls(cause)) => {
            ServerError::Certificate(api::Message::quoted(cause.to_string()))
        }
        Some(sqlx::Error::Protocol(cause)) if cause.contains("plugin") => {
            ServerError::LoginPlugin(plugin_named(cause).to_owned())
        }
        // A failed handshake arrives as invalid data.
        Some(sqlx::Error::Io(cause)) if cause.kind() == std::io::ErrorKind::InvalidData => {
            ServerError::Certificate(api::Message::quoted(cause.to_string()))
        }
        Some(
            sqlx::Error::Io(_)
            | sqlx::Error::PoolTimedOut
            | sqlx::Error::PoolClosed
            | sqlx::Error::Protocol(_),
        ) => ServerError::Unreachable,
        None if matches!(error, DbErr::ConnectionAcquire(_)) => ServerError::Unreachable,
        _ => ServerError::Failed(api::Message::quoted(error.to_string())),
    }
}
