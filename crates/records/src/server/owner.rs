//! What only the server's owner can do. These errands may be long, so most have no deadline.

use api::{Error, Name, Order, ServerError, message};
use migrations::server::{PLAYER_GRANTS, SCHEMA_VERSION};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait, TransactionTrait,
};
use uuid::Uuid;

use super::{
    Server, ask, classify, server_error, sql,
    tables::{feedback, info, player_login, result},
};
use crate::{
    Address,
    credentials::{new_key, random_bytes, sha256},
    now_ms,
    result::{clamped, order_of},
};

const DEFAULT_DATABASE: &str = "custom_puzzle";

pub struct Owner {
    pub(super) server: Server,
}

pub struct ServerResult {
    pub id: Uuid,
    pub board: String,
    pub order: Order,
    pub name: String,
    pub registered: bool,
    pub value: u32,
    pub aided: bool,
    pub played_at: i64,
}

pub type ServerFeedback = feedback::Model;

impl Owner {
    pub async fn connect(admin: &Address) -> Result<Self, ServerError> {
        Ok(Self { server: Server::connect(&with_default_database(admin)).await? })
    }

    /// Creates or upgrades the database and the players' user, and returns their address. Repeating
    /// it is safe.
    ///
    /// `public_host` is the server's name on the players' network, if it differs from the owner's.
    pub async fn init(admin: &Address, public_host: Option<&str>) -> Result<Address, ServerError> {
        let admin = with_default_database(admin);
        let database = admin.database();
        let user = player_user(database);
        let players = admin.for_user(&user, String::new(), public_host)?;
        let create = format!(
            "CREATE DATABASE IF NOT EXISTS `{database}` CHARACTER SET utf8mb4 COLLATE utf8mb4_bin"
        );
        Server::connect_unchecked(&admin.with_database(""))
            .await?
            .db
            .execute_unprepared(&create)
            .await
            .map_err(failed)?;

        let server = Server::connect_unchecked(&admin).await?;
        // Migrations take no lock of their own. This one ends with the connection.
        let lock = server
            .db
            .query_one_raw(sql(
                "SELECT 1 FROM DUAL WHERE GET_LOCK(?, 60) = 1",
                [user.as_str().into()],
            ))
            .await;
        match lock {
            Ok(Some(_)) => {}
            Ok(None) => {
                return Err(ServerError::Failed(message!(cause_init_running)));
            }
            // Some clusters have no such locks.
            Err(error) if server_error(&error).is_some_and(|error| error.number() == 1235) => {}
            Err(error) => return Err(failed(error)),
        }
        if info::Entity::find()
            .one(&server.db)
            .await
            .ok()
            .flatten()
            .is_some_and(|info| info.schema_version > SCHEMA_VERSION)
        {
            return Err(ServerError::UpgradeApp);
        }
        migrations::server::upgrade(&server.db).await.map_err(failed)?;
        let password = create_player_user(&server, &user).await.map_err(failed)?;
        Ok(players.with_password(password))
    }

    /// Newest first.
    pub async fn results(
        &self,
        board: Option<&str>,
        name: Option<&str>,
        limit: Option<u64>,
    ) -> Result<Vec<ServerResult>, ServerError> {
        let select = result::Entity::find()
            .apply_if(board, |select, board| select.filter(result::Column::Board.eq(board)))
            .apply_if(name, |select, name| select.filter(result::Column::Name.eq(name)));
        let rows = select
            .order_by_desc(result::Column::PlayedAt)
            .limit(limit)
            .all(&self.server.db)
            .await
            .map_err(failed)?;
        let convert = |row: result::Model| ServerResult {
            id: Uuid::from_slice(&row.id).unwrap_or_default(),
            board: row.board,
            order: order_of(row.ordering),
            name: row.name,
            registered: row.registered,
            value: clamped(row.value),
            aided: row.aided,
            played_at: row.played_at,
        };
        Ok(rows.into_iter().map(convert).collect())
    }

    /// Removes a result for good, with its share of any total. Returns whether there was one.
    pub async fn remove_result(&self, id: Uuid) -> Result<bool, ServerError> {
        let remove = async {
            let transaction = self.server.db.begin().await?;
            let id = id.as_bytes().to_vec();
            let Some(row) =
                result::Entity::find_by_id(id.clone()).lock_exclusive().one(&transaction).await?
            else {
                return Ok(false);
            };
            result::Entity::delete_by_id(id.clone()).exec(&transaction).await?;
            transaction
                .execute_raw(sql("REPLACE INTO removed_results (id) VALUES (?)", [id.into()]))
                .await?;
            if order_of(row.ordering) != Order::TotalPoints {
                let uncount =
                    "UPDATE rank_counts SET results = results - 1 WHERE board = ? AND rank_key = ?";
                transaction
                    .execute_raw(sql(uncount, [row.board.into(), row.rank_key.into()]))
                    .await?;
            } else if !row.aided {
                let theirs = "board = ? AND owner = ? AND registered = ?";
                let key = [row.board.into(), row.owner.into(), row.registered.into()];
                let values = [row.value.into()].into_iter().chain(key.clone());
                transaction
                    .execute_raw(sql(
                        &format!("UPDATE totals SET points = points - ? WHERE {theirs}"),
                        values,
                    ))
                    .await?;
                transaction
                    .execute_raw(sql(
                        &format!("DELETE FROM totals WHERE points <= 0 AND {theirs}"),
                        key,
                    ))
                    .await?;
            }
            transaction.commit().await.map(|()| true)
        };
        remove.await.map_err(failed)
    }

