use leptos::prelude::*;

const FLAKES: usize = 36;

/// One short shower over the whole window. It takes no clicks, and reduced motion hides it.
pub fn confetti() -> AnyView {
    // Scattered by multiplying, so that no two neighbours fall alike.
    let flake = |number: usize| {
        view! {
            <i
                style=("--across", (number * 37 % 100).to_string())
                style=("--lag", (number * 53 % 40).to_string())
            ></i>
        }
    };
    view! {
        <div class="confetti" aria-hidden="true">
            {(0..FLAKES).map(flake).collect_view()}
        </div>
    }
    .into_any()
}
