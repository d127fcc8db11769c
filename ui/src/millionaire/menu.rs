use api::{
    GameKind, SetId, Spec,
    commands::{LogOut, QuestionSets, RemoveQuestionSet},
    lesson,
    millionaire::{self, FEWEST_RANKED, LADDER, Mode, SECONDS_PER_QUESTION},
    questions::{Selection, SetEntry},
};
use icondata_lu::*;
use leptos::prelude::*;

use super::LOGO;
use crate::{
    backend::{self, close_start_screen, query, send},
    questions::{self, Sources},
    state::{Panel, last_choice, open, peek, select},
    venue::is_window,
    widgets::{
        Button, Choices, ConfirmButton, CountdownWarning, EnglishQuestionsNote, Icon,
        LessonOptions, RouteLink, Select, SoundButton, StartCard, on_change,
    },
    words::{t, word},
};

/// What the menu offers as modes.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Ladder(Mode),
    Lesson,
    /// A lesson of the questions that were missed before.
    Missed,
}

const RANKED: Way = Way::Ladder(Mode::Ranked);

pub fn menu() -> AnyView {
    let library = select(|view| view.library);
    let reply = query(move || library.with(|_| Some(QuestionSets {})));
    let sets = Memo::new(move |_| reply.get().and_then(Result::ok).unwrap_or_default());
    let mode = RwSignal::new(RANKED);
    let chosen_id = RwSignal::new(None::<SetId>);
    let lesson = RwSignal::new(Selection::default());
    // The editor's Play leads here while there is no player yet.
    let wanted =
        StoredValue::new(crate::state::page().set_to_play.try_update(Option::take).flatten());
    let is_changed = RwSignal::new(false);
    let recall = move || {
        let last =
            peek(|view| view.player.as_ref()?.choices.last_on(GameKind::Millionaire).cloned());
        let (way, set) = match last {
            _ if wanted.read_value().is_some() => (Way::Lesson, wanted.get_value()),
            Some(Spec::Millionaire(spec)) => (Way::Ladder(spec.mode), spec.set),
            Some(Spec::Lesson(spec)) => (Way::Lesson, spec.set),
            _ => (RANKED, None),
        };
        mode.set(way);
        chosen_id.set(set);
        lesson
            .set(peek(last_choice::<lesson::Spec>).map(|spec| spec.selection).unwrap_or_default());
    };
    recall();
    on_change(
        select(|view| view.player.as_ref().map(|player| player.name.clone())),
        move |_, _| recall(),
    );
    let position = Memo::new(move |_| {
        sets.with(|sets| sets.iter().position(|set| Some(&set.id) == chosen_id.get().as_ref()))
    });
    let chosen = Memo::new(move |_| {
        position.get().and_then(|index| sets.with(|sets| sets.get(index).cloned()))
    });
    // A set that has just arrived is the one the player wants.
    Effect::new(move |before: Option<Option<Vec<SetEntry>>>| {
        let now = reply.get().and_then(Result::ok);
        let arrived = before
            .flatten()
            .and_then(|before| now.iter().flatten().find(|set| !before.contains(set)).cloned());
        if let Some(set) = arrived {
            chosen_id.set(Some(set.id));
        }
        now
    });
    let in_progress = select(|view| view.game.as_ref().is_some_and(|game| !game.over));
    let can_rank =
        Memo::new(move |_| chosen.get().is_none_or(|set| set.questions >= FEWEST_RANKED));
    let offered_mode = Memo::new(move |_| match mode.get() {
        RANKED if !can_rank.get() => Way::Ladder(Mode::Practice),
        mode => mode,
    });
    let start = move || {
        // Until the sets are listed, the remembered one is taken on trust.
        let set =
            chosen_id.get().filter(|_| reply.with(Option::is_none) || position.get().is_some());
        match mode.get() {
            Way::Lesson => {
                backend::start(lesson::Spec { set, selection: lesson.get(), is_practice: false })
            }
            Way::Missed => backend::start(lesson::Spec {
                set,
                selection: Selection::default(),
                is_practice: true,
            }),
            Way::Ladder(mode) => backend::start(millionaire::Spec { mode, set }),
        }
    };
    let play_buttons = move || {
        if in_progress.get() {
            // Whoever has chosen something else means to start that.
            let (old, new) =
                if is_changed.get() { ("", "primary large") } else { ("primary large", "") };
            view! {
                <Button
                    look=old
                    label=t!(millionaire_continue)
                    icon=LuPlay
                    test="continue"
                    on_press=close_start_screen
                />
                <Button look=new label=t!(millionaire_new_game) test="start" on_press=start />
            }
            .into_any()
        } else {
            view! {
                <Button
                    look="primary large"
                    label=t!(millionaire_play)
                    icon=LuPlay
                    test="start"
                    on_press=start
                />
            }
            .into_any()
        }
    };
    let modes = move || {
        let all = [
            (RANKED, "ranked", word(&Mode::Ranked)),
            (Way::Ladder(Mode::Practice), "practice", word(&Mode::Practice)),
            (Way::Ladder(Mode::Junior), "junior", word(&Mode::Junior)),
            (Way::Lesson, "lesson", t!(mode_lesson)),
            (Way::Missed, "missed", t!(mode_missed)),
        ];
        let offered = all.into_iter().skip(usize::from(!can_rank.get()));
        let options: Vec<_> =
            offered.map(|(way, slug, title)| (way, slug.to_owned(), title)).collect();
        let value = Signal::derive(move || Some(offered_mode.get()));
        let choose = move |chosen| {
            mode.set(chosen);
            is_changed.set(true);
        };
        view! {
            <Choices
                label=t!(millionaire_mode)
                test="mode"
                options
                detail=timing
                value
                on_choose=choose
            />
        }
    };
    let titles = Signal::derive(move || {
        [t!(board_built_in_questions)]
            .into_iter()
            .chain(sets.get().into_iter().map(|set| set.title))
            .collect()
    });
    let choose_set = move |index: usize| {
        is_changed.set(true);
        chosen_id.set(sets.with(|sets| Some(sets.get(index.checked_sub(1)?)?.id.clone())))
    };
    view! {
        <StartCard title=word(&GameKind::Millionaire) lead=t!(millionaire_lead) art=LOGO>
            <CountdownWarning />
            <div class="columns">
                <div class="stack quiz-modes">
                    {modes}
                    <Select
                        label=t!(millionaire_questions)
                        test="question-set"
                        options=titles
                        on_choose=choose_set
                        value=Signal::derive(move || position.get().map_or(0, |index| index + 1))
                    /> {move || chosen.with(Option::is_none).then(EnglishQuestionsNote)}
                    {move || chosen.get().map(about_set)} {play_buttons}
                </div>
                <div class="stack">
                    <Show when=move || mode.get() == Way::Lesson>
                        <LessonOptions options=lesson />
                    </Show>
                    <Button
                        label=t!(millionaire_instructions)
                        icon=LuBookOpen
                        on_press=|| open(Panel::Help)
                    />
                    <SoundButton />
                    {is_window().then(ranking_and_account)}
                </div>
            </div>
            {is_window().then(own_questions)}
        </StartCard>
    }
    .into_any()
}

