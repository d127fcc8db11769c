//! The pieces' pictures. A finer detail is fetched only when the player zooms in.

use std::collections::HashMap;

use api::jigsaw::{Atlas, Layer, Layout, PieceId, Point};
use frontend::Details;
use wasm_bindgen::JsValue;
use web_sys::Path2d;

use super::canvas::{Canvas, Picture};

/// Stands out on every cloth.
const SELECTED: &str = "#ff9d00";

/// Each around its piece's middle.
pub type Outlines = HashMap<PieceId, Path2d>;

/// All pieces at one detail.
pub struct Level {
    pub detail: u32,
    pub atlas: Atlas,
    pub sheets: Vec<Sheet>,
}

pub struct Sheet {
    pub faces: Canvas,
    /// Smaller than the faces, so that enlarging blurs it.
    pub shadows: Canvas,
    pub halos: Canvas,
}

pub struct Sprites {
    pub details: Details,
    /// The coarsest first.
    levels: Vec<Level>,
    /// How many have come in all.
    pub arrivals: usize,
    /// Of the pieces that have been seen from close by.
    pub outlines: Outlines,
    pub is_loading: bool,
    /// The detail that could not be loaded. It is asked for again only after another.
    pub failed: Option<u32>,
}

impl Sprites {
    pub fn new(layout: Layout) -> Self {
        Self {
            details: Details::new(layout),
            levels: Vec::new(),
            arrivals: 0,
            outlines: Outlines::new(),
            is_loading: false,
            failed: None,
        }
    }

    /// For pieces that show with so many device pixels a side.
    pub fn missing(&self, pixels: f64) -> Option<u32> {
        let wanted = self.details.enough_for(pixels);
        let is_here = self.levels.iter().any(|level| level.detail == wanted);
        (!is_here && self.failed != Some(wanted)).then_some(wanted)
    }

    /// For when all that is `shown` has come.
    pub fn drop_spare(&mut self, shown: &[f64]) {
        if self.failed.is_none() {
            self.levels.retain(|level| !self.details.is_spare(level.detail, shown));
        }
    }

    pub fn best(&self, pixels: f64) -> Option<&Level> {
        let wanted = self.details.enough_for(pixels);
        self.levels.iter().find(|level| level.detail >= wanted).or(self.levels.last())
    }

    pub fn arrive(&mut self, detail: u32, level: Result<Level, JsValue>) {
        self.is_loading = false;
        self.failed = level.is_err().then_some(detail);
        self.arrivals += usize::from(level.is_ok());
        self.levels.extend(level);
        self.levels.sort_by_key(|level| level.detail);
    }
}

impl Level {
    /// Sheet by sheet, so that few pictures are held twice.
    pub async fn load(run: api::RunId, detail: u32, atlas: Atlas) -> Result<Self, JsValue> {
        let mut sheets = Vec::new();
        for (number, &size) in atlas.sheets.iter().enumerate() {
            let [colours, mask] =
                Layer::ALL.map(|layer| Picture::load(layer.path(run, detail, number)));
            sheets.push(Sheet::new(size, &colours.await?, &mask.await?, Atlas::blur(detail))?);
        }
        Ok(Self { detail, atlas, sheets })
    }
}

impl Sheet {
    fn new(size: Point, colours: &Picture, mask: &Picture, blur: i32) -> Result<Self, JsValue> {
        let faces = Canvas::new((size.0 as u32, size.1 as u32))?;
        faces.context.draw_image_with_html_image_element(&mask.0, 0.0, 0.0)?;
        faces.context.set_global_composite_operation("source-in")?;
        faces.context.draw_image_with_html_image_element(&colours.0, 0.0, 0.0)?;

        let silhouettes = |colour: &str| -> Result<Canvas, JsValue> {
            let (width, height) =
                (f64::from(size.0) / f64::from(blur), f64::from(size.1) / f64::from(blur));
            let small = Canvas::new((width.ceil() as u32, height.ceil() as u32))?;
            js_sys::Reflect::set(
                &small.context,
                &"imageSmoothingQuality".into(),
                &"medium".into(),
            )?;
            small.context.draw_image_with_html_image_element_and_dw_and_dh(
                &mask.0, 0.0, 0.0, width, height,
            )?;
            small.context.set_global_composite_operation("source-in")?;
            small.context.set_fill_style_str(colour);
            small.context.fill_rect(0.0, 0.0, width.ceil(), height.ceil());
            Ok(small)
        };
        Ok(Self {
            faces,
            shadows: silhouettes("rgb(0 0 0 / 0.42)")?,
            halos: silhouettes(SELECTED)?,
        })
    }
}
