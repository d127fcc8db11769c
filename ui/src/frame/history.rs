//! "My results": the current player's best, progress and latest results on one ranking.

use api::{
    Delivery, HistoryEntry, Order, PlayerHistory, Ranking,
    commands::{Document, History},
};
use icondata_lu::LuDownload;
use leptos::prelude::*;

use crate::{
    backend::{export, query},
    state::{of_window, select},
    widgets::{Button, empty},
    words::{date_time, t, word},
};

#[component]
pub fn MyResults(ranking: Ranking) -> impl IntoView {
    let order = ranking.order;
    let changes = select(|view| of_window(view).rankings);
    let history = query(move || changes.with(|_| Some(History { ranking: ranking.clone() })));
    let is_incomplete =
        move || history.get().and_then(Result::ok).is_some_and(|history| history.incomplete);
    let content = move || match history.get() {
        Some(Ok(history)) if history.played > 0 => summary(history, order),
        Some(Ok(_)) => empty(t!(frame_history_empty)),
        Some(Err(error)) => empty(word(&error)),
        None => empty(t!(frame_one_moment)),
    };
    view! {
        <Show when=is_incomplete>
            <p class="banner" data-testid="history-incomplete">
                {t!(frame_history_incomplete)}
            </p>
        </Show>
        {content}
        <div class="actions">
            <Button
                label=t!(frame_history_export)
                icon=LuDownload
                test="export"
                on_press=|| export(Document::MyResults, t!(frame_history_exported))
            />
        </div>
    }
}

fn summary(PlayerHistory { played, best, latest, .. }: PlayerHistory, order: Order) -> AnyView {
    let row = |HistoryEntry { value, aided, counted, played_at, delivery, .. }| {
        let place = match delivery {
            Delivery::Sent => t!(frame_history_shared),
            Delivery::Waiting => t!(frame_history_waiting),
            Delivery::NeedsLogin | Delivery::Rejected(_) => t!(frame_history_not_sent),
            Delivery::Local | Delivery::Unsaved => t!(frame_history_here),
        };
        let help = if counted > 0 {
            t!(frame_history_partly_aided, points = counted)
        } else {
            t!(frame_history_aided)
        };
        let tag = aided.then(|| view! { <span class="tag">{help}</span> });
        view! {
            <tr data-testid="history-row">
                <td>{date_time(played_at)} " " {tag}</td>
                <td>{place}</td>
                <td class="number">{order.show(value)}</td>
            </tr>
        }
    };
    let best_label =
        if order == Order::TotalPoints { t!(frame_history_total) } else { t!(frame_history_best) };
    let best = best.map_or("–".to_owned(), |best| order.show(best));
    view! {
        <dl class="figures">
            <div>
                <dt>{t!(frame_history_results)}</dt>
                <dd>{played}</dd>
            </div>
            <div>
                <dt>{best_label}</dt>
                <dd data-testid="my-best">{best}</dd>
            </div>
        </dl>
        {chart(latest.iter().rev().map(|entry| entry.value).collect(), order)}
        <table class="table">
            <thead>
                <tr>
                    <th scope="col">{t!(frame_history_played)}</th>
                    <th scope="col">{t!(frame_history_kept)}</th>
                    <th scope="col" class="number">
                        {word(&order)}
                    </th>
                </tr>
            </thead>
            <tbody>{latest.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// A bar for each result, oldest first. The table below it has the same values as text.
fn chart(values: Vec<u32>, order: Order) -> impl IntoView {
    let highest = values.iter().copied().max().unwrap_or(0).max(1);
    let bar = |value| {
        view! {
            <span
                title=order.show(value)
                style:height=format!("{}%", f64::from(value) * 100.0 / f64::from(highest))
            ></span>
        }
    };
    let tallest = order.show(highest);
    let caption = if order == Order::LowestTime {
        t!(frame_history_shorter, tallest = tallest)
    } else {
        t!(frame_history_taller, tallest = tallest)
    };
    view! {
        <figure class="chart" data-testid="chart">
            <div aria-hidden="true">{values.into_iter().map(bar).collect_view()}</div>
            <figcaption class="hint">{caption}</figcaption>
        </figure>
    }
}
