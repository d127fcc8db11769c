//! Labelled form controls.

use api::Name;
use icondata_lu::LuCircleAlert;
use leptos::prelude::*;

use super::{Button, Icon};
use crate::{
    state::unique_id,
    words::{t, word},
};

/// What is wrong with the control beside it, if anything.
#[component]
pub fn Problem(
    #[prop(into)] text: Signal<Option<String>>,
    #[prop(optional)] id: Option<String>,
) -> impl IntoView {
    let message = |text| {
        view! {
            <p class="problem" data-testid="problem">
                <Icon icon=LuCircleAlert />
                <span>{text}</span>
            </p>
        }
    };
    view! {
        <div id=id role="alert">
            {move || text.get().map(message)}
        </div>
    }
}

#[component]
pub fn Field(
    #[prop(into)] label: String,
    value: RwSignal<String>,
    /// An input type, `lines` for a text area, or `digits` for text with a phone's number pad.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(optional, into)] hint: Option<String>,
    #[prop(optional, into)] problem: Signal<Option<String>>,
    #[prop(optional)] test: Option<&'static str>,
) -> impl IntoView {
    let id = format!("field-{}", unique_id());
    let (hint_id, problem_id) = (format!("{id}-hint"), format!("{id}-problem"));
    let described_by =
        if hint.is_some() { format!("{hint_id} {problem_id}") } else { problem_id.clone() };
    let attributes = view! {
        <{..}
            id=id.clone()
            data-testid=test
            aria-describedby=described_by
            aria-invalid=move || problem.with(Option::is_some).to_string()
        />
    };
    // Before `into_any`: attributes added after it outlive a form that is rebuilt in place.
    let control = if kind == "lines" {
        let lines = view! { <textarea rows="5" dir="auto" bind:value=value></textarea> };
        lines.add_any_attr(attributes).into_any()
    } else {
        let plain = view! { <{..} autocomplete="off" spellcheck="false" /> };
        let (kind, mode) = if kind == "digits" { ("text", Some("numeric")) } else { (kind, None) };
        let line = view! { <input type=kind inputmode=mode dir="auto" bind:value=value /> };
        line.add_any_attr(plain).add_any_attr(attributes).into_any()
    };
    view! {
        <div class="field">
            <label for=id>{label}</label>
            {control}
            {hint
                .map(|hint| {
                    view! {
                        <p id=hint_id class="hint">
                            {hint}
                        </p>
                    }
                })}
            <Problem text=problem id=problem_id />
        </div>
    }
}

/// One of a few options, each a tile with a title and perhaps a second line.
#[component]
pub fn Choices<T>(
    #[prop(into)] label: String,
    /// Each option's value, slug and title.
    options: Vec<(T, String, String)>,
    #[prop(optional)] detail: Option<fn(T) -> String>,
    #[prop(into)] value: Signal<Option<T>>,
    #[prop(into)] on_choose: UnsyncCallback<(T,)>,
    /// Each tile's `data-testid` is this, a hyphen and its slug.
    test: &'static str,
    /// The same for each tile's radio button.
    #[prop(optional)]
    input_test: Option<&'static str>,
    #[prop(optional, into)] problem: Signal<Option<String>>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let group = format!("choices-{}", unique_id());
    let tile = |(option, slug, title): (T, String, String)| {
        let test = format!("{test}-{slug}");
        let input_test = input_test.map(|test| format!("{test}-{slug}"));
        view! {
            <label class="choice" data-testid=test>
                <input
                    type="radio"
                    data-testid=input_test
                    name=group.clone()
                    prop:checked=move || value.get() == Some(option)
                    on:change=move |_| on_choose.run((option,))
                />
                <strong>{title}</strong>
                {detail.map(|detail| view! { <small>{detail(option)}</small> })}
            </label>
        }
    };
    view! {
        <fieldset class="field">
            <legend>{label}</legend>
            <div class="choices">{options.into_iter().map(tile).collect_view()}</div>
            <Problem text=problem />
        </fieldset>
    }
}

/// One of many options, by its index.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] on_choose: UnsyncCallback<(usize,)>,
    test: &'static str,
) -> impl IntoView {
    let option = move |(index, title): (usize, String)| {
        view! {
            <option value=index.to_string() prop:selected=move || value.get() == index>
                {title}
            </option>
        }
    };
    // One that is rebuilt in place keeps its element, and with it another row's choice.
    let node = NodeRef::<leptos::html::Select>::new();
    Effect::new(move || {
        if let Some(select) = options.with(|_| node.get()) {
            select.set_selected_index(value.get() as i32);
        }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <select
                node_ref=node
                data-testid=test
                on:change=move |event| {
                    on_choose.run((event_target_value(&event).parse().unwrap_or(0),))
                }
            >
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_toggle: UnsyncCallback<(bool,)>,
    test: &'static str,
) -> impl IntoView {
    view! {
        <label class="checkbox" data-testid=test>
            <input
                type="checkbox"
                prop:checked=checked
                on:change=move |event| on_toggle.run((event_target_checked(&event),))
            />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn NameForm(
    label: String,
    action: String,
    #[prop(optional)] value: RwSignal<String>,
    problem: RwSignal<Option<String>>,
    #[prop(into)] on_name: UnsyncCallback<(Name,)>,
    #[prop(optional, into)] on_cancel: Option<UnsyncCallback<()>>,
) -> impl IntoView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match Name::new(&value.get()) {
            Ok(name) => on_name.run((name,)),
            Err(error) => problem.set(Some(word(&error))),
        }
    };
    let cancel = |on_press: UnsyncCallback<()>| {
        view! { <Button label=t!(frame_cancel) test="cancel-name" on_press /> }
    };
    view! {
        <form class="inline-form" on:submit=submit>
            <Field label value problem test="player-name" />
            {on_cancel.map(cancel)}
            <Button look="primary" label=action test="save-name" />
        </form>
    }
}
