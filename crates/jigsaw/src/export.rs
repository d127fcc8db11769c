//! A cut for other programs: flat pieces, and the lines as a drawing.

use api::jigsaw::{Area, Layout, Point};
use image::{Pixel, RgbImage, RgbaImage};

use crate::{
    Cell, Cut,
    cut::{Crossing, Way},
    edge::path,
    stencil::Stencil,
};

impl Cut {
    /// A piece with no bevel, and its top left corner in the picture. Each pixel of the picture is
    /// opaque in exactly one piece, and clear in all others.
    pub fn flat_piece(&self, picture: &RgbImage, cell: Cell) -> (Point, RgbaImage) {
        let outline = self.outline(cell, picture.dimensions());
        let mut stencil = Stencil::around(&outline);
        let whole = Area(Point(0, 0), Point(picture.width() as i32, picture.height() as i32));
        stencil.area.1 = whole.nearest(stencil.area.1);
        let Point(width, height) = stencil.area.size();
        let mut piece = RgbaImage::new(width as u32, height as u32);
        let pixels = stencil.pixels().zip(stencil.inside()).zip(piece.pixels_mut());
        for ((Point(x, y), _), pixel) in pixels.filter(|((_, is_inside), _)| *is_inside) {
            *pixel = picture.get_pixel(x as u32, y as u32).to_rgba();
        }
        (stencil.area.0, piece)
    }

    /// Each line once and in one stroke, as a cutting machine wants it, in the picture's pixels.
    pub fn to_svg(&self) -> String {
        let (width, height) = self.layout().size;
        let strokes: String =
            self.strokes().map(|path| format!("<path d=\"{path}\"/>\n")).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" fill=\"none\" stroke=\"#000\">\n\
             <path d=\"M0 0H{width}V{height}H0Z\"/>\n{strokes}</svg>\n"
        )
    }

    /// The inner lines, each as an SVG path.
    pub fn strokes(&self) -> impl Iterator<Item = String> {
        let Layout { columns, rows, .. } = self.layout();
        let across = (1..rows)
            .map(move |row| self.stroke((0..columns).map(|column| (column, row)), Way::Right));
        let down = (1..columns)
            .map(move |column| self.stroke((0..rows).map(|row| (column, row)), Way::Down));
        across.chain(down)
    }

    fn stroke(&self, crossings: impl Iterator<Item = Crossing>, way: Way) -> String {
        let curves: Vec<_> =
            crossings.flat_map(|from| self.curves((from, way), self.layout().size)).collect();
        path(&curves, [0.0; 2])
    }
}
