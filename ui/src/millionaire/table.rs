use std::time::Duration;

use api::millionaire::{LADDER, Move, SECONDS_PER_QUESTION, Stage, View};
use icondata_lu::{LuCheck, LuListOrdered, LuMenu, LuX};
use leptos::prelude::*;

use super::{LETTERS, dialogs::dialog, side};
use crate::{
    backend::{open_start_screen, play},
    screen::Live,
    sound::{self, Cue},
    state::say,
    widgets::{Button, Exit, Icon, is_repeat, on_change, on_key},
    words::{euros, reword, t},
};

/// A question and answers of more characters than this are set smaller.
const WORDY: usize = 260;
const LAST_SECONDS: u32 = 5;
const BAR: Duration = Duration::from_millis(2400);

pub fn table(live: Live<View>) -> AnyView {
    let stage = live.part(|view| view.stage);
    let seconds = live.part(|view| view.seconds_left);
    let question = live.part(|view| view.question.clone());
    make_sounds(stage, seconds);
    on_change(question, |_, question| say(question.clone()));
    on_key(move |event| {
        let key = event.key().to_uppercase();
        let place = LETTERS
            .iter()
            .position(|letter| *letter == key)
            .or(["1", "2", "3", "4"].iter().position(|digit| *digit == key));
        place
            .filter(|_| {
                stage.get_untracked() == Stage::Asking
                    && !event.repeat()
                    && !event.ctrl_key()
                    && !event.meta_key()
            })
            .map(|place| play(Move::Answer(place)))
            .is_some()
    });
    let exit = Exit::new(|()| open_start_screen());
    let unfolded = RwSignal::new(false);
    on_change(live.part(|view| view.used.len()), move |_, _| unfolded.set(false));
    let heading = live.part(|view| {
        let prize = euros(LADDER[view.step]);
        t!(millionaire_step, step = view.step + 1, steps = view.steps, prize = prize)
    });
    let explanation = live.part(|view| {
        view.reveal
            .as_ref()
            .filter(|_| view.stage == Stage::Confirmed)
            .map(|reveal| reveal.explanation.clone())
    });
    let confirmation = |explanation: String| {
        view! {
            <div class="note row between" data-testid="confirmed">
                <p class="grow">
                    <strong>{t!(millionaire_right)}</strong>
                    " "
                    <span translate="no">{explanation}</span>
                </p>
                <Button label=t!(millionaire_next) test="next" on_press=|| play(Move::Next) />
            </div>
        }
    };
    let is_wordy = live.part(|view| {
        let texts = view.answers.iter().flatten().chain([&view.question]);
        texts.map(|text| text.chars().count()).sum::<usize>() > WORDY
    });
    let aided = Memo::new(move |_| live.game.with(|game| game.aided));
    let points = live.part(|view| view.score);
    let score = move || {
        if aided.get() {
            t!(millionaire_score_aided, score = points.get())
        } else {
            t!(millionaire_score, score = points.get())
        }
    };
    view! {
        <div class="studio" class:unfolded=unfolded>
            <header class="game-header">
                <div class="who">
                    <h1 data-testid="score">{score}</h1>
                    <p class="muted" data-testid="step">
                        {heading}
                    </p>
                </div>
                <div class="row">
                    <Button
                        look="compact fold"
                        label=t!(millionaire_unfold)
                        icon=LuListOrdered
                        test="unfold"
                        pressed=unfolded
                        on_press=move || unfolded.update(|open| *open = !*open)
                    />
                    <Button
                        look="compact"
                        label=t!(millionaire_menu)
                        icon=LuMenu
                        test="restart"
                        on_press=move || exit.take(())
                    />
                </div>
            </header>
            <side::Side live />
            <div class="spotlight" class:wordy=is_wordy>
                <div class="advice">
                    <Show when=move || seconds.get().is_some()>
                        <Ring seconds />
                    </Show>
                    <side::Advice live />
                    <div role="status">{move || explanation.get().map(confirmation)}</div>
                </div>
                <div class="question">
                    <p class="muted" translate="no">
                        {live.part(|view| view.category.clone())}
                    </p>
                    <h2 dir="auto" translate="no" data-testid="question">
                        {question}
                    </h2>
                </div>
                <div class="answers">{(0..4).map(|place| answer(live, place)).collect_view()}</div>
                <p class="hint">{live.part(|view| reword(&view.credit))}</p>
            </div>
        </div>
        {exit.warning(t!(countdown_goes_on))}
        {move || stage.with(|&stage| untrack(|| dialog(live, stage)))}
    }
    .into_any()
}

fn make_sounds(stage: Memo<Stage>, seconds: Memo<Option<u32>>) {
    on_change(stage, |_, stage| match stage {
        Stage::Asking => {}
        Stage::Confirmed => sound::play(Cue::Win),
        Stage::Wrong | Stage::TimedOut => sound::play(Cue::Lose),
        Stage::Milestone => sound::play(Cue::LevelUp),
        Stage::Won => sound::play(Cue::Fanfare),
    });
    on_change(seconds, |_, seconds| match seconds {
        Some(10) => say(t!(millionaire_say_ten_seconds)),
        Some(..=LAST_SECONDS) => sound::play(Cue::Tick),
        _ => {}
    });
    let bar = std::cell::Cell::new(0_u8);
    let play_bar = move || {
        if stage.try_get_untracked() == Some(Stage::Asking) && !document().hidden() {
            sound::play(Cue::Music(bar.replace(bar.get().wrapping_add(1))));
        }
    };
    if let Ok(music) = set_interval_with_handle(play_bar, BAR) {
        on_cleanup(move || music.clear());
    }
}

#[component]
fn Ring(seconds: Memo<Option<u32>>) -> impl IntoView {
    let left = move || seconds.get().unwrap_or(0);
    view! {
        <div
            class="ring"
            class:urgent=move || left() <= LAST_SECONDS
            role="timer"
            aria-label=t!(millionaire_seconds_left)
        >
            <svg viewBox="0 0 40 40" aria-hidden="true">
                <circle class="track" cx="20" cy="20" r="17" />
                <circle
                    cx="20"
                    cy="20"
                    r="17"
                    pathLength=SECONDS_PER_QUESTION
                    stroke-dasharray=move || format!("{} {SECONDS_PER_QUESTION}", left())
                />
            </svg>
            <strong data-testid="seconds">{left}</strong>
        </div>
    }
}

fn answer(live: Live<View>, place: usize) -> impl IntoView {
    let choose = move |event| {
        if !is_repeat(&event) {
            play(Move::Answer(place))
        }
    };
    let text = live.part(move |view| view.answers[place].clone());
    // Right or wrong, once that is known and concerns this answer.
    let verdict = live.part(move |view| {
        view.reveal
            .as_ref()
            .filter(|reveal| reveal.right == place || reveal.chosen == Some(place))
            .map(|reveal| reveal.right == place)
    });
    view! {
        <button
            type="button"
            class="answer"
            class:right=move || verdict.get() == Some(true)
            class:wrong=move || verdict.get() == Some(false)
            data-testid="answer"
            disabled=move || text.with(Option::is_none)
            on:click=choose
        >
            <b translate="no">{LETTERS[place]}</b>
            <span dir="auto" translate="no">
                {text}
            </span>
            {move || {
                verdict.get().map(|right| view! { <Icon icon=if right { LuCheck } else { LuX } /> })
            }}
        </button>
    }
}