    pub async fn feedback(&self) -> Result<Vec<ServerFeedback>, ServerError> {
        feedback::Entity::find()
            .order_by_asc(feedback::Column::WrittenAt)
            .all(&self.server.db)
            .await
            .map_err(failed)
    }

    /// Gives an account a new random password, and ends its logins.
    pub async fn reset_password(&self, name: &Name) -> Result<String, Error> {
        let id = self.server.find_account(name).await?.id;
        let password = hex::encode(random_bytes::<6>());
        let (salt, key) = new_key(&password).await?;
        let values = [salt.into(), sha256(&key).into(), id.clone().into()];
        let transaction = ask(self.server.db.begin()).await?;
        transaction
            .execute_raw(sql("UPDATE accounts SET salt = ?, verifier = ? WHERE id = ?", values))
            .await
            .map_err(failed)?;
        transaction
            .execute_raw(sql("DELETE FROM tokens WHERE account = ?", [id.into()]))
            .await
            .map_err(failed)?;
        Ok(ask(transaction.commit()).await.map(|()| password)?)
    }

    /// Makes every app send its results again, as after restoring a backup.
    pub async fn request_resend(&self) -> Result<(), ServerError> {
        self.server
            .db
            .execute_raw(sql("UPDATE server_info SET resend_mark = ?", [now_ms().into()]))
            .await
            .map(drop)
            .map_err(failed)
    }
}

fn with_default_database(admin: &Address) -> Address {
    if admin.database().is_empty() { admin.with_database(DEFAULT_DATABASE) } else { admin.clone() }
}

/// One user for each database, within MySQL's 32 characters.
fn player_user(database: &str) -> String {
    if database.len() <= 25 {
        format!("{database}_player")
    } else {
        format!("{}_{}_player", &database[..16], hex::encode(&sha256(database.as_bytes())[..4]))
    }
}

/// Returns the password, which is kept in a table that only the owner can read.
async fn create_player_user(server: &Server, user: &str) -> Result<String, DbErr> {
    let stored = player_login::Entity::find_by_id(user).one(&server.db).await?;
    let password = match stored {
        Some(login) => login.password,
        None => {
            // The fixed part satisfies servers whose policy wants every kind of character.
            let login = player_login::Model {
                user_name: user.to_owned(),
                password: format!("Pz9-{}", hex::encode(random_bytes::<16>())),
            };
            player_login::Entity::insert(login.clone().into_active_model())
                .exec_without_returning(&server.db)
                .await?;
            login.password
        }
    };
    // These statements take no parameters, so only plain characters may go into them.
    if !password.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return Err(DbErr::Custom(message!(cause_odd_stored_password).to_string()));
    }
    // On the server's own computer, an anonymous user of `localhost` would go before one of any
    // host.
    for account in ["%", "localhost"].map(|host| format!("'{user}'@'{host}'")) {
        set_login(server, &account, &password).await?;
        for (privilege, object) in PLAYER_GRANTS {
            let grant = format!("GRANT {privilege} ON {object} TO {account}");
            server.db.execute_unprepared(&grant).await?;
        }
    }
    Ok(password)
}

/// Sets the password once: a policy of password history refuses the same one a second time.
async fn set_login(server: &Server, account: &str, password: &str) -> Result<(), DbErr> {
    /// MySQL looks at the history of passwords first.
    const USER_EXISTS: [u16; 2] = [1396, 3638];
    /// MySQL's and MariaDB's.
    const USED_BEFORE: [u16; 2] = [3638, 1819];
    let run = async |verb| {
        let statement = format!("{verb} USER {account} IDENTIFIED BY '{password}'");
        server.db.execute_unprepared(&statement).await.map(drop)
    };
    let number = |error: &DbErr| server_error(error).map_or(0, |error| error.number());
    match run("CREATE").await {
        Err(error) if USER_EXISTS.contains(&number(&error)) => match run("ALTER").await {
            Err(error) if USED_BEFORE.contains(&number(&error)) => Ok(()),
            altered => altered,
        },
        created => created,
    }
}

/// The server's own words, which tell an owner more than a player's category would.
pub(super) fn failed(error: DbErr) -> ServerError {
    server_error(&error).map_or_else(
        || classify(&error),
        |error| ServerError::Failed(api::Message::text(error.message().to_owned())),
    )
}
