use std::rc::Rc;

use api::{
    AppView, GameKind, Name,
    commands::{StartAs, SwitchPlayer},
    puzzle::{Guide, Level, Options, Spec},
};
use icondata_lu::{LuCalendarDays, LuPlay};
use leptos::prelude::*;

use crate::{
    backend::{self, send},
    state::{last_choice, of_window, page, peek, player_name, select, tidy_memo},
    widgets::{
        Button, Checkbox, Choices, Field, PhotoArea, PictureShelf, Sizes, StartCard, focus,
        offered_photo, on_change, when_photo_is_ready,
    },
    words::{t, word},
};

pub fn start_modal() -> AnyView {
    let name = page().typed_name;
    if name.read_untracked().is_empty() {
        name.set(player_name());
    }
    let level = RwSignal::new(None);
    let options = RwSignal::new(Options::default());
    let fill_in = move || {
        let last = peek(last_setup);
        level.set(last.0);
        options.set(last.1);
    };
    fill_in();
    on_change(
        select(|view| view.player.as_ref().map(|player| player.name.clone())),
        move |_, _| fill_in(),
    );

    let for_another = select(move |view| {
        let typed = Name::new(&name.get()).ok();
        typed.zip(view.player.as_ref()).is_some_and(|(typed, player)| !player.name.same_as(&typed))
    });

    // Nothing is called wrong until the player has tried to go on.
    let (name_tried, start_tried) = (RwSignal::new(false), RwSignal::new(false));
    let name_problem = tidy_memo(move |_| {
        Name::new(&name.get()).err().filter(|_| name_tried.get()).map(|error| word(&error))
    });
    let level_problem = Signal::derive(move || {
        (start_tried.get() && level.get().is_none()).then(|| t!(puzzle_choose_level))
    });
    let checked_name = move || {
        name_tried.set(true);
        Name::new(&name.get()).inspect_err(|_| focus("[data-testid=name]")).ok()
    };
    let start = when_photo_is_ready(
        |draft| draft.loading,
        move || {
            let has_photo = peek(|view| offered_photo(view, for_another.get()).is_some());
            if let (Some(name), Some(level), true) = (checked_name(), level.get(), has_photo) {
                begin(name, Spec::Photo(level, options.get()), for_another.get());
            }
        },
    );
    let daily = move || {
        if let Some(name) = checked_name() {
            begin(name, Spec::Daily(options.get()), for_another.get());
        }
    };

    let namesake = select(move |view| {
        let typed = Name::new(&name.get()).ok()?;
        let is_current = view.player.as_ref().is_some_and(|player| player.name.same_as(&typed));
        of_window(view).players.iter().find(|known| !is_current && known.same_as(&typed)).cloned()
    });
    let flat_at = select(|view| {
        view.draft.photo.as_ref().map(|photo| photo.flat_at.clone()).unwrap_or_default()
    });
    let is_flat = move || {
        flat_at.with(|flat_at| flat_at.contains(&level.get().unwrap_or(Level::Hard).grid()))
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        start_tried.set(true);
        if checked_name().is_some() && level.get().is_some() {
            start();
        }
    };
    view! {
        <StartCard
            title=word(&GameKind::Puzzle)
            lead=t!(puzzle_lead)
            back=t!(puzzle_back)
            for_another
            gifts=move || gifts(level.get().unwrap_or(Level::Medium), options.get())
        >
            <form class="start-puzzle" on:submit=submit>
                <div class="stack who-and-level">
                    <Field label=t!(puzzle_name) value=name problem=name_problem test="name" />
                    {move || namesake.get().map(switch_offer)}
                    <LevelChoices level problem=level_problem />
                </div>
                <div class="stack image">
                    <PhotoArea missing=start_tried for_another />
                    <Show when=is_flat>
                        <p class="hint" data-testid="flat-note">
                            {t!(puzzle_flat_photo)}
                        </p>
                    </Show>
                </div>
                <div class="stack extras">
                    <PictureShelf for_another />
                    <MoreOptions level options />
                </div>
                <div class="actions">
                    <Button
                        label=t!(puzzle_play_daily)
                        icon=LuCalendarDays
                        test="daily"
                        on_press=daily
                    />
                    <Button look="primary large" label=t!(puzzle_start) icon=LuPlay test="start" />
                </div>
            </form>
        </StartCard>
    }
    .into_any()
}

fn gifts(level: Level, options: Options) -> Sizes {
    let size = |level| (Spec::Photo(level, options).into(), pieces(level));
    Sizes { all: Level::ALL.map(size).into(), chosen: level as usize }
}

