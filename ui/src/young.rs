//! A start screen with nothing to read: a size, and then a picture.

use api::{
    GameKind, Grid, PhotoDraft, PhotoError, PictureId, Spec,
    commands::{ConvertPhoto, UsePicture},
    fragments, gallery, jigsaw, puzzle, sudoku,
};
use leptos::prelude::*;

use crate::{
    backend::{Scope, launch, start},
    pictures::picture_url,
    state::{fail, select},
    widgets::{StartCard, is_repeat, on_change, when_photo_is_ready},
    words::{t, word},
};

/// Each size as the columns and rows of its sign.
type Size = (u8, u8);

const SQUARES: [Size; 3] = [(2, 2), (3, 3), (4, 4)];

pub fn can_play(game: &GameKind) -> bool {
    *game != GameKind::Millionaire
}

/// `None` for a game whose own start screen needs no reading.
pub fn start_screen(game: GameKind) -> Option<AnyView> {
    let content = match game {
        GameKind::Puzzle => pictures(SQUARES, upright_puzzle),
        GameKind::Fragments => {
            pictures(SQUARES, |(side, _)| fragments::Spec::Easy(Grid::nearest(side)).into())
        }
        GameKind::Jigsaw => pictures([(3, 2), (4, 3), (6, 4)], upright_jigsaw),
        GameKind::Sudoku => sudokus(),
        _ => return None,
    };
    let card = view! {
        <StartCard title=word(&game) lead="" look="young">
            {content}
        </StartCard>
    };
    Some(card.into_any())
}

fn upright_puzzle((side, _): Size) -> Spec {
    let level = puzzle::Level::ALL.into_iter().find(|level| level.grid().side() == side);
    let options = puzzle::Options { no_turning: true, ..Default::default() };
    puzzle::Spec::Photo(level.unwrap_or(puzzle::Level::Easy), options).into()
}

fn upright_jigsaw((columns, rows): Size) -> Spec {
    jigsaw::Spec::Photo(jigsaw::Options { pieces: (columns * rows).into(), turning: false }).into()
}

/// So many squares.
fn sign((columns, rows): Size) -> impl IntoView {
    let square = |index: u8| format!("M{} {}h8v8h-8z", index % columns * 10, index / columns * 10);
    let squares: String = (0..columns * rows).map(square).collect();
    view! {
        <svg viewBox=format!("0 0 {} {}", columns * 10 - 2, rows * 10 - 2) aria-hidden="true">
            <path d=squares />
        </svg>
    }
}

fn sudokus() -> AnyView {
    let button = |size: sudoku::Size| {
        view! {
            <button
                type="button"
                class="size-sign"
                aria-label=word(&size)
                data-testid=format!("level-{}", size.slug())
                on:click=move |_| start(sudoku::Spec::Small(size))
            >
                {sign((size.side(), size.side()))}
            </button>
        }
    };
    view! { <div class="size-signs">{sudoku::Size::SMALL.map(button).collect_view()}</div> }
        .into_any()
}

fn pictures(sizes: [Size; 3], spec: fn(Size) -> Spec) -> AnyView {
    let (chosen, scope) = (RwSignal::new(sizes[0]), Scope::new());
    let size = move |size: Size| {
        view! {
            <button
                type="button"
                class="size-sign"
                aria-label=t!(jigsaw_pieces, count = size.0 * size.1)
                aria-pressed=move || (chosen.get() == size).to_string()
                data-testid="young-size"
                on:click=move |_| chosen.set(size)
            >
                {sign(size)}
            </button>
        }
    };
    // A dropped photo is in nobody's library until it has been played.
    let dropped = select(|view| {
        let PhotoDraft { photo, recent, album, .. } = &view.draft;
        let picture = photo.as_ref()?.picture.clone();
        (!picture.is_built_in() && !recent.contains(&picture) && !album.contains(&picture))
            .then_some(picture)
    });
    let start_when_ready =
        when_photo_is_ready(|draft| draft.awaits_whole, move || start(spec(chosen.get())));
    // They cannot read the offer of a JPG copy.
    on_change(select(|view| view.draft.problem.clone()), |_, problem| match problem {
        Some(PhotoError::WrongFormat(format)) if format.is_convertible() => launch(ConvertPhoto {}),
        Some(problem) => fail(problem.clone().into()),
        None => {}
    });
    let tile = move |(picture, title): (PictureId, String)| {
        let source = picture_url(picture.thumbnail_path());
        let choose = move |event| {
            let then =
                move |used: Result<(), _>| used.map_or_else(fail, |()| start(spec(chosen.get())));
            match is_repeat(&event) {
                true => {}
                false if dropped.get().as_ref() == Some(&picture) => start_when_ready(),
                false => scope.call(UsePicture { picture: picture.clone() }, then),
            }
        };
        view! {
            <li>
                <button type="button" class="tile" data-testid="young-picture" on:click=choose>
                    <img src=source alt=title />
                </button>
            </li>
        }
    };
    let photos = select(|view| {
        let own = view.draft.recent.iter().filter(|picture| !view.draft.album.contains(picture));
        view.draft.album.iter().chain(own).cloned().collect::<Vec<_>>()
    });

    let tiles = move || {
        let photo = |(number, picture): (u32, _)| (picture, t!(album_photo, number = number));
        let built_in = gallery::PICTURES.map(|picture| (picture.id(), word(&(picture.title)())));
        (1..)
            .zip(dropped.get().into_iter().chain(photos.get()))
            .map(photo)
            .chain(built_in)
            .map(tile)
            .collect_view()
    };
    view! {
        <div class="size-signs" role="group" aria-label=t!(young_size)>
            {sizes.map(size).collect_view()}
        </div>
        <ul class="tiles">{tiles}</ul>
    }
    .into_any()
}
