use std::time::Duration;

use api::millionaire::{LADDER, Move, SECONDS_PER_QUESTION, Stage, View};
use icondata_lu::{LuListOrdered, LuMenu};
use leptos::prelude::*;

use super::{LOGO, dialogs::dialog, side};
use crate::{
    backend::{open_start_screen, play},
    screen::Live,
    sound::{self, Cue},
    state::say,
    widgets::{
        Answers, Button, Exit, LAST_SECONDS, Question, Ring, every, finale, focus, is_wordy,
        on_change, written,
    },
    words::{euros, t, word},
};

const BAR: Duration = Duration::from_millis(2400);

pub fn table(live: Live<View>) -> AnyView {
    let stage = live.part(|view| view.stage);
    let seconds = live.part(|view| view.seconds_left);
    let question = live.part(|view| view.shown.question.text.clone());
    make_sounds(stage, seconds);
    on_change(question, |_, question| say(question.clone()));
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
    let confirmation = |explanation: api::questions::Written| {
        request_animation_frame(|| focus("[data-testid=next]"));
        view! {
            <div class="note row between" data-testid="confirmed">
                <p class="grow">
                    <strong>{t!(millionaire_right)}</strong>
                    " "
                    <span class="written" translate="no">
                        {written(&explanation)}
                    </span>
                </p>
                <Button label=t!(millionaire_next) test="next" on_press=|| play(Move::Next) />
            </div>
        }
    };
    let shown = live.part(|view| view.shown.clone());
    let is_wordy = live.part(|view| is_wordy(&view.shown));
    let aided = Memo::new(move |_| live.game.with(|game| game.aided));
    let is_won = live.part(|view| view.stage == Stage::Won);
    let open = move |stage| untrack(|| dialog(live, stage));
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
                <img class="logo" src=LOGO alt="" />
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
                        <Ring seconds full=SECONDS_PER_QUESTION />
                    </Show>
                    <side::Advice live />
                    <div role="status">{move || explanation.get().map(confirmation)}</div>
                </div>
                <Question shown />
                <Answers
                    shown
                    removed=live.part(|view| view.removed.clone())
                    reveal=live.part(|view| view.reveal.clone())
                    on_answer=|response| play(Move::Answer(response))
                />
                <p class="hint">{live.part(|view| word(&view.credit))}</p>
            </div>
        </div>
        {exit.warning(t!(countdown_goes_on))}
        {move || Some(stage.get()).filter(|&stage| stage != Stage::Won).map(open)}
        {finale(is_won, Cue::Fanfare, move || open(Stage::Won).into_any())}
    }
    .into_any()
}

fn make_sounds(stage: Memo<Stage>, seconds: Memo<Option<u32>>) {
    on_change(stage, |_, stage| match stage {
        Stage::Asking | Stage::Won => {}
        Stage::Confirmed => sound::play(Cue::Win),
        Stage::Wrong | Stage::TimedOut => sound::play(Cue::Lose),
        Stage::Milestone => sound::play(Cue::LevelUp),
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
    every(BAR, play_bar);
}
