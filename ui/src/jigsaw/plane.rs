//! A canvas with a part of the table painted on it. Between paintings it is only moved and scaled,
//! which costs the same however many pieces there are.

use api::jigsaw::{Area, Atlas, Layout, PieceId, Point};
use frontend::{Camera, Scene};
use wasm_bindgen::JsValue;
use web_sys::Element;

use super::{
    canvas::{Canvas, Picture},
    sprites::{Level, Outlines},
};

/// A piece of fewer pixels a side has no shadow to speak of.
const SHADOWLESS: f64 = 14.0;
const GUIDE_OPACITY: f64 = 0.25;
/// The line where the blade went, and its width in pixels. Half of it lies under the piece.
const CUT: (&str, f64) = ("#3d352e", 3.0);

pub struct Plane {
    canvas: Canvas,
    /// The place on the table of its top left corner.
    origin: (f64, f64),
    /// Its pixels for each unit of the table. It is 0 while nothing is painted.
    density: f64,
}

/// What is painted from.
#[derive(Clone, Copy)]
pub struct Palette<'a> {
    pub scene: &'a Scene,
    pub level: &'a Level,
    /// For pieces that show much larger than their sprites.
    pub outlines: Option<&'a Outlines>,
    /// How far the shadows fall, in pieces' sides.
    pub height: f64,
}

#[derive(Clone, Copy)]
enum Coat {
    Shadow,
    Halo,
    Face,
}

pub fn device_pixels() -> f64 {
    leptos::prelude::window().device_pixel_ratio()
}

impl Plane {
    pub fn inside(host: &Element) -> Result<Self, JsValue> {
        let canvas = Canvas::new((0, 0))?;
        host.append_child(&canvas.element)?;
        Ok(Self { canvas, origin: (0.0, 0.0), density: 0.0 })
    }

    pub fn area(&self) -> Option<Area> {
        let (width, height) = self.canvas.size();
        let corner = |x: u32, y: u32| {
            let along =
                |origin: f64, pixels: u32| (origin + f64::from(pixels) / self.density) as i32;
            Point(along(self.origin.0, x), along(self.origin.1, y))
        };
        (self.density > 0.0).then(|| Area(corner(0, 0), corner(width, height)))
    }

    pub fn is_sharp(&self, camera: Camera) -> bool {
        self.density == camera.scale * device_pixels()
    }

    pub fn clear(&mut self) {
        self.density = 0.0;
        self.resize((0, 0));
    }

    fn resize(&self, (width, height): (u32, u32)) {
        if self.canvas.size() != (width, height) {
            self.canvas.element.set_width(width);
            self.canvas.element.set_height(height);
        }
    }

    /// Makes it stand for `area`, pixel for pixel as the camera shows that.
    pub fn aim(&mut self, camera: Camera, Area(from, to): Area) {
        self.density = camera.scale * device_pixels();
        self.origin = (from.0.into(), from.1.into());
        // In steps, so that rounding does not make a new canvas for each painting.
        let pixels =
            |length: i32| ((f64::from(length) * self.density) as u32 + 1).next_multiple_of(16);
        self.resize((pixels(to.0 - from.0), pixels(to.1 - from.1)));
    }

    pub fn show(&self, camera: Camera) {
        if self.density > 0.0 {
            let (x, y) = camera.on_screen(self.origin);
            let [x, y] = [x, y].map(|place| (place * device_pixels()).round() / device_pixels());
            let transform =
                format!("translate({x}px, {y}px) scale({})", camera.scale / self.density);
            self.canvas.element.style().set_property("transform", &transform).ok();
        }
    }

    /// Wipes `area`, and lets `paint` draw there and nowhere else.
    pub fn repaint(&self, area: Area, paint: impl FnOnce(Area) -> Result<(), JsValue>) {
        let Some(area) = self.area().and_then(|own| own.grown(Layout::UNIT).overlap(area)) else {
            return;
        };
        let context = &self.canvas.context;
        let [left, top, width, height] = self.rectangle(area).map(f64::round);
        context.save();
        context.begin_path();
        context.rect(left, top, width, height);
        context.clip();
        context.clear_rect(left, top, width, height);
        paint(area.grown((2.0 / self.density) as i32))
            .unwrap_or_else(|error| web_sys::console::error_1(&error));
        context.restore();
    }

    fn pixel(&self, Point(x, y): Point) -> (f64, f64) {
        (
            (f64::from(x) - self.origin.0) * self.density,
            (f64::from(y) - self.origin.1) * self.density,
        )
    }

    fn rectangle(&self, area: Area) -> [f64; 4] {
        let (from, to) = (self.pixel(area.0), self.pixel(area.1));
        [from.0, from.1, to.0 - from.0, to.1 - from.1]
    }

