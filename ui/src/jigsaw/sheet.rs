//! The photo on paper, with lines to cut along.

use api::{
    Printout,
    commands::Printouts,
    jigsaw::{Layout, Options, Spec},
};
use icondata_lu::LuPrinter;
use leptos::prelude::*;

use crate::{
    pictures::picture_url,
    state::peek,
    widgets::{Button, Printer},
    words::t,
};

#[component]
pub fn PrintButton(pieces: Memo<Option<u32>>, layout: Memo<Option<Layout>>) -> impl IntoView {
    let printer = Printer::new();
    let print = move || {
        let picture = peek(|view| Some(view.draft.photo.as_ref()?.upright().0));
        if let (Some(pieces), Some(layout), Some(picture)) = (pieces.get(), layout.get(), picture) {
            let is_wide = api::gallery::is_wide(&picture);
            let source =
                picture_url(if is_wide { picture.overview_path() } else { picture.whole_path() });
            let spec = Spec::Photo(Options { pieces, turning: false }).into();
            printer.print(Printouts { spec, count: 1 }, move |mut cuts| match cuts.pop() {
                Some(Printout::Lines(lines)) => sheet(&source, layout.size, lines),
                _ => ().into_any(),
            });
        }
    };
    view! {
        <Button
            look="quiet"
            label=t!(paper_jigsaw)
            icon=LuPrinter
            test="print"
            once=true
            disabled=Signal::derive(move || layout.with(Option::is_none))
            on_press=print
        />
    }
}

fn sheet(source: &str, (width, height): (u32, u32), lines: String) -> AnyView {
    let shape = f64::from(width) / f64::from(height);
    view! {
        <section class="sheet">
            <div class="cut-photo" style=("--shape", shape.to_string())>
                <img src=source.to_owned() alt=t!(paper_jigsaw_alt) />
                <svg viewBox=format!("0 0 {width} {height}")>
                    <path class="halo" d=lines.clone() />
                    <path d=lines />
                </svg>
            </div>
        </section>
    }
    .into_any()
}
