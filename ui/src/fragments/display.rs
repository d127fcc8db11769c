//! The dot-matrix status display.

use api::{clock, fragments::View};
use leptos::prelude::*;

use crate::{
    screen::Live,
    state::select,
    words::{shown_name, t},
};

/// Five dots wide and seven high; each number is a column, with its lowest bit at the top.
const GLYPHS: [(char, [u8; 5]); 12] = [
    ('0', [0x3e, 0x41, 0x41, 0x41, 0x3e]),
    ('1', [0x44, 0x42, 0x7f, 0x40, 0x40]),
    ('2', [0x62, 0x51, 0x49, 0x49, 0x46]),
    ('3', [0x22, 0x41, 0x49, 0x49, 0x36]),
    ('4', [0x0f, 0x08, 0x08, 0x08, 0x7f]),
    ('5', [0x2f, 0x49, 0x49, 0x49, 0x31]),
    ('6', [0x3e, 0x49, 0x49, 0x49, 0x32]),
    ('7', [0x01, 0x01, 0x79, 0x05, 0x03]),
    ('8', [0x36, 0x49, 0x49, 0x49, 0x36]),
    ('9', [0x26, 0x49, 0x49, 0x49, 0x3e]),
    (':', [0x00, 0x00, 0x14, 0x00, 0x00]),
    ('/', [0x40, 0x30, 0x08, 0x06, 0x01]),
];

#[component]
pub fn Status(live: Live<View>) -> impl IntoView {
    let alias = select(|view| view.player.as_ref().map(|player| shown_name(&player.name)));
    let limits = live.position.with_untracked(|view| view.limits);
    let moves = live.part(move |view| format!("{}/{}", view.moves, limits.moves));
    let time = Memo::new(move |_| {
        clock(limits.seconds.saturating_sub(live.game.with(|game| game.seconds)))
    });
    let points = live.part(|view| view.points.total().to_string());
    view! {
        <dl class="matrix" data-testid="status">
            // A name can be in any script, so it is ordinary text behind a screen of dots.
            <div class="alias">
                <dt>{t!(fragments_player)}</dt>
                <dd dir="auto" translate="no">
                    {alias}
                </dd>
            </div>
            {readout(t!(fragments_moves), "moves", moves)}
            {readout(t!(fragments_time_left), "clock", time)}
            {readout(t!(fragments_points_in_reach), "points", points)}
        </dl>
    }
}

fn readout(label: String, test: &'static str, text: Memo<String>) -> impl IntoView {
    let padded = Memo::new(move |_| format!("{:>5}", text.get()));
    // A line of no length with round ends is a dot.
    let dots = move |lit: bool| {
        let mut path = String::new();
        for (place, character) in padded.get().chars().enumerate() {
            let columns =
                GLYPHS.iter().find(|glyph| glyph.0 == character).map_or([0; 5], |glyph| glyph.1);
            for (x, y) in (0..5)
                .flat_map(|x| (0..7).map(move |y| (x, y)))
                .filter(|&(x, y)| (columns[x] >> y & 1 == 1) == lit)
            {
                path += &format!("M{} {y}h0", place * 6 + x);
            }
        }
        path
    };
    view! {
        <div dir="ltr">
            <dt>{label}</dt>
            <dd>
                <span class="unseen" data-testid=test>
                    {text}
                </span>
                <svg
                    aria-hidden="true"
                    viewBox=move || format!("-0.5 -0.5 {} 7", padded.with(String::len) * 6 - 1)
                >
                    <path class="dark" d=move || dots(false) />
                    <path d=move || dots(true) />
                </svg>
            </dd>
        </div>
    }
}