    /// The room for the picture, with the picture faintly in it if there is a guide.
    pub fn paint_frame(&self, layout: Layout, guide: Option<&Picture>) -> Result<(), JsValue> {
        let context = &self.canvas.context;
        let [left, top, width, height] = self.rectangle(layout.frame());
        context.set_fill_style_str("rgb(128 128 128 / 0.16)");
        context.fill_rect(left, top, width, height);
        if let Some(Picture(guide)) = guide {
            context.set_global_alpha(GUIDE_OPACITY);
            context.draw_image_with_html_image_element_and_dw_and_dh(
                guide, left, top, width, height,
            )?;
            context.set_global_alpha(1.0);
        }
        Ok(())
    }

    /// Each group with whether it is selected, the lowest first.
    pub fn paint_groups(
        &self,
        palette: Palette,
        groups: impl Iterator<Item = (PieceId, bool)>,
        area: Area,
    ) -> Result<(), JsValue> {
        let spread = &palette.scene.spread;
        let side = self.density * f64::from(Layout::UNIT);
        let reach = area.grown(Layout::UNIT * 9 / 8);
        let (fall, rim) = (side * palette.height, (side * 0.03).clamp(1.5, 4.0));
        for (group, is_selected) in groups {
            // Coat by coat, so that no piece's shadow falls on those it is joined to.
            let coat = |coat: Coat, shift: (f64, f64)| {
                let members = spread.members(group).iter();
                let mut near = members.filter(|&&piece| reach.contains(spread.get(piece).at));
                near.try_for_each(|&piece| self.stamp(palette, piece, coat, shift))
            };
            if side >= SHADOWLESS {
                coat(Coat::Shadow, (fall * 0.6, fall))?;
            }
            if is_selected {
                for shift in [(rim, rim), (rim, -rim), (-rim, rim), (-rim, -rim)] {
                    coat(Coat::Halo, shift)?;
                }
            }
            coat(Coat::Face, (0.0, 0.0))?;
        }
        Ok(())
    }

    fn stamp(
        &self,
        palette: Palette,
        piece: PieceId,
        coat: Coat,
        shift: (f64, f64),
    ) -> Result<(), JsValue> {
        let Palette { scene, level, .. } = palette;
        let (lying, sprite) = (scene.spread.get(piece), level.atlas.sprites[piece.index()]);
        let sheet = &level.sheets[sprite.sheet];
        let (source, shrunk) = match coat {
            Coat::Face => (&sheet.faces, 1),
            Coat::Shadow => (&sheet.shadows, Atlas::blur(level.detail)),
            Coat::Halo => (&sheet.halos, Atlas::blur(level.detail)),
        };
        let [x, y, width, height] =
            [sprite.corner.0, sprite.corner.1, sprite.size.0, sprite.size.1]
                .map(|length| f64::from(length) / f64::from(shrunk));
        let (cell, drawn) = (scene.layout.cell(), level.atlas.cell);
        let extent = |cell: i32, drawn: i32, inset: i32, size: i32| {
            let scale = f64::from(cell) * self.density / f64::from(drawn);
            (-(f64::from(inset) + f64::from(drawn) / 2.0) * scale, f64::from(size) * scale)
        };
        let (left, across) = extent(cell.0, drawn.0, sprite.inset.0, sprite.size.0);
        let (top, down) = extent(cell.1, drawn.1, sprite.inset.1, sprite.size.1);
        let middle = self.pixel(lying.at);
        let middle = (middle.0 + shift.0, middle.1 + shift.1);
        let context = &self.canvas.context;
        let draw = |(middle_x, middle_y): (f64, f64)| {
            context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &source.element,
                x,
                y,
                width,
                height,
                middle_x + left,
                middle_y + top,
                across,
                down,
            )
        };
        let Point(cos, sin) = Point(1, 0).turned(lying.turn);
        let place = |scale: f64| {
            let (cos, sin) = (f64::from(cos) * scale, f64::from(sin) * scale);
            context.set_transform(cos, sin, -sin, cos, middle.0, middle.1)
        };
        let outlines = palette.outlines.filter(|_| matches!(coat, Coat::Face));
        match outlines.and_then(|outlines| outlines.get(&piece)) {
            None if cos == 1 => draw(middle),
            None => place(1.0).and_then(|()| draw((0.0, 0.0))).and(context.reset_transform()),
            Some(outline) => {
                context.save();
                let drawn = place(self.density).and_then(|()| {
                    context.set_stroke_style_str(CUT.0);
                    context.set_line_width(CUT.1 / self.density);
                    context.stroke_with_path(outline);
                    context.clip_with_path_2d(outline);
                    place(1.0).and_then(|()| draw((0.0, 0.0)))
                });
                context.restore();
                drawn
            }
        }
    }
}
