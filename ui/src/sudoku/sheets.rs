//! Sudoku on paper.

use api::{
    Printout,
    commands::Printouts,
    sudoku::{Level, Printed, Size, Spec},
};
use icondata_lu::LuPrinter;
use leptos::prelude::*;

use crate::{
    widgets::{Button, Checkbox, Choices, Dialog, Printer, Select},
    words::{t, word},
};

const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
const PAGES: [usize; 4] = [1, 2, 5, 10];
const SOLUTIONS_A_PAGE: usize = 6;

#[derive(Clone, Copy)]
struct Wish {
    kind: (Size, Option<Level>),
    per_page: usize,
    with_solutions: bool,
}

#[component]
pub fn PrintButton() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let wish = Wish { kind: (Size::Nine, Some(Level::Easy)), per_page: 4, with_solutions: true };
    let (wish, pages) = (RwSignal::new(wish), RwSignal::new(1));
    view! {
        <Button
            label=t!(paper_sudokus)
            icon=LuPrinter
            test="print-sheets"
            on_press=move || is_open.set(true)
        />
        <Show when=move || is_open.get()>
            <Form wish pages on_close=move || is_open.set(false) />
        </Show>
    }
}

fn kinds() -> Vec<(Size, Option<Level>)> {
    let small = Size::SMALL.into_iter().map(|size| (size, None));
    small.chain(Level::ALL.map(|level| (Size::Nine, Some(level)))).collect()
}

#[component]
fn Form(
    wish: RwSignal<Wish>,
    pages: RwSignal<usize>,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let printer = Printer::new();
    let print = move || {
        let wish = wish.get();
        let ((size, level), count) = (wish.kind, wish.per_page * pages.get());
        let spec = level.map_or(Spec::Small(size), Spec::Level).into();
        printer.print(Printouts { spec, count }, move |all| sheets(wish, &all));
    };
    let titles: Vec<_> =
        kinds().into_iter().map(|(size, level)| word(&size.title(level))).collect();
    let kind = move || kinds().iter().position(|&kind| kind == wish.get().kind).unwrap_or(0);
    let numbers =
        |all: [usize; 4]| all.map(|count| (count, count.to_string(), count.to_string())).to_vec();
    view! {
        <Dialog title=t!(paper_sudokus_title) test="print-dialog" on_close>
            <Select
                label=t!(puzzle_difficulty)
                test="print-level"
                options=titles
                value=Signal::derive(kind)
                on_choose=move |index: usize| wish.update(|wish| wish.kind = kinds()[index])
            />
            <Choices
                label=t!(paper_per_page)
                test="per-page"
                options=numbers(PER_PAGE)
                value=Signal::derive(move || Some(wish.get().per_page))
                on_choose=move |count| wish.update(|wish| wish.per_page = count)
            />
            <Choices
                label=t!(paper_pages)
                test="pages"
                options=numbers(PAGES)
                value=Signal::derive(move || Some(pages.get()))
                on_choose=move |count| pages.set(count)
            />
            <Checkbox
                label=t!(paper_with_solutions)
                test="with-solutions"
                checked=Signal::derive(move || wish.get().with_solutions)
                on_toggle=move |on| wish.update(|wish| wish.with_solutions = on)
            />
            <Button
                look="primary"
                label=t!(paper_print)
                icon=LuPrinter
                test="print"
                once=true
                disabled=printer.is_busy
                on_press=print
            />
        </Dialog>
    }
}

fn sheets(
    Wish { kind: (size, level), per_page, with_solutions }: Wish,
    all: &[Printout],
) -> AnyView {
    let grids = all.iter().filter_map(|printout| match printout {
        Printout::Grid(grid) => Some(grid),
        _ => None,
    });
    let numbered: Vec<_> = (1_usize..).zip(grids).collect();
    let pages = |per_page: usize, are_solved: bool| {
        let figure = |&(number, printed): &(usize, &Printed)| {
            let caption = match are_solved {
                true => t!(paper_solution, number = number),
                false => t!(paper_sudoku, number = number, title = size.title(level)),
            };
            view! {
                <figure>
                    <figcaption>{caption}</figcaption>
                    {grid(size, printed, are_solved)}
                </figure>
            }
        };
        let page = |page: &[_]| {
            let figures = page.iter().map(figure).collect_view();
            view! {
                <section class="sheet" data-per-page=per_page>
                    {figures}
                </section>
            }
        };
        numbered.chunks(per_page).map(page).collect_view()
    };
    (pages(per_page, false), with_solutions.then(|| pages(SOLUTIONS_A_PAGE, true))).into_any()
}

/// Ten units to a cell.
fn grid(size: Size, Printed { givens, solution }: &Printed, is_solved: bool) -> AnyView {
    let (side, (rows, columns)) = (u32::from(size.side()) * 10, size.box_size());
    let lines = |across: u8, down: u8| {
        let every = |step: u8| (0..=side).step_by(usize::from(step) * 10);
        let level = every(across).map(|y| format!("M0 {y}h{side}"));
        level.chain(every(down).map(|x| format!("M{x} 0v{side}"))).collect::<String>()
    };
    let digit = |cell: api::Cell| {
        let at = |text: &str| text.chars().nth(cell.index()).filter(char::is_ascii_digit);
        let digit = at(if is_solved { solution } else { givens })?;
        let class = at(givens).map(|_| "given");
        Some(view! {
            <text class=class x=cell.0 % 9 * 10 + 5 y=cell.0 / 9 * 10 + 7>
                {digit}
            </text>
        })
    };
    view! {
        <svg class="printed-sudoku" viewBox=format!("-1 -1 {0} {0}", side + 2)>
            <path d=lines(1, 1) />
            <path class="boxes" d=lines(rows, columns) />
            {size.cells().filter_map(digit).collect_view()}
        </svg>
    }
    .into_any()
}
