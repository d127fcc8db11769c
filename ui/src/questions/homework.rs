//! Sets a set as homework.

use api::{SetId, commands::Document};
use icondata_lu::{LuDownload, LuHouse};
use leptos::prelude::*;

use crate::{
    backend::export,
    reports::ClassChoice,
    state::page,
    widgets::{Button, Dialog, link_advice},
    words::t,
};

#[component]
pub fn HomeworkButton(id: StoredValue<SetId>, disabled: Signal<bool>) -> impl IntoView {
    let (is_open, class) = (RwSignal::new(false), page().last_class);
    let save = move || {
        is_open.set(false);
        export(Document::Homework { set: id.get_value(), class: class.get() }, t!(homework_saved));
    };
    view! {
        <Button
            look="compact"
            label=t!(homework_title)
            icon=LuHouse
            test="homework"
            disabled
            on_press=move || is_open.set(true)
        />
        <Show when=move || is_open.get()>
            <Dialog
                title=t!(homework_title)
                test="homework-dialog"
                on_close=move || is_open.set(false)
            >
                <p>{t!(homework_about)}</p>
                <p class="note">{t!(homework_is_practice)}</p>
                <ClassChoice class on_choose=move |chosen| class.set(chosen) />
                {link_advice()}
                <div class="actions">
                    <Button
                        look="primary"
                        label=t!(page_save)
                        icon=LuDownload
                        test="save-page"
                        once=true
                        on_press=save
                    />
                </div>
            </Dialog>
        </Show>
    }
}
