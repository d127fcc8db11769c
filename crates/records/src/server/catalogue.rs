//! The packs that an owner publishes, and players download.

use api::{Error, Grid, PackError, ServerError, message, packs::Rating};
use sea_orm::{
    ConnectionTrait, DbErr, EntityTrait, IntoActiveModel, QueryOrder, QuerySelect, TransactionTrait,
};

use super::{Server, ask, classify, owner::Owner, sql, tables::pack};
use crate::credentials::sha256;

const CHUNK: usize = 256 << 10;
const MOST_LISTED: u64 = 500;

pub struct Listing {
    pub id: String,
    pub title: String,
    pub credit: String,
    pub grid: Grid,
    pub rating: Rating,
    pub thumbnail: Vec<u8>,
}

impl Server {
    pub async fn catalogue(&self) -> Result<Vec<Listing>, ServerError> {
        let rows = ask(pack::Entity::find()
            .order_by_asc(pack::Column::Title)
            .limit(MOST_LISTED)
            .all(&self.db))
        .await?;
        let listing = |row: pack::Model| {
            let grid = Grid::new(row.grid.try_into().ok()?)?;
            let rating = *Rating::ALL.get(usize::try_from(row.rating).ok()?)?;
            Some(Listing {
                id: row.id,
                title: row.title,
                credit: row.credit,
                grid,
                rating,
                thumbnail: row.thumbnail,
            })
        };
        Ok(rows.into_iter().filter_map(listing).collect())
    }

    /// The pack's bytes, checked against their hash. `progress` hears the percentage after each
    /// chunk.
    pub async fn download(
        &self,
        id: &str,
        most_bytes: u64,
        mut progress: impl FnMut(u8),
    ) -> Result<Vec<u8>, Error> {
        let row =
            ask(pack::Entity::find_by_id(id).one(&self.db)).await?.ok_or(api::Missing::Pack)?;
        let size = u64::try_from(row.size)
            .ok()
            .filter(|&size| size <= most_bytes)
            .ok_or(PackError::TooLarge)? as usize;
        let mut bytes = Vec::new();
        for position in 0..size.div_ceil(CHUNK) as i32 {
            let select = sql(
                "SELECT bytes FROM pack_chunks WHERE pack = ? AND position = ?",
                [id.into(), position.into()],
            );
            let chunk = ask(self.db.query_one_raw(select)).await?.ok_or(api::Missing::Pack)?;
            bytes.extend(
                chunk
                    .try_get_by_index::<Vec<u8>>(0)
                    .map_err(|error| classify(&error))?
                    .into_iter()
                    .take(CHUNK),
            );
            progress((bytes.len().min(size) * 100 / size) as u8);
        }
        if sha256(&bytes) != row.sha256 {
            return Err(PackError::Damaged(message!(cause_download_hash)).into());
        }
        Ok(bytes)
    }
}

impl Owner {
    /// Adds a pack to the catalogue, or replaces it.
    pub async fn publish(&self, listing: Listing, bytes: &[u8]) -> Result<(), ServerError> {
        let Listing { id, title, credit, grid, rating, thumbnail } = listing;
        let (size, sha256) = (bytes.len() as i64, sha256(bytes));
        let row = pack::Model {
            id: id.clone(),
            title,
            credit,
            grid: grid.side().into(),
            rating: rating as i32,
            size,
            sha256,
            thumbnail,
        };
        let transaction = ask(self.server.db.begin()).await?;
        ask(delete(&transaction, &id)).await?;
        for (position, chunk) in (0_i32..).zip(bytes.chunks(CHUNK)) {
            let values = [id.as_str().into(), position.into(), chunk.to_vec().into()];
            ask(transaction.execute_raw(sql(
                "INSERT INTO pack_chunks (pack, position, bytes) VALUES (?, ?, ?)",
                values,
            )))
            .await?;
        }
        ask(pack::Entity::insert(row.into_active_model()).exec_without_returning(&transaction))
            .await?;
        ask(transaction.commit()).await
    }

    /// Returns whether there was such a pack. Players keep the copies they downloaded.
    pub async fn unpublish(&self, id: &str) -> Result<bool, ServerError> {
        ask(delete(&self.server.db, id)).await
    }

    pub async fn catalogue(&self) -> Result<Vec<Listing>, ServerError> {
        self.server.catalogue().await
    }
}

async fn delete(db: &impl ConnectionTrait, id: &str) -> Result<bool, DbErr> {
    let deleted = pack::Entity::delete_by_id(id).exec(db).await?.rows_affected > 0;
    db.execute_raw(sql("DELETE FROM pack_chunks WHERE pack = ?", [id.into()]))
        .await
        .map(|_| deleted)
}
