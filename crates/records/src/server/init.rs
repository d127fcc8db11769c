//! Creating a server's database, and upgrading it.

use api::{ServerError, message};
use migrations::server::SCHEMA_VERSION;
use sea_orm::{ConnectionTrait, EntityTrait};

use super::{
    Server,
    logins::{join_user, set_up_join_user},
    owner::{Owner, failed, with_default_database},
    server_error, sql,
    tables::info,
};
use crate::Address;

const NOT_SUPPORTED: u16 = 1235;

impl Owner {
    /// Returns the players' address. Repeating it is safe.
    ///
    /// `public_host` is the server's name on the players' network, if it differs from the owner's.
    pub async fn init(admin: &Address, public_host: Option<&str>) -> Result<Address, ServerError> {
        let admin = with_default_database(admin);
        let database = admin.database();
        let user = join_user(database);
        let players = admin.for_user(&user, String::new(), public_host)?;
        let create = format!(
            "CREATE DATABASE IF NOT EXISTS `{database}` CHARACTER SET utf8mb4 COLLATE utf8mb4_bin"
        );
        let outside = Server::connect_unchecked(&admin.with_database("")).await?;
        outside.db.execute_unprepared(&create).await.map_err(failed)?;

        let server = Server::connect_unchecked(&admin).await?;
        // Migrations take no lock of their own. This one ends with the connection.
        let lock = sql("SELECT 1 FROM DUAL WHERE GET_LOCK(?, 60) = 1", [user.as_str().into()]);
        match server.db.query_one_raw(lock).await {
            Ok(Some(_)) => {}
            Ok(None) => return Err(ServerError::Failed(message!(cause_init_running))),
            // Some clusters have no such locks.
            Err(error) if server_error(&error).is_some_and(|e| e.number() == NOT_SUPPORTED) => {}
            Err(error) => return Err(failed(error)),
        }
        let found = info::Entity::find().one(&server.db).await.ok().flatten();
        if found.is_some_and(|info| info.schema_version > SCHEMA_VERSION) {
            return Err(ServerError::UpgradeApp);
        }
        migrations::server::upgrade(&server.db).await.map_err(failed)?;
        Ok(players.with_password(set_up_join_user(&server, &admin, &user).await?))
    }
}
