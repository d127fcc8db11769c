use api::{
    Error, GameKind, Grid, MenuEntry, OfGame, PackId,
    commands::{CancelDownload, Catalogue, DownloadPack, FileKind, GetMenu, PickFile, RemovePack},
    fragments::Spec,
    packs::Cover,
};
use icondata_lu::{LuImagePlus, LuPackageOpen, LuPlay, LuRefreshCw};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    backend::{self, call, launch, query, send},
    pictures::picture_url,
    state::{fail, last_choice, of_window, peek, select},
    venue::is_window,
    widgets::{
        Button, Choices, ConfirmButton, Dialog, PhotoArea, PictureShelf, Problem, Sizes, StartCard,
        empty, on_change,
    },
    words::{t, word},
};

pub fn menu() -> AnyView {
    let library =
        select(|view| (view.library, view.player.as_ref().map(|player| player.name.clone())));
    let entries = query(move || library.with(|_| Some(GetMenu { game: GameKind::Fragments })));
    // A dropped photo opens the dialog for it.
    let draft = select(|view| view.draft.clone());
    let own_photo =
        RwSignal::new(draft.with_untracked(|draft| draft.loading || draft.problem.is_some()));
    on_change(draft, move |before, now| {
        let is_dropped = before.loading || now.loading || now.problem.is_some();
        own_photo
            .update(|open| *open |= is_dropped && crate::state::page().dialogs.read().is_empty())
    });
    let item = move |MenuEntry { spec, cover, best, .. }| {
        let standing =
            best.map_or_else(|| t!(fragments_no_best), |best| t!(fragments_best, count = best));
        let remove = if let Some(Spec::Pack(id)) = Spec::of(&spec) {
            let command = RemovePack { id: id.clone() };
            let label = t!(fragments_remove, title = word(&cover.title));
            let confirm = move || send(command.clone());
            Some(view! {
                <span class="corner">
                    <ConfirmButton label on_confirm=confirm />
                </span>
            })
        } else {
            None
        };
        let open = move || backend::start(spec.clone());
        view! { <li>{tile(cover, standing, "puzzle", open)} {remove}</li> }
    };
    let list = move || match entries.get() {
        Some(Ok(entries)) => {
            view! { <ul class="tiles">{entries.into_iter().map(item).collect_view()}</ul> }
                .into_any()
        }
        Some(Err(error)) => empty(word(&error)),
        None => empty(t!(fragments_loading)),
    };
    let own_pictures = move || {
        view! {
            <div class="row">
                <Button
                    label=t!(fragments_own_photo)
                    icon=LuImagePlus
                    test="own-photo"
                    on_press=move || own_photo.set(true)
                />
                <Button
                    label=t!(fragments_import_pack)
                    icon=LuPackageOpen
                    test="import-pack"
                    on_press=|| launch(PickFile { kind: FileKind::Pack })
                />
            </div>
        }
    };
    let own_photo_dialog = move || {
        view! {
            <Show when=move || own_photo.get()>
                <OwnPhoto on_close=move || own_photo.set(false) />
            </Show>
        }
        .into_any()
    };
    let has_list = Memo::new(move |_| entries.with(Option::is_some));
    let has_server = select(|view| of_window(view).server.is_some());
    view! {
        <StartCard
            title=word(&GameKind::Fragments)
            lead=t!(fragments_lead)
            look="broad"
            back=t!(fragments_back)
            gifts
        >
            {is_window().then(own_pictures)}
            {list}
            // After the list above, whose arrival would push it from under the pointer.
            {move || {
                (is_window() && has_list.get() && has_server.get()).then(|| untrack(ServerPacks))
            }}
        </StartCard>
        {is_window().then(own_photo_dialog)}
    }
    .into_any()
}

fn gifts() -> Sizes {
    let size = |grid: Grid| (Spec::Easy(grid).into(), t!(fragments_squares, count = grid.count()));
    Sizes { all: (2..=Grid::MAX_SIDE).map(Grid::nearest).map(size).collect(), chosen: 2 }
}

fn tile(
    Cover { picture, title, credit, grid, rating }: Cover,
    standing: String,
    test: &'static str,
    on_press: impl Fn() + 'static,
) -> impl IntoView {
    // A pack's title is its author's own text.
    let translate = (!picture.is_built_in()).then_some("no");
    view! {
        <button
            type="button"
            class="tile"
            data-testid=test
            title=word(&credit)
            on:click=move |_| on_press()
        >
            <img src=picture_url(picture.thumbnail_path()) alt="" />
            <strong dir="auto" translate=translate>
                {word(&title)}
            </strong>
            <span class="muted">{t!(fragments_squares, count = grid.count())}</span>
            <span class="tag rating">{word(&rating)}</span>
            <span class="muted">{standing}</span>
        </button>
    }
}

