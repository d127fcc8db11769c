use api::{
    Error, GameKind, Grid,
    commands::{
        CancelDownload, Catalogue, DownloadPack, FileKind, FragmentsMenu, PickFile, RemovePack,
        StartFragments,
    },
    fragments::{Choice, Entry},
};
use icondata_lu::{LuImagePlus, LuPackageOpen, LuPlay, LuRefreshCw};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    backend::{self, call, launch, query, send},
    state::{fail, peek, picture_url, select},
    venue::is_window,
    widgets::{
        Button, Choices, ConfirmButton, Dialog, PhotoArea, PictureShelf, Problem, StartCard,
        on_change,
    },
    words::{reword, t, word},
};

pub fn menu() -> AnyView {
    let library =
        select(|view| (view.library, view.player.as_ref().map(|player| player.name.clone())));
    let entries = query(move || library.with(|_| Some(FragmentsMenu {})));
    // A dropped photo opens the dialog for it.
    let draft = select(|view| view.draft.clone());
    let own_photo =
        RwSignal::new(draft.with_untracked(|draft| draft.loading || draft.problem.is_some()));
    on_change(draft, move |before, now| {
        own_photo.update(|open| *open |= before.loading || now.loading || now.problem.is_some())
    });
    let item = move |entry: Entry| {
        let choice = entry.choice.clone();
        let start = StartFragments { choice: choice.clone() };
        let open = move || backend::start(start.clone());
        let remove = if let Choice::Pack(hash) = &choice {
            let command = RemovePack { hash: hash.clone() };
            let label = t!(fragments_remove, title = reword(&entry.title));
            let confirm = move || send(command.clone());
            Some(view! {
                <span class="corner">
                    <ConfirmButton label on_confirm=confirm />
                </span>
            })
        } else {
            None
        };
        view! { <li>{tile(entry, "puzzle", open)} {remove}</li> }
    };
    let list = move || match entries.get() {
        Some(Ok(entries)) => {
            view! { <ul class="tiles">{entries.into_iter().map(item).collect_view()}</ul> }
                .into_any()
        }
        Some(Err(error)) => view! { <p class="empty">{word(&error)}</p> }.into_any(),
        None => view! { <p class="empty">{t!(fragments_loading)}</p> }.into_any(),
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
    let has_server = select(|view| view.server.is_some());
    view! {
        <StartCard
            title=word(&GameKind::Fragments)
            lead=t!(fragments_lead)
            look="broad"
            back=t!(fragments_back)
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

fn tile(
    Entry { choice, picture, title, credit, grid, rating, best }: Entry,
    test: &'static str,
    on_press: impl Fn() + 'static,
) -> impl IntoView {
    // A pack's title is its author's own text.
    let translate = matches!(choice, Choice::Pack(_)).then_some("no");
    let standing = match best {
        Some(best) => t!(fragments_best, count = best),
        None if test == "puzzle" => t!(fragments_no_best),
        None => t!(fragments_download),
    };
    view! {
        <button
            type="button"
            class="tile"
            data-testid=test
            title=reword(&credit)
            on:click=move |_| on_press()
        >
            <img src=picture_url(picture.thumbnail_path()) alt="" />
            <strong dir="auto" translate=translate>
                {reword(&title)}
            </strong>
            <span class="muted">{t!(fragments_squares, count = grid.count())}</span>
            <span class="tag rating">{word(&rating)}</span>
            <span class="muted">{standing}</span>
        </button>
    }
}

#[component]
fn OwnPhoto(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let last = peek(|view| view.player.as_ref()?.fragments_grid);
    let grid = RwSignal::new(last.unwrap_or(Grid::nearest(4)));
    let tried = RwSignal::new(false);
    let sizes: Vec<_> = (2..=Grid::MAX_SIDE)
        .map(Grid::nearest)
        .map(|grid| (grid, grid.count().to_string(), grid.count().to_string()))
        .collect();
    let start = move || {
        tried.set(true);
        if peek(|view| view.draft.photo.is_some()) {
            let choice = if grid.get().side() == 2 { Choice::Easy } else { Choice::OwnPhoto };
            backend::start(StartFragments { choice: choice(grid.get()) });
        }
    };
    view! {
        <Dialog title=t!(fragments_own_photo) test="own-photo-dialog" on_close>
            <p class="muted">{t!(fragments_own_photo_stays)}</p>
            <PhotoArea missing=tried any_format=true />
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
    let percent = select(|view| view.download.map(|download| download.percent));
    let failed = RwSignal::new(None::<(String, Error)>);
    let download = move |hash: String| {
        if percent.get_untracked().is_none() {
            failed.set(None);
            spawn_local(async move {
                let error = call(DownloadPack { hash: hash.clone() }).await.err();
                // A player who has left the menu meanwhile is told by a toast.
                if let Some(Some((_, error))) = failed.try_set(error.map(|error| (hash, error))) {
                    fail(error);
                }
            });
        }
    };
    let item = move |entry: Entry| {
        let Choice::Pack(hash) = entry.choice.clone() else { return None };
        Some(view! { <li>{tile(entry, "server-pack", move || download(hash.clone()))}</li> })
    };
    let list = move || match catalogue.get() {
        None => view! { <p class="empty">{t!(fragments_asking_server)}</p> }.into_any(),
        Some(Ok(entries)) if entries.is_empty() => {
            view! { <p class="empty">{t!(fragments_no_new_packs)}</p> }.into_any()
        }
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
    let failure = move |(hash, error): (String, Error)| {
        view! {
            <div class="note row between">
                <Problem text=Some(word(&error)) />
                <Button
                    label=t!(fragments_try_again)
                    icon=LuRefreshCw
                    test="retry-download"
                    on_press=move || download(hash.clone())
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
