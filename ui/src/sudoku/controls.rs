use api::sudoku::{Hint, HintStage, Move};
use icondata_lu::{
    LuCopy, LuEllipsis, LuEraser, LuHash, LuLightbulb, LuPalette, LuPencil, LuRedo2, LuUndo2, LuX,
};
use leptos::{ev, html, prelude::*};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{
    input::{Input, Mode, Tool},
    text::{Part, copy},
};
use crate::{
    backend::play,
    state::is_young,
    widgets::{Button, Checkbox, on_window},
    words::{t, word},
};

#[component]
pub fn Controls(input: Input) -> impl IntoView {
    let live = input.live;
    let is_armed = move |tool| Signal::derive(move || input.armed.get() == Some(tool));
    let key = move |digit: u8| {
        let left = live.part(move |view| {
            usize::from(input.size.side()).saturating_sub(
                view.squares.iter().filter(|square| square.digit == Some(digit)).count(),
            )
        });
        let armed = is_armed(Tool::Digit(digit));
        view! {
            <button
                type="button"
                class="key"
                data-colour=move || (input.mode.get() == Mode::Colour).then_some(digit)
                class:spent=move || left.get() == 0 && input.mode.get() != Mode::Colour
                data-testid=format!("digit-{digit}")
                aria-pressed=move || armed.get().to_string()
                on:click=move |_| input.click_tool(Tool::Digit(digit))
            >
                <strong>{digit}</strong>
                <small dir="auto">{move || digits_left(left.get())}</small>
            </button>
        }
    };
    let mode = move |mode: Mode| {
        let (icon, test) = match mode {
            Mode::Digit => (LuHash, "write-digits"),
            Mode::Corner => (LuPencil, "pencil"),
            Mode::Centre => (LuEllipsis, "centre-marks"),
            Mode::Colour => (LuPalette, "colours"),
        };
        let pressed = Signal::derive(move || input.mode.get() == mode);
        let switch = move || input.switch(mode);
        view! { <Button look="icon-only" test label=mode.label() icon pressed on_press=switch /> }
    };
    let writing = move || match (input.armed.get(), input.mode.get()) {
        (Some(Tool::Eraser), _) => t!(sudoku_armed_eraser),
        (Some(Tool::Digit(digit)), Mode::Colour) => t!(sudoku_armed_colour, number = digit),
        (Some(Tool::Digit(digit)), Mode::Digit) => t!(sudoku_armed, digit = digit),
        (Some(Tool::Digit(digit)), _) => t!(sudoku_armed_mark, digit = digit),
        (None, mode) => mode.label(),
    };
    let copy_button = move |label: String, test, part| {
        view! { <Button look="quiet" label icon=LuCopy test on_press=move || copy(live, part) /> }
    };
    let copy_buttons = move || {
        view! {
            <div class="row between copy-buttons">
                {copy_button(t!(sudoku_copy_puzzle), "copy-puzzle", Part::Puzzle)}
                {copy_button(t!(sudoku_copy_position), "copy-position", Part::Position)}
            </div>
        }
    };
    let hint = live.part(|view| view.hint.clone());
    view! {
        <aside class="stack">
            <div
                class="pad"
                data-side=input.size.side()
                dir="ltr"
                role="group"
                aria-label=t!(sudoku_digits)
            >
                {(1..=input.size.side()).map(key).collect_view()}
            </div>
            <div class="tools">
                <Button
                    look="icon-only"
                    test="undo"
                    label=t!(sudoku_undo)
                    icon=LuUndo2
                    disabled=live.part(|view| !view.can_undo)
                    on_press=|| play(Move::Undo)
                />
                <Button
                    look="icon-only"
                    test="redo"
                    label=t!(sudoku_redo)
                    icon=LuRedo2
                    disabled=live.part(|view| !view.can_redo)
                    on_press=|| play(Move::Redo)
                />
                <Button
                    look="icon-only"
                    test="eraser"
                    label=t!(sudoku_eraser)
                    icon=LuEraser
                    pressed=is_armed(Tool::Eraser)
                    on_press=move || input.click_tool(Tool::Eraser)
                />

                <Button
                    look="icon-only"
                    test="hint"
                    label=t!(sudoku_hint_button)
                    icon=LuLightbulb
                    on_press=|| play(Move::Hint)
                />
                {Mode::ALL.map(mode).collect_view()}
            </div>
            <p
                class="writing"
                class:armed=move || input.armed.get().is_some()
                role="status"
                data-testid="writing"
            >
                {writing}
            </p>
            <div class="hint-place" role="status">
                {move || hint.get().map(hint_card)}
            </div>
            <div class="row between">
                <Checkbox
                    label=t!(sudoku_mark_conflicts)
                    test="conflicts"
                    checked=live.part(|view| view.show_conflicts)
                    on_toggle=|_: bool| play(Move::ToggleConflicts)
                />
                <Button
                    label=t!(sudoku_fill_candidates)
                    test="candidates"
                    on_press=|| play(Move::FillCandidates)
                />
            </div>
            {(!is_young()).then(copy_buttons)}
        </aside>
    }
}

/// A narrow key has room only for the number, so the words on either side of it can be hidden.
fn digits_left(count: usize) -> impl IntoView {
    let text = t!(sudoku_digits_left, count = count);
    let number = count.to_string();
    let (before, after) = text.split_once(number.as_str()).unwrap_or_default();
    let words = |part: &str| (!part.is_empty()).then(|| part.to_owned());
    let before = words(before).map(|part| view! { <span>{part}</span> });
    let after = words(after).map(|part| view! { <span>{part}</span> });
    (before, number, after)
}

fn hint_card(Hint { stage, heading, explanation, .. }: Hint) -> impl IntoView {
    let next = match stage {
        HintStage::Mistake => Some((t!(sudoku_rewind), Move::Rewind)),
        HintStage::Where => Some((t!(sudoku_show_why), Move::Hint)),
        HintStage::How => Some((t!(sudoku_take_step), Move::Hint)),
        HintStage::Beyond => None,
    };
    let next = next.map(|(label, action)| {
        view! { <Button look="primary" label test="hint-next" on_press=move || play(action) /> }
    });
    // In a narrow window it would begin below the edge.
    let card = NodeRef::<html::Div>::new();
    let reveal = move || {
        let nearest = ScrollIntoViewOptions::new();
        nearest.set_block(ScrollLogicalPosition::Nearest);
        if let Some(card) = card.get() {
            card.scroll_into_view_with_scroll_into_view_options(&nearest);
        }
    };
    Effect::new(reveal);
    on_window(ev::resize, move |_| untrack(reveal));
    view! {
        <div class="note" node_ref=card data-testid="hint-card">
            <h2>{word(&heading)}</h2>
            <p>{word(&explanation)}</p>
            <div class="actions">
                <Button
                    look="quiet icon-only"
                    label=t!(sudoku_close_hint)
                    icon=LuX
                    on_press=|| play(Move::DismissHint)
                />
                {next}
            </div>
        </div>
    }
}
