//! The built-in pictures. Their files are in `assets/gallery`.

use words::{Message, message};

use crate::{Grid, PictureId};

#[derive(Clone, Copy)]
pub struct Picture {
    name: &'static str,
    /// Of its JPEG. Rankings' keys hold it.
    pub hash: &'static str,
    /// Squares along a side when it is played as a pack.
    side: u8,
    pub title: fn() -> Message,
}

macro_rules! pictures {
    ($($name:literal $hash:literal $side:literal $title:ident,)*) => {
        [$(Picture { name: $name, hash: $hash, side: $side, title: || message!($title) }),*]
    };
}

/// The daily puzzles go through these in turn, so the list must stay as it is.
pub const PICTURES: [Picture; 12] = pictures![
    "balloons" "c5fa71263b798542450c32f23a49d494" 3 gallery_balloons,
    "autumn-fox" "4e7c18cab8ebb7fd4680338374360750" 3 gallery_autumn_fox,
    "farm-morning" "fe523ce966dd9531d45ed9f910feb2cd" 4 gallery_farm_morning,
    "harbour" "073dd5151c57eadf3c22e88c3685135f" 4 gallery_harbour,
    "mountain-lake" "f87f95d019343c401bdbfb8ec0930cf7" 5 gallery_mountain_lake,
    "space-voyage" "f43dbdaf5e1ad7de53f9673209119be0" 5 gallery_space_voyage,
    "desert-caravan" "d0291f0f07200d860cb58cb6bf8a11e4" 6 gallery_desert_caravan,
    "winter-village" "139c633ab299bc81d6fd41bdf2142a76" 6 gallery_winter_village,
    "coral-reef" "abe5200a034de98df45ce5c993cbc3fb" 7 gallery_coral_reef,
    "jungle-parrots" "596621c695a8841ec7657bc4360191ea" 7 gallery_jungle_parrots,
    "flower-garden" "7aa4e1ffca32563b9224170f6c4b7822" 8 gallery_flower_garden,
    "night-city" "d923b15ce7b5fe981f7ab14a63fbc2d9" 8 gallery_night_city,
];

/// For large jigsaws. Each is half as wide again as its JPEG, which is its centre square.
pub const WIDE: [Picture; 6] = pictures![
    "canal-town" "32b94fd82f80fd07ff43e95fd3f37ea9" 8 gallery_canal_town,
    "old-library" "b19df29d7e49383337465297c0c9c941" 8 gallery_old_library,
    "patchwork-valley" "fd8380b4c489225c8af28a1d2bcfcd99" 8 gallery_patchwork_valley,
    "market-day" "4a1a2d6d63f2d0dc992b34563707394e" 8 gallery_market_day,
    "funfair" "e4c95fb9485d9f9d25da353b682a54ef" 8 gallery_funfair,
    "butterfly-house" "f06783347ccc09e2a02b0721c28cddb4" 8 gallery_butterfly_house,
];

impl Picture {
    pub fn id(&self) -> PictureId {
        PictureId::new(self.name).expect("gallery names are plain")
    }

    pub fn grid(&self) -> Grid {
        Grid::nearest(self.side)
    }

    pub fn hash_bytes(&self) -> [u8; 16] {
        u128::from_str_radix(self.hash, 16).expect("hashes are hex").to_be_bytes()
    }
}

pub fn all() -> impl Iterator<Item = Picture> {
    PICTURES.into_iter().chain(WIDE)
}

pub fn is_wide(id: &PictureId) -> bool {
    WIDE.iter().any(|picture| picture.name == id.as_str())
}

pub fn find(id: &PictureId) -> Option<Picture> {
    all().find(|picture| picture.name == id.as_str())
}
