//! Choosing a picture: by drop, paste or picker, from recent photos, or from the gallery.

use api::{
    AppView, Photo, PhotoDraft, PhotoError, PictureId,
    commands::{CancelPhoto, ConvertPhoto, FileKind, PickFile, SurpriseMe, UsePicture},
    gallery,
};
use icondata_lu::{LuCrop, LuDices, LuImagePlus, LuImages};
use leptos::prelude::*;

use super::{Button, Checkbox, Icon, Problem, on_change, reframe::ReframeDialog};
use crate::{
    backend::{change_preferences, launch, send},
    pictures::picture_url,
    state::{Panel, open, peek, select},
    venue::is_window,
    words::{t, word},
};

/// The photo that Start would use. One player's own is not offered to another.
pub fn offered_photo(view: &AppView, for_another: bool) -> Option<&Photo> {
    view.draft.photo.as_ref().filter(|_| !(for_another && view.draft.is_private))
}

/// Start pressed while a photo `is_coming` means that photo, so `start` then waits for it.
pub fn when_photo_is_ready(
    is_coming: fn(&PhotoDraft) -> bool,
    start: impl Fn() + Copy + 'static,
) -> impl Fn() + Copy {
    let is_coming = select(move |view| is_coming(&view.draft));
    let is_wanted = StoredValue::new(false);
    on_change(is_coming, move |_, &is_coming| {
        if !is_coming
            && is_wanted.try_update_value(std::mem::take) == Some(true)
            && peek(|view| view.draft.problem.is_none())
        {
            start();
        }
    });
    move || if is_coming.get_untracked() { is_wanted.set_value(true) } else { start() }
}

#[component]
pub fn AlwaysConvert() -> impl IntoView {
    view! {
        <Checkbox
            label=t!(widgets_photo_always_convert)
            test="always-convert"
            checked=select(|view| view.preferences.always_convert)
            on_toggle=|on| change_preferences(move |preferences| preferences.always_convert = on)
        />
    }
}

#[component]
pub fn PhotoArea(
    #[prop(into)] missing: Signal<bool>,
    #[prop(optional, into)] for_another: Signal<bool>,
    /// The game takes other formats than JPG without asking.
    #[prop(optional)]
    any_format: bool,
    /// The game uses all of the photo, and not a square of it.
    #[prop(optional)]
    whole: bool,
) -> impl IntoView {
    if !is_window() {
        return gallery_preview(missing);
    }
    let photo = select(move |view| offered_photo(view, for_another.get()).cloned());
    let picture = Memo::new(move |_| photo.get().map(|photo| photo.picture));
    let source = Memo::new(move |_| {
        let photo = photo.get()?;
        Some(if whole { photo.upright().0.overview_path() } else { photo.picture.whole_path() })
    });
    let soft = Memo::new(move |_| !whole && photo.get().is_some_and(|photo| photo.soft));
    let loading = select(|view| view.draft.loading);
    let problem = select(|view| view.draft.problem.clone());
    let can_convert = move || match problem.get() {
        Some(PhotoError::WrongFormat(format)) => format.is_convertible(),
        _ => false,
    };
    let message = Signal::derive(move || {
        let ask =
            if any_format { t!(widgets_photo_missing_any) } else { t!(widgets_photo_missing) };
        let absent = (missing.get() && picture.with(Option::is_none)).then_some(ask);
        problem.get().map(|problem| word(&problem)).or(absent).filter(|_| !can_convert())
    });

    let progress = select(|view| view.draft.progress);
    let awaits_whole = select(|view| view.draft.awaits_whole);
    let reframing = RwSignal::new(false);
    on_change(picture, move |_, _| reframing.set(false));
    let reframe = move || {
        let photo = (reframing.get() && !awaits_whole.get()).then(|| photo.get_untracked())??;
        Some(view! {
            <ReframeDialog
                photo
                for_another=for_another.get_untracked()
                on_close=move || reframing.set(false)
            />
        })
    };
    let invitation =
        move || if any_format { t!(widgets_photo_drop_any) } else { t!(widgets_photo_drop) };
    let content = move || match source.get() {
        Some(source) => view! {
            <img data-testid="preview" src=picture_url(source) alt=t!(widgets_photo_preview) />
            <span class="photo-change">{t!(widgets_photo_change)}</span>
        }
        .into_any(),
        None => view! {
            <Icon icon=LuImagePlus />
            <strong>{invitation()}</strong>
            <span class="muted">{t!(widgets_photo_click)}</span>
        }
        .into_any(),
    };
    view! {
        <div class="field">
            <span>{t!(widgets_photo_label)}</span>
            <div class="photo-holder">
                <button
                    type="button"
                    class="photo-area"
                    class:whole-photo=whole
                    class:filled=move || picture.with(Option::is_some)
                    data-testid="photo-area"
                    on:click=|_| launch(PickFile { kind: FileKind::Photo })
                >
                    {content}
                </button>
                <Show when=move || !whole && picture.with(Option::is_some) && !loading.get()>
                    <Button
                        look="quiet reframe-button"
                        label=t!(widgets_reframe)
                        icon=LuCrop
                        test="reframe"
                        on_press=move || reframing.set(true)
                    />
                </Show>
                <Show when=move || {
                    loading.get() || (whole || reframing.get()) && awaits_whole.get()
                }>
                    <div class="photo-busy" data-testid="photo-busy">
                        <span class="spinner"></span>
                        <label>
                            {t!(widgets_photo_preparing)}
                            <progress max="100" value=move || progress.get()></progress>
                        </label>
                        <Button
                            label=t!(widgets_photo_cancel)
                            test="cancel-photo"
                            on_press=move || {
                                reframing.set(false);
                                send(CancelPhoto {});
                            }
                        />
                    </div>
                </Show>
            </div>
            {reframe}
            <Problem text=message />
            <Show when=can_convert>
                <div class="offer stack" role="status">
                    <p data-testid="problem">
                        {move || problem.get().map(|problem| word(&problem))}
                    </p>
                    <Button
                        label=t!(widgets_photo_convert)
                        icon=LuImagePlus
                        test="convert"
                        on_press=|| launch(ConvertPhoto {})
                    />
                    <div class="hint">
                        <AlwaysConvert />
                    </div>
                </div>
            </Show>
            <Show when=move || soft.get()>
                <p class="hint" data-testid="soft-note">
                    {t!(widgets_photo_soft)}
                </p>
            </Show>
        </div>
    }
    .into_any()
}

