//! The library: a player's own photos and the family's, on one screen.

use std::collections::HashSet;

use api::{
    Arrivals, LibraryPhoto, PhotoLibrary, PictureId, Sharing,
    commands::{
        AttendPhotos, CancelArrivals, FileKind, ListPhotos, PickFile, RemovePhotos, RestorePhotos,
        SharePhotos, SwitchPlayer, UsePicture,
    },
};
use icondata_lu::{LuFolderOpen, LuImagePlus, LuLock, LuTrash2, LuUndo2, LuUsersRound};
use leptos::prelude::*;

use crate::{
    backend::{Scope, launch, send},
    pictures::picture_url,
    state::{close_panel, fail, of_window, select},
    widgets::{Button, Dialog, NameForm},
    words::{t, word},
};

type Selected = RwSignal<HashSet<PictureId>>;

#[component]
pub fn Photos() -> impl IntoView {
    let (scope, library, selected) =
        (Scope::new(), RwSignal::new(None::<PhotoLibrary>), Selected::default());
    send(AttendPhotos { open: true });
    on_cleanup(|| send(AttendPhotos { open: false }));
    let changes = select(|view| view.library);
    Effect::new(move || {
        changes.with(|_| ());
        scope.send(
            || Some(ListPhotos {}),
            move |listed| listed.map_or_else(fail, |listed| library.set(Some(listed))),
        );
    });
    let photos = Memo::new(move |_| {
        library.read().as_ref().map(|library| library.photos.clone()).unwrap_or_default()
    });
    let chosen = Memo::new(move |_| {
        photos
            .read()
            .iter()
            .filter(|photo| selected.read().contains(&photo.picture))
            .cloned()
            .collect::<Vec<_>>()
    });
    let arrivals = select(|view| of_window(view).arrivals.clone());
    let removed = Memo::new(move |_| library.read().as_ref().map_or(0, |library| library.removed));
    let size = move || {
        library.read().as_ref().map(|library| {
            t!(photos_size, count = library.photos.len(), megabytes = library.megabytes)
        })
    };
    let is_empty =
        move || library.read().is_some() && photos.read().is_empty() && arrivals.read().is_none();
    // Otherwise they would go to whoever is named first, who may be a child.
    let is_nameless = select(|view| view.player.is_none());
    view! {
        <Show when=move || is_nameless.get()>
            <NameForm
                label=t!(frame_who_is_playing)
                action=t!(frame_continue)
                problem=RwSignal::new(None)
                on_name=|name| send(SwitchPlayer { name })
            />
        </Show>
        <div class="row">
            <Button
                label=t!(photos_add)
                icon=LuImagePlus
                test="add-photos"
                disabled=is_nameless
                on_press=|| launch(PickFile { kind: FileKind::Photos })
            />
            <Button
                label=t!(photos_add_folder)
                icon=LuFolderOpen
                test="add-folder"
                disabled=is_nameless
                on_press=|| launch(PickFile { kind: FileKind::Folder })
            />
            <span class="spacer"></span>
            <span class="muted" data-testid="library-size">
                {size}
            </span>
        </div>
        <Show when=move || arrivals.read().is_some()>{progress(arrivals)}</Show>
        <Show when=is_empty>
            <p class="empty">{t!(photos_empty)}</p>
        </Show>
        <ul class="photo-library">
            <For
                each=move || photos.get()
                key=LibraryPhoto::clone
                children=move |photo| tile(photo, selected)
            />
        </ul>
        <div class="row photo-tools" role="status">
            {move || match (chosen.get(), removed.get()) {
                (chosen, _) if !chosen.is_empty() => tools(chosen, selected, photos).into_any(),
                (_, 0) if photos.read().is_empty() => ().into_any(),
                (_, 0) => view! { <span class="hint">{t!(photos_note)}</span> }.into_any(),
                (_, count) => {
                    view! {
                        <span>{t!(photos_removed, count = count)}</span>
                        <Button
                            label=t!(photos_undo)
                            icon=LuUndo2
                            test="undo-remove"
                            once=true
                            on_press=|| send(RestorePhotos {})
                        />
                    }
                        .into_any()
                }
            }}
        </div>
    }
}

fn play(picture: PictureId) {
    send(UsePicture { picture });
    close_panel();
}

/// One element with a picture in it, as there may be thousands.
fn tile(
    LibraryPhoto { picture, shown, is_shared, .. }: LibraryPhoto,
    selected: Selected,
) -> impl IntoView {
    let id = picture.clone();
    let is_selected = move || if selected.read().contains(&id) { "true" } else { "false" };
    let toggle = move |_| {
        selected.update(|all| {
            if !all.remove(&picture) {
                all.insert(picture.clone());
            }
        })
    };
    let label = if is_shared { t!(photos_shared_photo) } else { t!(photos_private_photo) };
    view! {
        <li>
            <button
                type="button"
                data-testid="library-photo"
                aria-pressed=is_selected
                on:click=toggle
            >
                <img
                    loading="lazy"
                    decoding="async"
                    draggable="false"
                    alt=label
                    src=picture_url(shown.thumbnail_path())
                />
                {is_shared
                    .then(|| {
                        view! {
                            <span class="tag" aria-hidden="true" data-testid="shared">
                                {t!(photos_shared)}
                            </span>
                        }
                    })}
            </button>
        </li>
    }
}

