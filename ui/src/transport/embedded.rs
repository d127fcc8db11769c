//! The backend that a gift or homework carries with it: its clock, its storage and its canvas.

use std::{cell::RefCell, time::Duration};

use api::{AppView, Error, commands::Answer};
use js_sys::Date;
use leptos::prelude::*;
use page::{Backend, Content, Holds, Painter};
use serde_json::Value;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::Fetched;
use crate::venue;

const TICK: Duration = Duration::from_millis(100);
const SAVING: Duration = Duration::from_secs(1);
/// A longer gap means that the device slept.
const LONGEST_TICK_MS: f64 = 2000.0;

struct Embedded {
    backend: Backend,
    painter: Painter,
    /// In the browser's storage, which all pages at one address share.
    key: String,
    ticked_at: f64,
    /// A gift's picture, which its pieces are cut from.
    whole: Option<(HtmlImageElement, Fetched)>,
}

thread_local! {
    static EMBEDDED: RefCell<Option<Embedded>> = const { RefCell::new(None) };
}

fn with<T>(act: impl FnOnce(&mut Embedded) -> T) -> Option<T> {
    EMBEDDED.with_borrow_mut(|embedded| embedded.as_mut().map(act))
}

async fn open() -> Result<AppView, Error> {
    let json = venue::text_file("", "content").await;
    let json = json.map_err(|error| Error::internal(format!("{error:?}")))?;
    let content: Content = serde_json::from_str(&json).map_err(Error::internal)?;
    let key = match &content.holds {
        Holds::Gift { run, .. } => format!("gift-{}", api::fingerprint_text(run.as_bytes())),
        Holds::Homework(homework) => format!("homework-{:08x}", homework.tag),
    };
    let mut backend = Backend::open(content, venue::recall(&key).as_deref())?;
    let view = backend.view();
    let whole = decoded(backend.gift_picture()).await;
    let (painter, ticked_at) = (Painter::default(), Date::now());
    EMBEDDED.set(Some(Embedded { backend, painter, key, ticked_at, whole }));
    Ok(view)
}

pub async fn listen(hear: fn(Result<AppView, Error>)) {
    hear(open().await);
    set_interval(move || with(tick).flatten().into_iter().map(Ok).for_each(hear), TICK);
    let save = || with(save).unwrap_or_default();
    set_interval(save, SAVING);
    for leaving in ["pagehide", "visibilitychange"] {
        window_event_listener_untyped(leaving, move |_| save());
    }
}

fn tick(Embedded { backend, ticked_at, .. }: &mut Embedded) -> Option<AppView> {
    let ms = (Date::now() - *ticked_at).clamp(0.0, LONGEST_TICK_MS);
    *ticked_at = Date::now();
    (!document().hidden() && backend.tick(ms as u32)).then(|| backend.view())
}

fn save(Embedded { backend, key, .. }: &mut Embedded) {
    backend.take_unsaved().iter().for_each(|progress| venue::remember(key, progress));
}

pub fn exchange(name: &str, request: &str) -> Result<Answer<Value>, Error> {
    with(|embedded| embedded.backend.answer(name, request, Date::now() as u64))
        .ok_or_else(|| Error::internal("the page did not open"))
}

pub fn picture(path: &str) -> Option<Fetched> {
    let file = with(|Embedded { backend, painter, whole, .. }| {
        painter
            .file(backend.image(path)?, backend.content(), &|size| pixels(&whole.as_ref()?.0, size))
    });
    Fetched::of(&file??)
}

async fn decoded(jpeg: Option<Vec<u8>>) -> Option<(HtmlImageElement, Fetched)> {
    let (image, file) = (HtmlImageElement::new().ok()?, Fetched::of(&jpeg?)?);
    image.set_src(file.url());
    JsFuture::from(image.decode()).await.ok().map(|_| (image, file))
}

fn pixels(picture: &HtmlImageElement, (width, height): (u32, u32)) -> Option<Vec<u8>> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    let (width, height) = (width.into(), height.into());
    context
        .draw_image_with_html_image_element_and_dw_and_dh(picture, 0.0, 0.0, width, height)
        .ok()?;
    let pixels = context.get_image_data(0.0, 0.0, width, height).ok()?.data().0;
    // An iPhone counts a canvas until it is collected.
    canvas.set_width(0);
    Some(pixels)
}
