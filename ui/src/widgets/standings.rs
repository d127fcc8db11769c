//! The tables of a room's guests.

use api::{Name, Standing};
use leptos::prelude::*;

use crate::words::{shown_name, t};

pub fn named<T>(rows: Vec<Standing<T>>, name: impl Fn(&T) -> String) -> Vec<Standing<String>> {
    let row = |Standing { place, who, points }| Standing { place, who: name(&who), points };
    rows.into_iter().map(row).collect()
}

pub fn standings(caption: String, rows: Vec<Standing<String>>, test: &'static str) -> AnyView {
    table(caption, t!(room_points_heading), rows, test)
}

pub fn builders(rows: Vec<Standing<Name>>) -> AnyView {
    table(t!(room_builders), t!(room_joins_heading), named(rows, shown_name), "builder")
}

fn table(
    caption: String,
    unit: String,
    rows: Vec<Standing<String>>,
    test: &'static str,
) -> AnyView {
    let row = |Standing { place, who, points }| {
        view! {
            <tr data-testid=test>
                <td>
                    <span class="position" class:podium=place <= 3>
                        {place}
                    </span>
                </td>
                <td class="name">
                    <bdi translate="no">{who}</bdi>
                </td>
                <td class="number">{points}</td>
            </tr>
        }
    };
    view! {
        <table class="table">
            <caption>{caption}</caption>
            <thead>
                <tr>
                    <th scope="col">{t!(widgets_rank_position)}</th>
                    <th scope="col">{t!(widgets_rank_name)}</th>
                    <th scope="col" class="number">
                        {unit}
                    </th>
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
