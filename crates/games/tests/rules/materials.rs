//! Materials for dealing where there is no data folder. The fuzzer deals with them too.

use std::borrow::Cow;

use api::{
    Error, Grid, Likeness, Missing, Photo, PictureId, SetId, Turns, WholePhoto,
    packs::Pack,
    questions::{Origin, Question},
};
use image::RgbImage;

use crate::{Day, Habits, Materials};

/// One photo, and one list of questions in place of the built-in ones.
pub struct Bare {
    pub day: Day,
    pub habits: Habits,
    pub likeness: Likeness,
    pub questions: Vec<Question>,
}

impl Default for Bare {
    fn default() -> Self {
        let day = Day { date: "0001-01-01".to_owned(), number: 1 };
        Self {
            day,
            habits: Habits::default(),
            likeness: Likeness::default(),
            questions: Vec::new(),
        }
    }
}

impl Materials for Bare {
    fn today(&self) -> Day {
        self.day.clone()
    }

    fn habits(&self) -> &Habits {
        &self.habits
    }

    fn is_for_a_guest(&self) -> bool {
        false
    }

    fn photo(&self) -> Result<Photo, Error> {
        let picture = PictureId::of(b"");
        let whole = WholePhoto {
            picture: picture.clone(),
            width: 400,
            height: 300,
            centred: picture.clone(),
            soft: false,
        };
        Ok(Photo { whole: Some(whole), ..Photo::square(picture, false, Vec::new()) })
    }

    fn likeness(&self, _: &PictureId, _: Grid, _: Turns) -> Result<Likeness, Error> {
        Ok(self.likeness.clone())
    }

    fn complexity(&self, _: &PictureId) -> Result<f32, Error> {
        Ok(0.0)
    }

    fn swatches(&self, _: &PictureId, (width, height): (u32, u32)) -> Result<RgbImage, Error> {
        let colour = |x: u32, y: u32| {
            [x * 67 + y * 31, x * 13 + y * 101, x * y * 41].map(|value| value as u8)
        };
        Ok(RgbImage::from_fn(width, height, |x, y| colour(x, y).into()))
    }

    fn packs(&self) -> Vec<Pack> {
        Vec::new()
    }

    fn questions(&self, set: Option<&SetId>) -> Result<(Origin, Cow<'static, [Question]>), Error> {
        set.map_or_else(
            || Ok((Origin::built_in(), self.questions.clone().into())),
            |_| Err(Missing::Set.into()),
        )
    }

    fn sets(&self) -> Vec<Vec<Origin>> {
        Vec::new()
    }
}
