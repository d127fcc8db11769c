//! A start screen with nothing to read: a size, and then a picture.

use api::{
    GameKind, Grid, PictureId,
    commands::{DealPuzzle, Gallery, StartFragments, StartJigsaw, StartSudoku, UsePicture},
    fragments, jigsaw, puzzle, sudoku,
};
use leptos::prelude::*;

use crate::{
    backend::{Scope, query, send},
    state::{fail, picture_url, select},
    widgets::{StartCard, is_repeat},
    words::{reword, t, word},
};

/// Each size as the columns and rows of its sign.
type Size = (u8, u8);

pub fn can_play(game: &GameKind) -> bool {
    *game != GameKind::Millionaire
}

/// `None` for a game whose own start screen needs no reading.
pub fn start_screen(game: GameKind) -> Option<AnyView> {
    let content = match game {
        GameKind::Puzzle | GameKind::Fragments => pictures(game, [(2, 2), (3, 3), (4, 4)]),
        GameKind::Jigsaw => pictures(game, [(3, 2), (4, 3), (6, 4)]),
        GameKind::Sudoku => sudokus(),
        GameKind::Rabbit | GameKind::Millionaire => return None,
    };
    let card = view! {
        <StartCard title=word(&game) lead="" look="young">
            {content}
        </StartCard>
    };
    Some(card.into_any())
}

fn start(game: GameKind, (columns, rows): Size) {
    match game {
        GameKind::Jigsaw => {
            let options = jigsaw::Options { pieces: (columns * rows).into(), turning: false };
            send(StartJigsaw { options: Some(options) });
        }
        GameKind::Fragments => {
            send(StartFragments { choice: fragments::Choice::Easy(Grid::nearest(columns)) });
        }
        _ => {
            let level = puzzle::Level::ALL.into_iter().find(|level| level.grid().side() == columns);
            let options = puzzle::Options { no_turning: true, ..Default::default() };
            send(DealPuzzle { level: level.or(Some(puzzle::Level::Easy)), options });
        }
    }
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
                on:click=move |_| send(StartSudoku {
                    choice: sudoku::Choice::Small(size),
                })
            >
                {sign((size.side(), size.side()))}
            </button>
        }
    };
    view! { <div class="size-signs">{sudoku::Size::SMALL.map(button).collect_view()}</div> }
        .into_any()
}

fn pictures(game: GameKind, sizes: [Size; 3]) -> AnyView {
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
    let tile = move |(picture, title): (PictureId, String)| {
        let source = picture_url(picture.thumbnail_path());
        let choose = move |event| {
            let then =
                move |used: Result<(), _>| used.map_or_else(fail, |()| start(game, chosen.get()));
            if !is_repeat(&event) {
                scope.call(UsePicture { picture: picture.clone() }, then);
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
        let recent = view.player.iter().flat_map(|player| &player.recent);
        let own = recent.filter(|picture| !view.album.contains(picture));
        view.album.iter().chain(own).cloned().collect::<Vec<_>>()
    });
    let gallery = query(|| Some(Gallery {}));
    let tiles = move || {
        let photo = |(number, picture): (u32, _)| (picture, t!(album_photo, number = number));
        let built_in = gallery.get().and_then(Result::ok).unwrap_or_default().into_iter();
        let built_in = built_in.map(|entry| (entry.picture, reword(&entry.title)));
        (1..).zip(photos.get()).map(photo).chain(built_in).map(tile).collect_view()
    };
    view! {
        <div class="size-signs" role="group" aria-label=t!(young_size)>
            {sizes.map(size).collect_view()}
        </div>
        <ul class="tiles">{tiles}</ul>
    }
    .into_any()
}
