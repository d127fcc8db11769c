use api::questions::Selection;
use leptos::prelude::*;

use super::{Checkbox, Select};
use crate::words::t;

const CLOCKS: [Option<u16>; 6] = [None, Some(10), Some(20), Some(30), Some(60), Some(120)];

/// How many questions, in which order, and the time for each.
#[component]
pub fn LessonOptions(options: RwSignal<Selection>) -> impl IntoView {
    let clocks = CLOCKS.map(|clock| {
        clock.map_or_else(
            || t!(lesson_no_clock),
            |count| t!(millionaire_timing_ranked, count = count),
        )
    });
    let clock = Signal::derive(move || {
        CLOCKS.iter().position(|&clock| clock == options.get().seconds).unwrap_or(0)
    });
    let shown_count = Memo::new(move |_| options.get().count);
    let count = move |event| {
        let count = event_target_value(&event).trim().parse().ok().filter(|&count| count > 0);
        options.update(|options| options.count = count);
    };
    view! {
        <div class="lesson-options">
            <label class="field">
                <span>{t!(lesson_count)}</span>
                <input
                    type="number"
                    min="1"
                    placeholder=t!(lesson_count_all)
                    data-testid="lesson-count"
                    prop:value=move || {
                        shown_count.get().map(|count| count.to_string()).unwrap_or_default()
                    }
                    on:input=count
                />
            </label>
            <Select
                label=t!(lesson_clock)
                test="lesson-clock"
                options=Vec::from(clocks)
                value=clock
                on_choose=move |index: usize| {
                    options.update(|options| options.seconds = CLOCKS[index % CLOCKS.len()])
                }
            />
        </div>
        <Checkbox
            label=t!(lesson_shuffled)
            test="lesson-shuffled"
            checked=Signal::derive(move || options.get().shuffled)
            on_toggle=move |on| options.update(|options| options.shuffled = on)
        />
    }
}

#[component]
pub fn EnglishQuestionsNote() -> impl IntoView {
    let is_english = crate::state::select(|view| view.built_in_is_english);
    view! {
        <Show when=move || is_english.get()>
            <p class="hint" data-testid="questions-in-english">
                {t!(language_questions_in_english)}
            </p>
        </Show>
    }
}
