//! The built-in pictures. Their SVG sources lie beside them in `assets/gallery`.

use api::{Grid, PictureId, english};
use image::RgbImage;
use resvg::{tiny_skia, usvg};

pub const CREDIT: &str = english!(released_credit_gallery);

pub struct BuiltIn {
    name: &'static str,
    pub title: &'static str,
    /// Squares along a side when it is played in Fragments.
    side: u8,
    pub jpeg: &'static [u8],
    svg: &'static str,
}

macro_rules! pictures {
    ($(($name:literal, $title:expr, $side:literal),)*) => {
        [$(BuiltIn {
            name: $name,
            title: $title,
            side: $side,
            jpeg: include_bytes!(concat!("../../../assets/gallery/", $name, ".jpg")),
            svg: include_str!(concat!("../../../assets/gallery/", $name, ".svg")),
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

    /// Rendered afresh, so it is sharp at any size.
    pub fn drawn(&self, (width, height): (u32, u32)) -> RgbImage {
        let drawing = usvg::Tree::from_str(self.svg, &usvg::Options::default())
            .expect("the gallery's drawings are sound");
        let scale =
            (width as f32 / drawing.size().width(), height as f32 / drawing.size().height());
        let mut canvas = tiny_skia::Pixmap::new(width, height).expect("a picture has pixels");
        canvas.fill(tiny_skia::Color::WHITE);
        let transform = tiny_skia::Transform::from_scale(scale.0, scale.1);
        resvg::render(&drawing, transform, &mut canvas.as_mut());
        let mut image = RgbImage::new(width, height);
        for (to, from) in image.pixels_mut().zip(canvas.pixels()) {
            to.0 = [from.red(), from.green(), from.blue()];
        }
        image
    }
}

pub fn find(id: &PictureId) -> Option<&'static BuiltIn> {
    PICTURES.iter().find(|picture| picture.name == id.as_str())
}
