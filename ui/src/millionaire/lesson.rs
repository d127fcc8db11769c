//! A lesson: its table and its end.

use api::{
    lesson::{Move, View},
    questions::Reveal,
};
use icondata_lu::LuMenu;
use leptos::prelude::*;

use crate::{
    backend::{open_start_screen, play, start},
    screen::Live,
    sound::{self, Cue},
    state::say,
    widgets::{
        Answers, Button, Dialog, GameHeader, PauseCover, Question, Ring, credit, focus, is_wordy,
        on_change, verdict_on, written,
    },
    words::{t, word},
};

pub fn table(live: Live<View>) -> AnyView {
    let full = live.position.with_untracked(|view| view.spec.selection.seconds);
    let shown = live.part(|view| view.shown.clone());
    let seconds = live.part(|view| view.seconds_left);
    let question = live.part(|view| view.shown.question.text.clone());
    let reveal = live.part(|view| view.reveal.clone());
    let step = live.part(|view| match view.is_review {
        true => t!(lesson_review_step, step = view.step + 1, steps = view.round),
        false => t!(shelf_question, step = view.step + 1, steps = view.round),
    });
    let over = live.over();
    on_change(step, move |_, step| say(format!("{step}. {}", question.get())));
    on_change(over, |_, _| sound::play(Cue::Fanfare));
    on_change(reveal, |_, reveal| {
        if let Some(reveal) = reveal {
            sound::play(if reveal.mark.is_missed() { Cue::Refuse } else { Cue::Place });
            request_animation_frame(|| focus("[data-testid=next]"));
        }
    });
    let verdict = move |reveal: Reveal| {
        let verdict = verdict_on(&reveal);
        view! {
            <div class="note row between" data-testid="verdict">
                <p class="grow">
                    <strong>{verdict}</strong>
                    " "
                    <span class="written" dir="auto" translate="no">
                        {written(&reveal.explanation)}
                    </span>
                </p>
                <Button
                    look="primary"
                    label=t!(millionaire_next)
                    test="next"
                    on_press=|| play(Move::Next)
                />
            </div>
        }
    };
    let is_wordy = live.part(|view| is_wordy(&view.shown));
    let detail =
        Signal::derive(move || t!(widgets_detail, title = t!(mode_lesson), progress = step.get()));
    let can_pause = Signal::derive(move || seconds.get().is_some());
    view! {
        <div class="lesson">
            <GameHeader game=live.game detail can_pause restart=(t!(millionaire_menu), LuMenu) />
            <PauseCover paused=live.paused()>
                <div class="spotlight" class:wordy=is_wordy>
                    <div class="advice">
                        <Show when=move || seconds.get().is_some()>
                            <Ring seconds full=full.unwrap_or(1).into() />
                        </Show>
                        <div role="status">{move || reveal.get().map(verdict)}</div>
                    </div>
                    <Question shown />
                    <Answers shown reveal on_answer=|response| play(Move::Answer(response)) />
                    <p class="hint">{live.part(|view| word(&view.credit))}</p>
                </div>
            </PauseCover>
        </div>
        {move || over.get().then(|| end(live.position.get_untracked()))}
    }
    .into_any()
}

fn end(
    View { spec, total, credit_at_first, right_at_first, right_in_review, .. }: View,
) -> impl IntoView {
    let missed = total - right_at_first;
    let review = (missed > 0).then(|| t!(lesson_reviewed, right = right_in_review, count = missed));
    let score =
        (total > 0).then(|| t!(lesson_score, right = credit(credit_at_first), count = total));
    // What was practised today is not due again.
    let spec = api::lesson::Spec { is_practice: false, ..spec };
    let review = review.map(|text| view! { <p class="muted">{text}</p> });
    view! {
        <Dialog
            title=t!(lesson_done)
            look="verdict"
            test="lesson-result"
            on_close=open_start_screen
        >
            <p class="lesson-score" data-testid="lesson-score">
                {score}
            </p>
            {review}
            <div class="actions">
                <Button label=t!(millionaire_menu) test="quit" on_press=open_start_screen />
                <Button
                    look="primary"
                    label=t!(millionaire_play_again)
                    test="again"
                    on_press=move || start(spec.clone())
                />
            </div>
        </Dialog>
    }
}
