//! Turns what a player brings into a photo of the library: first the square, and behind it the
//! whole.

use std::{path::PathBuf, sync::Arc};

use api::{Error, Frame, Missing, PhotoError, PhotoId, PictureId, Turns, WholePhoto, commands::*};
use picture::{Square, Whole};

use crate::{
    blocking,
    device::Device,
    library::{Framed, HeldPhoto, Holder},
    seat::{Seat, State},
};

pub(super) enum Brought {
    Files(Vec<PathBuf>),
    /// From the clipboard. They have no format to ask about.
    Pixels {
        width: u32,
        height: u32,
        rgba: Vec<u8>,
    },
    Bytes(Arc<Vec<u8>>),
}

#[derive(Clone)]
pub(crate) struct PhotoDesk {
    pub device: Arc<Device>,
    pub seat: Seat,
}

/// One photo on its way. It counts only until it is cancelled, or a newer one arrives.
struct Loading {
    desk: PhotoDesk,
    ticket: u32,
}

enum Stop {
    Superseded,
    Refused(PhotoError),
}

impl From<PhotoError> for Stop {
    fn from(problem: PhotoError) -> Self {
        Self::Refused(problem)
    }
}

impl PhotoDesk {
    /// Without `convert`, another format than JPG waits for [`Self::convert_photo`].
    pub(super) async fn open(&self, brought: Brought, convert: bool) -> Result<(), Error> {
        self.load(move |loading| loading.open(brought, convert)).await
    }

    pub async fn convert_photo(&self, _: ConvertPhoto) -> Result<(), Error> {
        let bytes = self.seat.state().photo_area.convertible.clone().ok_or(Missing::File)?;
        self.open(Brought::Bytes(bytes), true).await
    }

    pub async fn cancel_photo(&self, _: CancelPhoto) -> Result<(), Error> {
        self.seat.state().photo_area.stop_loading();
        Ok(())
    }

    pub async fn reframe(&self, Reframe { picture, frame }: Reframe) -> Result<(), Error> {
        let photo = self
            .seat
            .state()
            .photo()
            .filter(|photo| *photo.picture() == picture)
            .ok_or(Missing::Photo)?;
        let (whole, device) = (self.device.photos.describe(&photo).source(), self.device.clone());
        let source = if frame == Frame::CENTRED { &whole.centred } else { &whole.picture }.clone();
        let stored = blocking(move || device.pictures.bytes(&source)).await?;
        self.load(move |loading| loading.reframe(&photo, whole, &stored, frame)).await
    }

    pub async fn share_picture(
        &self,
        SharePicture { picture, shared }: SharePicture,
    ) -> Result<(), Error> {
        let player = self.seat.state().player_id();
        match shared {
            true => self.device.photos.share(&picture, player.ok_or(Error::NoPlayer)?)?,
            false => self.device.photos.forget(&picture, Holder::Family),
        }
        self.seat.state().photo_area.chosen.take_if(|photo| photo.is_withdrawn());
        self.device.clear_away().await;
        Ok(())
    }

    pub async fn forget_picture(
        &self,
        ForgetPicture { picture }: ForgetPicture,
    ) -> Result<(), Error> {
        let player = self.seat.state().player_id().ok_or(Error::NoPlayer)?;
        self.seat.state().photo_area.chosen.take_if(|photo| *photo.picture() == picture);
        self.device.photos.forget(&picture, Holder::Player(player));
        self.device.clear_away().await;
        Ok(())
    }

    async fn load(
        &self,
        work: impl FnOnce(&Loading) -> Result<(), Stop> + Send + 'static,
    ) -> Result<(), Error> {
        let ticket = {
            let area = &mut self.seat.state().photo_area;
            area.stop_loading();
            area.progress = Some(0);
            area.ticket
        };
        self.seat.show();
        let loading = Loading { desk: self.clone(), ticket };
        let finished = blocking(move || {
            if let Err(Stop::Refused(problem)) = work(&loading) {
                loading.change(|state| state.photo_area.problem = Some(problem)).ok();
            }
            Ok(())
        })
        .await;
        Loading { desk: self.clone(), ticket }
            .change(|state| state.photo_area.progress = None)
            .ok();
        self.seat.show();
        finished
    }
}