fn ranking_and_account() -> AnyView {
    let logged_in =
        select(|view| view.player.as_ref().is_some_and(|player| player.account.is_some()));
    let as_guest = || {
        view! {
            <Button
                label=t!(millionaire_account)
                icon=LuKeyRound
                test="account"
                on_press=|| open(Panel::Account)
            />
        }
    };
    view! {
        <Button
            label=t!(millionaire_leaderboard)
            icon=LuTrophy
            test="leaderboard"
            on_press=|| open(Panel::Rankings)
        />
        <Show when=move || logged_in.get() fallback=as_guest>
            <Button
                label=t!(millionaire_feedback)
                icon=LuMessageSquare
                on_press=|| open(Panel::Feedback(String::new()))
            />
            <Button
                label=t!(millionaire_log_out)
                icon=LuLogOut
                test="log-out"
                on_press=|| send(LogOut {})
            />
        </Show>
    }
    .into_any()
}

fn own_questions() -> AnyView {
    view! {
        <h2>{t!(millionaire_own_questions)}</h2>
        <Sources>
            <RouteLink class="button" to=questions::ROUTE test="edit-questions">
                <Icon icon=LuSquarePen />
                {t!(questions_open)}
            </RouteLink>
        </Sources>
    }
    .into_any()
}

fn timing(way: Way) -> String {
    match way {
        Way::Ladder(Mode::Ranked) => t!(millionaire_timing_ranked, count = SECONDS_PER_QUESTION),
        Way::Ladder(Mode::Practice) => t!(millionaire_timing_practice),
        Way::Ladder(Mode::Junior) => t!(millionaire_timing_junior),
        Way::Lesson => t!(millionaire_timing_lesson),
        Way::Missed => t!(millionaire_timing_missed),
    }
}

fn about_set(SetEntry { id, title, credit, questions, .. }: SetEntry) -> impl IntoView {
    let facts = if questions < FEWEST_RANKED {
        t!(millionaire_unranked_set_facts, count = questions, fewest = FEWEST_RANKED)
    } else if questions < LADDER.len() {
        t!(millionaire_short_set_facts, count = questions)
    } else {
        t!(millionaire_set_facts, count = questions)
    };
    let credit = word(&credit);
    let remove = t!(millionaire_remove_set, title = title);
    view! {
        <div class="row between">
            <p class="hint grow" data-testid="set-facts">
                {facts}
                " "
                {credit}
            </p>
            <ConfirmButton
                label=remove
                on_confirm=move || send(RemoveQuestionSet {
                    id: id.clone(),
                })
            />
        </div>
    }
}
