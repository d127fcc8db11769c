use leptos::prelude::*;

const SIZE: (f64, f64) = (120.0, 32.0);

/// A small line through `heights`, each from 0 to 1, the oldest first.
pub fn plot(heights: &[f64], label: String) -> AnyView {
    let point = |(index, height): (usize, &f64)| {
        let along = index as f64 / (heights.len() - 1).max(1) as f64;
        format!("{:.1} {:.1}", along * SIZE.0, (1.0 - height) * SIZE.1)
    };
    let points: Vec<_> = heights.iter().enumerate().map(point).collect();
    let dots: String = points.iter().map(|point| format!("M{point}h0")).collect();
    view! {
        <svg class="plot" viewBox="-4 -4 128 40" role="img" aria-label=label>
            <polyline points=points.join(" ") />
            <path d=dots />
        </svg>
    }
    .into_any()
}
