//! A video codec's planes, as RGB.

use image::RgbImage;

use crate::hdr::Hdr;

/// Bits after the point. Whole numbers are faster here, and no sum of 16-bit samples overflows.
const FRACTION: u32 = 13;

/// A picture's colours, by the codes of ITU-T H.273.
#[derive(Clone, Copy)]
pub struct Codes {
    pub primaries: u8,
    pub transfer: u8,
    pub matrix: u8,
    pub is_full_range: bool,
}

pub struct Planes {
    pub size: (usize, usize),
    pub bits: u8,
    pub luma: Vec<u16>,
    /// Empty in a grey picture.
    pub chroma: [Vec<u16>; 2],
    /// Whether chroma has half the width, and half the height.
    pub is_halved: (bool, bool),
    /// What the stream itself states.
    pub codes: Codes,
}

impl Codes {
    /// Of a `colr` property, unless that holds a profile.
    pub fn of(property: &[u8]) -> Option<Self> {
        let [_, primaries, _, transfer, _, matrix, range] =
            *property.strip_prefix(b"nclx")?.first_chunk()?;
        Some(Self { primaries, transfer, matrix, is_full_range: range & 0x80 != 0 })
    }

    /// For each of red, green and blue, the weights of luma and the two chromas.
    fn weights(self) -> [[f32; 3]; 3] {
        let (red, blue) = match self.matrix {
            8 => return [[1.0, -1.0, 1.0], [1.0, 1.0, 0.0], [1.0, -1.0, -1.0]],
            1 => (0.2126, 0.0722),
            4 => (0.3, 0.11),
            7 => (0.212, 0.087),
            9 | 10 => (0.2627, 0.0593),
            _ => (0.299, 0.114),
        };
        let (to_red, to_blue, green) = (2.0 * (1.0 - red), 2.0 * (1.0 - blue), 1.0 - red - blue);
        [
            [1.0, 0.0, to_red],
            [1.0, -blue * to_blue / green, -red * to_red / green],
            [1.0, to_blue, 0.0],
        ]
    }
}

impl Planes {
    /// High dynamic range comes out as sRGB. `None` if the planes are not of their stated size.
    pub fn to_rgb(&self, codes: Codes) -> Option<RgbImage> {
        let ((width, height), largest) = (self.size, (1_u32 << self.bits.clamp(8, 16)) - 1);
        let (step, hdr) = (
            (largest + 1) as f32 / 256.0,
            Hdr::new(codes.primaries, codes.transfer, largest as u16),
        );
        let top = if hdr.is_some() { largest as f32 } else { 255.0 };
        let (black, luma_range, chroma_range) = if codes.is_full_range {
            (0.0, largest as f32, largest as f32)
        } else {
            (16.0 * step, 219.0 * step, 224.0 * step)
        };
        let fixed = |factor: f32| (factor * (1 << FRACTION) as f32).round() as i32;
        let (by_luma, black, middle) = (fixed(top / luma_range), black as i32, 128 * step as i32);
        let [to_red, to_green, to_blue] =
            codes.weights().map(|row| row.map(|by| fixed(by * top / chroma_range)));
        let top = top as i32;
        let (across, down) = (usize::from(self.is_halved.0), usize::from(self.is_halved.1));
        let chroma_width = (width + across) >> across;
        let (mut pixels, mut row) =
            (Vec::with_capacity(width * height * 3), vec![[0_u16; 3]; width]);
        let grey = vec![middle as u16; chroma_width];
        // The planes are then green, blue and red themselves.
        let is_rgb = codes.matrix == 0 && !self.chroma[0].is_empty();
        for y in 0..height {
            let luma = self.luma.get(y * width..)?.get(..width)?;
            let [blue, red] = self.chroma.each_ref().map(|plane| {
                if plane.is_empty() {
                    Some(&grey[..])
                } else {
                    plane.get((y >> down) * chroma_width..)?.get(..chroma_width)
                }
            });
            let (blue, red) = (blue?, red?);
            let level = |sample: u16| (i32::from(sample) - black) * by_luma + (1 << (FRACTION - 1));
            let rounded = |value: i32| (value >> FRACTION).clamp(0, top) as u16;
            // Without `array::map`, which is not inlined here and doubles the time.
            for (x, (pixel, &luma)) in row.iter_mut().zip(luma).enumerate() {
                let (blue, red) = (blue[x >> across], red[x >> across]);
                let (from_blue, from_red) = (i32::from(blue) - middle, i32::from(red) - middle);
                let mixed = |[_, by_blue, by_red]: [i32; 3]| {
                    rounded(level(luma) + by_blue * from_blue + by_red * from_red)
                };
                *pixel = if is_rgb {
                    [rounded(level(red)), rounded(level(luma)), rounded(level(blue))]
                } else {
                    [mixed(to_red), mixed(to_green), mixed(to_blue)]
                };
            }
            match &hdr {
                Some(hdr) => pixels.extend(row.iter().flat_map(|&pixel| hdr.to_srgb(pixel))),
                None => pixels.extend(row.as_flattened().iter().map(|&sample| sample as u8)),
            }
        }
        RgbImage::from_raw(width as u32, height as u32, pixels)
    }
}
