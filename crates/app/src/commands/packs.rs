//! Adding and removing packs, from files and from the server's catalogue.

use std::sync::{Arc, Mutex};

use api::{
    Error, Message, PackId, PictureId, Tone,
    commands::*,
    message,
    packs::{Cover, Download},
};
use records::Listing;
use tokio::sync::Notify;

use crate::{blocking, device::Device, lock, seat::Seat};

#[derive(Clone)]
pub(crate) struct PackShop {
    device: Arc<Device>,
    seat: Seat,
    download: Arc<Mutex<Option<Download>>>,
    cancel: Arc<Notify>,
}

impl PackShop {
    pub fn new(device: &Arc<Device>, seat: &Seat) -> Self {
        Self {
            device: device.clone(),
            seat: seat.clone(),
            download: Arc::default(),
            cancel: Arc::default(),
        }
    }

    pub fn download(&self) -> Option<Download> {
        *lock(&self.download)
    }

    pub async fn install(&self, bytes: Vec<u8>) -> Result<(), Error> {
        let device = self.device.clone();
        let title = blocking(move || device.packs.install(&bytes)).await?;
        self.seat.tell(Tone::Done, message!(notice_pack_installed, title = title));
        Ok(())
    }

    pub async fn remove_pack(&self, RemovePack { id }: RemovePack) -> Result<(), Error> {
        self.device.packs.remove(&id)?;
        self.device.clear_away().await;
        Ok(())
    }

    pub async fn catalogue(&self, _: Catalogue) -> Result<Vec<(PackId, Cover)>, Error> {
        let entry = |Listing { id, title, credit, grid, rating, thumbnail }| {
            let id = PackId::new(&id).filter(|id| !self.device.packs.has(id))?;
            let picture = PictureId::new(&format!("pack-{id}"))?;
            self.device.pictures.put_preview(picture.clone(), thumbnail);
            Some((
                id,
                Cover {
                    picture,
                    title: Message::text(title),
                    credit: Message::text(credit),
                    grid,
                    rating,
                },
            ))
        };
        Ok(self.device.server().await?.catalogue().await?.into_iter().filter_map(entry).collect())
    }

    pub async fn download_pack(&self, DownloadPack { id }: DownloadPack) -> Result<(), Error> {
        let cancelled = self.cancel.notified();
        let progress = |percent| {
            *lock(&self.download) = Some(Download { percent });
            self.seat.show();
        };
        progress(0);
        let download = async {
            self.device
                .server()
                .await?
                .download(id.as_str(), picture::pack::MAX_BYTES, progress)
                .await
        };
        let bytes = tokio::select! {
            bytes = download => bytes,
            () = cancelled => Err(Error::Cancelled),
        };
        let installed = async { self.install(bytes?).await }.await;
        *lock(&self.download) = None;
        installed
    }

    pub async fn cancel_download(&self, _: CancelDownload) -> Result<(), Error> {
        self.cancel.notify_waiters();
        Ok(())
    }
}
