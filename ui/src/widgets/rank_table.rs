use std::time::Duration;

use api::{
    Daily, Delivery, GameKind, GameView, Order, Period, RankRow, RankTable, Ranking, ResultId,
    Source,
    commands::{GetRanking, History},
};
use icondata_lu::{LuBadgeCheck, LuSparkles, LuStar};
use leptos::prelude::*;

use super::{
    Icon, empty, every,
    passing::{PassOn, Rivals},
};
use crate::{
    backend::query,
    state::{is_young, of_window, select},
    venue::is_window,
    words::{number, t, word},
};

/// Other computers' results arrive unannounced.
const SHARED_REFRESH: Duration = Duration::from_secs(10);

/// This computer's ranking or, with `shared`, the server's. They are never merged.
#[component]
pub fn RankTable(
    ranking: Ranking,
    #[prop(default = Period::AllTime)] period: Period,
    top: u32,
    #[prop(optional)] current: Option<ResultId>,
    #[prop(into)] shared: Signal<bool>,
    /// Otherwise this computer's ranking stands in until the server's arrives.
    #[prop(optional)]
    waits_for_server: bool,
    /// Shown in place of a ranking that has only one player.
    #[prop(optional_no_strip)]
    when_alone: Option<ViewFn>,
) -> impl IntoView {
    let request = StoredValue::new(GetRanking {
        ranking: ranking.clone(),
        period,
        source: Source::ThisComputer,
        top,
        current,
    });
    let changes = select(|view| of_window(view).rankings);
    let local = query(move || changes.with(|_| Some(request.get_value())));
    let refresh = Trigger::new();
    every(SHARED_REFRESH, move || refresh.notify());
    let server = query(move || {
        changes.track();
        refresh.track();
        shared.get().then(|| GetRanking { source: Source::Server, ..request.get_value() })
    });
    let known_problem = select(|view| of_window(view).sync.problem.clone());
    // Compared, so that a refresh that brings nothing new redraws nothing.
    let replies = Memo::new(move |_| match server.get() {
        None if waits_for_server
            && shared.get()
            && !request.with_value(|asked| asked.ranking.local_only) =>
        {
            match known_problem.get() {
                Some(problem) => (Some(Err(problem.into())), local.get()),
                None => (None, None),
            }
        }
        reply => (reply, local.get()),
    });
    let table = move |ranking: &Ranking, ranks: RankTable| {
        let is_alone = ranks.rows.windows(2).all(|pair| pair[0].name == pair[1].name);
        when_alone.as_ref().filter(|_| is_alone).map_or_else(|| table(ranking, ranks), ViewFn::run)
    };
    move || match replies.get() {
        (Some(Ok(ranks)), _) | (None, Some(Ok(ranks))) => table(&ranking, ranks),
        (Some(Err(error)), Some(Ok(ranks))) => view! {
            {table(&ranking, ranks)}
            <p class="hint">{word(&error)}</p>
        }
        .into_any(),
        (_, Some(Err(error))) => empty(word(&error)),
        (_, None) => empty(t!(widgets_rank_fetching)),
    }
}

fn shown_value(order: Order, value: u32) -> String {
    if order == Order::LowestTime { order.show(value) } else { number(value.into()) }
}