#[component]
fn OwnPhoto(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let grid = RwSignal::new(match peek(last_choice) {
        Some(Spec::Photo(grid) | Spec::Easy(grid)) => grid,
        _ => Grid::nearest(4),
    });
    let tried = RwSignal::new(false);
    let flat_at = crate::state::select(|view| {
        view.draft.photo.as_ref().map(|photo| photo.flat_at.clone()).unwrap_or_default()
    });
    let sizes: Vec<_> = (2..=Grid::MAX_SIDE)
        .map(Grid::nearest)
        .map(|grid| (grid, grid.count().to_string(), grid.count().to_string()))
        .collect();
    let start = move || {
        tried.set(true);
        if peek(|view| view.draft.photo.is_some()) {
            let spec = if grid.get().side() == 2 { Spec::Easy } else { Spec::Photo };
            backend::start(spec(grid.get()));
        }
    };
    view! {
        <Dialog title=t!(fragments_own_photo) test="own-photo-dialog" on_close>
            <p class="muted">{t!(fragments_own_photo_stays)}</p>
            <PhotoArea missing=tried any_format=true />
            <Show when=move || flat_at.read().contains(&grid.get())>
                <p class="hint" data-testid="flat-note">
                    {t!(puzzle_flat_photo)}
                </p>
            </Show>
            <PictureShelf recent_only=true />
            <Choices
                label=t!(fragments_choose_squares)
                test="squares"
                options=sizes
                value=Signal::derive(move || Some(grid.get()))
                on_choose=move |chosen| grid.set(chosen)
            />
            <Button
                look="primary"
                label=t!(fragments_play)
                icon=LuPlay
                test="start"
                disabled=select(|view| view.draft.loading)
                on_press=start
            />
        </Dialog>
    }
}

#[component]
fn ServerPacks() -> impl IntoView {
    let retry = Trigger::new();
    let library = select(|view| view.library);
    let catalogue = query(move || {
        retry.track();
        library.with(|_| Some(Catalogue {}))
    });
    let percent = select(|view| of_window(view).download.map(|download| download.percent));
    let failed = RwSignal::new(None::<(PackId, Error)>);
    let download = move |id: PackId| {
        if percent.get_untracked().is_none() {
            failed.set(None);
            spawn_local(async move {
                let error = call(DownloadPack { id: id.clone() }).await.err();
                // A player who has left the menu meanwhile is told by a toast.
                if let Some(Some((_, error))) = failed.try_set(error.map(|error| (id, error))) {
                    fail(error);
                }
            });
        }
    };
    let item = move |(id, cover): (PackId, Cover)| {
        let fetch = move || download(id.clone());
        view! { <li>{tile(cover, t!(fragments_download), "server-pack", fetch)}</li> }
    };
    let list = move || match catalogue.get() {
        None => empty(t!(fragments_asking_server)),
        Some(Ok(entries)) if entries.is_empty() => empty(t!(fragments_no_new_packs)),
        Some(Ok(entries)) => {
            view! { <ul class="tiles">{entries.into_iter().map(item).collect_view()}</ul> }
                .into_any()
        }
        Some(Err(error)) => view! {
            <div class="note row between" data-testid="catalogue-problem">
                <p>{word(&error)}</p>
                <Button
                    label=t!(fragments_try_again)
                    icon=LuRefreshCw
                    on_press=move || retry.notify()
                />
            </div>
        }
        .into_any(),
    };
    let failure = move |(id, error): (PackId, Error)| {
        view! {
            <div class="note row between">
                <Problem text=Some(word(&error)) />
                <Button
                    label=t!(fragments_try_again)
                    icon=LuRefreshCw
                    test="retry-download"
                    on_press=move || download(id.clone())
                />
            </div>
        }
    };
    view! {
        <h2>{t!(fragments_on_server)}</h2>
        <Show when=move || percent.get().is_some()>
            <div class="note row" data-testid="download">
                <progress
                    class="grow"
                    max="100"
                    aria-label=t!(fragments_download_progress)
                    value=move || percent.get()
                ></progress>
                <Button
                    label=t!(fragments_cancel)
                    test="cancel-download"
                    on_press=|| launch(CancelDownload {})
                />
            </div>
        </Show>
        {move || failed.get().map(failure)}
        {list}
    }
}