/// A guest has a name already, and the gallery alone.
pub fn guest_start() -> AnyView {
    let (level, options) = peek(last_setup);
    let (level, options) = (RwSignal::new(level), RwSignal::new(options));
    let tried = RwSignal::new(false);
    let problem = Signal::derive(move || {
        (tried.get() && level.get().is_none()).then(|| t!(puzzle_choose_level))
    });
    let start = move || {
        tried.set(true);
        if let Some(level) = level.get().filter(|_| peek(|view| view.draft.photo.is_some())) {
            backend::start(Spec::Photo(level, options.get()));
        }
    };
    view! {
        <StartCard title=word(&GameKind::Puzzle) lead=t!(room_choose_level) back=t!(puzzle_back)>
            <div class="start-puzzle">
                <div class="stack who-and-level">
                    <LevelChoices level problem />
                </div>
                <div class="stack image">
                    <PhotoArea missing=tried />
                </div>
                <div class="stack extras">
                    <PictureShelf />
                    <MoreOptions level options />
                </div>
                <div class="actions">
                    <Button
                        label=t!(puzzle_play_daily)
                        icon=LuCalendarDays
                        test="daily"
                        on_press=move || backend::start(Spec::Daily(options.get()))
                    />
                    <Button
                        look="primary large"
                        label=t!(puzzle_start)
                        icon=LuPlay
                        test="start"
                        on_press=start
                    />
                </div>
            </div>
        </StartCard>
    }
    .into_any()
}

#[component]
fn LevelChoices(level: RwSignal<Option<Level>>, problem: Signal<Option<String>>) -> impl IntoView {
    view! {
        <Choices
            label=t!(puzzle_difficulty)
            test="level"
            options=levels(&Level::ALL[..3])
            detail=pieces
            value=level
            problem
            on_choose=move |chosen| level.set(Some(chosen))
        />
    }
}

fn last_setup(view: &AppView) -> (Option<Level>, Options) {
    match last_choice(view) {
        Some(Spec::Photo(level, options)) => (Some(level), options),
        Some(Spec::Daily(options)) => (None, options),
        None => (None, Options::default()),
    }
}

/// Whether the shelf is full is known only of the current player.
fn begin(name: Name, spec: Spec, for_another: bool) {
    let start = move || send(StartAs { name: name.clone(), spec: spec.into() });
    match spec {
        _ if for_another => start(),
        Spec::Daily(_) => backend::start_daily(start),
        _ => backend::when_there_is_room(Rc::new(start)),
    }
}

/// The typed name is another player's, whose photos and unfinished puzzles are not showing.
fn switch_offer(name: Name) -> impl IntoView {
    let warning = t!(puzzle_namesake, name = &name);
    view! {
        <div class="note">
            <p class="hint">{warning}</p>
            <Button
                label=t!(puzzle_switch_to_namesake)
                test="switch-to-namesake"
                on_press=move || send(SwitchPlayer { name: name.clone() })
            />
        </div>
    }
}

fn levels(levels: &[Level]) -> Vec<(Level, String, String)> {
    levels.iter().map(|&level| (level, level.slug().to_owned(), word(&level))).collect()
}

fn pieces(level: Level) -> String {
    t!(puzzle_pieces, count = level.grid().count())
}

#[component]
fn MoreOptions(level: RwSignal<Option<Level>>, options: RwSignal<Options>) -> impl IntoView {
    let in_use = options.get_untracked() != Options::default()
        || level.get_untracked().is_some_and(|level| Level::ALL[3..].contains(&level));
    let guides = vec![
        (Guide::Fainter, "fainter".to_owned(), t!(puzzle_guide_fainter)),
        (Guide::Normal, "normal".to_owned(), t!(puzzle_guide_normal)),
        (Guide::Stronger, "stronger".to_owned(), t!(puzzle_guide_stronger)),
    ];
    view! {
        <details open=in_use>
            <summary data-testid="more-options">{t!(puzzle_more_options)}</summary>
            <div class="stack">
                <Choices
                    label=t!(puzzle_more_pieces)
                    test="level"
                    options=levels(&Level::ALL[3..])
                    detail=pieces
                    value=level
                    on_choose=move |chosen| level.set(Some(chosen))
                />
                <Choices
                    label=t!(puzzle_guide)
                    test="guide"
                    options=guides
                    value=Signal::derive(move || Some(options.get().guide))
                    on_choose=move |guide: Guide| options.update(|options| options.guide = guide)
                />
                <Checkbox
                    label=t!(puzzle_no_turning)
                    test="no-turning"
                    checked=Signal::derive(move || options.get().no_turning)
                    on_toggle=move |on| options.update(|options| options.no_turning = on)
                />
                <Checkbox
                    label=t!(puzzle_hide_clock)
                    test="hide-clock"
                    checked=Signal::derive(move || options.get().hide_clock)
                    on_toggle=move |hide| options.update(|options| options.hide_clock = hide)
                />
            </div>
        </details>
    }
}
