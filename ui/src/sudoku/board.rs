use api::{
    Cell,
    sudoku::{Digits, HintStage, Square, View},
};
use leptos::prelude::*;

use super::input::{Input, Mode, Tool};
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
    let armed = move || match (input.armed.get()?, input.mode.get()) {
        (Tool::Digit(digit), mode) if mode != Mode::Colour => Some(format!("'{digit}'")),
        _ => None,
    };
    let single = Memo::new(move |_| input.single());
    let across = Memo::new(move |_| size.get().0);
    view! {
        <div class="stage">
            <div
                class="area sudoku"
                dir="ltr"
                node_ref=board
                style=("--across", move || format!("{}px", across.get()))
                style=("--side", input.size.side().to_string())
                style=("--armed", armed)
                class:solved=input.live.over()
                class:hinting=hinting
                class:armed=move || input.armed.get().is_some()
                on:pointerdown=move |event| input.press(&event)
                on:pointermove=move |event| input.drag(&event)
                role="group"
                aria-label=t!(sudoku_board)
            >
                {input.size.cells().map(|cell| square(input, chosen, single, cell)).collect_view()}
            </div>
        </div>
    }
}

/// What a screen reader says of a cell.
fn describe(
    Square { digit, given, marks, conflict, centre, colour }: Square,
    cell: Cell,
) -> String {
    let place = place_name((cell.0 / 9, cell.0 % 9));
    let described = match digit {
        Some(digit) => match (given, conflict) {
            (false, false) => t!(sudoku_cell_entered, digit = digit, place = place),
            (false, true) => t!(sudoku_cell_entered_conflict, digit = digit, place = place),
            (true, false) => t!(sudoku_cell_given, digit = digit, place = place),
            (true, true) => t!(sudoku_cell_given_conflict, digit = digit, place = place),
        },
        None if marks.with(centre).count() > 0 => {
            // As they are shown: the centre's stand together.
            let centre = centre.iter().map(|mark| mark.to_string()).reduce(|all, next| all + &next);
            let marks: Vec<_> = marks.iter().map(|mark| mark.to_string()).chain(centre).collect();
            t!(sudoku_cell_marks, marks = marks.join(" "), place = place)
        }
        None => t!(sudoku_cell_empty, place = place),
    };
    colour.map_or(described.clone(), |number| {
        t!(sudoku_cell_coloured, number = number, cell = described)
    })
}

fn square(
    input: Input,
    chosen: Memo<Option<u8>>,
    single: Memo<Option<Cell>>,
    cell: Cell,
) -> impl IntoView {
    let look = input.live.part(move |view| look(view, cell));
    let classes = move || {
        let Look { square, in_area, wrong, .. } = look.get();
        let (rows, columns) = input.size.box_size();
        let ends = |line: u8, length: u8| {
            (line + 1).is_multiple_of(length) && line + 1 < input.size.side()
        };
        let flags = [
            ("cell", true),
            ("given", square.given),
            ("peer", single.get().is_some_and(|selected| input.size.sees(selected, cell))),
            ("box-right", ends(cell.0 % 9, columns)),
            ("box-bottom", ends(cell.0 / 9, rows)),
            ("same", square.digit.is_some() && square.digit == chosen.get()),
            ("selected", input.selected.get().has(cell)),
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
                let centre: String = square.centre.iter().map(|digit| digit.to_string()).collect();
                let count = square.centre.count();
                let is_ringed = count > 0;
                let centre = is_ringed.then(|| {
                    view! {
                        <span class="centre" style=("--count", count.to_string())>
                            {centre}
                        </span>
                    }
                });
                view! {
                    <span class="marks" class:ringed=is_ringed>
                        {square.marks.iter().map(mark).collect_view()}
                    </span>
                    {centre}
                }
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
            data-colour=move || look.get().square.colour
            aria-label=label
            tabindex=move || if input.focused.get() == cell { 0 } else { -1 }
            on:click=move |event| input.click_cell(cell, &event)
        >
            {content}
        </button>
    }
}
