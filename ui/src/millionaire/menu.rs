use api::{
    GameKind,
    commands::{LogOut, QuestionSets, RemoveQuestionSet, StartLesson, StartMillionaire},
    millionaire::{FEWEST_RANKED, LADDER, Mode, SECONDS_PER_QUESTION, SetEntry},
};
use icondata_lu::*;
use leptos::prelude::*;

use super::LOGO;
use crate::{
    backend::{self, close_start_screen, query, send},
    questions::{self, ImportPreview, Sources},
    state::{Panel, open, peek, select},
    venue::is_window,
    widgets::{
        Button, Choices, ConfirmButton, CountdownWarning, EnglishQuestionsNote, Icon,
        LessonOptions, RouteLink, Select, SoundButton, StartCard, on_change,
    },
    words::{reword, t, word},
};

pub fn menu() -> AnyView {
    let library = select(|view| view.library);
    let reply = query(move || library.with(|_| Some(QuestionSets {})));
    let sets = Memo::new(move |_| reply.get().and_then(Result::ok).unwrap_or_default());
    let mode = RwSignal::new(Mode::Ranked);
    let chosen_id = RwSignal::new(None::<String>);
    let lesson = RwSignal::new(Default::default());
    let recall = move || {
        let player = peek(|view| view.player.clone());
        mode.set(player.as_ref().and_then(|player| player.quiz_mode).unwrap_or(Mode::Ranked));
        lesson.set(player.as_ref().map(|player| player.lesson_options).unwrap_or_default());
        chosen_id.set(player.and_then(|player| player.quiz_set));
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
        Mode::Ranked if !can_rank.get() => Mode::Practice,
        mode => mode,
    });
    let start = move || {
        // Until the sets are listed, the remembered one is taken on trust.
        let set =
            chosen_id.get().filter(|_| reply.with(Option::is_none) || position.get().is_some());
        match mode.get() {
            Mode::Lesson => backend::start(StartLesson { set, options: lesson.get() }),
            mode => backend::start(StartMillionaire { mode, set }),
        }
    };
    let play_buttons = move || {
        if in_progress.get() {
            view! {
                <Button
                    look="primary large"
                    label=t!(millionaire_continue)
                    icon=LuPlay
                    test="continue"
                    on_press=close_start_screen
                />
                <Button label=t!(millionaire_new_game) test="start" on_press=start />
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
            (Mode::Ranked, "ranked"),
            (Mode::Practice, "practice"),
            (Mode::Junior, "junior"),
            (Mode::Lesson, "lesson"),
        ];
        let offered = all.into_iter().skip(usize::from(!can_rank.get()));
        let options: Vec<_> =
            offered.map(|(mode, slug)| (mode, slug.to_owned(), word(&mode))).collect();
        let value = Signal::derive(move || Some(offered_mode.get()));
        let choose = move |chosen| mode.set(chosen);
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
                    <Show when=move || mode.get() == Mode::Lesson>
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
        {is_window().then(|| ImportPreview().into_any())}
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

fn timing(mode: Mode) -> String {
    match mode {
        Mode::Ranked => t!(millionaire_timing_ranked, count = SECONDS_PER_QUESTION),
        Mode::Practice => t!(millionaire_timing_practice),
        Mode::Junior => t!(millionaire_timing_junior),
        Mode::Lesson => t!(millionaire_timing_lesson),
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
    let credit = reword(&credit);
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
