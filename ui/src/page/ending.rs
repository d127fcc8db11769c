//! The inside of a gift's card, and the code that a pupil hands in.

use api::{clock, long_clock, page::PageView};
use icondata_lu::{LuCopy, LuDownload, LuPartyPopper, LuRotateCcw};
use leptos::prelude::*;

use crate::{
    backend::open_start_screen,
    pictures::picture_url,
    sound::{self, Cue},
    state::{done, player_name, say},
    widgets::{Button, Icon, confetti, copy_text, credit, download},
    words::t,
};

fn again() -> impl IntoView {
    view! {
        <Button
            look="quiet"
            label=t!(page_start_again)
            icon=LuRotateCcw
            test="again"
            once=true
            on_press=open_start_screen
        />
    }
}

pub fn unwrapped(PageView { picture, .. }: PageView, message: String, seconds: u32) -> AnyView {
    let time = if seconds < 3600 { clock(seconds) } else { long_clock(seconds) };
    sound::play(Cue::Win);
    say(format!("{} {message}", t!(young_well_done)));
    let art = match picture {
        Some(picture) => {
            let source = picture_url(picture.whole_path());
            view! { <img alt=t!(gift_picture) data-testid="whole-picture" src=source /> }.into_any()
        }
        None => view! { <Icon icon=LuPartyPopper /> }.into_any(),
    };
    view! {
        <section class="card greeting opened" data-testid="finale">
            <div class="front">{art}</div>
            <h1>{t!(young_well_done)}</h1>
            <p class="message" dir="auto" translate="no" data-testid="message">
                {message}
            </p>
            <p class="muted">{t!(room_race_time, time = time)}</p>
            {again()}
        </section>
        {confetti()}
    }
    .into_any()
}

pub fn hand_in(
    PageView { heading, .. }: PageView,
    earned: u32,
    out_of: usize,
    code: String,
) -> AnyView {
    let score = (out_of > 0).then(|| t!(lesson_score, right = credit(earned), count = out_of));
    sound::play(Cue::Fanfare);
    say(format!("{} {}", t!(lesson_done), t!(homework_hand_in)));
    let (name, code) = (player_name(), StoredValue::new(code));
    let file = format!("{heading} - {name}.txt");
    let copy = move || {
        if copy_text(&code.read_value()) {
            done(t!(homework_copied));
        }
    };
    let save = move || download(&file, &code.read_value());
    view! {
        <section class="card greeting" data-testid="finale">
            <h1>{t!(lesson_done)}</h1>
            <p class="muted" dir="auto" translate="no">
                {name}
            </p>
            <p class="lesson-score" data-testid="lesson-score">
                {score}
            </p>
            <p>{t!(homework_hand_in)}</p>
            <p class="result-code" dir="ltr" translate="no" data-testid="result-code">
                {code.get_value()}
            </p>
            <div class="actions">
                <Button
                    label=t!(homework_save_code)
                    icon=LuDownload
                    test="save-code"
                    on_press=save
                />
                <Button
                    look="primary"
                    label=t!(homework_copy)
                    icon=LuCopy
                    test="copy-code"
                    on_press=copy
                />
            </div>
            {again()}
        </section>
    }
    .into_any()
}
