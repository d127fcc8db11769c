//! Printing. The sheets lie in the page, where only the print style shows them.

use api::{
    Error,
    commands::{Command, Print},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlImageElement;

use crate::{
    backend::{Scope, launch},
    state::{fail, page},
    venue::is_window,
};

#[component]
pub fn Paper() -> impl IntoView {
    let paper = page().paper;
    view! {
        <Show when=move || paper.with(Option::is_some)>
            <div id="paper" data-testid="paper">
                {move || paper.get().map(|sheets| sheets.run())}
            </div>
        </Show>
    }
}

/// Its sheets stay for as long as its component, since no webview says when it has done with them.
#[derive(Clone, Copy)]
pub struct Printer {
    scope: Scope,
    pub is_busy: RwSignal<bool>,
}

impl Printer {
    pub fn new() -> Self {
        on_cleanup(|| page().paper.set(None));
        Self { scope: Scope::new(), is_busy: RwSignal::new(false) }
    }

    /// Asks for the content, lays it out, and opens the system's dialog.
    pub fn print<C: Command<Reply: Clone + Send + Sync>>(
        self,
        command: C,
        sheets: impl Fn(C::Reply) -> AnyView + Send + Sync + 'static,
    ) {
        self.is_busy.set(true);
        self.scope.call(command, move |reply: Result<C::Reply, Error>| {
            self.is_busy.set(false);
            match reply {
                Ok(reply) => show(ViewFn::from(move || sheets(reply.clone()))),
                Err(error) => fail(error),
            }
        });
    }
}

fn show(sheets: ViewFn) {
    page().paper.set(Some(sheets));
    request_animation_frame(|| spawn_local(open_dialog()));
}

async fn open_dialog() {
    let Ok(pictures) = document().query_selector_all("#paper img") else { return };
    for picture in (0..pictures.length()).filter_map(|index| pictures.item(index)) {
        let picture: HtmlImageElement = picture.unchecked_into();
        crate::pictures::fill(&picture).await;
        JsFuture::from(picture.decode()).await.ok();
    }
    // On macOS a page cannot open the dialog itself.
    if is_window() {
        launch(Print {});
    } else {
        window().print().ok();
    }
}
