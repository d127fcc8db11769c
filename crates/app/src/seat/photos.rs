//! The image area: the photo in it, recent ones, and the gallery.

use std::sync::MutexGuard;

use api::{Error, GalleryEntry, Photo, PictureId, commands::*};
use picture::gallery;

use super::{Seat, State};
use crate::{
    device::{Memory, is_still_lent},
    lock,
};

impl State {
    /// The photo in the image area: the one just chosen, or else the one that the player played
    /// last.
    pub(super) fn photo(&self) -> Option<Photo> {
        let last = || self.occupant.as_ref()?.memory.get().last_photo.clone();
        self.drafts.photo.photo.clone().or_else(last)
    }

    pub(super) fn recent_photo(&self, is_it: impl Fn(&Photo) -> bool) -> Option<Photo> {
        self.occupant.as_ref()?.memory.get().recent.iter().find(|photo| is_it(photo)).cloned()
    }

    /// Changes the photo that arrived as `original`, wherever this seat has it.
    pub(super) fn change_photo(&mut self, original: &PictureId, change: impl Fn(&mut Photo)) {
        let change = |photo: &mut Photo| {
            if photo.original() == original {
                change(photo);
            }
        };
        if let Some(photo) = &mut self.drafts.photo.photo {
            change(photo);
        }
        if let Some(occupant) = &mut self.occupant {
            occupant.memory.edit(|memory| memory.photos_mut().for_each(change));
        }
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
        let recent = self.state().recent_photo(|photo| photo.picture == picture);
        // The gallery's pictures are drawn, and tested, to have no look-alikes.
        let built_in =
            gallery::find(&picture).map(|_| Photo::square(picture.clone(), false, Vec::new()));
        let album = if self.is_guest() { Vec::new() } else { self.device().players.album() };
        let shared = album.into_iter().find(|photo| photo.picture == picture);
        let photo = recent.or(shared).or(built_in).ok_or(Error::Gone)?;
        self.drafts(|drafts| {
            drafts.stop_loading();
            drafts.photo.photo = Some(photo);
        });
        Ok(())
    }

    pub async fn cancel_photo(&self, _: CancelPhoto) -> Result<(), Error> {
        self.drafts(|drafts| drafts.stop_loading());
        Ok(())
    }

    /// No photo gains its whole while this is held, so a copy of one stays true.
    pub(crate) fn hold_photos(&self) -> MutexGuard<'_, ()> {
        lock(&self.0.photos)
    }

    pub(crate) fn chosen_photo(&self) -> Option<Photo> {
        self.state().drafts.photo.photo.clone()
    }

    pub(crate) fn choose_photo(&self, photo: Photo) {
        self.drafts(|drafts| drafts.photo.photo = Some(photo));
    }

    pub(crate) fn share_photo(&self, picture: &PictureId, shared: bool) -> Result<(), Error> {
        let players = &self.device().players;
        if shared {
            let own = self.state().recent_photo(|photo| photo.picture == *picture);
            return players.add_to_album(own.ok_or(Error::Gone)?);
        }
        players.take_from_album(picture);
        let album = players.album();
        self.drafts(|drafts| drafts.photo.photo.take_if(|photo| !is_still_lent(photo, &album)));
        self.remember(|memory| memory.follow_album(&album)).ok();
        Ok(())
    }

    pub(crate) fn forget_photo(&self, picture: &PictureId) -> Result<(), Error> {
        self.drafts(|drafts| drafts.photo.photo.take_if(|photo| photo.picture == *picture));
        self.remember(|memory| memory.forget(picture))
    }
}
