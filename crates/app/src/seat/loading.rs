//! Turns what a player brings into a photo: first the square, and behind it the whole.

use std::{path::PathBuf, sync::Arc};

use api::{
    Error, Frame, Photo, PhotoError, PictureId, WholePhoto, commands::Reframe, puzzle::Level,
    room::RoomError,
};
use picture::{Square, Turns, Whole};

use super::{Seat, State};
use crate::blocking;

pub(crate) enum Brought {
    Files(Vec<PathBuf>),
    /// From the clipboard. They have no format to ask about.
    Pixels {
        width: u32,
        height: u32,
        rgba: Vec<u8>,
    },
    Bytes(Arc<Vec<u8>>),
}

/// One photo on its way. It counts only until it is cancelled, or a newer one arrives.
struct Loading {
    seat: Seat,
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

impl Seat {
    /// Without `convert`, another format than JPG waits for [`Self::convert_photo`].
    pub(crate) async fn open_photo(&self, brought: Brought, convert: bool) -> Result<(), Error> {
        self.load(move |loading| loading.open(brought, convert)).await
    }

    pub(crate) async fn convert_photo(&self) -> Result<(), Error> {
        let bytes = self.state().drafts.convertible.clone().ok_or(Error::Gone)?;
        self.open_photo(Brought::Bytes(bytes), true).await
    }

    pub async fn reframe(&self, Reframe { picture, frame }: Reframe) -> Result<(), Error> {
        // Each frame is a file on the computer's disk.
        if self.is_guest() {
            return Err(RoomError::NotAllowed.into());
        }
        let photo = self.state().photo().filter(|photo| photo.picture == picture);
        let whole = photo.ok_or(Error::Gone)?.source();
        let source = if frame == Frame::CENTRED { &whole.centred } else { &whole.picture }.clone();
        let seat = self.clone();
        let stored = blocking(move || seat.device().pictures.bytes(&source)).await?;
        self.load(move |loading| loading.reframe(whole, &stored, frame)).await
    }

    async fn load(
        &self,
        work: impl FnOnce(&Loading) -> Result<(), Stop> + Send + 'static,
    ) -> Result<(), Error> {
        let ticket = self.drafts(|drafts| {
            drafts.stop_loading();
            drafts.photo.loading = true;
            drafts.photo_ticket
        });
        self.show();
        let loading = Loading { seat: self.clone(), ticket };
        let finished = blocking(move || {
            if let Err(Stop::Refused(problem)) = work(&loading) {
                loading.change(|state| state.drafts.photo.problem = Some(problem)).ok();
            }
            Ok(())
        });
        let finished = finished.await;
        self.drafts(|drafts| drafts.photo.loading &= drafts.photo_ticket != ticket);
        self.show();
        finished
    }

    /// The seat holds the picture first, so that no clearing away takes it.
    fn store(&self, state: &mut State, picture: PictureId, jpeg: Vec<u8>) {
        self.report_to_device(state);
        if picture::gallery::find(&picture).is_none() {
            self.device().pictures.put(picture, jpeg);
        }
    }
}

impl Loading {
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> Result<T, Stop> {
        let mut state = self.seat.state();
        let is_current = state.drafts.photo_ticket == self.ticket;
        is_current.then(|| change(&mut state)).ok_or(Stop::Superseded)
    }

    /// The decoders tell nothing as they go, so progress moves, and work stops, between stages.
    fn reach(&self, percent: u8) -> Result<(), Stop> {
        self.change(|state| state.drafts.photo.progress = percent)?;
        self.seat.show();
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
            self.change(|state| state.drafts.convertible = Some(bytes.clone()))?;
        }
        let square = square?;
        self.reach(85)?;
        let jpeg = square.to_jpeg();
        let photo = examine(PictureId::from(picture::fingerprint(&jpeg)), &jpeg, square.is_soft())?;
        let pictures = &self.seat.device().pictures;
        let needs_whole = self.change(|state| {
            // A photo that is brought again has the frame that it was given before.
            let is_whole = |known: &Photo| known.pictures().all(|id| pictures.is_there(id));
            let known =
                state.recent_photo(|known| *known.original() == photo.picture && is_whole(known));
            let chosen = known.unwrap_or_else(|| photo.clone());
            let needs_whole =
                chosen.whole.as_ref().is_none_or(|whole| whole.picture == whole.centred);
            state.drafts.awaited_whole = needs_whole.then(|| photo.picture.clone());
            state.drafts.photo.photo = Some(if needs_whole { photo.clone() } else { chosen });
            state.drafts.photo.loading = false;
            self.seat.store(state, photo.picture.clone(), jpeg);
            needs_whole
        })?;
        self.seat.show();
        pictures.flush();
        if needs_whole {
            self.keep_whole(&photo, &bytes);
        }
        Ok(())
    }

    /// The player may have started meanwhile. If this fails, the square is all there is to reframe.
    fn keep_whole(&self, photo: &Photo, bytes: &[u8]) {
        let whole = Whole::from_any(bytes).inspect_err(|problem| log::warn!("no whole: {problem}"));
        let named = whole.map(|whole| (PictureId::from(picture::fingerprint(&whole.jpeg)), whole));
        let still = self.seat.hold_photos();
        let mut state = self.seat.state();
        state.drafts.awaited_whole.take_if(|awaited| *awaited == photo.picture);
        if let Ok((picture, Whole { jpeg, width, height })) = named {
            let kept = WholePhoto { picture: picture.clone(), width, height, ..photo.source() };
            state.change_photo(&photo.picture, |known| {
                *known = Photo { whole: Some(kept.clone()), ..photo.clone() };
            });
            let is_wanted = |known: &Photo| known.whole.as_ref() == Some(&kept);
            if state.photo().filter(is_wanted).or_else(|| state.recent_photo(is_wanted)).is_some() {
                self.seat.store(&mut state, picture, jpeg);
            }
        }
        drop((state, still));
        self.seat.device().pictures.flush();
    }

    fn reframe(&self, whole: WholePhoto, stored: &[u8], frame: Frame) -> Result<(), Stop> {
        let (picture, jpeg, soft) = if frame == Frame::CENTRED {
            (whole.centred.clone(), stored.to_vec(), false)
        } else {
            let square = Square::framed(stored, frame)?;
            let jpeg = square.to_jpeg();
            (picture::fingerprint(&jpeg).into(), jpeg, square.is_soft())
        };
        self.reach(85)?;
        let photo = examine(picture, &jpeg, soft || whole.soft)?;
        let photo = Photo { frame, whole: Some(whole), ..photo };
        self.change(|state| {
            // The photo that was played last stays so: choosing it would offer it to other players.
            state.change_photo(photo.original(), |known| {
                *known = Photo { from_album: known.from_album, ..photo.clone() }
            });
            self.seat.store(state, photo.picture.clone(), jpeg);
        })?;
        self.seat.device().pictures.flush();
        Ok(())
    }
}

/// Judges a square as it will be played: after the round trip through JPEG.
fn examine(picture: PictureId, jpeg: &[u8], soft: bool) -> Result<Photo, PhotoError> {
    let stored = Square::from_jpeg(jpeg)?;
    let is_flat =
        |level: &Level| stored.likeness(level.grid(), Turns::Any).is_mostly_flat(level.grid());
    Ok(Photo::square(picture, soft, Level::ALL.into_iter().filter(is_flat).collect()))
}
