//! The form of one question. Every change is saved at once.

use api::questions::{Draft, Edit, KindName, Listed};
use icondata_lu::{LuArrowDown, LuArrowUp, LuCopy, LuTrash2};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::FocusEvent;

use super::{
    answer_lines::{Open, fit_to_kind},
    formulas::{FormulaButtons, preview},
    open_set::OpenSet,
    text_area::text_field,
};
use crate::{
    widgets::{Button, Select, focus, on_change},
    words::{t, word},
};

#[component]
pub fn Form(set: OpenSet, index: usize, listed: Memo<Option<Listed>>) -> impl IntoView {
    let stored = Memo::new(move |_| listed.get().map(|listed| listed.draft).unwrap_or_default());
    let typeset = Memo::new(move |_| listed.get().map(|listed| listed.typeset).unwrap_or_default());
    let mut draft = stored.get_untracked();
    fit_to_kind(&mut draft);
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
    let open = Open { set, index, draft, stored, typeset };
    let kind = Memo::new(move |_| draft.read().kind);
    let change_kind = move |place: usize| {
        draft.update(|draft| {
            draft.kind = KindName::ALL[place % KindName::ALL.len()];
            if draft.ticked.is_empty() && draft.kind == KindName::Multi {
                draft.ticked.extend(draft.right);
            }
            // Blank lines would suggest that more must be typed.
            while matches!(draft.kind, KindName::Text | KindName::Number)
                && draft.answers.pop_if(|last| last.is_empty()).is_some()
            {}
            fit_to_kind(draft);
        })
    };
    // It lost a part on its way from a file, and may do without.
    let is_only_flagged = move || {
        listed.get().is_some_and(|listed| listed.fault.is_some() && listed.draft.fault().is_none())
    };
    let area = StoredValue::new_local(None);
    let note_area = move |event: FocusEvent| {
        if let Some(focused) = event.target().and_then(|target| target.dyn_into().ok()) {
            area.set_value(Some(focused));
        }
    };
    Effect::new(move || {
        area.set_value(
            node.get().and_then(|form| form.query_selector("textarea").ok()??.dyn_into().ok()),
        )
    });
    let tier = |tier: u8| t!(questions_difficulty_tier, tier = tier);
    let tiers: Vec<_> =
        [t!(questions_any_difficulty)].into_iter().chain((1..=5).map(tier)).collect();
    view! {
        <div node_ref=node class="question-form stack" on:focusin=note_area>
            <div class="question-tools">
                <Select
                    label=t!(questions_kind)
                    test="kind"
                    options=Vec::from(KindName::ALL.map(|kind| word(&kind)))
                    value=Signal::derive(move || kind.get() as usize)
                    on_choose=change_kind
                />
                <FormulaButtons area />
            </div>
            {text_field(
                draft,
                t!(questions_question),
                "question-text",
                |draft| Some(&mut draft.question),
            )}
            {preview(typeset, move || Some(draft.read().question.clone()))}
            {move || kind.with(|&kind| untrack(|| open.answers(kind)))}
            {text_field(
                draft,
                t!(questions_explanation),
                "explanation",
                |draft| Some(&mut draft.explanation),
            )}
            {preview(typeset, move || Some(draft.read().explanation.clone()))}
            <div class="question-facts">
                {text_field(
                    draft,
                    t!(millionaire_role_category),
                    "category",
                    |draft| Some(&mut draft.category),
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
            <div class="row">{open.picture(None)}</div>
            <Show when=is_only_flagged>
                <div class="row">
                    <Button
                        label=t!(import_accept)
                        test="accept"
                        on_press=move || set.edit(Edit::Change(index, draft.get()))
                    />
                </div>
            </Show>
            {set.is_set().then(|| view! { <Arranging open /> })}
        </div>
    }
}

#[component]
fn Arranging(open: Open) -> impl IntoView {
    let Open { set, index, draft, stored, .. } = open;
    let duplicate = move || {
        let Draft { markup, picture, answer_pictures, .. } = stored.get();
        set.edit(Edit::Insert(
            index + 1,
            Draft { markup, picture, answer_pictures, ..draft.get() },
        ));
    };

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
                on_press=duplicate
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
