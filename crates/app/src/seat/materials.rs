//! What this computer gives a game that is being dealt.

use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
};

use api::{
    Error, Grid, Language, Likeness, Missing, Photo, PictureId, SetId, Turns,
    packs::Pack,
    questions::{Origin, Question},
};
use chrono::{Datelike, Local, NaiveDate};
use games::{Day, Habits, Materials};
use picture::RgbImage;

use crate::device::Device;

pub(crate) fn today() -> NaiveDate {
    Local::now().date_naive()
}

pub(crate) struct DeviceMaterials<'a> {
    pub device: &'a Device,
    pub language: Language,
    pub habits: Habits,
    pub photo: Result<Photo, Error>,
    /// The rest of `photo` is still being prepared.
    pub awaits_whole: bool,
    pub is_for_a_guest: bool,
    /// Packs may be made of family photos, and a guest who could play a set would learn its key.
    pub has_library: bool,
    /// What the game has asked for.
    pub took_photo: Cell<bool>,
    pub took_questions: RefCell<Option<Origin>>,
}

impl<'a> DeviceMaterials<'a> {
    /// With no photo, and for no player in particular.
    pub fn new(device: &'a Device, language: Language) -> Self {
        Self {
            device,
            language,
            habits: Habits::default(),
            photo: Err(Error::NoPicture),
            awaits_whole: false,
            is_for_a_guest: false,
            has_library: true,
            took_photo: Cell::default(),
            took_questions: RefCell::default(),
        }
    }
}

impl Materials for DeviceMaterials<'_> {
    fn today(&self) -> Day {
        let date = today();
        Day { date: date.to_string(), number: date.num_days_from_ce().unsigned_abs() }
    }

    fn habits(&self) -> &Habits {
        &self.habits
    }

    fn is_for_a_guest(&self) -> bool {
        self.is_for_a_guest
    }

    fn photo(&self) -> Result<Photo, Error> {
        self.took_photo.set(true);
        self.photo.clone()
    }

    /// Its square alone would be another puzzle than the one that the player chose.
    fn whole_photo(&self) -> Result<Photo, Error> {
        if self.awaits_whole { Err(Error::PhotoNotReady) } else { self.photo() }
    }

    fn likeness(&self, picture: &PictureId, grid: Grid, turns: Turns) -> Result<Likeness, Error> {
        Ok(self.device.pictures.square(picture)?.likeness(grid, turns))
    }

    fn complexity(&self, picture: &PictureId) -> Result<f32, Error> {
        self.device.pictures.complexity(picture)
    }

    fn swatches(&self, picture: &PictureId, size: (u32, u32)) -> Result<RgbImage, Error> {
        // A daily's colours come from the gallery's JPEG, and must stay as they are.
        if !picture.is_built_in() || api::gallery::is_wide(picture) {
            return self.device.pictures.scaled(picture, size);
        }
        Ok(picture::scaled(&self.device.pictures.bytes(picture)?, size)?)
    }

    fn packs(&self) -> Vec<Pack> {
        if self.has_library && !self.is_for_a_guest { self.device.packs.all() } else { Vec::new() }
    }

    fn questions(&self, set: Option<&SetId>) -> Result<(Origin, Cow<'static, [Question]>), Error> {
        let Some(id) = set else {
            return Ok((Origin::built_in(), quiz::built_in_for(self.language).into()));
        };
        let (origin, questions) =
            self.device.sets.find(id)?.filter(|_| self.has_library).ok_or(Missing::Set)?.to_play();
        self.took_questions.replace(Some(origin.clone()));
        Ok((origin, questions.into()))
    }

    fn sets(&self) -> Vec<Vec<Origin>> {
        self.device
            .sets
            .all()
            .into_iter()
            .filter(|_| self.has_library)
            .map(|set| set.origins)
            .collect()
    }
}
