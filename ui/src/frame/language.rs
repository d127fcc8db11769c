//! Which language the page is in, and the list to choose another from.

use api::{
    Language,
    commands::{SetLanguage, ShowLanguage},
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    backend::send,
    state::{Link, of_window, page, select},
    venue::{self, is_window},
    widgets::{Choices, focus},
    words::{self, t},
};

const KEPT: &str = "language";

thread_local! {
    /// A browser keeps its own choice.
    static CHOSEN: ArcRwSignal<Option<Language>> =
        ArcRwSignal::new(venue::recall(KEPT).as_deref().and_then(Language::from_tag));
}

fn chosen_in_browser() -> Option<Language> {
    CHOSEN.with(|chosen| chosen.get())
}

/// `of_seat` is the backend's word, which counts in the window.
pub fn wanted(of_seat: Language) -> Language {
    if is_window() {
        return of_seat;
    }
    let preferred = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    chosen_in_browser().unwrap_or_else(|| Language::first_of(preferred))
}

/// The language whose catalogue has been loaded.
pub fn follow() -> RwSignal<Language> {
    let shown = RwSignal::new(words::language());
    let wanted = select(|view| wanted(view.language));
    let is_loading = RwSignal::new(false);
    Effect::new(move || {
        let language = wanted.get();
        // One at a time, so that the last one wanted is the last to arrive.
        if language != shown.get() && !is_loading.get_untracked() {
            is_loading.set(true);
            spawn_local(async move {
                let loaded = words::load(language).await;
                is_loading.set(false);
                if loaded.is_ok() {
                    shown.set(language);
                }
            });
        }
    });
    Effect::new(move || {
        // Again after a lost link, as the host may have been started again.
        if !is_window() && page().link.get() == Link::Open {
            send(ShowLanguage { language: shown.get() });
        }
    });
    shown
}

#[component]
pub fn LanguageChoices() -> impl IntoView {
    let chosen = select(|view| match is_window() {
        true => Some(view.language).filter(|_| !of_window(view).follows_system_language),
        false => chosen_in_browser(),
    });
    let choose = |language: Option<Language>| {
        if is_window() {
            return send(SetLanguage { language });
        }
        venue::remember(KEPT, language.map_or("", Language::tag));
        CHOSEN.with(|chosen| chosen.set(language));
    };
    // Each choice builds the page anew, and the arrow keys must go on from there.
    request_animation_frame(|| focus(".languages :checked"));
    let option =
        |language: Language| (Some(language), language.tag().into(), language.name().into());
    let automatic = (None, "automatic".to_owned(), t!(language_automatic));
    let options: Vec<_> = [automatic].into_iter().chain(Language::offered().map(option)).collect();
    view! {
        <div class="languages" translate="no">
            <Choices
                label=t!(language_label)
                test="language"
                options
                value=Signal::derive(move || Some(chosen.get()))
                on_choose=choose
            />
        </div>
    }
}
