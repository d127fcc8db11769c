use api::{
    Cell,
    sudoku::{Digits, HintStage, Square, View, sees},
};
use leptos::prelude::*;

use super::input::Input;
use crate::{
    widgets::{place_name, size_of},
    words::t,
};

/// How one cell is to be drawn, with any hint laid over it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Look {
    square: Square,
    in_area: bool,
    wrong: bool,
    pattern: Digits,
    removed: Digits,
}

fn look(view: &View, cell: Cell) -> Look {
    let square = view.squares[cell.index()];
    let Some(hint) = &view.hint else { return Look { square, ..Look::default() } };
    let here = |marked: &[(Cell, Digits)]| {
        marked.iter().find(|mark| mark.0 == cell).map_or(Digits::NONE, |mark| mark.1)
    };
    let in_area = hint.area.contains(&cell);
    let pattern = here(&hint.pattern);
    let removed = here(&hint.removed);
    // Only the candidates that the reason is about; all of them would bury it.
    let concerned = in_area || pattern.with(removed).count() > 0;
    let marks =
        hint.candidates.get(cell.index()).copied().filter(|_| concerned).unwrap_or(square.marks);
    Look {
        square: Square { marks, ..square },
        in_area,
        wrong: in_area && hint.stage == HintStage::Mistake,
        pattern,
        removed,
    }
}

#[component]
pub fn Board(input: Input) -> impl IntoView {
    // Another digit's highlights would compete with a hint's.
    let hinting = input.live.part(|view| view.hint.is_some());
    let chosen = Memo::new(move |_| input.chosen_digit().filter(|_| !hinting.get()));
    // The digits grow with the board. Container units would do that, but WebKit zooms them twice in
    // a font size.
    let board = NodeRef::new();
    let size = size_of(board);
    let across = Memo::new(move |_| size.get().0);
    view! {
        <div class="stage">
            <div
                class="area sudoku"
                dir="ltr"
                node_ref=board
                style=("--across", move || format!("{}px", across.get()))
                role="group"
                aria-label=t!(sudoku_board)
            >
                {(0..81).map(|cell| square(input, chosen, Cell(cell))).collect_view()}
            </div>
        </div>
    }
}

/// What a screen reader says of a cell.
fn describe(Square { digit, given, marks, conflict }: Square, cell: Cell) -> String {
    let place = place_name((cell.0 / 9, cell.0 % 9));
    match digit {
        Some(digit) => match (given, conflict) {
            (false, false) => t!(sudoku_cell_entered, digit = digit, place = place),
            (false, true) => t!(sudoku_cell_entered_conflict, digit = digit, place = place),
            (true, false) => t!(sudoku_cell_given, digit = digit, place = place),
            (true, true) => t!(sudoku_cell_given_conflict, digit = digit, place = place),
        },
        None if marks.count() > 0 => {
            let marks: Vec<_> = marks.iter().map(|mark| mark.to_string()).collect();
            t!(sudoku_cell_marks, marks = marks.join(" "), place = place)
        }
        None => t!(sudoku_cell_empty, place = place),
    }
}

fn square(input: Input, chosen: Memo<Option<u8>>, cell: Cell) -> impl IntoView {
    let look = input.live.part(move |view| look(view, cell));
    let classes = move || {
        let Look { square, in_area, wrong, .. } = look.get();
        let selected = input.selected.get();
        let flags = [
            ("cell", true),
            ("given", square.given),
            ("peer", selected.is_some_and(|selected| sees(selected, cell))),
            ("same", square.digit.is_some() && square.digit == chosen.get()),
            ("selected", selected == Some(cell)),
            ("hinted", in_area),
            ("conflict", square.conflict || wrong),
        ];
        flags
            .into_iter()
            .filter_map(|(class, on)| on.then_some(class))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let label = move || describe(look.get().square, cell);
    let content = move || {
        let Look { square, pattern, removed, .. } = look.get();
        let mark = |digit: u8| {
            view! {
                <i
                    class:same=move || chosen.get() == Some(digit)
                    class:pattern=pattern.has(digit)
                    class:removed=removed.has(digit)
                    style:grid-area=format!("{} / {}", digit.div_ceil(3), (digit - 1) % 3 + 1)
                >
                    {format!("{digit} ")}
                </i>
            }
        };
        match square.digit {
            Some(digit) => digit.into_any(),
            None => {
                view! { <span class="marks">{square.marks.iter().map(mark).collect_view()}</span> }
                    .into_any()
            }
        }
    };
    view! {
        <button
            type="button"
            class=classes
            data-testid="cell"
            on:focus=move |_| input.focused.set(cell)
            data-cell=cell.0
            aria-label=label
            tabindex=move || if input.focused.get() == cell { 0 } else { -1 }
            on:click=move |_| input.click_cell(cell)
        >
            {content}
        </button>
    }
}
