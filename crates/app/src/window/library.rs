//! Adding and removing the computer's photos and packs.

use api::{
    Error, PictureId, Tone,
    commands::*,
    fragments::{Choice, Download, Entry},
    message,
};
use records::Listing;

use super::Window;
use crate::blocking;

impl Window {
    pub async fn forget_picture(
        &self,
        ForgetPicture { picture }: ForgetPicture,
    ) -> Result<(), Error> {
        self.seat.forget_photo(&picture)?;
        self.clear_away().await;
        Ok(())
    }

    pub async fn share_picture(
        &self,
        SharePicture { picture, shared }: SharePicture,
    ) -> Result<(), Error> {
        self.seat.share_photo(&picture, shared)?;
        self.clear_away().await;
        Ok(())
    }

    pub async fn convert_photo(&self, _: ConvertPhoto) -> Result<(), Error> {
        self.seat.convert_photo().await
    }

    pub(super) async fn install_pack(&self, bytes: Vec<u8>) -> Result<(), Error> {
        let device = self.device.clone();
        let title = blocking(move || device.packs.install(&bytes)).await?;
        self.seat.tell(Tone::Done, message!(notice_pack_installed, title = title));
        Ok(())
    }

    pub async fn remove_pack(&self, RemovePack { hash }: RemovePack) -> Result<(), Error> {
        self.device.packs.remove(&hash)?;
        self.clear_away().await;
        Ok(())
    }

    pub async fn catalogue(&self, _: Catalogue) -> Result<Vec<Entry>, Error> {
        let listings = self.device.link.server().await?.catalogue().await?;
        let entry = |Listing { id, title, credit, grid, rating, thumbnail }| {
            let picture = PictureId::try_from(format!("pack-{id}")).ok()?;
            self.device.pictures.put_preview(picture.clone(), thumbnail);
            Some(Entry {
                choice: Choice::Pack(id),
                picture,
                title,
                credit,
                grid,
                rating,
                best: None,
            })
        };
        let lacking = listings.into_iter().filter(|listing| self.device.packs.lacks(&listing.id));
        Ok(lacking.filter_map(entry).collect())
    }

    pub async fn download_pack(&self, DownloadPack { hash }: DownloadPack) -> Result<(), Error> {
        let cancelled = self.cancel_download.notified();
        let progress = |percent| {
            self.seat.drafts(|drafts| drafts.download = Some(Download { percent }));
            self.seat.show();
        };
        progress(0);
        let download = async {
            self.device
                .link
                .server()
                .await?
                .download(&hash, picture::pack::MAX_BYTES, progress)
                .await
        };
        let bytes = tokio::select! {
            bytes = download => bytes,
            () = cancelled => Err(Error::Cancelled),
        };
        let installed = async { self.install_pack(bytes?).await }.await;
        self.seat.drafts(|drafts| drafts.download = None);
        installed
    }

    pub async fn cancel_download(&self, _: CancelDownload) -> Result<(), Error> {
        self.cancel_download.notify_waiters();
        Ok(())
    }
}
