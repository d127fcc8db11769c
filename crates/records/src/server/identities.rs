//! Logins that can be checked and ended, and results that follow a guest.

use api::ServerError;
use sea_orm::EntityTrait;

use super::{Server, ask, tables::account};

impl Server {
    /// A token is not shown to a server that lacks its account: it was given by another.
    async fn has_account(&self, id: &[u8]) -> Result<bool, ServerError> {
        Ok(ask(account::Entity::find_by_id(id.to_vec()).one(&self.db)).await?.is_some())
    }

    pub(crate) async fn honours(&self, account: &[u8], token: &[u8]) -> Result<bool, ServerError> {
        Ok(self.has_account(account).await?
            && self.call("check_login", [account.into(), token.into()]).await?.is_none())
    }

    /// This and the next two return whether it is done, or must wait for another server or login.
    pub(crate) async fn end_login(
        &self,
        account: &[u8],
        token: &[u8],
    ) -> Result<bool, ServerError> {
        Ok(self.has_account(account).await?
            && self.call("log_out", [account.into(), token.into()]).await?.is_none())
    }

    pub(crate) async fn rename_guest(
        &self,
        secret: &[u8],
        name: &str,
    ) -> Result<bool, ServerError> {
        Ok(self.call("rename_guest", [secret.into(), name.into()]).await?.is_none())
    }

    pub(crate) async fn claim_guest(
        &self,
        secret: &[u8],
        account: &[u8],
        token: &[u8],
    ) -> Result<bool, ServerError> {
        let values = [secret.into(), account.into(), token.into()];
        Ok(self.has_account(account).await? && self.call("claim_guest", values).await?.is_none())
    }
}