fn tools(
    chosen: Vec<LibraryPhoto>,
    selected: Selected,
    photos: Memo<Vec<LibraryPhoto>>,
) -> impl IntoView {
    let pictures =
        StoredValue::new(chosen.iter().map(|photo| photo.picture.clone()).collect::<Vec<_>>());
    let share = move |sharing| {
        send(SharePhotos { pictures: pictures.get_value(), sharing });
        selected.set(HashSet::new());
    };
    let remove = move || {
        send(RemovePhotos { pictures: pictures.get_value() });
        selected.set(HashSet::new());
    };
    let only = chosen.first().filter(|_| chosen.len() == 1).cloned();
    let is_playable = only.is_some()
        && crate::state::peek(|view| {
            view.screen.is_none_or(|game| game.takes().is_a_photo()) && view.choosing
        });
    let framed = only.and_then(|photo| Some((photo.shown, photo.whole?)));
    let (can_share, can_hide) = (
        framed.is_some() || chosen.iter().any(|photo| photo.is_own && !photo.is_shared),
        chosen.iter().any(|photo| photo.is_own && photo.is_shared),
    );
    let (is_asking, has_choice) = (RwSignal::new(false), framed.is_some());
    let select_all =
        move || selected.set(photos.read().iter().map(|photo| photo.picture.clone()).collect());
    view! {
        <strong>{t!(photos_selected, count = chosen.len())}</strong>
        <Button look="quiet" label=t!(photos_select_all) test="select-all" on_press=select_all />
        <span class="spacer"></span>
        <Button
            look="compact"
            label=t!(photos_remove)
            icon=LuTrash2
            test="forget"
            once=true
            on_press=remove
        />
        {can_hide
            .then(|| {
                view! {
                    <Button
                        look="compact"
                        label=t!(photos_make_private)
                        icon=LuLock
                        test="take-out"
                        once=true
                        on_press=move || share(Sharing::Nothing)
                    />
                }
            })}
        {can_share
            .then(|| {
                view! {
                    <Button
                        look="compact"
                        label=t!(photos_share)
                        icon=LuUsersRound
                        test="share"
                        on_press=move || {
                            if has_choice { is_asking.set(true) } else { share(Sharing::AsShown) }
                        }
                    />
                }
            })}
        {is_playable
            .then(|| {
                view! {
                    <Button
                        look="primary"
                        label=t!(photos_use)
                        test="use-photo"
                        once=true
                        on_press=move || pictures.get_value().into_iter().for_each(play)
                    />
                }
            })}
        {move || {
            framed
                .clone()
                .filter(|_| is_asking.get())
                .map(|(part, whole)| {
                    let option = move |
                        picture: PictureId,
                        label: String,
                        test: &'static str,
                        sharing|
                    {
                        view! {
                            <button
                                type="button"
                                class="tile"
                                data-testid=test
                                on:click=move |_| share(sharing)
                            >
                                <img alt="" src=picture_url(picture.thumbnail_path()) />
                                <span>{label}</span>
                            </button>
                        }
                    };
                    view! {
                        <Dialog
                            title=t!(photos_share_which)
                            test="share-dialog"
                            on_close=move || is_asking.set(false)
                        >
                            <div class="share-choice">
                                {option(
                                    part,
                                    t!(photos_share_part),
                                    "share-part",
                                    Sharing::AsShown,
                                )}
                                {option(
                                    whole,
                                    t!(photos_share_whole),
                                    "share-whole",
                                    Sharing::Whole,
                                )}
                            </div>
                        </Dialog>
                    }
                })
        }}
    }
}

fn progress(arrivals: Memo<Option<Arrivals>>) -> impl IntoView {
    let now = move || arrivals.get().unwrap_or_default();
    let report = move || {
        let Arrivals { added, repeats, unread, problems, .. } = now();
        let problem = |(name, problem): (String, api::PhotoError)| {
            view! {
                <li>
                    <bdi translate="no">{name}</bdi>
                    ": "
                    {word(&problem)}
                </li>
            }
        };
        view! {
            <p role="status" data-testid="arrived">
                <strong>{t!(photos_added, count = added)}</strong>
                " "
                {(repeats > 0).then(|| t!(photos_repeats, count = repeats))}
            </p>
            {(unread > 0)
                .then(|| {
                    view! {
                        <details open=unread < 4>
                            <summary data-testid="unread">
                                {t!(photos_unread, count = unread)}
                            </summary>
                            <ul class="hint unread-files" tabindex="0">
                                {problems.into_iter().map(problem).collect_view()}
                            </ul>
                        </details>
                    }
                })}
        }
    };
    let done = move || now().added + now().repeats + now().unread;
    view! {
        <Show when=move || !now().is_over fallback=report>
            <div class="row arriving" data-testid="arriving">
                <label>
                    {move || t!(photos_arriving, done = done(), count = now().total)}
                    <progress max=move || now().total value=done></progress>
                </label>
                <Button
                    label=t!(widgets_photo_cancel)
                    test="cancel-arrivals"
                    on_press=|| launch(CancelArrivals {})
                />
            </div>
        </Show>
    }
}
