//! Draws the pieces on sprite sheets, with the edge of pressed cardboard.

use api::jigsaw::{Area, Atlas, PieceId, Point, Sprite};
use image::{GrayAlphaImage, Rgb, RgbImage};

use crate::{Pieces, edge::Spot, stencil::Stencil};

/// Neighbours overlap by this many pixels each, so that no table shows between them however the
/// sheet is scaled.
const BLEED: f32 = 0.75;
/// Towards the lamp.
const LIGHT: Spot = [-0.6, -0.8];

pub struct Sheet {
    pub colours: RgbImage,
    /// Black, and opaque where the pieces are.
    pub mask: GrayAlphaImage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bevel {
    LitFromAbove,
    /// For pieces that turn: a lit side would tell which way is up.
    Even,
}

/// The rounded edge, in pixels of one detail.
struct Rim {
    bevel: Bevel,
    width: f32,
    /// Of the dark line where the blade went.
    groove: f32,
    /// Small pieces are nearly all rim, which would darken the whole picture.
    strength: f32,
}

impl Pieces {
    /// The size to which [`Self::sheet`] needs the picture scaled.
    pub fn picture_size(&self, atlas: &Atlas) -> (u32, u32) {
        let layout = self.layout();
        (layout.columns * atlas.cell.0 as u32, layout.rows * atlas.cell.1 as u32)
    }

    pub fn sheet(&self, picture: &RgbImage, atlas: &Atlas, number: usize, bevel: Bevel) -> Sheet {
        let (width, height) = (atlas.sheets[number].0 as u32, atlas.sheets[number].1 as u32);
        let mut sheet = Sheet {
            colours: RgbImage::new(width, height),
            mask: GrayAlphaImage::new(width, height),
        };
        let rim = Rim::new(bevel, atlas.cell.0.min(atlas.cell.1) as f32);
        for (id, sprite) in (0..).zip(&atlas.sprites).filter(|(_, sprite)| sprite.sheet == number) {
            let cell = self.home(PieceId(id));
            let Point(column, row) = self.cut().locate(cell);
            let corner = Point(column * atlas.cell.0, row * atlas.cell.1) - sprite.inset;
            let outline = self.cut().outline(cell, picture.dimensions());
            let stencil = Stencil { outline: &outline, area: Area(corner, corner + sprite.size) };
            sheet.draw(picture, &stencil, sprite, &rim);
        }
        sheet
    }
}

impl Sheet {
    fn draw(&mut self, picture: &RgbImage, stencil: &Stencil, sprite: &Sprite, rim: &Rim) {
        let last = Point(picture.width() as i32 - 1, picture.height() as i32 - 1);
        let to_sheet = sprite.corner - stencil.area.0;
        let (inside, ways) = (stencil.inside(), stencil.ways_to_outline(rim.width));
        for (pixel, (is_inside, way)) in stencil.pixels().zip(inside.into_iter().zip(ways)) {
            let Point(x, y) = Area(Point(0, 0), last).nearest(pixel);
            let flat = *picture.get_pixel(x as u32, y as u32);
            let (colour, cover) = match way {
                Some(way) => rim.shade(flat, way, is_inside),
                None => (flat, u8::MAX * u8::from(is_inside)),
            };
            let (x, y) = ((pixel.0 + to_sheet.0) as u32, (pixel.1 + to_sheet.1) as u32);
            self.colours.put_pixel(x, y, colour);
            self.mask.get_pixel_mut(x, y)[1] = cover;
        }
    }
}

impl Rim {
    fn new(bevel: Bevel, side: f32) -> Self {
        Self {
            bevel,
            width: (side * 0.05).clamp(1.5, 16.0),
            groove: (side * 0.007).clamp(0.7, 2.5),
            strength: (side / 64.0).sqrt().min(1.0),
        }
    }

    /// The colour and the opacity of a pixel, from which `way` leads to the outline.
    fn shade(&self, flat: Rgb<u8>, way: Spot, is_inside: bool) -> (Rgb<u8>, u8) {
        let distance = (way[0] * way[0] + way[1] * way[1]).sqrt().max(f32::EPSILON);
        let depth = if is_inside { distance } else { -distance };
        let facing = match self.bevel {
            Bevel::LitFromAbove => (way[0] * LIGHT[0] + way[1] * LIGHT[1]) / depth,
            Bevel::Even => 0.4,
        };
        let slope = (1.0 - depth / self.width).min(1.0);
        // None in the groove, so a seam looks the same whichever piece lies on top.
        let out_of_groove = (depth / self.groove).clamp(0.0, 1.0);
        let light = 0.7 * facing * slope * slope * out_of_groove * self.strength;
        let groove = 0.45 * (1.0 - out_of_groove) * self.strength;
        let colour = flat.0.map(f32::from).map(|value| {
            let lit = value + light * if light > 0.0 { 255.0 - value } else { value };
            (lit * (1.0 - groove)) as u8
        });
        (Rgb(colour), ((depth + BLEED + 0.5) * 255.0) as u8)
    }
}
