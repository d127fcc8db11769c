//! The current player's results in all games: bests, a plot of each ranking, and the daily streak.

use api::{GameKind, Order, Overview, PlayerHistory, Ranking, commands::GetOverview};
use leptos::prelude::*;

use crate::{
    backend::query,
    state::{of_window, player_name, select},
    widgets::empty,
    words::{t, word},
};

#[component]
pub fn Progress() -> impl IntoView {
    let changes = select(|view| of_window(view).rankings);
    let overview = query(move || changes.with(|_| Some(GetOverview {})));
    let content = move || match overview.get() {
        Some(Ok(overview)) if overview.played > 0 => summary(overview),
        Some(Ok(_)) => empty(t!(progress_empty)),
        Some(Err(error)) => empty(word(&error)),
        None => empty(t!(frame_one_moment)),
    };
    view! {
        <p class="muted">{t!(progress_note, name = player_name())}</p>
        {content}
    }
}

fn summary(Overview { played, streak, longest_streak, rankings }: Overview) -> AnyView {
    let figure = |label: String, value: String, test| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd data-testid=test>{value}</dd>
            </div>
        }
    };
    let table = |game: GameKind| {
        let own = rankings.iter().filter(|(ranking, _)| ranking.key.game() == Some(game));
        let rows: Vec<_> = own.map(|(ranking, history)| row(ranking, history)).collect();
        (!rows.is_empty()).then(|| {
            view! {
                <table class="table progress">
                    <thead>
                        <tr>
                            <th scope="col">{word(&game)}</th>
                            <th scope="col">{t!(progress_trend)}</th>
                            <th scope="col" class="number">
                                {t!(frame_history_best)}
                            </th>
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            }
        })
    };
    view! {
        <dl class="figures">
            {figure(t!(frame_history_results), played.to_string(), "played")}
            {figure(t!(progress_streak), t!(progress_days, count = streak), "streak")}
            {figure(t!(progress_longest), t!(progress_days, count = longest_streak), "longest")}
        </dl>
        {GameKind::ALL.map(table).collect_view()}
    }
    .into_any()
}

fn row(ranking: &Ranking, history: &PlayerHistory) -> AnyView {
    let values: Vec<_> = history.latest.iter().rev().map(|entry| entry.value).collect();
    let best = history.best.map_or("–".to_owned(), |best| ranking.order.show(best));
    let total = (ranking.order == Order::TotalPoints)
        .then(|| view! { <small class="muted">{t!(frame_history_total)} " "</small> });
    view! {
        <tr data-testid="progress-row">
            <td>{word(ranking)}</td>
            <td>{plot(&values, ranking.order)}</td>
            <td class="number">{total} {best}</td>
        </tr>
    }
    .into_any()
}

/// The oldest first, and the better the higher.
fn plot(values: &[u32], order: Order) -> Option<AnyView> {
    let (&first, &last) = values.first().zip(values.last())?;
    let (&low, &high) = values.iter().min().zip(values.iter().max())?;
    let height = |&value: &u32| {
        let share = if low == high { 0.5 } else { f64::from(value - low) / f64::from(high - low) };
        if order == Order::LowestTime { 1.0 - share } else { share }
    };
    let (count, first, last) = (values.len(), order.show(first), order.show(last));
    let label = t!(progress_plot, count = count, first = first, last = last);
    Some(crate::widgets::plot(&Vec::from_iter(values.iter().map(height)), label))
}
