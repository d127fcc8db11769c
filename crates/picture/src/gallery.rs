//! The built-in pictures. Their SVG sources lie beside them in `assets/gallery`.

use api::{Grid, PictureId, english};

pub const CREDIT: &str = english!(released_credit_gallery);

pub struct BuiltIn {
    name: &'static str,
    pub title: &'static str,
    /// Squares along a side when it is played in Fragments.
    side: u8,
    pub jpeg: &'static [u8],
}

macro_rules! pictures {
    ($(($name:literal, $title:expr, $side:literal),)*) => {
        [$(BuiltIn {
            name: $name,
            title: $title,
            side: $side,
            jpeg: include_bytes!(concat!("../../../assets/gallery/", $name, ".jpg")),
        }),*]
    };
}

pub static PICTURES: [BuiltIn; 12] = pictures![
    ("balloons", english!(released_gallery_balloons), 3),
    ("autumn-fox", english!(released_gallery_autumn_fox), 3),
    ("farm-morning", english!(released_gallery_farm_morning), 4),
    ("harbour", english!(released_gallery_harbour), 4),
    ("mountain-lake", english!(released_gallery_mountain_lake), 5),
    ("space-voyage", english!(released_gallery_space_voyage), 5),
    ("desert-caravan", english!(released_gallery_desert_caravan), 6),
    ("winter-village", english!(released_gallery_winter_village), 6),
    ("coral-reef", english!(released_gallery_coral_reef), 7),
    ("jungle-parrots", english!(released_gallery_jungle_parrots), 7),
    ("flower-garden", english!(released_gallery_flower_garden), 8),
    ("night-city", english!(released_gallery_night_city), 8),
];

impl BuiltIn {
    pub fn id(&self) -> PictureId {
        PictureId::try_from(self.name.to_owned()).expect("gallery names are plain")
    }

    pub fn grid(&self) -> Grid {
        Grid::nearest(self.side)
    }
}

pub fn find(id: &PictureId) -> Option<&'static BuiltIn> {
    PICTURES.iter().find(|picture| picture.name == id.as_str())
}
