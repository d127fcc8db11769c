//! A set on paper, with its key on a sheet of its own.

use api::{
    Printout, SetId,
    commands::Printouts,
    lesson::Spec,
    questions::{LETTERS, Reveal, Selection, Shown, Worksheet},
};
use icondata_lu::LuPrinter;
use leptos::prelude::*;

use crate::{
    state::picture_url,
    widgets::{Button, Printer, key_letter, key_text},
    words::t,
};

#[component]
pub fn WorksheetButton(id: StoredValue<SetId>, disabled: Signal<bool>) -> impl IntoView {
    let printer = Printer::new();
    let print = move || {
        let spec = Spec { set: Some(id.get_value()), selection: Selection::default() }.into();
        printer.print(Printouts { spec, count: 1 }, |mut all| match all.pop() {
            Some(Printout::Worksheet(worksheet)) => sheets(worksheet),
            _ => ().into_any(),
        });
    };
    view! {
        <Button
            look="icon-only"
            label=t!(paper_worksheet)
            icon=LuPrinter
            test="print"
            once=true
            disabled
            on_press=print
        />
    }
}

fn sheets(Worksheet { title, questions, left_out }: Worksheet) -> AnyView {
    let question = |(number, (shown, _)): (usize, &(Shown, Reveal))| {
        let answer = |(place, text): (usize, &String)| {
            view! {
                <li>
                    <b>{LETTERS[place]}</b>
                    <bdi>{text.clone()}</bdi>
                </li>
            }
        };
        let source = shown.picture.as_ref().map(|picture| picture_url(picture.overview_path()));
        view! {
            <li>
                <b>{number}</b>
                <div>
                    <p dir="auto">{shown.question.clone()}</p>
                    {source.map(|source| view! { <img src=source alt="" /> })}
                    <ul>{shown.answers.iter().enumerate().map(answer).collect_view()}</ul>
                </div>
            </li>
        }
    };
    let key = |(number, (shown, reveal)): (usize, &(Shown, Reveal))| {
        view! {
            <li>
                <b>{number}</b>
                <div>
                    <b>{key_letter(reveal)}</b>
                    " "
                    <bdi>{key_text(shown, reveal)}</bdi>
                    <p class="aside" dir="auto">
                        {reveal.explanation.clone()}
                    </p>
                </div>
            </li>
        }
    };
    let numbered = || (1..).zip(&questions);
    let note = (left_out > 0).then(|| t!(paper_left_out, count = questions.len()));
    view! {
        <section class="flowing">
            <header>
                <h1 translate="no">
                    <bdi>{title.clone()}</bdi>
                </h1>
                <p class="name-line">{t!(paper_name)}</p>
            </header>
            <ol translate="no">{numbered().map(question).collect_view()}</ol>
        </section>
        <section class="flowing">
            <h1>{t!(paper_key, title = &title)}</h1>
            <p>{note}</p>
            <ol translate="no">{numbered().map(key).collect_view()}</ol>
        </section>
    }
    .into_any()
}
