//! The starting area and the destination area, and every way of moving a piece between them.

use api::{
    Cell, Turn,
    puzzle::{Guide, Piece, View},
};
use icondata_lu::{LuRotateCcw, LuRotateCw};
use leptos::prelude::*;

use super::mover::{PieceMover, Side};
use crate::{
    pictures::picture_url,
    screen::Live,
    state::say,
    widgets::{Button, Drag, Release, on_key, place_name},
    words::{rich, t},
};

/// A wheel sends many events for one notch, and a touchpad many more.
const WHEEL_PAUSE_MS: f64 = 180.0;

#[component]
pub fn Board(live: Live<View>) -> impl IntoView {
    let View { picture, options, .. } = live.position.get_untracked();
    let mover = PieceMover::new(live);
    let grid = mover.grid;
    let destination = NodeRef::new();
    let drag = Drag::new(destination, grid, move |drag, piece, release| {
        if let Release::On(slot) = release {
            mover.place(piece, slot, move || drag.settle());
        }
    });
    on_key(move |event| {
        let on_slot = document()
            .active_element()
            .is_some_and(|element| element.class_list().contains("slot"));
        let side = if on_slot { Side::Slots } else { Side::Pieces };
        match event.key().as_str() {
            "ArrowLeft" | "ArrowRight" if event.repeat() => {}
            "ArrowLeft" => mover.turn(false),
            "ArrowRight" => mover.turn(true),
            "ArrowUp" => mover.walk(side, -1),
            "ArrowDown" => mover.walk(side, 1),
            _ => return false,
        }
        true
    });
    // The button that started or resumed the game has gone, and with it the focus.
    Effect::new(move || {
        if document().active_element() == document().body().map(Into::into) {
            mover.walk(Side::Pieces, 0);
        }
    });
    let loose = live.part(|view| view.loose.clone());
    let filled = live.part(|view| view.filled.clone());
    let slots = Memo::new(move |_| mover.cells(Side::Slots));
    let cursors = [Side::Pieces, Side::Slots].map(|side| Memo::new(move |_| mover.cursor(side)));
    let selected = live.part(|view| view.selected);
    let guide = match options.guide {
        Guide::Fainter => "guide fainter",
        Guide::Normal => "guide",
        Guide::Stronger => "guide stronger",
    };
    let tile = move |cell| {
        let (left, top) = mover.offsets(cell);
        view! {
            <img
                class="placed"
                data-testid="placed"
                src=mover.piece_url(cell)
                alt=""
                style:left=left
                style:top=top
            />
        }
    };
    let has_selection = Memo::new(move |_| selected.get().is_some());
    let hint = move || match has_selection.get() {
        _ if crate::venue::is_touched() => rich!(puzzle_turn_hint_touch),
        true => rich!(puzzle_turn_hint_selected),
        false => rich!(puzzle_turn_hint),
    };
    let selected_handles = move || {
        let cell = selected.get().filter(|_| drag.lifted.get().is_none() && !options.no_turning)?;
        mover.piece(cell).map(|piece| handles(mover, piece))
    };
    view! {
        <div class="stage">
            <div class="areas" dir="ltr" style=("--side", grid.side().to_string())>
                <div
                    class="area starting"
                    role="group"
                    aria-label=t!(puzzle_starting_area)
                    data-testid="starting-area"
                >
                    <For
                        each=move || loose.get()
                        key=|piece| piece.cell
                        children=move |piece| loose_piece(mover, drag, piece, cursors[0])
                    />
                    {selected_handles}
                </div>
                <div
                    class="area destination"
                    class:inviting=move || selected.get().is_some()
                    node_ref=destination
                    role="group"
                    aria-label=t!(puzzle_destination_area)
                    data-testid="destination-area"
                >
                    <img
                        class=guide
                        style:display=crate::state::is_mystery().then_some("none")
                        src=picture_url(picture.whole_path())
                        alt=t!(puzzle_guide_alt)
                    />
                    <For each=move || filled.get() key=|&cell| cell children=tile />
                    <For
                        each=move || slots.get()
                        key=|&cell| cell
                        children=move |cell| slot(mover, cell, cursors[1])
                    />
                </div>
            </div>
        </div>
        <div class="turn-line" dir="ltr" style:display=options.no_turning.then_some("none")>
            <Button
                look="icon-only"
                test="turn-left"
                label=t!(puzzle_turn_counter_clockwise)
                icon=LuRotateCcw
                on_press=move || mover.turn(false)
            />
            <p class="muted" dir="auto" data-testid="turn-hint">
                {hint}
            </p>
            <Button
                look="icon-only"
                test="turn-right"
                label=t!(puzzle_turn_clockwise)
                icon=LuRotateCw
                on_press=move || mover.turn(true)
            />
        </div>
    }
}

