//! Turns clicks, drags and keys into moves: cells first, digit first, or by keyboard.

use api::{
    Cell,
    sudoku::{Cells, Ink, Move, Size, View},
};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::text::{Part, copy};
use crate::{
    backend::play,
    screen::Live,
    sound::{self, Cue},
    state::say,
    widgets::{arrow_step, focus, is_repeat, on_key, place_name, shortcut},
    words::t,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Digit(u8),
    Eraser,
}

/// What a digit key writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Digit,
    Corner,
    Centre,
    Colour,
}

#[derive(Clone, Copy)]
pub struct Input {
    pub live: Live<View>,
    pub size: Size,
    pub selected: RwSignal<Cells>,
    /// A tool that was chosen before any cell. It goes into each cell that is clicked.
    pub armed: RwSignal<Option<Tool>>,
    pub mode: RwSignal<Mode>,
    /// The cell that Tab and the arrows leave from.
    pub focused: RwSignal<Cell>,
    /// The cell that the pressed pointer was last on, and whether it has left its first.
    pressed: StoredValue<Option<(Cell, bool)>>,
    clicked: StoredValue<Option<Cell>>,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];

    pub fn label(self) -> String {
        match self {
            Self::Digit => t!(sudoku_digits),
            Self::Corner => t!(sudoku_pencil),
            Self::Centre => t!(sudoku_centre),
            Self::Colour => t!(sudoku_colours),
        }
    }
}

fn adds(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    under.closest(".cell").ok()??.get_attribute("data-cell")?.parse().ok().map(Cell)
}

/// The cells along a straight line, as a quick pointer is not reported on each.
fn way(Cell(from): Cell, Cell(to): Cell) -> impl Iterator<Item = Cell> {
    let steps = (from / 9).abs_diff(to / 9).max((from % 9).abs_diff(to % 9)).max(1);
    (0..=steps).map(move |step| {
        let between = |from: u8, to: u8| (from * (steps - step) + to * step + steps / 2) / steps;
        Cell(between(from / 9, to / 9) * 9 + between(from % 9, to % 9))
    })
}

impl Input {
    pub fn new(live: Live<View>) -> Self {
        Self {
            live,
            size: live.position.with_untracked(|view| view.size),
            selected: RwSignal::default(),
            armed: RwSignal::new(None),
            mode: RwSignal::new(Mode::Digit),
            focused: RwSignal::new(Cell(0)),
            pressed: StoredValue::new(None),
            clicked: StoredValue::new(None),
        }
    }

    /// Takes keys for as long as the calling component lives.
    pub fn listen(self) {
        on_key(move |event| untrack(|| self.key(event)).is_some());
    }

