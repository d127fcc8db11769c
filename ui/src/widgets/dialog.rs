use icondata_lu::{LuTrash2, LuX};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Announcements, Button};
use crate::{
    state::{page, tidy_memo, unique_id},
    words::t,
};

/// A modal dialog, open for as long as it is rendered. It holds the focus, and hands it back.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    /// Called for Esc and the close button.
    #[prop(into)]
    on_close: UnsyncCallback<()>,
    /// Its card's classes, such as `wide`, or `verdict` for the centred, animated end of a game.
    #[prop(optional)]
    look: &'static str,
    /// Shown above the title.
    #[prop(optional, into)]
    art: Option<String>,
    #[prop(optional)] test: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let id = unique_id();
    let node = NodeRef::<html::Dialog>::new();
    let opener = StoredValue::new_local(
        document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok()),
    );
    page().dialogs.update(|dialogs| dialogs.push(id));
    let show = move || {
        node.try_get_untracked()
            .flatten()
            .filter(|dialog| dialog.is_connected())
            .map(|dialog| dialog.show_modal())
    };
    Effect::new(move || node.get().map(|_| show()).map_or((), drop));
    on_cleanup(move || {
        page().dialogs.update(|dialogs| dialogs.retain(|&open| open != id));
        // Once this dialog has gone, and the page behind it is no longer inert.
        let opener = opener.try_get_value().flatten();
        request_animation_frame(move || {
            // A quick player's next key may have moved the focus already.
            let is_unclaimed = document().active_element() == document().body().map(Into::into);
            if let Some(opener) = opener.filter(|_| is_unclaimed) {
                opener.focus().ok();
            }
        });
    });
    let on_top = tidy_memo(move |_| page().dialogs.with(|dialogs| dialogs.last() == Some(&id)));
    view! {
        <dialog
            node_ref=node
            class="dialog"
            aria-labelledby=format!("title-{id}")
            data-testid=test
            on:cancel=move |event: web_sys::Event| {
                event.prevent_default();
                on_close.run(());
            }
            // A second Esc closes a dialog even if the first was prevented.
            on:close=move |_: web_sys::Event| drop(show())
        >
            <div class="dialog-body">
                <div class=format!("card {look}") tabindex="-1" autofocus>
                    {art.map(|art| view! { <img class="dialog-art" src=art alt="" /> })}
                    <h2 id=format!("title-{id}")>{title}</h2>
                    {children()}
                    <Button
                        look="quiet icon-only close"
                        label=t!(widgets_close)
                        icon=LuX
                        test="close"
                        on_press=on_close
                    />
                </div>
            </div>
            // Everything outside the topmost modal dialog lies beneath it, and is mute.
            <Show when=move || on_top.get()>
                <Announcements />
            </Show>
        </dialog>
    }
}

/// Asks before something is deleted. `cost` says what goes.
#[component]
pub fn Deleting(
    title: String,
    cost: String,
    #[prop(into)] on_delete: UnsyncCallback<()>,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let delete = move || {
        on_delete.run(());
        on_close.run(());
    };
    view! {
        <Dialog title test="delete-dialog" on_close>
            <p>{cost}</p>
            <div class="actions">
                <Button label=t!(millionaire_cancel) on_press=on_close />
                <Button
                    look="danger"
                    label=t!(questions_delete)
                    icon=LuTrash2
                    test="really-delete"
                    on_press=delete
                />
            </div>
        </Dialog>
    }
}
