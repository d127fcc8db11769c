//! Wraps a puzzle as a gift, from its game's start screen.

use api::{
    Spec, Takes,
    commands::{Document, PreviewGift},
    page::{Card, Gift},
};
use icondata_lu::{LuDownload, LuEye, LuGift};
use leptos::prelude::*;

use super::{Button, Checkbox, Dialog, Field, PhotoArea, PictureShelf, Select};
use crate::{
    backend::{export, launch},
    state::{peek, select},
    words::t,
};

/// What a gift of a game can be, each with its name.
pub struct Sizes {
    pub all: Vec<(Spec, String)>,
    /// The index of that which the start screen shows.
    pub chosen: usize,
}

pub fn button(sizes: UnsyncCallback<(), Sizes>) -> AnyView {
    let is_open = RwSignal::new(false);
    // They outlast the dialog, as a long message is not typed twice.
    let (texts, is_mystery) =
        ([(); 2].map(|()| RwSignal::new(String::new())), RwSignal::new(false));
    view! {
        <Button
            look="compact"
            label=t!(gift_title)
            icon=LuGift
            test="gift"
            on_press=move || is_open.set(true)
        />
        <Show when=move || {
            is_open.get()
        }>{untrack(|| dialog(sizes.run(()), texts, is_mystery, is_open))}</Show>
    }
    .into_any()
}

fn dialog(
    Sizes { all, chosen }: Sizes,
    texts: [RwSignal<String>; 2],
    is_mystery: RwSignal<bool>,
    is_open: RwSignal<bool>,
) -> AnyView {
    let takes = peek(|view| view.screen.map_or(Takes::Nothing, |game| game.takes()));
    let ([greeting, message], (specs, options)) =
        (texts, all.into_iter().unzip::<_, _, Vec<_>, Vec<_>>());
    let (specs, size) = (StoredValue::new(specs), RwSignal::new(chosen));
    let tried = RwSignal::new(false);
    let gift = move || {
        tried.set(true);
        let card =
            Card { greeting: greeting.get(), message: message.get(), is_mystery: is_mystery.get() };
        let spec = specs.read_value().get(size.get())?.clone();
        (!takes.is_a_photo() || peek(|view| view.draft.photo.is_some()))
            .then_some(Gift { spec, card })
    };
    let preview = move || gift().into_iter().for_each(|gift| launch(PreviewGift { gift }));
    let save = move || gift().into_iter().for_each(|it| export(Document::Gift(it), t!(gift_saved)));
    let is_busy = select(|view| view.draft.loading || view.draft.awaits_whole);
    let picture = || {
        view! {
            <div class="stack">
                <PhotoArea missing=tried any_format=true whole=matches!(takes, Takes::WholePhoto) />
                <p class="hint">{t!(gift_holds)}</p>
                <PictureShelf wide=matches!(takes, Takes::WholePhoto) />
            </div>
        }
    };
    let mystery = || {
        view! {
            <Checkbox
                label=t!(gift_mystery)
                test="mystery"
                checked=is_mystery
                on_toggle=move |on| is_mystery.set(on)
            />
        }
    };
    let (picture, mystery) = takes.is_a_photo().then(|| (picture(), mystery())).unzip();
    view! {
        <Dialog
            title=t!(gift_title)
            look="wide"
            test="gift-dialog"
            on_close=move || is_open.set(false)
        >
            <p class="muted">{t!(gift_about)}</p>
            <div class="columns gift-form">
                {picture} <div class="stack">
                    <Select
                        label=t!(gift_size)
                        test="gift-size"
                        options
                        value=size
                        on_choose=move |index| size.set(index)
                    />
                    <Field label=t!(gift_greeting) value=greeting test="greeting" />
                    <Field
                        label=t!(gift_message)
                        kind="lines"
                        value=message
                        hint=t!(gift_surprise)
                        test="gift-message"
                    />
                    {mystery}
                </div>
            </div>
            {link_advice()}
            <div class="actions pinned">
                <Button
                    label=t!(gift_preview)
                    icon=LuEye
                    test="preview-gift"
                    once=true
                    disabled=is_busy
                    on_press=preview
                />
                <Button
                    look="primary"
                    label=t!(page_save)
                    icon=LuDownload
                    test="save-page"
                    once=true
                    disabled=is_busy
                    on_press=save
                />
            </div>
        </Dialog>
    }
    .into_any()
}

pub fn link_advice() -> AnyView {
    view! {
        <details>
            <summary>{t!(page_link_title)}</summary>
            <p class="hint">{t!(page_link)}</p>
        </details>
    }
    .into_any()
}
