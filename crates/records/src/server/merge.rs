//! The owner's way to give a guest's results to a player, for those that no secret can claim.

use api::{AccountError, Error, Name};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbErr, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select,
    TransactionTrait,
};

use super::{
    owner::{Owner, failed},
    sql,
    tables::result,
};

fn of_guest(name: &Name) -> Select<result::Entity> {
    result::Entity::find()
        .filter(result::Column::Registered.eq(false))
        .filter(result::Column::Name.eq(name.as_str()))
}

impl Owner {
    /// Gives the results of every guest called `guest` to the account `into` or, if there is none,
    /// to the guest of that name who played last. Returns how many results moved.
    pub async fn merge(&self, guest: &Name, into: &Name) -> Result<u64, Error> {
        let (owner, registered, name) = match self.server.find_account(into).await {
            Ok(account) => (account.id, true, account.name),
            Err(Error::Account(AccountError::Unknown)) => {
                let latest = of_guest(into).order_by_desc(result::Column::PlayedAt);
                let latest = latest.one(&self.server.db).await.map_err(failed)?;
                (latest.ok_or(AccountError::Unknown)?.owner, false, into.to_string())
            }
            Err(error) => return Err(error),
        };
        let merge = async {
            let transaction = self.server.db.begin().await?;
            let former = of_guest(guest).select_only().column(result::Column::Owner).distinct();
            let former: Vec<Vec<u8>> = former.into_tuple().all(&transaction).await?;
            let update = sql(
                "UPDATE results SET owner = ?, registered = ?, name = ?
                WHERE name = ? AND NOT registered",
                [owner.clone().into(), registered.into(), name.into(), guest.as_str().into()],
            );
            let moved = transaction.execute_raw(update).await?.rows_affected();
            let changed =
                former.into_iter().map(|guest| (guest, false)).chain([(owner, registered)]);
            for (owner, registered) in changed {
                let recount = sql("CALL recount_totals(?, ?)", [owner.into(), registered.into()]);
                transaction.execute_raw(recount).await?;
            }
            transaction.commit().await?;
            Ok::<_, DbErr>(moved)
        };
        Ok(merge.await.map_err(failed)?)
    }
}
