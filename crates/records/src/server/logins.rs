//! The owner's care of database logins: the one in the players' URL, and each computer's.

use api::{ServerError, message};
use migrations::server::JOIN_GRANTS;
use sea_orm::{ActiveValue::Set, ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, QueryOrder};

use super::{
    Server,
    owner::{Owner, failed},
    server_error,
    tables::{computer, player_login},
};
use crate::{
    Address,
    credentials::{random_bytes, sha256},
};

/// On the server's own computer, an anonymous user of `localhost` would go before one of any host.
const HOSTS: [&str; 2] = ["%", "localhost"];
/// A class may join at once. The rest try again.
const JOIN_CONNECTIONS: u32 = 40;
const USER_EXISTS: u16 = 1396;
const MYSQL_HISTORY: u16 = 3638;
const MARIADB_POLICY: u16 = 1819;

pub type Computer = computer::Model;

impl Owner {
    /// The first to join first.
    pub async fn computers(&self) -> Result<Vec<Computer>, ServerError> {
        let all = computer::Entity::find().order_by_asc(computer::Column::JoinedAt);
        all.all(&self.server.db).await.map_err(failed)
    }

    /// Ends a computer's login. Returns whether there is such a computer.
    pub async fn revoke(&self, user: &str) -> Result<bool, ServerError> {
        let db = &self.server.db;
        let found = computer::Entity::find_by_id(user).one(db).await.map_err(failed)?;
        let Some(found) = found.filter(|found| is_plain(&found.user_name)) else {
            return Ok(false);
        };
        let revoked = computer::ActiveModel { revoked: Set(true), ..found.into_active_model() };
        computer::Entity::update(revoked).exec(db).await.map_err(failed)?;
        let accounts = HOSTS.map(|host| format!("'{user}'@'{host}'")).join(", ");
        db.execute_unprepared(&format!("DROP USER IF EXISTS {accounts}")).await.map_err(failed)?;
        Ok(true)
    }
}

/// One user for each database, within MySQL's 32 characters.
pub(super) fn join_user(database: &str) -> String {
    if database.len() <= 25 {
        format!("{database}_player")
    } else {
        format!("{}_{}_player", &database[..16], hex::encode(&sha256(database.as_bytes())[..4]))
    }
}

/// Gives it its password back, and no right but to enrol. Returns the password.
pub(super) async fn set_up_join_user(
    server: &Server,
    admin: &Address,
    user: &str,
) -> Result<String, ServerError> {
    let password = kept_password(server, user).await.map_err(failed)?;
    if !is_plain(&password) {
        return Err(ServerError::Failed(message!(cause_odd_stored_password)));
    }
    let mut is_certain = true;
    for account in HOSTS.map(|host| format!("'{user}'@'{host}'")) {
        is_certain &= set_password(server, &account, &password).await.map_err(failed)?;
        let limits = [
            format!("ALTER USER {account} WITH MAX_USER_CONNECTIONS {JOIN_CONNECTIONS}"),
            format!("REVOKE ALL PRIVILEGES, GRANT OPTION FROM {account}"),
        ];
        let grants = JOIN_GRANTS.map(|grant| format!("GRANT {grant} TO {account}"));
        for statement in limits.iter().chain(&grants) {
            server.db.execute_unprepared(statement).await.map_err(failed)?;
        }
    }
    if !is_certain {
        let login = admin.with_user(user).with_password(password.clone());
        if let Err(ServerError::WrongPassword) = Server::connect(&login).await {
            return Err(ServerError::Failed(message!(cause_password_not_restored)));
        }
    }
    Ok(password)
}

/// From a table that only the owner can read.
async fn kept_password(server: &Server, user: &str) -> Result<String, DbErr> {
    if let Some(login) = player_login::Entity::find_by_id(user).one(&server.db).await? {
        return Ok(login.password);
    }
    // The fixed part satisfies servers whose policy wants every kind of character.
    let password = format!("Pz9-{}", hex::encode(random_bytes::<16>()));
    let login = player_login::Model { user_name: user.to_owned(), password: password.clone() };
    let insert = player_login::Entity::insert(login.into_active_model());
    insert.exec_without_returning(&server.db).await.map(|_| password)
}

/// Returns false if a policy refused it, as it does both an old password and the present one.
async fn set_password(server: &Server, account: &str, password: &str) -> Result<bool, DbErr> {
    let run =
        async |statement: String| server.db.execute_unprepared(&statement).await.map(|_| true);
    let set = |verb| run(format!("{verb} USER {account} IDENTIFIED BY '{password}'"));
    let number = |error: &DbErr| server_error(error).map_or(0, |error| error.number());
    let outcome = match set("CREATE").await {
        Err(error) if [USER_EXISTS, MARIADB_POLICY].contains(&number(&error)) => set("ALTER").await,
        created => created,
    };
    match outcome {
        // MySQL forgets the history with the user.
        Err(error) if number(&error) == MYSQL_HISTORY => {
            run(format!("DROP USER {account}")).await?;
            set("CREATE").await
        }
        Err(error) if number(&error) == MARIADB_POLICY => Ok(false),
        outcome => outcome,
    }
}

/// Statements about users take no parameters, so only such text may go into them.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