fn loose_piece(
    mover: PieceMover,
    drag: Drag,
    dealt: Piece,
    cursor: Memo<Option<Cell>>,
) -> impl IntoView {
    let cell = dealt.cell;
    let turn = mover.live.part(move |view| {
        view.loose.iter().find(|piece| piece.cell == cell).map(|piece| piece.turn)
    });
    // The angle only ever grows or shrinks by the short way, so the animation takes that way too.
    let angle = Memo::new(move |before: Option<&i32>| {
        let before = before.copied().unwrap_or(dealt.turn.quarters().into());
        before
            + turn
                .get()
                .map_or(0, |turn| Turn::from(before.rem_euclid(4) as u8).shortest_to(turn).into())
    });
    let selected = mover.live.part(move |view| view.selected == Some(cell));
    let turn_this = move |clockwise| {
        if mover.held.get_value() != Some(cell) {
            mover.select(cell);
        }
        mover.turn(clockwise);
    };
    let last_wheel = StoredValue::new(f64::MIN);
    let (left, top) = mover.offsets(dealt.start);
    view! {
        <button
            type="button"
            class="piece"
            data-testid="piece"
            on:focus=move |_| mover.rest_on(Side::Pieces, cell)
            data-cell=cell.0
            aria-label=t!(puzzle_piece, number = dealt.start.0 + 1)
            aria-pressed=move || selected.get().to_string()
            tabindex=move || if cursor.get() == Some(cell) { 0 } else { -1 }
            style:left=left
            style:top=top
            on:pointerdown=move |event| {
                if drag.press(cell, &event) {
                    mover.select(cell)
                }
            }
            // A click without a pointer comes from the keyboard, or from a screen reader.
            on:click=move |event| {
                if event.detail() == 0 {
                    mover.select(cell);
                    mover.walk(Side::Slots, 0);
                }
            }
            on:contextmenu=move |event| {
                event.prevent_default();
                turn_this(true);
            }
            on:wheel=move |event| {
                event.prevent_default();
                if event.delta_y() != 0.0
                    && event.time_stamp() - last_wheel.get_value() > WHEEL_PAUSE_MS
                {
                    last_wheel.set_value(event.time_stamp());
                    turn_this(event.delta_y() > 0.0);
                }
            }
        >
            <img
                src=mover.piece_url(cell)
                alt=""
                draggable="false"
                style:transform=move || format!("rotate({}deg)", angle.get() * 90)
            />
        </button>
    }
}

/// The turn buttons on the selected piece. They repeat those below the board, so the keyboard skips
/// them.
fn handles(mover: PieceMover, piece: Piece) -> impl IntoView {
    let (left, top) = mover.offsets(piece.start);
    let handle = move |clockwise, icon| {
        view! {
            <span data-testid="handle" on:click=move |_| mover.turn(clockwise)>
                <crate::widgets::Icon icon />
            </span>
        }
    };
    view! {
        <div class="handles" aria-hidden="true" style:left=left style:top=top>
            {handle(false, LuRotateCcw)}
            {handle(true, LuRotateCw)}
        </div>
    }
}

fn slot(mover: PieceMover, cell: Cell, cursor: Memo<Option<Cell>>) -> impl IntoView {
    let (left, top) = mover.offsets(cell);
    let label = t!(puzzle_empty_square, place = place_name(mover.grid.locate(cell)));
    let place =
        move |event: web_sys::MouseEvent| match (mover.held.get_value(), event.detail() == 0) {
            (Some(piece), by_keyboard) => mover.place(piece, cell, move || {
                if by_keyboard {
                    mover.walk(Side::Pieces, 0)
                }
            }),
            (None, _) => say(t!(puzzle_select_first)),
        };
    view! {
        <button
            type="button"
            class="slot"
            data-testid="slot"
            on:focus=move |_| mover.rest_on(Side::Slots, cell)
            data-cell=cell.0
            aria-label=label
            tabindex=move || if cursor.get() == Some(cell) { 0 } else { -1 }
            style:left=left
            style:top=top
            on:click=place
        ></button>
    }
}
