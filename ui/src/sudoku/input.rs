//! Turns clicks and keys into moves: cell first, digit first, or by keyboard.

use api::{
    Cell,
    sudoku::{Move, View},
};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    backend::play,
    screen::Live,
    sound::{self, Cue},
    state::say,
    widgets::{arrow_step, focus, on_key, place_name},
    words::t,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Digit(u8),
    Eraser,
}

#[derive(Clone, Copy)]
pub struct Input {
    pub live: Live<View>,
    pub selected: RwSignal<Option<Cell>>,
    /// A tool that was chosen before any cell. It goes into each cell that is clicked.
    pub armed: RwSignal<Option<Tool>>,
    pub pencil: RwSignal<bool>,
    /// The cell that Tab leaves from and comes back to.
    pub focused: RwSignal<Cell>,
}

impl Input {
    pub fn new(live: Live<View>) -> Self {
        Self {
            live,
            selected: RwSignal::new(None),
            armed: RwSignal::new(None),
            pencil: RwSignal::new(false),
            focused: RwSignal::new(Cell(0)),
        }
    }

    /// Takes keys for as long as the calling component lives.
    pub fn listen(self) {
        on_key(move |event| untrack(|| self.key(event)).is_some());
    }

    /// The digit to highlight everywhere.
    pub fn chosen_digit(self) -> Option<u8> {
        match self.armed.get() {
            Some(Tool::Digit(digit)) => Some(digit),
            _ => self
                .selected
                .get()
                .and_then(|cell| self.live.table.with(|view| view.squares[cell.index()].digit)),
        }
    }

    pub fn click_cell(self, cell: Cell) {
        match self.armed.get() {
            Some(tool) => self.apply(tool, cell),
            None => self
                .selected
                .update(|selected| *selected = Some(cell).filter(|_| *selected != Some(cell))),
        }
    }

    pub fn click_tool(self, tool: Tool) {
        let is_given = |cell: &Cell| self.live.table.with(|view| view.squares[cell.index()].given);
        match self.selected.get().filter(|cell| !is_given(cell)) {
            Some(cell) => self.apply(tool, cell),
            None => {
                self.selected.set(None);
                self.armed.update(|armed| *armed = Some(tool).filter(|_| *armed != Some(tool)));
            }
        }
    }

    fn apply(self, tool: Tool, cell: Cell) {
        let place = place_name((cell.0 / 9, cell.0 % 9));
        let (action, heard) = match tool {
            Tool::Digit(digit) if self.pencil.get() => {
                (Move::Pencil(cell, digit), t!(sudoku_pencilled, digit = digit, place = place))
            }
            Tool::Digit(digit) => {
                (Move::Enter(cell, digit), t!(sudoku_entered, digit = digit, place = place))
            }
            Tool::Eraser => (Move::Erase(cell), t!(sudoku_erased, place = place)),
        };
        sound::play(if self.live.table.with(|view| view.squares[cell.index()].given) {
            Cue::Refuse
        } else {
            Cue::Tap
        });
        say(heard);
        play(action);
    }

    /// `None` if the key means nothing here.
    fn key(self, event: &KeyboardEvent) -> Option<()> {
        let key = event.key().to_lowercase();
        if event.ctrl_key() || event.meta_key() {
            let action = match key.as_str() {
                "z" if !event.shift_key() => Move::Undo,
                "z" | "y" => Move::Redo,
                _ => return None,
            };
            play(action);
            return Some(());
        }
        // By position too: the number pad without Num Lock, and layouts whose digits need Shift.
        let code = event.code();
        let digit = key
            .parse::<u8>()
            .ok()
            .or_else(|| code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?.parse().ok());
        match (digit, key.as_str()) {
            (Some(digit @ 1..=9), _) => self.click_tool_by_key(Tool::Digit(digit)),
            (Some(_), _) | (_, "delete" | "backspace") => self.click_tool_by_key(Tool::Eraser),
            (_, "p" | "n") => self.toggle_pencil(),
            (_, "h") => play(Move::Hint),
            (_, "escape") => {
                self.selected.set(None);
                self.armed.set(None);
            }
            _ => {
                let next = arrow_step(&event.key(), self.selected.get().unwrap_or(Cell(0)), 9)?;
                let cell = if self.selected.get().is_some() { next } else { self.focused.get() };
                self.armed.set(None);
                self.selected.set(Some(cell));
                focus(&format!(".cell[data-cell='{}']", cell.0));
            }
        }
        Some(())
    }

    fn click_tool_by_key(self, tool: Tool) {
        self.selected.get().map_or_else(|| self.click_tool(tool), |cell| self.apply(tool, cell));
    }

    pub fn toggle_pencil(self) {
        self.pencil.update(|pencil| *pencil = !*pencil);
        say(if self.pencil.get() { t!(sudoku_pencil_on) } else { t!(sudoku_pencil_off) });
    }
}
