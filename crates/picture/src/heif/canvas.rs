//! A picture while it is put together, cropped and turned.

use image::{GrayImage, RgbImage, imageops, metadata::Orientation};

use super::container::number;
use crate::{colour, decode::turn};

pub struct Canvas {
    pub image: RgbImage,
    pub alpha: Option<GrayImage>,
    pub profile: Option<Vec<u8>>,
    /// Still to be done, as turning costs less after shrinking.
    pub orientation: Orientation,
}

impl Canvas {
    pub fn of(image: RgbImage, profile: Option<Vec<u8>>) -> Self {
        Self { image, alpha: None, profile, orientation: Orientation::NoTransforms }
    }

    /// Applies a property that crops, turns or mirrors (ISO/IEC 23008-12, 6.5.9, 6.5.10 and 6.5.12).
    pub fn transformed(self, kind: &[u8], content: &[u8]) -> Self {
        use Orientation::{
            FlipHorizontal, FlipVertical, NoTransforms, Rotate90, Rotate180, Rotate270,
        };
        let step = match (kind, content) {
            (b"irot", [quarters, ..]) => {
                [NoTransforms, Rotate270, Rotate180, Rotate90][usize::from(quarters & 3)]
            }
            (b"imir", [axis, ..]) => [FlipVertical, FlipHorizontal][usize::from(axis & 1)],
            (b"clap", _) => return self.upright().cropped(content),
            _ => return self,
        };
        // A picture of four colours shows what two turns come to.
        let probe = || RgbImage::from_fn(2, 2, |x, y| [x as u8, y as u8, 0].into());
        let wanted = turn(turn(probe(), self.orientation), step);
        let orientation =
            (1..=8).filter_map(Orientation::from_exif).find(|&both| turn(probe(), both) == wanted);
        Self { orientation: orientation.unwrap_or(step), ..self }
    }

    pub fn upright(self) -> Self {
        let alpha = self.alpha.map(|alpha| {
            let mut alpha = image::DynamicImage::from(alpha);
            alpha.apply_orientation(self.orientation);
            alpha.into_luma8()
        });
        Self { alpha, ..Self::of(turn(self.image, self.orientation), self.profile) }
    }

    /// The aperture is stated about the picture's middle, in fractions.
    fn cropped(self, mut aperture: &[u8]) -> Self {
        let [width, height, right, down] = [(); 4].map(|()| {
            let [above, below] =
                [(); 2].map(|()| f64::from(number(&mut aperture, 4).unwrap_or(0) as i32));
            above / below.max(1.0)
        });
        let left = ((f64::from(self.image.width()) - width) / 2.0 + right) as u32;
        let top = ((f64::from(self.image.height()) - height) / 2.0 + down) as u32;
        let (width, height) = (width as u32, height as u32);
        if (width, height) == self.image.dimensions()
            || width == 0
            || height == 0
            || left >= self.image.width()
            || top >= self.image.height()
        {
            return self;
        }
        let alpha =
            self.alpha.map(|alpha| imageops::crop_imm(&alpha, left, top, width, height).to_image());
        Self {
            alpha,
            ..Self::of(
                imageops::crop_imm(&self.image, left, top, width, height).to_image(),
                self.profile,
            )
        }
    }

    /// Lays an upright `part` on it, which may reach over its edges.
    pub fn place(&mut self, part: Self, (left, top): (i64, i64)) {
        let (width, height) = self.image.dimensions();
        let columns = (-left).clamp(0, part.image.width().into()) as usize
            ..(i64::from(width) - left).clamp(0, part.image.width().into()) as usize;
        for y in (0..part.image.height()).filter(|y| {
            (0..i64::from(height)).contains(&(top + i64::from(*y))) && !columns.is_empty()
        }) {
            let (from, to) = (
                y as usize * part.image.width() as usize + columns.start,
                ((top + i64::from(y)) * i64::from(width) + left + columns.start as i64) as usize,
            );
            let over = &part.image.as_chunks::<3>().0[from..][..columns.len()];
            let under = &mut self.image.as_chunks_mut::<3>().0[to..][..columns.len()];
            let Some(alpha) = &part.alpha else {
                under.copy_from_slice(over);
                continue;
            };
            for ((under, over), &alpha) in under.iter_mut().zip(over).zip(&alpha.as_raw()[from..]) {
                let mixed = |over: u8, under: u8| {
                    ((u32::from(over) * u32::from(alpha)
                        + u32::from(under) * u32::from(255 - alpha)
                        + 127)
                        / 255) as u8
                };
                *under = std::array::from_fn(|channel| mixed(over[channel], under[channel]));
            }
        }
        self.profile = self.profile.take().or(part.profile);
    }

    /// `alpha` is a grey picture, which may be of another size.
    pub fn add_alpha(&mut self, alpha: &RgbImage, is_premultiplied: bool) {
        let (width, height) = self.image.dimensions();
        let at = |own: u32, of: u32, in_alpha: u32| {
            (u64::from(own) * u64::from(in_alpha) / u64::from(of)) as u32
        };
        let alpha = GrayImage::from_fn(width, height, |x, y| {
            [alpha[(at(x, width, alpha.width()), at(y, height, alpha.height()))][1]].into()
        });
        for (pixel, alpha) in self.image.pixels_mut().zip(alpha.iter()).filter(|_| is_premultiplied)
        {
            pixel.0 = pixel.0.map(|channel| {
                (u32::from(channel) * 255 / u32::from(*alpha).max(1)).min(255) as u8
            });
        }
        self.alpha = Some(alpha);
    }

    pub fn on_white(mut self) -> Self {
        for (pixel, alpha) in
            self.image.pixels_mut().zip(self.alpha.take().iter().flat_map(|alpha| alpha.iter()))
        {
            pixel.0 = colour::over_white(pixel.0, *alpha);
        }
        self
    }
}
