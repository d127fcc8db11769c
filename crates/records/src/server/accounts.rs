use api::{AccountError, Error, Name, ServerError};
use migrations::server::signals;
use sea_orm::{
    ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, sea_query::Expr,
};
use uuid::Uuid;

use super::{
    DUPLICATE_KEY, Objection, Server, ask,
    tables::{account, result},
};
use crate::{
    Account, AccountResults, Local, check_email,
    credentials::{derive_key, new_key, random_bytes},
    local::tables as here,
    result::order_of,
};

/// Of one account, the latest so many are fetched.
const MOST_RESULTS: u64 = 100_000;

impl Server {
    /// Creates the account, and logs in to it.
    pub async fn register(
        &self,
        local: &Local,
        name: &Name,
        password: &str,
        email: &str,
    ) -> Result<Account, Error> {
        let email = check_email(email)?;
        let (salt, key) = new_key(password).await?;
        // The server would take two spellings of one name for two names.
        match self.find_account(name).await {
            Err(Error::Account(AccountError::Unknown)) => {}
            found => return Err(found.err().unwrap_or(AccountError::NameTaken.into())),
        }
        let id = Uuid::new_v4();
        let values = [
            id.as_bytes().to_vec().into(),
            name.as_str().into(),
            salt.into(),
            key.clone().into(),
            email.into(),
        ];
        refuse(self.call("register_account", values).await?)?;
        self.issue_token(local, Account { id, name: name.clone(), on_server: true }, key).await
    }

    pub async fn log_in(
        &self,
        local: &Local,
        name: &Name,
        password: &str,
    ) -> Result<Account, Error> {
        let row = self.find_account(name).await?;
        let account = Account {
            id: Uuid::from_slice(&row.id).map_err(Error::internal)?,
            name: Name::as_stored(&row.name)?,
            on_server: true,
        };
        self.issue_token(local, account, derive_key(password, &row.salt).await?).await
    }

    /// Ends the account's logins on other computers.
    pub async fn change_password(
        &self,
        local: &Local,
        account: &Account,
        old: &str,
        new: &str,
    ) -> Result<(), Error> {
        let row = self.find_account(&account.name).await?;
        let token = random_bytes::<32>();
        let old_key = derive_key(old, &row.salt).await?;
        let (salt, key) = new_key(new).await?;
        let values = [row.id, old_key, salt, key, token.clone()].map(Into::into);
        refuse(self.call("change_password", values).await?)?;
        local.keep_token(account, token).await
    }

    /// On one board, or on all.
    pub async fn account_results(
        &self,
        account: &Account,
        board: Option<&str>,
    ) -> Result<AccountResults, ServerError> {
        let select = result::Entity::find()
            .filter(result::Column::Owner.eq(account.id.as_bytes().to_vec()))
            .filter(result::Column::Registered.eq(true))
            .apply_if(board, |select, board| select.filter(result::Column::Board.eq(board)))
            .order_by_desc(result::Column::PlayedAt);
        let mut results = AccountResults::none(account.clone());
        for row in ask(select.limit(MOST_RESULTS).all(&self.db)).await? {
            results.orders.insert(row.board.clone(), order_of(row.ordering));
            results.rows.push(here::result::Model {
                id: row.id,
                board: row.board,
                owner: row.owner,
                registered: true,
                name: row.name,
                value: row.value,
                aided: row.aided,
                rank_key: row.rank_key,
                played_at: row.played_at,
                player: Vec::new(),
                needs_token: true,
                state: here::state::SENT,
                reason: String::new(),
            });
        }
        Ok(results)
    }

    pub(super) async fn find_account(&self, name: &Name) -> Result<account::Model, Error> {
        for spelling in name.spellings() {
            // The server's idea of lower case, which it also used when it registered the name.
            let named = Expr::cust_with_values(
                "name_key = LOWER(CONVERT(? USING utf8mb4) COLLATE utf8mb4_bin)",
                [spelling],
            );
            if let Some(row) = ask(account::Entity::find().filter(named).one(&self.db)).await? {
                return Ok(row);
            }
        }
        Err(AccountError::Unknown.into())
    }

    async fn issue_token(
        &self,
        local: &Local,
        account: Account,
        key: Vec<u8>,
    ) -> Result<Account, Error> {
        let token = random_bytes::<32>();
        refuse(
            self.call(
                "log_in",
                [account.id.as_bytes().to_vec().into(), key.into(), token.clone().into()],
            )
            .await?,
        )?;
        local.keep_token(&account, token).await.map(|()| account)
    }
}

fn refuse(objection: Option<Objection>) -> Result<(), Error> {
    match objection {
        None => Ok(()),
        Some(Objection { number: DUPLICATE_KEY, .. }) => Err(AccountError::NameTaken.into()),
        Some(Objection { number: signals::WRONG_PASSWORD, .. }) => {
            Err(AccountError::WrongPassword.into())
        }
        Some(Objection { number: signals::TOO_MANY_GUESSES, .. }) => {
            Err(AccountError::TooManyGuesses.into())
        }
        Some(Objection { message, .. }) => {
            Err(ServerError::Failed(api::Message::quoted(message)).into())
        }
    }
}
