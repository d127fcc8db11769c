use std::collections::BTreeSet;

use api::{
    AppView, Error, GameKind,
    jigsaw::{Layout, MOST_FOR_A_GUEST, Options, PIECES, PRESETS, SHARP_PIECE, Spec},
};
use icondata_lu::{LuCalendarDays, LuPlay};
use leptos::prelude::*;

use crate::{
    backend,
    state::{last_choice, peek, select},
    venue::is_window,
    widgets::{
        Button, Checkbox, Choices, Field, PhotoArea, PictureShelf, Sizes, StartCard, focus,
        on_change, when_photo_is_ready,
    },
    words::{grouped, t, word},
};

fn picture_size(view: &AppView) -> Option<(u32, u32)> {
    Some(view.draft.photo.as_ref().filter(|_| !view.draft.awaits_whole)?.upright().1)
}

/// Nothing where it is the count that was wished for.
fn real_count(wish: u32) -> String {
    let count = peek(picture_size).map(|size| Layout::near(wish, size).count());
    count
        .filter(|&count| count != wish)
        .map(|it| format!("({})", grouped(it.into())))
        .unwrap_or_default()
}

pub fn start_screen() -> AnyView {
    let remembered = select(|view| match last_choice(view) {
        Some(Spec::Photo(options)) => options,
        _ => Options::default(),
    });
    let (typed, turning) = (RwSignal::new(String::new()), RwSignal::new(false));
    let fill_in = move |options: Options| {
        typed.set(options.pieces.to_string());
        turning.set(options.turning);
    };
    fill_in(remembered.get_untracked());
    on_change(remembered, move |_, &options| fill_in(options));

    let pieces =
        Memo::new(move |_| typed.read().trim().parse().ok().filter(|count| PIECES.contains(count)));
    let tried = RwSignal::new(false);
    let problem = Signal::derive(move || {
        (tried.get() && pieces.get().is_none()).then(|| word(&Error::PieceCount))
    });
    let size = select(picture_size);
    let layout = Memo::new(move |_| Some(Layout::near(pieces.get()?, size.get()?)));
    let start = when_photo_is_ready(
        |draft| draft.loading || draft.awaits_whole,
        move || {
            if let Some(pieces) = pieces.get().filter(|_| peek(|view| view.draft.photo.is_some())) {
                backend::start(Spec::Photo(Options { pieces, turning: turning.get() }));
            }
        },
    );
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        tried.set(true);
        if pieces.get().is_some() { start() } else { focus("[data-testid=piece-count]") }
    };
    // Each preset shows what it really makes of this picture.
    let presets = move || {
        size.with(|_| ());
        let preset = |wish: u32| (wish, wish.to_string(), grouped(wish.into()));
        let offered = PRESETS.into_iter().filter(|&wish| is_window() || wish <= MOST_FOR_A_GUEST);
        view! {
            <Choices
                label=t!(jigsaw_size)
                test="preset"
                options=offered.map(preset).collect()
                detail=real_count
                value=pieces
                on_choose=move |wish: u32| typed.set(wish.to_string())
            />
        }
    };
    let facts = move || {
        let layout @ Layout { columns, rows, .. } = layout.get()?;
        let pixels = layout.pixels_a_side();
        let warning = (pixels < SHARP_PIECE).then(|| {
            view! {
                <p class="jigsaw-warning" data-testid="small-pieces">
                    {t!(jigsaw_small_pieces, count = pixels)}
                </p>
            }
        });
        Some(view! {
            <p class="hint" data-testid="real-count">
                {t!(jigsaw_layout, count = layout.count(), columns = columns, rows = rows)}
            </p>
            {warning}
        })
    };
    let gifts = move || {
        let wish = pieces.get().unwrap_or(Options::default().pieces);
        let counts = BTreeSet::from_iter(PRESETS.into_iter().chain([wish]));
        let size = |&pieces: &u32| {
            let spec = Spec::Photo(Options { pieces, turning: turning.get() });
            (spec.into(), t!(jigsaw_about, count = pieces))
        };
        Sizes { all: counts.iter().map(size).collect(), chosen: counts.range(..wish).count() }
    };
    view! {
        <StartCard title=word(&GameKind::Jigsaw) lead=t!(jigsaw_lead) back=t!(jigsaw_back) gifts>
            <form class="start-puzzle" novalidate on:submit=submit>
                <div class="stack who-and-level">
                    <div class="jigsaw-presets">{presets}</div>
                    <div class="jigsaw-count">
                        <Field
                            label=t!(jigsaw_any_count)
                            kind="number"
                            value=typed
                            problem
                            test="piece-count"
                        />
                        <Checkbox
                            label=t!(jigsaw_turning)
                            test="turning"
                            checked=turning
                            on_toggle=move |on| turning.set(on)
                        />
                    </div>
                    <div role="status">{facts}</div>
                </div>
                <div class="stack image">
                    <PhotoArea missing=tried any_format=true whole=true />
                </div>
                <div class="stack extras">
                    <PictureShelf wide=true />
                </div>
                <div class="actions">
                    {is_window()
                        .then(|| view! { <super::sheet::PrintButton pieces layout /> }.into_any())}
                    <Button
                        label=t!(jigsaw_daily)
                        icon=LuCalendarDays
                        test="daily"
                        on_press=|| backend::start_daily(|| backend::send(api::commands::Start {
                            spec: Spec::Daily.into(),
                        }))
                    />
                    <Button look="primary large" label=t!(jigsaw_start) icon=LuPlay test="start" />
                </div>
            </form>
        </StartCard>
    }
    .into_any()
}