/// A browser has the gallery alone.
fn gallery_preview(missing: Signal<bool>) -> AnyView {
    let picture = select(|view| Some(view.draft.photo.as_ref()?.picture.clone()));
    let preview = |picture: PictureId| {
        view! {
            <div class="photo-holder">
                <div class="photo-area filled">
                    <img
                        data-testid="preview"
                        src=picture_url(picture.thumbnail_path())
                        alt=t!(widgets_photo_preview)
                    />
                </div>
            </div>
        }
    };
    let problem = Signal::derive(move || {
        (missing.get() && picture.with(Option::is_none)).then(|| t!(room_choose_picture))
    });
    view! {
        {move || picture.get().map(preview)}
        <Problem text=problem />
    }
    .into_any()
}

#[component]
pub fn PictureShelf(
    #[prop(optional)] recent_only: bool,
    /// With the pictures that are not square.
    #[prop(optional)]
    wide: bool,
    #[prop(optional, into)] for_another: Signal<bool>,
    /// Private photos show only once they are asked for.
    #[prop(optional)]
    is_projected: bool,
) -> impl IntoView {
    let recent = select(|view| view.draft.recent.clone());
    let own = |(number, picture): (u32, PictureId)| {
        let title = t!(widgets_photo_recent, number = number);
        view! { <li>{thumbnail(picture, title, "recent")}</li> }
    };
    let built_in = move || {
        gallery::all()
            .filter(|picture| !recent_only && (wide || !gallery::is_wide(&picture.id())))
            .map(|picture| thumbnail(picture.id(), word(&(picture.title)()), "gallery"))
            .map(|thumbnail| view! { <li>{thumbnail}</li> })
            .collect_view()
    };
    let album = select(|view| view.draft.album.clone());
    let shared = move || {
        let photo = |(number, picture): (u32, PictureId)| {
            view! { <li>{thumbnail(picture, t!(album_photo, number = number), "album")}</li> }
        };
        (1..).zip(album.get()).map(photo).collect_view()
    };
    let recent_shelf = move || {
        let title = t!(widgets_photo_recent_heading);
        let all = move || (1..).zip(recent.get()).map(own).collect_view();
        let photos = view! { <ul class="shelf">{all}</ul> };
        match is_projected {
            true => view! {
                <details>
                    <summary data-testid="show-recent">{title}</summary>
                    {photos}
                </details>
            }
            .into_any(),
            false => view! {
                <div class="field">
                    <span>{title}</span>
                    {photos}
                </div>
            }
            .into_any(),
        }
    };
    let gallery_shelf = move || {
        view! {
            <div class="field">
                <span>{if recent_only { t!(album_title) } else { t!(widgets_photo_gallery) }}</span>
                <ul class="shelf">{shared} {built_in}</ul>
            </div>
        }
    };
    view! {
        <Show when=move || {
            is_window() && !recent.with(Vec::is_empty) && !for_another.get()
        }>{recent_shelf()}</Show>
        <Show when=move || !recent_only || !album.read().is_empty()>{gallery_shelf()}</Show>
        <Show when=move || is_window() && !for_another.get()>
            <div class="row">
                <Button
                    look="quiet compact"
                    label=t!(photos_all)
                    icon=LuImages
                    test="all-photos"
                    on_press=|| open(Panel::Photos)
                />
                <Button
                    look="quiet compact"
                    label=t!(photos_surprise)
                    icon=LuDices
                    test="surprise"
                    on_press=|| send(SurpriseMe {})
                />
            </div>
        </Show>
    }
}

fn thumbnail(picture: PictureId, title: String, test: &'static str) -> impl IntoView {
    let (source, id) = (picture_url(picture.thumbnail_path()), picture.clone());
    let chosen =
        select(move |view| view.draft.photo.as_ref().is_some_and(|photo| photo.picture == id));
    view! {
        <button
            type="button"
            class="thumbnail"
            title=title.clone()
            data-testid=test
            aria-pressed=move || chosen.get().to_string()
            on:click=move |_| send(UsePicture {
                picture: picture.clone(),
            })
        >
            <img src=source alt=title.clone() />
        </button>
    }
}
