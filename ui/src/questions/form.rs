//! The form of one question. Every change is saved at once.

use api::{
    commands::{FileKind, PickFile},
    questions::{ANSWERS, Draft, Edit, LETTERS, LONGEST_QUESTION},
};
use icondata_lu::{LuArrowDown, LuArrowUp, LuCopy, LuImagePlus, LuPlus, LuTrash2, LuX};
use leptos::{html, prelude::*};

use super::open_set::OpenSet;
use crate::{
    backend::launch,
    state::{picture_url, unique_id},
    widgets::{Button, Checkbox, Select, focus, on_change},
    words::t,
};

#[component]
pub fn Form(set: OpenSet, index: usize, mut draft: Draft) -> impl IntoView {
    draft.answers.resize(draft.answers.len().max(*ANSWERS.start()), String::new());
    let is_new = draft.is_blank();
    let draft = RwSignal::new(draft);
    let typing = set.typing();
    on_change(Memo::new(move |_| draft.get()), move |_, draft| {
        typing.send(Edit::Change(index, draft.clone()))
    });
    let node = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(row) = node.get().and_then(|form| form.parent_element()) {
            let nearest = web_sys::ScrollIntoViewOptions::new();
            nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
            row.scroll_into_view_with_scroll_into_view_options(&nearest);
            let before = set.refocused.try_update_value(Option::take).flatten();
            if let Some(test) = before.or(is_new.then_some("question-text")) {
                focus(&format!("[data-testid={test}]"));
            }
        }
    });
    let field = move |label: String, test, limit, text: fn(&mut Draft) -> &mut String| {
        view! {
            <label class="field">
                <span>{label.clone()}</span>
                {lines(draft, label, test, limit, move |draft| Some(text(draft)))}
            </label>
        }
    };
    let tier = |tier: u8| t!(questions_difficulty_tier, tier = tier);
    let tiers: Vec<_> =
        [t!(questions_any_difficulty)].into_iter().chain((1..=5).map(tier)).collect();
    view! {
        <div node_ref=node class="question-form stack">
            {field(t!(questions_question), "question-text", None, |draft| &mut draft.question)}
            <Choices draft />
            <Checkbox
                label=t!(questions_fixed_order)
                test="fixed-order"
                checked=Signal::derive(move || draft.read().fixed_order)
                on_toggle=move |on| draft.write().fixed_order = on
            />
            {field(
                t!(questions_explanation),
                "explanation",
                Some(LONGEST_QUESTION),
                |draft| &mut draft.explanation,
            )}
            <div class="question-facts">
                {field(
                    t!(millionaire_role_category),
                    "category",
                    Some(LONGEST_QUESTION),
                    |draft| &mut draft.category,
                )}
                <Select
                    label=t!(millionaire_role_difficulty)
                    test="difficulty"
                    options=tiers
                    value=Signal::derive(move || draft.read().difficulty.map_or(0, usize::from))
                    on_choose=move |tier: usize| {
                        draft.write().difficulty = Some(tier as u8).filter(|&tier| tier > 0);
                    }
                />
            </div>
            {set
                .is_set()
                .then(|| {
                    view! {
                        <Illustration draft />
                        <Arranging set index draft />
                    }
                })}
        </div>
    }
}

/// A text area that grows with its text.
fn lines(
    draft: RwSignal<Draft>,
    label: String,
    test: &'static str,
    limit: Option<usize>,
    text: impl Fn(&mut Draft) -> Option<&mut String> + Copy + Send + Sync + 'static,
) -> impl IntoView {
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
                maxlength=limit
                dir="auto"
                aria-label=label
                data-testid=test
                prop:value=value
                on:input=write
            ></textarea>
        </span>
    }
}

