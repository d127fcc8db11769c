//! The image area: photos as they arrive, recent ones, and the gallery.

use std::{path::PathBuf, sync::Arc};

use api::{Error, GalleryEntry, Photo, PhotoError, PictureId, commands::*, puzzle::Level};
use picture::{Square, Turns, gallery};

use super::{Seat, State};
use crate::{blocking, device::Memory};

/// A photo that is ready, with the JPEG to store if it is new.
type Prepared = (Photo, Option<Vec<u8>>);

impl State {
    /// The photo in the image area: the one just chosen, or else the one that the player played
    /// last.
    pub(super) fn photo(&self) -> Option<Photo> {
        let last = || self.occupant.as_ref()?.memory.get().last_photo.clone();
        self.drafts.photo.photo.clone().or_else(last)
    }

    /// The photo is being played, and so is its player's from now on, with the choices that `also`
    /// notes.
    pub(super) fn keep_photo(
        &mut self,
        photo: Photo,
        also: impl FnOnce(&mut Memory),
    ) -> Result<(), Error> {
        self.drafts.photo.photo.take_if(|chosen| *chosen == photo);
        self.occupant()?.memory.edit(|memory| {
            memory.remember(photo);
            also(memory);
        });
        Ok(())
    }
}

impl Seat {
    pub async fn gallery(&self, _: Gallery) -> Result<Vec<GalleryEntry>, Error> {
        Ok(gallery::PICTURES
            .iter()
            .map(|picture| GalleryEntry { picture: picture.id(), title: picture.title.to_owned() })
            .collect())
    }

    pub async fn use_picture(&self, UsePicture { picture }: UsePicture) -> Result<(), Error> {
        let recent = self.state().occupant.as_ref().and_then(|occupant| {
            occupant.memory.get().recent.iter().find(|photo| photo.picture == picture).cloned()
        });
        // The gallery's pictures are drawn, and tested, to have no look-alikes.
        let built_in =
            gallery::find(&picture).map(|_| Photo { picture, soft: false, flat_at: Vec::new() });
        let photo = recent.or(built_in).ok_or(Error::Gone)?;
        self.prepare(move |_| Ok((photo, None))).await
    }

    pub(crate) fn chosen_photo(&self) -> Option<Photo> {
        self.state().drafts.photo.photo.clone()
    }

    pub(crate) fn choose_photo(&self, photo: Photo) {
        self.drafts(|drafts| drafts.photo.photo = Some(photo));
    }

    pub(crate) fn forget_photo(&self, picture: &PictureId) -> Result<(), Error> {
        self.drafts(|drafts| drafts.photo.photo.take_if(|photo| photo.picture == *picture));
        self.remember(|memory| memory.forget(picture))
    }

    pub(crate) async fn convert_photo(&self) -> Result<(), Error> {
        let bytes = self.state().drafts.convertible.clone().ok_or(Error::Gone)?;
        self.prepare(move |_| examine(&Square::from_any(&bytes)?)).await
    }

    pub(crate) async fn open_photo(&self, files: Vec<PathBuf>) -> Result<(), Error> {
        self.prepare(move |convertible| {
            let [path] = &files[..] else { return Err(PhotoError::Several) };
            let bytes = picture::read(path)?;
            let square = Square::from_jpeg(&bytes);
            if matches!(square, Err(PhotoError::WrongFormat(format)) if format.is_convertible()) {
                *convertible = Some(Arc::new(bytes));
            }
            examine(&square?)
        })
        .await
    }

    /// Shows progress while `work` runs. Its photo or problem counts only if nothing newer has
    /// arrived meanwhile.
    async fn prepare(
        &self,
        work: impl FnOnce(&mut Option<Arc<Vec<u8>>>) -> Result<Prepared, PhotoError> + Send + 'static,
    ) -> Result<(), Error> {
        let ticket = self.drafts(|drafts| {
            drafts.photo.loading = true;
            drafts.photo.problem = None;
            drafts.photo_ticket += 1;
            drafts.photo_ticket
        });
        self.show();
        let seat = self.clone();
        let finished = blocking(move || {
            let mut convertible = None;
            let prepared = work(&mut convertible);
            seat.finish_preparing(ticket, prepared, convertible);
            Ok(())
        });
        let finished = finished.await;
        self.drafts(|drafts| drafts.photo.loading &= drafts.photo_ticket != ticket);
        self.show();
        finished
    }

    fn finish_preparing(
        &self,
        ticket: u32,
        prepared: Result<Prepared, PhotoError>,
        convertible: Option<Arc<Vec<u8>>>,
    ) {
        let mut state = self.state();
        if state.drafts.photo_ticket != ticket {
            return;
        }
        state.drafts.convertible = convertible;
        match prepared {
            Ok((photo, jpeg)) => {
                let id = photo.picture.clone();
                state.drafts.photo.photo = Some(photo);
                self.report_to_device(&mut state);
                if let Some(jpeg) = jpeg {
                    self.device().pictures.put(id, jpeg);
                    drop(state);
                    self.device().pictures.flush();
                }
            }
            Err(problem) => state.drafts.photo.problem = Some(problem),
        }
    }
}

fn examine(square: &Square) -> Result<Prepared, PhotoError> {
    let jpeg = square.to_jpeg();
    // Judged as it will be played: after the round trip through JPEG.
    let stored = Square::from_jpeg(&jpeg)?;
    let is_flat =
        |level: &Level| stored.likeness(level.grid(), Turns::Any).is_mostly_flat(level.grid());
    let picture = PictureId::from(picture::fingerprint(&jpeg));
    Ok((
        Photo {
            picture,
            soft: square.is_soft(),
            flat_at: Level::ALL.into_iter().filter(is_flat).collect(),
        },
        Some(jpeg),
    ))
}
