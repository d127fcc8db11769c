use api::questions::Draft;
use leptos::prelude::*;

/// One of a draft's texts, in an area that grows with it.
pub fn text_area(
    draft: RwSignal<Draft>,
    label: String,
    test: &'static str,
    text: impl Fn(&mut Draft) -> Option<&mut String> + Copy + Send + Sync + 'static,
) -> AnyView {
    let value = Memo::new(move |_| text(&mut draft.get()).cloned().unwrap_or_default());
    let write = move |event| {
        if let Some(text) = text(&mut draft.write()) {
            *text = event_target_value(&event);
        }
    };
    view! {
        <span class="growing" data-text=value>
            <textarea
                rows="1"
                dir="auto"
                aria-label=label
                data-testid=test
                prop:value=value
                on:input=write
            ></textarea>
        </span>
    }
    .into_any()
}

pub fn text_field(
    draft: RwSignal<Draft>,
    label: String,
    test: &'static str,
    text: fn(&mut Draft) -> Option<&mut String>,
) -> AnyView {
    view! {
        <label class="field">
            <span>{label.clone()}</span>
            {text_area(draft, label, test, text)}
        </label>
    }
    .into_any()
}