#[component]
fn Choices(draft: RwSignal<Draft>) -> impl IntoView {
    let count = Memo::new(move |_| draft.read().answers.len());
    let group = format!("right-{}", unique_id());
    let remove = move |place: usize| {
        let mut draft = draft.write();
        draft.answers.remove(place);
        draft.right = draft
            .right
            .filter(|&right| right != place)
            .map(|right| right - usize::from(right > place));
    };
    let add = move || {
        draft.write().answers.push(String::new());
        request_animation_frame(|| focus(".answer-lines li:last-child textarea"));
    };
    let line = move |place: usize| {
        let letter = LETTERS.get(place).map_or_else(|| (place + 1).to_string(), char::to_string);
        view! {
            <li>
                <label class="right-mark" title=t!(questions_is_right, letter = &letter)>
                    <input
                        type="radio"
                        name=group.clone()
                        aria-label=t!(questions_is_right, letter = &letter)
                        data-testid="right"
                        prop:checked=move || draft.read().right == Some(place)
                        on:change=move |_| draft.write().right = Some(place)
                    />
                    <b translate="no">{letter.clone()}</b>
                </label>
                {lines(
                    draft,
                    t!(questions_answer, letter = &letter),
                    "answer-text",
                    None,
                    move |draft| draft.answers.get_mut(place),
                )}
                <Button
                    look="quiet icon-only"
                    label=t!(questions_remove_answer, letter = &letter)
                    icon=LuX
                    test="remove-answer"
                    once=true
                    disabled=Signal::derive(move || count.get() <= *ANSWERS.start())
                    on_press=move || remove(place)
                />
            </li>
        }
    };
    view! {
        <fieldset class="field">
            <legend>{t!(questions_answers)}</legend>
            <ul class="answer-lines">
                <For each=move || 0..count.get() key=|place| *place children=line />
            </ul>
            <Show when=move || { count.get() < *ANSWERS.end() }>
                <Button
                    look="quiet add-answer"
                    label=t!(questions_add_answer)
                    icon=LuPlus
                    test="add-answer"
                    on_press=add
                />
            </Show>
        </fieldset>
    }
}

#[component]
fn Illustration(draft: RwSignal<Draft>) -> impl IntoView {
    let picture = Memo::new(move |_| draft.read().picture.clone());
    let label = Signal::derive(move || {
        if picture.read().is_some() {
            t!(questions_change_picture)
        } else {
            t!(questions_add_picture)
        }
    });
    let shown = move || {
        let source = picture_url(picture.get()?.whole_path());
        Some(view! {
            <img src=source alt=t!(question_picture) data-testid="question-picture" />
            <Button
                look="quiet icon-only"
                label=t!(questions_remove_picture)
                icon=LuX
                test="remove-picture"
                on_press=move || draft.write().picture = None
            />
        })
    };
    view! {
        <div class="row question-illustration">
            {shown}
            <Button
                label
                icon=LuImagePlus
                test="add-picture"
                on_press=|| launch(PickFile {
                    kind: FileKind::QuestionPicture,
                })
            />
        </div>
    }
}

#[component]
fn Arranging(set: OpenSet, index: usize, draft: RwSignal<Draft>) -> impl IntoView {
    let total = set.part(|page| page.total);
    let move_to = move |to: usize, test: &'static str| {
        set.edit(Edit::Move { from: index, to: to.min(total.get() - 1) });
        set.refocused.set_value(Some(test));
    };
    let jump = move |event| {
        if let Ok(number) = event_target_value(&event).parse::<usize>() {
            move_to(number.saturating_sub(1), "position");
        }
    };
    view! {
        <div class="row question-arranging">
            <Button
                look="icon-only"
                label=t!(questions_move_up)
                icon=LuArrowUp
                test="move-up"
                disabled=index == 0
                on_press=move || move_to(index.saturating_sub(1), "move-up")
            />
            <Button
                look="icon-only"
                label=t!(questions_move_down)
                icon=LuArrowDown
                test="move-down"
                disabled=Signal::derive(move || index + 1 >= total.get())
                on_press=move || move_to(index + 1, "move-down")
            />
            <div class="field">
                <input
                    type="number"
                    min="1"
                    max=total
                    title=t!(questions_position)
                    aria-label=t!(questions_position)
                    data-testid="position"
                    value=index + 1
                    on:change=jump
                />
            </div>
            <span class="spacer"></span>
            <Button
                look="compact"
                label=t!(questions_duplicate)
                icon=LuCopy
                test="duplicate"
                once=true
                on_press=move || set.edit(Edit::Insert(index + 1, draft.get()))
            />
            <Button
                look="compact"
                label=t!(questions_delete)
                icon=LuTrash2
                test="delete-question"
                once=true
                on_press=move || set.edit(Edit::Remove(index))
            />
        </div>
    }
}
