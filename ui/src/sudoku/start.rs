use std::rc::Rc;

use api::{
    GameKind,
    commands::{Command, FileKind, OpenText, PickFile, StartBrought},
    sudoku::{Level, Size, Spec},
};
use icondata_lu::{LuCalendarDays, LuFolderOpen, LuGrid2x2};
use leptos::prelude::*;

use crate::{
    backend::{self, Scope, launch, when_there_is_room},
    state::select,
    venue::is_window,
    widgets::{Button, Field, Sizes, StartCard},
    words::{plain_digits, t, word},
};

fn needs(level: Level) -> String {
    match level {
        Level::VeryEasy => t!(sudoku_needs_very_easy),
        Level::Easy => t!(sudoku_needs_easy),
        Level::Medium => t!(sudoku_needs_medium),
        Level::Hard => t!(sudoku_needs_hard),
        Level::VeryHard => t!(sudoku_needs_very_hard),
        Level::Insane => t!(sudoku_needs_insane),
    }
}

pub fn start() -> AnyView {
    let level = |(rank, level): (u32, Level)| {
        let pips = (0..6).map(|pip| view! { <i class:lit=pip <= rank></i> }).collect_view();
        view! {
            <li>
                <button
                    type="button"
                    class="tile level"
                    data-testid=format!("level-{}", level.slug())
                    on:click=move |_| backend::start(Spec::Level(level))
                >
                    <span class="pips" aria-hidden="true">
                        {pips}
                    </span>
                    <strong>{word(&level)}</strong>
                    <span class="muted">{needs(level)}</span>
                </button>
            </li>
        }
    };
    let open_file = || {
        view! {
            <Button
                label=t!(sudoku_open_file)
                icon=LuFolderOpen
                on_press=|| launch(PickFile {
                    kind: FileKind::Puzzles(GameKind::Sudoku),
                })
            />
        }
    };
    let small = |size: Size| {
        let test = if size == Size::Four { "level-4x4" } else { "level-6x6" };
        let start = move || backend::start(Spec::Small(size));
        view! { <Button label=word(&size) icon=LuGrid2x2 test on_press=start /> }
    };
    let in_file = select(|view| Some(view.brought).filter(|&count| count > 0));
    view! {
        <StartCard title=word(&GameKind::Sudoku) lead=t!(sudoku_lead) gifts>
            <ul class="tiles levels">{(0..).zip(Level::ALL).map(level).collect_view()}</ul>
            <div class="row">
                <Button
                    label=t!(sudoku_play_daily)
                    icon=LuCalendarDays
                    test="daily"
                    on_press=|| backend::start_daily(|| backend::send(api::commands::Start {
                        spec: Spec::Daily.into(),
                    }))
                />
                {Size::SMALL.map(small).collect_view()}
                {is_window().then(open_file)}
                {is_window().then(|| super::sheets::PrintButton().into_any())}
            </div>
            {move || in_file.get().map(|count| view! { <FromFile count /> })}
            <details>
                <summary data-testid="own-puzzle">{t!(sudoku_type_or_paste)}</summary>
                <Typed />
            </details>
        </StartCard>
    }
    .into_any()
}

fn gifts() -> Sizes {
    let small = Size::SMALL.map(|size| (Spec::Small(size).into(), word(&size)));
    let levels = Level::ALL.map(|level| (Spec::Level(level).into(), word(&level)));
    Sizes { chosen: small.len() + 1, all: small.into_iter().chain(levels).collect() }
}

/// Starts a puzzle, or says beside the field why it cannot be played.
fn starter<C: Command + Clone>() -> (impl Fn(C) + Copy, RwSignal<Option<String>>) {
    let scope = Scope::new();
    let problem = RwSignal::new(None);
    let start = move |command: C| {
        when_there_is_room(Rc::new(move || {
            scope.call(command.clone(), move |result| problem.set(result.as_ref().err().map(word)));
        }));
    };
    (start, problem)
}

#[component]
fn Typed() -> impl IntoView {
    let text = RwSignal::new(String::new());
    let (start, problem) = starter();
    view! {
        <div class="stack monospaced">
            <Field
                label=t!(sudoku_typed_label)
                kind="lines"
                value=text
                problem
                test="puzzle-text"
                hint=t!(sudoku_typed_hint)
            />
            <div class="actions">
                <Button
                    look="primary"
                    label=t!(sudoku_play_typed)
                    test="play-text"
                    on_press=move || start(OpenText {
                        game: GameKind::Sudoku,
                        text: text.get(),
                    })
                />
            </div>
        </div>
    }
}

#[component]
fn FromFile(count: usize) -> impl IntoView {
    let number = RwSignal::new("1".to_owned());
    let (start, problem) = starter();
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match plain_digits(&number.get())
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=count).contains(number))
        {
            Some(number) => start(StartBrought { index: number - 1 }),
            None => problem.set(Some(t!(sudoku_number_range, count = count))),
        }
    };
    view! {
        <div class="note">
            <p data-testid="file-count">{t!(sudoku_file_holds, count = count)}</p>
            <form class="inline-form" on:submit=submit>
                <Field label=t!(sudoku_puzzle_number) value=number problem test="puzzle-number" />
                <Button look="primary" label=t!(sudoku_play) test="play-number" />
            </form>
        </div>
    }
}
