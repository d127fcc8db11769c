//! Items that are put in order, or beside their prompts: by a drag, by two taps, or by arrow keys.

use api::questions::Response;
use icondata_lu::{LuCheck, LuGripVertical, LuX};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::{Turn, written};
use crate::{
    state::say,
    widgets::{Icon, focus},
    words::t,
};

/// A press that moves less than this many pixels is a tap.
const THRESHOLD: i32 = 6;

#[derive(Clone, Copy)]
struct List {
    turn: Turn,
    node: NodeRef<html::Ol>,
    /// The item in each row.
    items: RwSignal<Vec<usize>>,
    /// The row that was tapped first.
    picked: RwSignal<Option<usize>>,
    /// The row that is pressed, where the press began, and how far it has been dragged.
    held: RwSignal<Option<(usize, i32, Option<i32>)>>,
    /// The click that ends a drag is no tap.
    has_dragged: StoredValue<bool>,
}

pub(super) fn list(turn: Turn) -> AnyView {
    let count = turn.shown.read_untracked().answers.len();
    let list = List {
        turn,
        node: NodeRef::new(),
        items: RwSignal::new((0..count).collect()),
        picked: RwSignal::new(None),
        held: RwSignal::new(None),
        has_dragged: StoredValue::new(false),
    };
    Effect::new(move || {
        if let Some(Response::Arranged(given)) = turn.given.get() {
            list.items.set(given)
        }
    });
    let rows = view! {
        <ol node_ref=list.node class="arranging" class:pairs=list.is_a_match()>
            {(0..count).map(|row| list.row(row)).collect_view()}
        </ol>
        <p class="hint" class:unseen=turn.is_closed>
            {t!(respond_arrange_how)}
        </p>
    };
    turn.form(rows, move || Some(Response::Arranged(list.items.get())))
}

impl List {
    fn is_a_match(self) -> bool {
        !self.turn.shown.read_untracked().prompts.is_empty()
    }

    /// With `swaps` the two change places. Otherwise those between make way.
    fn put(self, from: usize, to: usize, swaps: bool) {
        self.picked.set(None);
        if self.turn.is_closed.get_untracked() || to >= self.items.read_untracked().len() {
            return;
        }
        self.items.update(|items| {
            if swaps {
                items.swap(from, to)
            } else {
                let item = items.remove(from);
                items.insert(to, item);
            }
        });
        focus(&format!(".arranging li:nth-child({}) button", to + 1));
        let shown = self.turn.shown.read_untracked();
        let place = shown
            .prompts
            .get(to)
            .map_or_else(|| (to + 1).to_string(), |prompt| prompt.text.clone());
        say(format!("{place}: {}", shown.answers[self.items.read_untracked()[to]].text));
    }

    fn tap(self, row: usize) {
        match self.picked.get_untracked() {
            _ if self.has_dragged.try_update_value(std::mem::take) == Some(true)
                || self.turn.is_closed.get_untracked() => {}
            Some(first) => self.put(first, row, true),
            None => self.picked.set(Some(row)),
        }
    }

    fn press(self, row: usize, event: &PointerEvent) {
        self.has_dragged.set_value(false);
        if let Some(button) = event
            .current_target()
            .filter(|_| event.button() == 0 && !self.turn.is_closed.get_untracked())
        {
            button.unchecked_into::<Element>().set_pointer_capture(event.pointer_id()).ok();
            self.held.set(Some((row, event.client_y(), None)));
        }
    }

    fn follow(self, event: &PointerEvent) {
        if let Some((row, start, moved)) = self.held.get_untracked() {
            let distance = event.client_y() - start;
            self.held.set(Some((
                row,
                start,
                (moved.is_some() || distance.abs() >= THRESHOLD).then_some(distance),
            )));
        }
    }

    fn release(self, event: &PointerEvent) -> Option<()> {
        let (from, _, moved) = self.held.try_update(Option::take)??;
        self.has_dragged.set_value(moved.is_some());
        let rows = std::iter::successors(
            moved.and(self.node.get_untracked())?.first_element_child(),
            Element::next_element_sibling,
        );
        let to = rows
            .skip(1)
            .filter(|row| row.get_bounding_client_rect().top() < event.client_y().into())
            .count();
        self.put(from, to, self.is_a_match());
        Some(())
    }

    fn row(self, row: usize) -> impl IntoView {
        let Self { turn: Turn { shown, reveal, .. }, items, .. } = self;
        let text = move |item: usize| shown.read().answers.get(item).cloned().unwrap_or_default();
        let prompt = shown.read_untracked().prompts.get(row).map(written);
        let is_judged = prompt.is_some() || !self.is_a_match();
        let lead = prompt.or_else(|| is_judged.then(|| (row + 1).into_any()));
        let verdict = Memo::new(move |_| {
            let Response::Arranged(key) = reveal.get()?.key.filter(|_| is_judged)? else {
                return None;
            };
            Some(text(*key.get(row)?) == text(*items.read().get(row)?))
        });
        let moved = Memo::new(move |_| self.held.get().filter(|held| held.0 == row)?.2);
        let is_picked = Memo::new(move |_| self.picked.get() == Some(row));
        let step = move |event: KeyboardEvent| {
            self.has_dragged.set_value(false);
            let to = match &*event.key() {
                "ArrowUp" => row.wrapping_sub(1),
                "ArrowDown" => row + 1,
                _ => return,
            };
            event.prevent_default();
            self.put(row, to, true);
        };
        let sign = Signal::derive(move || match verdict.get() {
            Some(true) => LuCheck,
            Some(false) => LuX,
            None => LuGripVertical,
        });
        let lead_id = format!("lead-{row}");
        view! {
            <li>
                <span
                    id=lead_id.clone()
                    class="lead"
                    dir="auto"
                    translate="no"
                    data-testid="prompt"
                >
                    {lead}
                </span>
                <button
                    type="button"
                    class="answer"
                    class:chosen=is_picked
                    class:dragged=move || moved.get().is_some()
                    class:right=move || verdict.get() == Some(true)
                    class:wrong=move || verdict.get() == Some(false)
                    style:translate=move || format!("0 {}px", moved.get().unwrap_or(0))
                    aria-pressed=move || is_picked.get().to_string()
                    aria-describedby=lead_id
                    data-testid="item"
                    on:click=move |_| self.tap(row)
                    on:keydown=step
                    on:pointerdown=move |event| self.press(row, &event)
                    on:pointermove=move |event| self.follow(&event)
                    on:pointerup=move |event| self.release(&event).unwrap_or_default()
                    on:pointercancel=move |_| self.held.set(None)
                >
                    <span dir="auto" translate="no">
                        {move || items.read().get(row).map(|&item| written(&text(item)))}
                    </span>
                    <Icon icon=sign />
                </button>
            </li>
        }
    }
}