fn table(ranking: &Ranking, RankTable { source, rows }: RankTable) -> AnyView {
    let shared = source == Source::Server;
    if rows.is_empty() {
        let text =
            if shared { t!(widgets_rank_shared_empty) } else { t!(widgets_rank_local_empty) };
        return view! {
            <p class="empty" data-testid="rank-source">
                {text}
            </p>
        }
        .into_any();
    }
    let caption = if shared { t!(widgets_rank_shared) } else { t!(widgets_rank_local) };
    let has_levels = !matches!(ranking.key.game(), Some(GameKind::Fragments | GameKind::Jigsaw))
        && ranking.order != Order::TotalPoints;
    let row = |RankRow { position, name, registered, value, aided, current }| {
        let badge = registered.then(|| {
            view! {
                <span
                    class="registered"
                    role="img"
                    aria-label=t!(widgets_rank_registered)
                    title=t!(widgets_rank_registered_tip)
                >
                    <Icon icon=LuBadgeCheck />
                </span>
            }
        });
        let tag = aided.then(|| {
            view! {
                " "
                <span class="tag">{t!(widgets_aided)}</span>
            }
        });
        view! {
            <tr data-testid="rank-row" class:current=current aria-current=current.then_some("true")>
                <td>
                    <span class="position" class:podium=position <= 3>
                        {position}
                    </span>
                </td>
                {has_levels.then(|| view! { <td>{word(ranking)}</td> })}
                <td class="name">
                    <bdi translate="no">{name}</bdi>
                    {badge}
                    {tag}
                </td>
                <td class="number">{shown_value(ranking.order, value)}</td>
            </tr>
        }
    };
    view! {
        <table class="table">
            <caption data-testid="rank-source">{caption}</caption>
            <thead>
                <tr>
                    <th scope="col">{t!(widgets_rank_position)}</th>
                    {has_levels.then(|| view! { <th scope="col">{t!(widgets_rank_level)}</th> })}
                    <th scope="col">{t!(widgets_rank_name)}</th>
                    <th scope="col" class="number">
                        {word(&ranking.order)}
                    </th>
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// The latest result of a game among the three best, and where it was saved.
#[component]
pub fn OutcomePanel(
    game: Memo<GameView>,
    #[prop(optional, into)] unranked: String,
    /// Otherwise it shows the ranking only when there is somebody to compare with.
    #[prop(optional)]
    always_ranks: bool,
) -> impl IntoView {
    if is_young() {
        return view! {
            <p class="best well-done" data-testid="well-done">
                <Icon icon=LuStar />
                {t!(young_well_done)}
            </p>
            <Rivals game />
        }
        .into_any();
    }
    let unranked = if unranked.is_empty() { t!(passing_unranked) } else { unranked };
    let outcome = Memo::new(move |_| game.with(|game| game.outcome.clone()));
    let delivery = Memo::new(move |_| outcome.get().map(|outcome| outcome.delivery));
    // An account may have done better on another computer.
    let claim = Memo::new(move |_| {
        outcome
            .get()
            .filter(|outcome| outcome.personal_best)
            .map(|outcome| (outcome.ranking, outcome.value))
    });
    let history =
        query(move || claim.get().filter(|_| is_window()).map(|(ranking, _)| History { ranking }));
    let is_best = move || {
        claim.get().is_some_and(|(_, value)| {
            !is_window()
                || history
                    .get()
                    .and_then(Result::ok)
                    .is_some_and(|all| !all.incomplete && all.best == Some(value))
        })
    };
    let stored = Memo::new(move |_| {
        outcome
            .get()
            .map(|outcome| (outcome.ranking, outcome.id, outcome.delivery != Delivery::Unsaved))
    });
    let shared = Memo::new(move |_| delivery.get() == Some(Delivery::Sent));
    let ranks = move || {
        let (ranking, id, _) = stored.get().filter(|stored| stored.2)?;
        let value = shown_value(ranking.order, outcome.get_untracked()?.value);
        let own = ViewFn::from(move || own_result(&value));
        // Rankings name the computer's players, whom guests do not see.
        if !is_window() {
            return Some(own.run());
        }
        let when_alone = (!always_ranks).then_some(own);
        Some(view! { <RankTable ranking top=3 current=id shared when_alone /> }.into_any())
    };
    let saved_where = move || match delivery.get() {
        Some(delivery) => is_window().then(|| word(&delivery)),
        None => Some(unranked.clone()),
    };
    view! {
        <Show when=is_best>
            <p class="best" data-testid="personal-best">
                <Icon icon=LuSparkles />
                {t!(widgets_personal_best)}
            </p>
        </Show>
        {ranks}
        <p class="hint" data-testid="saved-where">
            {saved_where}
        </p>
        <Rivals game />
        {is_window().then(|| view! { <PassOn game /> }.into_any())}
    }
    .into_any()
}

fn own_result(value: &str) -> AnyView {
    view! {
        <p class="lesson-score" data-testid="own-result">
            {t!(room_result, value = value)}
        </p>
    }
    .into_any()
}

/// What the end of an unranked daily puzzle says in place of a ranking.
pub fn repeat_note(game: Memo<GameView>) -> String {
    let (daily, time) = game.with_untracked(|game| (game.daily, api::clock(game.seconds)));
    match daily {
        Some(Daily::Late) => t!(widgets_daily_late, time = time),
        Some(Daily::First | Daily::Repeat) => t!(widgets_daily_repeat, time = time),
        None => t!(passing_unranked),
    }
}