impl Loading {
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> Result<T, Stop> {
        let mut state = self.desk.seat.state();
        (state.photo_area.ticket == self.ticket).then(|| change(&mut state)).ok_or(Stop::Superseded)
    }

    /// The decoders tell nothing as they go, so progress moves, and work stops, between stages.
    fn reach(&self, percent: u8) -> Result<(), Stop> {
        self.change(|state| state.photo_area.progress = Some(percent))?;
        self.desk.seat.show();
        Ok(())
    }

    fn open(&self, brought: Brought, convert: bool) -> Result<(), Stop> {
        let bytes = match brought {
            Brought::Files(files) => {
                let [path] = &files[..] else { return Err(PhotoError::Several.into()) };
                Arc::new(picture::read(path)?)
            }
            Brought::Pixels { width, height, rgba } => {
                Arc::new(Whole::from_rgba(width, height, rgba)?.jpeg)
            }
            Brought::Bytes(bytes) => bytes,
        };
        self.reach(20)?;
        let square = if convert { Square::from_any(&bytes) } else { Square::from_jpeg(&bytes) };
        if matches!(square, Err(PhotoError::WrongFormat(format)) if format.is_convertible()) {
            self.change(|state| state.photo_area.convertible = Some(bytes.clone()))?;
        }
        let square = square?;
        self.reach(85)?;
        let Device { pictures, photos, .. } = &*self.desk.device;
        let (jpeg, guard) = (square.to_jpeg(), pictures.guard([]));
        let centred = examine(PictureId::of(&jpeg), &jpeg, Frame::CENTRED, square.is_soft())?;
        let player = self.change(|state| state.player_id())?;
        guard.put(jpeg);
        let photo = photos.bring(PhotoId::of(&bytes), centred.clone(), player);
        let is_wanted = self
            .change(|state| {
                (state.photo_area.chosen, state.photo_area.progress) = (Some(photo.clone()), None)
            })
            .is_ok();
        self.desk.seat.show();
        pictures.flush();
        // The player may start meanwhile.
        if photo.is_preparing() {
            let whole = is_wanted
                .then(|| {
                    Whole::from_any(&bytes)
                        .inspect_err(|problem| log::warn!("no whole: {problem}"))
                        .ok()
                })
                .flatten();
            let whole = whole.map(|Whole { jpeg, width, height }| WholePhoto {
                picture: guard.put(jpeg),
                width,
                height,
                centred: centred.picture,
                soft: centred.soft,
            });
            pictures.flush();
            photos.complete(&photo, whole);
        }
        Ok(())
    }

    fn reframe(
        &self,
        photo: &HeldPhoto,
        whole: WholePhoto,
        stored: &[u8],
        frame: Frame,
    ) -> Result<(), Stop> {
        let Device { pictures, photos, .. } = &*self.desk.device;
        let guard = pictures.guard([]);
        let square = if frame == Frame::CENTRED {
            examine(whole.centred, stored, frame, whole.soft)?
        } else {
            let square = Square::framed(stored, frame)?;
            let jpeg = square.to_jpeg();
            examine(guard.put(jpeg.clone()), &jpeg, frame, square.is_soft() || whole.soft)?
        };
        self.reach(85)?;
        pictures.flush();
        self.change(|state| {
            let reframed = photos.reframe(photo, square, state.player_id()).ok();
            // The photo that was played last stays so: choosing it would offer it to other players.
            if state.photo_area.chosen.is_some() || photo.is_public() {
                state.photo_area.chosen = reframed;
            }
        })
    }
}

/// Judges a square as it will be played: after the round trip through JPEG.
fn examine(
    picture: PictureId,
    jpeg: &[u8],
    frame: Frame,
    soft: bool,
) -> Result<Framed, PhotoError> {
    let stored = Square::from_jpeg(jpeg)?;
    let is_flat = |grid: &api::Grid| stored.likeness(*grid, Turns::Any).is_mostly_flat(*grid);
    Ok(Framed {
        picture,
        frame,
        soft,
        flat_at: api::Photo::judged_grids().filter(is_flat).collect(),
    })
}