    /// The selected cell, if there is just one.
    pub fn single(self) -> Option<Cell> {
        let mut cells = self.selected.get().iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The digit to highlight everywhere.
    pub fn chosen_digit(self) -> Option<u8> {
        match self.armed.get() {
            Some(Tool::Digit(digit)) => Some(digit).filter(|_| self.mode.get() != Mode::Colour),
            _ => self
                .single()
                .and_then(|cell| self.live.position.with(|view| view.squares[cell.index()].digit)),
        }
    }

    pub fn press(self, event: &PointerEvent) {
        self.pressed.set_value(cell_under(event).map(|cell| (cell, false)));
    }

    pub fn drag(self, event: &PointerEvent) {
        let Some((last, has_left)) = self.pressed.get_value() else { return };
        let is_dragging = event.buttons() == 1 && self.armed.get().is_none();
        if let Some(cell) = cell_under(event).filter(|&cell| is_dragging && cell != last) {
            let kept = if has_left || adds(event) { self.selected.get() } else { Cells::default() };
            self.pressed.set_value(Some((cell, true)));
            self.selected.set(way(last, cell).fold(kept, |cells, cell| cells.with(cell, true)));
        }
    }

    pub fn click_cell(self, cell: Cell, event: &MouseEvent) {
        let ends_a_drag = event.detail() > 0 && matches!(self.pressed.get_value(), Some((_, true)));
        let alone = Cells::default().with(cell, true);
        match self.armed.get() {
            _ if ends_a_drag || self.is_clicked_again(cell, event) => {}
            _ if adds(event) => {
                self.select(self.selected.get().with(cell, !self.selected.get().has(cell)))
            }
            Some(tool) => self.apply(tool, alone),
            None => self.select(alone.with(cell, self.selected.get() != alone)),
        }
    }

    fn is_clicked_again(self, cell: Cell, click: &MouseEvent) -> bool {
        let before = self.clicked.try_update_value(|clicked| clicked.replace(cell)).flatten();
        is_repeat(click) && before == Some(cell)
    }

    pub fn click_tool(self, tool: Tool) {
        if self.can_write(self.selected.get()) {
            return self.apply(tool, self.selected.get());
        }
        self.selected.set(Cells::default());
        self.armed.update(|armed| *armed = Some(tool).filter(|_| *armed != Some(tool)));
    }

    /// Choosing the mode that is on goes back to digits.
    pub fn switch(self, mode: Mode) {
        self.mode.update(|current| *current = if *current == mode { Mode::Digit } else { mode });
    }

    fn select(self, cells: Cells) {
        self.armed.set(None);
        self.selected.set(cells);
        if let count @ 2.. = cells.iter().count() {
            say(t!(sudoku_cells, count = count));
        }
    }

    fn can_write(self, cells: Cells) -> bool {
        let is_given =
            |cell: Cell| self.live.position.with(|view| view.squares[cell.index()].given);
        cells.iter().any(|cell| self.mode.get() == Mode::Colour || !is_given(cell))
    }

    fn apply(self, tool: Tool, cells: Cells) {
        let place = match cells.iter().collect::<Vec<_>>()[..] {
            [Cell(cell)] => place_name((cell / 9, cell % 9)),
            ref all => t!(sudoku_cells, count = all.len()),
        };
        let (ink, heard) = match (tool, self.mode.get()) {
            (Tool::Eraser, _) => (Ink::Eraser, t!(sudoku_erased, place = place)),
            (Tool::Digit(digit), Mode::Digit) => {
                (Ink::Digit(digit), t!(sudoku_entered, digit = digit, place = place))
            }
            (Tool::Digit(digit), Mode::Colour) => {
                (Ink::Colour(digit), t!(sudoku_cell_coloured, number = digit, cell = place))
            }
            (Tool::Digit(digit), mode) => {
                let ink = if mode == Mode::Corner { Ink::Corner } else { Ink::Centre };
                (ink(digit), t!(sudoku_pencilled, digit = digit, place = place))
            }
        };
        sound::play(if self.can_write(cells) { Cue::Tap } else { Cue::Refuse });
        say(heard);
        play(Move::Write(cells, ink));
    }

    /// `None` if the key means nothing here.
    fn key(self, event: &KeyboardEvent) -> Option<()> {
        let (key, has_control) = (shortcut(event), event.ctrl_key() || event.meta_key());
        // The number pad writes digits without Num Lock too.
        let digit = event.code().strip_prefix("Numpad").unwrap_or(&key).parse::<u8>().ok();
        match (digit, key.as_str()) {
            (_, "z") if has_control && !event.shift_key() => play(Move::Undo),
            (_, "z" | "y") if has_control => play(Move::Redo),
            (_, "a") if has_control => self.select(self.size.cells().collect()),
            (_, "c") if has_control && event.shift_key() => copy(self.live, Part::Puzzle),
            (_, "c") if has_control => copy(self.live, Part::Position),
            _ if has_control => self.walk(event)?,
            (Some(0), _) | (_, "delete" | "backspace") => self.use_by_key(Tool::Eraser),
            (Some(digit), _) if digit <= self.size.side() => self.use_by_key(Tool::Digit(digit)),
            (Some(_), _) => {}
            (_, "p" | "n") => self.switch(Mode::Corner),
            (_, "m") => self.switch(Mode::Centre),
            (_, "c") => self.switch(Mode::Colour),
            (_, "+") => self.mode.update(|mode| *mode = Mode::ALL[(*mode as usize + 1) % 4]),
            (_, "h") => play(Move::Hint),
            (_, "escape") => self.select(Cells::default()),
            _ => self.walk(event)?,
        }
        Some(())
    }

    /// With Shift or Ctrl, an arrow adds to the selection.
    fn walk(self, event: &KeyboardEvent) -> Option<()> {
        let (side, Cell(from)) = (self.size.side(), self.single().unwrap_or(self.focused.get()));
        let Cell(next) = arrow_step(&event.key(), Cell(from / 9 * side + from % 9), side)?;
        let is_first = self.selected.get() == Cells::default();
        let cell = Cell(if is_first { from } else { next / side * 9 + next % side });
        let adds = event.shift_key() || event.ctrl_key() || event.meta_key();
        self.select(if adds { self.selected.get() } else { Cells::default() }.with(cell, true));
        self.focused.set(cell);
        focus(&format!(".cell[data-cell='{}']", cell.0));
        Some(())
    }

    fn use_by_key(self, tool: Tool) {
        match self.selected.get() {
            cells if cells == Cells::default() => self.click_tool(tool),
            cells => self.apply(tool, cells),
        }
    }
}
