//! What every game's screen is made of: its start screen or its table, as the backend says.

use api::{GameView, OfGame, Position, RunId};
use leptos::prelude::*;

use crate::{
    state::{is_young, peek, select},
    venue::is_page,
    young,
};

/// What a game gives the frame.
pub struct Game {
    pub tagline: fn() -> String,
    pub screen: fn() -> AnyView,
    pub help: fn() -> AnyView,
}

/// One run of a game. When the run is replaced these keep their last values, so nothing reads a
/// missing game.
pub struct Live<T: Send + Sync + 'static> {
    pub game: Memo<GameView>,
    pub position: Memo<T>,
}

impl<T: Send + Sync> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Live<T> {}

impl<T: Send + Sync> Live<T> {
    /// A part of the position, as a signal that fires only when that part changes.
    pub fn part<P: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&T) -> P + Send + Sync + 'static,
    ) -> Memo<P> {
        Memo::new(move |_| self.position.with(&part))
    }

    pub fn paused(self) -> Memo<bool> {
        Memo::new(move |_| self.game.with(|game| game.paused))
    }

    pub fn over(self) -> Memo<bool> {
        Memo::new(move |_| self.game.with(|game| game.over))
    }
}

pub fn screen<T: OfGame<Position> + Clone + PartialEq + Send + Sync + 'static>(
    start: fn() -> AnyView,
    table: fn(Live<T>) -> AnyView,
) -> AnyView {
    #[derive(Clone, PartialEq)]
    enum Showing {
        Nothing,
        Start,
        Run(RunId),
    }
    let showing = select(move |view| match &view.game {
        _ if view.screen != Some(T::GAME) => Showing::Nothing,
        Some(game) if !view.choosing => Showing::Run(game.run),
        _ => Showing::Start,
    });
    let live = move |run: RunId| {
        let first = peek(|view| view.game.clone())?;
        let first_position = T::of(&first.position)?.clone();
        let current = select(move |view| view.game.clone().filter(|game| game.run == run));
        let game = Memo::new(move |last: Option<&GameView>| {
            current.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        Some(Live {
            game,
            position: Memo::new(move |_| {
                game.with(|game| T::of(&game.position).unwrap_or(&first_position).clone())
            }),
        })
    };
    (move || match showing.get() {
        Showing::Nothing => None,
        Showing::Start if is_page() => None,
        Showing::Start => Some(untrack(|| {
            is_young().then(|| young::start_screen(T::GAME)).flatten().unwrap_or_else(start)
        })),
        Showing::Run(run) => untrack(|| live(run).map(table)),
    })
    .into_any()
}
