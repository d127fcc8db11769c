//! The built-in pictures. Their SVG sources lie beside them in `assets/gallery`.

use api::PictureId;
use image::RgbImage;
use resvg::{tiny_skia, usvg};

pub struct BuiltIn {
    name: &'static str,

    pub jpeg: &'static [u8],
    svg: &'static str,
}

macro_rules! pictures {
    ($($name:literal)*) => {
        [$(BuiltIn {
            name: $name,

            jpeg: include_bytes!(concat!("../../../assets/gallery/", $name, ".jpg")),
            svg: include_str!(concat!("../../../assets/gallery/", $name, ".svg")),
        }),*]
    };
}

pub static PICTURES: [BuiltIn; 18] = pictures![
    "balloons" "autumn-fox" "farm-morning" "harbour" "mountain-lake" "space-voyage"
    "desert-caravan" "winter-village" "coral-reef" "jungle-parrots" "flower-garden" "night-city"
    "canal-town" "old-library" "patchwork-valley" "market-day" "funfair" "butterfly-house"
];

impl BuiltIn {
    pub fn id(&self) -> PictureId {
        PictureId::try_from(self.name.to_owned()).expect("gallery names are plain")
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

#[test]
fn the_files_are_those_that_rankings_keys_name() {
    let files = PICTURES.each_ref().map(|file| (file.id(), api::fingerprint(file.jpeg)));
    assert!(api::gallery::all().map(|listed| (listed.id(), listed.hash_bytes())).eq(files));
}

#[test]
fn a_wide_drawing_has_its_jpeg_in_the_middle() {
    for picture in PICTURES.iter().filter(|picture| api::gallery::is_wide(&picture.id())) {
        let square = crate::scaled(picture.jpeg, (60, 60)).unwrap();
        let drawn = crate::scaled(&crate::encode(&picture.drawn((720, 480))), (90, 60)).unwrap();
        let middle = image::imageops::crop_imm(&drawn, 15, 0, 60, 60).to_image();
        let apart: usize =
            square.iter().zip(&*middle).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(apart / square.len() < 8, "{}: {}", picture.name, apart / square.len());
    }
}
