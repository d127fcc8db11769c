//! One of each widget, for every game.

mod asking;
mod button;
mod confetti;
mod countdown;
mod dialog;
mod drag;
mod field;
mod finale;
mod game_header;
mod gift;
mod keys;
mod lesson_options;
mod lifetime;
mod paper;
mod passing;
mod photo_picker;
mod plot;

mod rank_table;
mod reframe;
mod shelf;
mod size;
mod standings;
mod start_card;
mod taking_away;
mod toasts;

pub use asking::{
    Answers, LAST_SECONDS, Question, Ring, answer_body, credit, instruction, is_wordy, key_letters,
    verdict_on, with_answer, written,
};
pub use button::{Button, ConfirmButton, Icon, LinkButton, RouteLink, SoundButton};
pub use confetti::confetti;
pub use countdown::{CountdownWarning, Exit, LeaveQuestion};
pub use dialog::{Deleting, Dialog};
pub use drag::{Drag, Release};
pub use field::{Checkbox, Choices, Field, NameForm, Problem, Select};
pub use finale::finale;
pub use game_header::{GameHeader, PauseCover};
pub use gift::{Sizes, link_advice};
pub use keys::{arrow_step, focus, on_key, shortcut, spare_compositions};
use leptos::prelude::*;
pub use lesson_options::{EnglishQuestionsNote, LessonOptions};
pub use lifetime::{every, on_window};
pub use paper::{Paper, Printer};
pub use photo_picker::{
    AlwaysConvert, PhotoArea, PictureShelf, offered_photo, when_photo_is_ready,
};
pub use plot::plot;
pub use rank_table::{OutcomePanel, RankTable, repeat_note};
pub use shelf::{FullShelf, Shelf};
pub use size::size_of;
pub use standings::{builders, named, standings};
pub use start_card::StartCard;
pub use taking_away::{copy_text, download};
pub use toasts::Announcements;

use crate::words::t;

/// Runs `react` with the old and the new value whenever `value` changes, and not at first.
pub fn on_change<T: Clone + PartialEq + Send + Sync + 'static>(
    value: Memo<T>,
    react: impl Fn(&T, &T) + 'static,
) {
    let mut before = value.get_untracked();
    Effect::new(move || {
        let now = value.get();
        if now != before {
            untrack(|| react(&before, &now));
            before = now;
        }
    });
}

/// Says why there is nothing to show.
pub fn empty(text: String) -> AnyView {
    view! { <p class="empty">{text}</p> }.into_any()
}

pub fn portrait(character: api::rabbit::Character) -> String {
    format!("/art/rabbit/{}.svg", character.slug())
}

/// "row 2, column 3".
pub fn place_name((row, column): (u8, u8)) -> String {
    t!(widgets_place, row = row + 1, column = column + 1)
}

/// The second click of a double click lands on whatever the first brought up, and means nothing
/// there.
pub fn is_repeat(click: &web_sys::MouseEvent) -> bool {
    click.detail() > 1
}
