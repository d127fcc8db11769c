use api::{
    Cell,
    fragments::{Move, View},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::{
    backend::Scope,
    pictures::picture_url,
    screen::Live,
    sound::{self, Cue},
    state::say,
    widgets::{Drag, Release, arrow_step, focus, on_change, on_key, place_name},
    words::t,
};

#[component]
pub fn Board(
    live: Live<View>,
    /// The selected square, not the fragment that lies on it.
    chosen: RwSignal<Option<Cell>>,
) -> impl IntoView {
    let View { picture, grid, .. } = live.position.get_untracked();
    let scope = Scope::new();
    let board = NodeRef::new();
    let jumbled = live.part(|view| view.jumbled);
    let ghost = live.part(|view| view.ghost);
    let cursor = RwSignal::new(Cell(0));
    on_change(live.part(|view| view.fragments.clone()), move |_, fragments| {
        if document()
            .active_element()
            .is_some_and(|element| element.class_list().contains("fragment"))
        {
            focus(&format!(".fragment[data-cell='{}']", fragments[cursor.get().index()].0));
        }
    });
    let square_of = move |view: &View, fragment| {
        Cell(view.fragments.iter().position(|&held| held == fragment).unwrap_or(0) as u8)
    };
    let swap = move |from: Cell, to: Cell, drag: Drag| {
        chosen.set(None);
        cursor.set(to);
        sound::play(Cue::Place);
        scope.play(Move::Swap(from, to), move || {
            drag.settle();
            say(t!(
                fragments_swapped,
                first = place_name(grid.locate(from)),
                second = place_name(grid.locate(to))
            ));
        });
    };
    let release = move |drag: Drag, fragment: Cell, release| {
        let square = live.position.with_untracked(|view| square_of(view, fragment));
        match (release, chosen.get_untracked()) {
            (Release::On(target), _) if target != square => swap(square, target, drag),
            (Release::Click, Some(first)) if first != square => swap(first, square, drag),
            (Release::Click, Some(_)) => chosen.set(None),
            // A shaky click that ends on its own square is still a click.
            (Release::On(_), Some(first)) if first != square => swap(first, square, drag),
            (Release::Click | Release::On(_), _) => {
                drag.settle();
                chosen.set(Some(square));
                cursor.set(square);
                sound::play(Cue::Tap);
                say(t!(fragments_selected, place = place_name(grid.locate(square))));
            }
            (Release::Away, _) => {}
        }
    };
    let drag = Drag::new(board, grid, release);
    let press = move |event| {
        drag.press_place(grid, &event, |square| {
            let fragment = live
                .position
                .with_untracked(|view| view.jumbled.then(|| view.fragments[square.index()]))?;
            Some((
                fragment,
                document()
                    .get_element_by_id(&format!("fragment-{}", fragment.0))?
                    .dyn_into()
                    .ok()?,
            ))
        });
    };
    on_key(move |event| {
        if event.key() == "Escape" && chosen.get_untracked().is_some() {
            chosen.set(None);
            say(t!(fragments_deselected));
            return true;
        }
        let Some(square) = arrow_step(&event.key(), cursor.get_untracked(), grid.side()) else {
            return false;
        };
        cursor.set(square);
        focus(&format!(
            ".fragment[data-cell='{}']",
            live.position.with_untracked(|view| view.fragments[square.index()].0)
        ));
        true
    });
    // The elements stay in one order so that they can glide; this gives a screen reader the
    // board's.
    let reading_order = live.part(|view| {
        let ids = view.fragments.iter().map(|fragment| format!("fragment-{}", fragment.0));
        ids.collect::<Vec<_>>().join(" ")
    });
    let fragment = |fragment: Cell| {
        let square = live.part(move |view| square_of(view, fragment));
        let position = move || {
            let (row, column) = grid.locate(square.get());
            format!("translate({}%, {}%)", u32::from(column) * 100, u32::from(row) * 100)
        };
        let is_wrong = live.part(move |view| {
            view.wrong.as_ref().is_some_and(|wrong| wrong.contains(&square_of(view, fragment)))
        });
        let label = move || {
            let name = t!(fragments_fragment, place = place_name(grid.locate(square.get())));
            if is_wrong.get() { t!(fragments_fragment_wrong, fragment = name) } else { name }
        };
        view! {
            <button
                type="button"
                class="fragment"
                class:wrong=is_wrong
                data-testid="fragment"
                id=format!("fragment-{}", fragment.0)
                on:focus=move |_| cursor.set(square.get_untracked())
                data-cell=fragment.0
                data-square=move || square.get().0
                disabled=move || !jumbled.get()
                aria-label=label
                aria-pressed=move || (chosen.get() == Some(square.get())).to_string()
                tabindex=move || if cursor.get() == square.get() { 0 } else { -1 }
                style:transform=position

                on:click=move |event| {
                    if event.detail() == 0 {
                        release(drag, fragment, Release::Click)
                    }
                }
            >
                <img src=picture_url(picture.piece_path(grid, fragment)) alt="" draggable="false" />
            </button>
        }
    };
    view! {
        <div class="stage">
            <div
                class="area fragments"
                class:jumbled=jumbled
                dir="ltr"
                node_ref=board
                on:pointerdown=press
                aria-owns=reading_order
                role="group"
                aria-label=t!(fragments_board)
                style=("--side", grid.side().to_string())
            >
                {grid.cells().map(fragment).collect_view()}
                <img
                    class="ghost"
                    data-testid="ghost-picture"
                    class:shown=move || ghost.get() || !jumbled.get()
                    src=picture_url(picture.whole_path())
                    alt=""
                />
            </div>
        </div>
    }
}
