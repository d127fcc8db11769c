//! Accounts that live on this computer.

use api::{AccountError, Error, Name};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter};
use uuid::Uuid;

use super::{Local, fault, sql, tables::account};
use crate::{
    Account, check_email,
    credentials::{derive_key, new_key, sha256},
};

impl Local {
    pub async fn register(
        &self,
        name: &Name,
        password: &str,
        email: &str,
    ) -> Result<Account, Error> {
        let email = check_email(email)?.to_owned();
        let (salt, key) = new_key(password).await?;
        if self.find_account(name).await?.is_some() {
            return Err(AccountError::NameTaken.into());
        }
        let id = Uuid::new_v4();
        let name_key = name.as_str().to_lowercase();
        let row = account::Model {
            id: id.as_bytes().to_vec(),
            name: name.to_string(),
            name_key,
            salt,
            verifier: sha256(&key),
            email,
        };
        account::Entity::insert(row.into_active_model())
            .exec_without_returning(&self.db)
            .await
            .map_err(fault)?;
        Ok(Account { id, name: name.clone(), on_server: false })
    }

    pub async fn log_in(&self, name: &Name, password: &str) -> Result<Account, Error> {
        let row = self.find_account(name).await?.ok_or(AccountError::Unknown)?;
        if sha256(&derive_key(password, &row.salt).await?) != row.verifier {
            return Err(AccountError::WrongPassword.into());
        }
        Ok(Account {
            id: Uuid::from_slice(&row.id).map_err(Error::internal)?,
            name: Name::as_stored(&row.name)?,
            on_server: false,
        })
    }

    pub async fn change_password(
        &self,
        account: &Account,
        old: &str,
        new: &str,
    ) -> Result<(), Error> {
        let id = self.log_in(&account.name, old).await?.id;
        let (salt, key) = new_key(new).await?;
        let update = sql(
            "UPDATE accounts SET salt = ?, verifier = ? WHERE id = ?",
            [salt.into(), sha256(&key).into(), id.as_bytes().to_vec().into()],
        );
        self.db.execute_raw(update).await.map(drop).map_err(fault)
    }

    async fn find_account(&self, name: &Name) -> Result<Option<account::Model>, Error> {
        let keys = name.spellings().into_iter().map(|spelling| spelling.to_lowercase());
        let named = account::Entity::find().filter(account::Column::NameKey.is_in(keys));
        named.one(&self.db).await.map_err(fault)
    }
}
