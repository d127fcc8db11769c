use api::millionaire::{LADDER, Mode, Move, Stage, View};
use leptos::prelude::*;

use super::LOGO;
use crate::{
    backend::{open_start_screen, play, start},
    screen::Live,
    widgets::{Button, Dialog, OutcomePanel, key_letters, with_answer, written},
    words::{euros, rich, t},
};

pub fn dialog(live: Live<View>, stage: Stage) -> Option<AnyView> {
    let View { spec, step, score, shown, reveal, .. } = live.position.get();
    let (mode, reveal) = (spec.mode, reveal?);
    let prize = euros(LADDER[step]);
    let score = rich!(millionaire_your_score, count = score);
    let score = view! { <p data-testid="dialog-score">{score}</p> };
    let unranked = if mode == Mode::Ranked {
        t!(millionaire_points_begin)
    } else {
        t!(millionaire_practice_unranked)
    };
    let standing = match (mode, live.game.with(|game| game.aided)) {
        (Mode::Ranked, false) => t!(millionaire_points_safe),
        (Mode::Ranked, true) => t!(millionaire_points_aided),
        _ => unranked.clone(),
    };
    let ending = move |leave: String| {
        view! {
            <OutcomePanel game=live.game unranked />
            <div class="actions">
                <Button label=leave test="quit" on_press=open_start_screen />
                <Button
                    look="primary"
                    label=t!(millionaire_play_again)
                    test="again"
                    on_press=move || start(spec.clone())
                />
            </div>
        }
    };
    Some(match stage {
        Stage::Asking | Stage::Confirmed => return None,
        // Closing saves: going on would start a countdown that the player did not ask for.
        Stage::Milestone => view! {
            <Dialog
                title=t!(millionaire_milestone_title, prize = prize)
                look="verdict"
                art=LOGO
                test="milestone"
                on_close=open_start_screen
            >
                {score}
                <p class="muted">{standing} " " {t!(millionaire_go_on_or_save)}</p>
                <div class="actions">
                    <Button label=t!(millionaire_save) test="save" on_press=open_start_screen />
                    <Button
                        look="primary"
                        label=t!(millionaire_continue)
                        test="continue"
                        on_press=|| play(Move::Continue)
                    />
                </div>
            </Dialog>
        }
        .into_any(),
        Stage::Won => view! {
            <Dialog
                title=t!(millionaire_victory_title, prize = prize)
                look="verdict"
                art=LOGO
                test="victory"
                on_close=open_start_screen
            >
                {score}
                {ending(t!(millionaire_quit))}
            </Dialog>
        }
        .into_any(),
        Stage::Wrong | Stage::TimedOut => {
            let title = if stage == Stage::Wrong {
                t!(millionaire_wrong_title)
            } else {
                t!(millionaire_timed_out_title)
            };
            let answer = &reveal.answer;
            let right = if shown.input == api::questions::Input::One && answer.spans.is_empty() {
                rich!(
                    millionaire_right_answer,
                    letter = key_letters(&reveal),
                    answer = &answer.text
                )
            } else {
                with_answer(answer, |answer| t!(lesson_wrong, answer = answer))
            };
            view! {
                <Dialog title look="verdict shake" test="lose-modal" on_close=open_start_screen>
                    <div class="note">
                        <p data-testid="right-answer">{right}</p>
                        <p class="muted written" translate="no">
                            {written(&reveal.explanation)}
                        </p>
                    </div>
                    {score}
                    {ending(t!(millionaire_menu))}
                </Dialog>
            }
            .into_any()
        }
    })
}
