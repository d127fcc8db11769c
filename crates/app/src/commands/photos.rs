//! Turns what a player brings into a photo of the library: first the square, and behind it the
//! whole.

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock},
    thread,
};

use api::{
    Error, Frame, GameKind, Missing, PhotoError, PhotoId, PictureId, Takes, Turns, WholePhoto,
    commands::*,
};
use picture::{Square, Whole};

use crate::{
    blocking,
    device::Device,
    library::{Framed, HeldPhoto},
    seat::{Role, Seat, State},
};

pub(super) enum Brought {
    File(PathBuf),
    /// The original of one that the library has.
    Kept(PathBuf),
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

    /// One of the library's or the gallery's, by its square.
    pub(super) async fn choose(&self, picture: &PictureId) -> Result<(), Error> {
        let original = {
            let (mut state, photos) = (self.seat.state(), &self.device.photos);
            let kept = (state.role == Role::Window)
                .then(|| photos.choose(picture, state.player_id().into()))
                .flatten();
            let photo = kept.or_else(|| photos.of_gallery(picture)).ok_or(Missing::Photo)?;
            let Some(original) = photos.original(&photo) else {
                state.photo_area.choose(Some(photo));
                return Ok(());
            };
            original
        };
        self.open(Brought::Kept(original), true).await
    }

    pub async fn convert_photo(&self, _: ConvertPhoto) -> Result<(), Error> {
        let bytes = self.seat.state().photo_area.convertible.clone().ok_or(Missing::File)?;
        self.open(Brought::Bytes(bytes), true).await
    }

    pub async fn cancel_photo(&self, _: CancelPhoto) -> Result<(), Error> {
        self.seat.state().photo_area.stop_loading();
        Ok(())
    }

    pub async fn reframe(
        &self,
        Reframe { picture, frame, for_another }: Reframe,
    ) -> Result<(), Error> {
        let photo = self
            .seat
            .state()
            .photo()
            .filter(|photo| *photo.picture() == picture)
            .ok_or(Missing::Photo)?;
        let (whole, device) = (self.device.photos.describe(&photo).source(), self.device.clone());
        let source = if frame == Frame::CENTRED { &whole.centred } else { &whole.picture }.clone();
        let stored = blocking(move || device.pictures.bytes(&source)).await?;
        self.load(move |loading| loading.reframe(&photo, whole, &stored, frame, for_another)).await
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
        let is_kept = matches!(brought, Brought::Kept(_));
        let bytes = match brought {
            Brought::File(path) | Brought::Kept(path) => Arc::new(picture::read(&path)?),
            Brought::Pixels { width, height, rgba } => {
                Arc::new(Whole::from_rgba(width, height, rgba)?.jpeg)
            }
            Brought::Bytes(bytes) => bytes,
        };
        self.reach(20)?;

        let (Device { pictures, photos, .. }, id) = (&*self.desk.device, PhotoId::of(&bytes));
        let whole = LazyLock::new(|| {
            Whole::from_any(&bytes).inspect_err(|problem| log::warn!("no whole: {problem}")).ok()
        });
        thread::scope(|scope| {
            // The part that the game on screen needs gets the processor first.
            let begin_whole = |is_its_turn: bool| {
                if is_its_turn && !photos.has_whole(&id) {
                    scope.spawn(|| LazyLock::force(&whole));
                }
            };
            let takes = self.change(|state| state.attention.screen.map(GameKind::takes))?;
            begin_whole(takes == Some(Takes::WholePhoto));
            let square = self.square(&bytes, convert)?;
            begin_whole(takes != Some(Takes::WholePhoto));
            let known = photos.square_by_whole(|| Some(PictureId::of(&whole.as_ref()?.jpeg)));
            let jpeg = known.and_then(|square| pictures.bytes(&square).ok());
            let jpeg = jpeg.unwrap_or_else(|| square.to_jpeg());
            let centred = examine(PictureId::of(&jpeg), &jpeg, Frame::CENTRED, square.is_soft())?;
            let guard = pictures.guard([]);
            guard.put(jpeg);
            let photo = self.offer(id, centred.clone(), is_kept)?;
            // The player may start meanwhile.
            if photo.is_preparing() {
                let glimpse = picture::glimpse(&bytes).ok();
                let whole = whole.as_ref().map(|Whole { jpeg, width, height }| WholePhoto {
                    picture: guard.put(jpeg.clone()),
                    width: *width,
                    height: *height,
                    centred: centred.picture,
                    soft: centred.soft,
                });
                let glimpse = glimpse.map(|glimpse| guard.put(glimpse));
                pictures.flush();
                photos.complete(&photo, whole.zip(glimpse));
            }
            Ok(())
        })
    }

    fn square(&self, bytes: &Arc<Vec<u8>>, convert: bool) -> Result<Square, Stop> {
        let square = if convert { Square::from_any(bytes) } else { Square::from_jpeg(bytes) };
        if matches!(square, Err(PhotoError::WrongFormat(format)) if format.is_convertible()) {
            self.change(|state| state.photo_area.convertible = Some(bytes.clone()))?;
        }
        let square = square?;
        self.reach(85).map(|()| square)
    }

    /// Brings a photo into the library, and shows its square.
    fn offer(&self, id: PhotoId, centred: Framed, is_kept: bool) -> Result<HeldPhoto, Stop> {
        let Device { pictures, photos, .. } = &*self.desk.device;
        let holder = self.change(|state| state.player_id().into())?;
        // The library must not name a square that a kill could lose.
        if is_kept {
            pictures.flush();
        }
        let photo = photos.bring(id, centred, holder);
        let chosen = if is_kept { photos.as_held_by(&photo, holder) } else { Some(photo.clone()) };
        self.change(|state| (state.photo_area.chosen, state.photo_area.progress) = (chosen, None))
            .ok();
        self.desk.seat.show();
        pictures.flush();
        Ok(photo)
    }

    fn reframe(
        &self,
        photo: &HeldPhoto,
        whole: WholePhoto,
        stored: &[u8],
        frame: Frame,
        for_another: bool,
    ) -> Result<(), Stop> {
        let Device { pictures, photos, .. } = &*self.desk.device;
        let guard = pictures.guard([]);
        let square = if frame == Frame::CENTRED {
            examine(whole.centred, stored, frame, whole.soft)?
        } else {
            let square = Square::framed(stored, frame)?;
            let jpeg = square.to_jpeg();
            let turned = (frame.turn != api::Turn::UPRIGHT)
                .then(|| Whole::turned(stored, frame.turn))
                .transpose()?;
            Framed {
                turned: turned.map(|whole| guard.put(whole.jpeg)),
                ..examine(guard.put(jpeg.clone()), &jpeg, frame, square.is_soft() || whole.soft)?
            }
        };
        self.reach(85)?;
        pictures.flush();
        self.change(|state| {
            let holder =
                state.player_id().filter(|_| !for_another).map(crate::library::Holder::Player);
            state.photo_area.chosen = photos.reframe(photo, square, holder).ok();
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
        turned: None,
        flat_at: api::Photo::judged_grids().filter(is_flat).collect(),
    })
}
