use api::{
    GameKind, Period, Ranking,
    commands::{QuestionSets, Rankings},
    millionaire,
};
use leptos::prelude::*;

use super::history::MyResults;
use crate::{
    backend::query,
    pictures::picture_url,
    state::{last_choice, of_window, peek},
    widgets::{Choices, RankTable, Select, empty},
    words::{t, word},
};

const ROWS: u32 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    Shared,
    ThisComputer,
    Mine,
}

pub fn rankings(first: GameKind) -> AnyView {
    let all = query(|| Some(Rankings {}));
    let game = RwSignal::new(first);
    let chosen = RwSignal::new(None::<usize>);
    let period = RwSignal::new(Period::AllTime);
    let has_server = peek(|view| of_window(view).server.is_some());
    let whose = RwSignal::new(if has_server { Whose::Shared } else { Whose::ThisComputer });
    let rankings = Memo::new(move |_| {
        all.get()
            .and_then(Result::ok)
            .unwrap_or_default()
            .into_iter()
            .filter(|ranking| ranking.key.game() == Some(game.get()))
            .collect::<Vec<_>>()
    });
    // Until the player chooses another, Millionaire shows the set that they last played.
    let last_set = peek(last_choice::<millionaire::Spec>).and_then(|spec| spec.set);
    let sets = query(|| Some(QuestionSets {}));
    let index = Memo::new(move |_| {
        let last = || {
            let set =
                sets.get()?.ok()?.into_iter().find(|set| Some(&set.id) == last_set.as_ref())?;
            let last_key = Ranking::from(millionaire::Contest(set.last_played)).key;
            rankings.with(|rankings| rankings.iter().position(|ranking| ranking.key == last_key))
        };
        // The daily puzzle's is listed before it has been played.
        let lasting = || rankings.read().iter().position(|ranking| ranking.key.day().is_none());
        chosen.get().or_else(last).or_else(lasting).unwrap_or(0)
    });
    let choose_game = move |index: usize| {
        game.set(GameKind::ALL.get(index).copied().unwrap_or(first));
        chosen.set(None);
    };
    let content = move || {
        let Some(ranking) = rankings.with(|rankings| rankings.get(index.get()).cloned()) else {
            let text = match all.get() {
                Some(Err(error)) => word(&error),
                _ => t!(frame_rankings_fetching),
            };
            return empty(text);
        };
        if whose.get() == Whose::Mine {
            return view! { <MyResults ranking /> }.into_any();
        }
        let shared = whose.get() == Whose::Shared;
        view! { <RankTable ranking period=period.get() top=ROWS shared waits_for_server=true /> }
            .into_any()
    };
    let photo = move || {
        let photo = rankings.with(|rankings| rankings.get(index.get())?.key.photo().cloned())?;
        let is_theirs = peek(|view| view.draft.recent.contains(&photo));
        let source = is_theirs.then(|| picture_url(photo.thumbnail_path()))?;
        Some(view! { <img class="board-photo" src=source alt="" /> })
    };
    let games = Vec::from(GameKind::ALL.map(|game| word(&game)));
    let titles = Signal::derive(move || {
        rankings.with(|rankings| rankings.iter().map(word).collect::<Vec<_>>())
    });
    let sources = [
        (Whose::Shared, "shared".to_owned(), t!(frame_rankings_shared)),
        (Whose::ThisComputer, "this-computer".to_owned(), t!(frame_rankings_local)),
        (Whose::Mine, "my-results".to_owned(), t!(frame_rankings_mine)),
    ];
    let sources: Vec<_> = sources.into_iter().skip(usize::from(!has_server)).collect();
    let periods = || {
        vec![
            (Period::Today, "today".to_owned(), t!(frame_rankings_today)),
            (Period::Week, "this-week".to_owned(), t!(frame_rankings_week)),
            (Period::AllTime, "all-time".to_owned(), t!(frame_rankings_all_time)),
        ]
    };
    view! {
        <div class="columns">
            <Select
                label=t!(frame_rankings_game)
                test="ranking-game"
                on_choose=choose_game
                options=games
                value=Signal::derive(move || game.get() as usize)
            />
            <Select
                label=t!(frame_rankings_board)
                test="ranking-board"
                value=index
                on_choose=move |index| chosen.set(Some(index))
                options=titles
            />
            <Choices
                label=t!(frame_rankings_show)
                test="show"
                options=sources
                value=Signal::derive(move || Some(whose.get()))
                on_choose=move |chosen| whose.set(chosen)
            />
            <Show when=move || whose.get() != Whose::Mine>
                <Choices
                    label=t!(frame_rankings_period)
                    test="period"
                    value=Signal::derive(move || Some(period.get()))
                    on_choose=move |chosen| period.set(chosen)
                    options=periods()
                />
            </Show>
        </div>
        <div class="ranking-content">{photo}{content}</div>
    }
    .into_any()
}
