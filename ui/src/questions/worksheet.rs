//! A set on paper, with its key on a sheet of its own.

use api::{
    Printout, SetId,
    commands::Printouts,
    lesson::Spec,
    questions::{Input, LETTERS, Reveal, Selection, Shown, Worksheet},
};
use icondata_lu::LuPrinter;
use leptos::prelude::*;

use crate::{
    pictures::picture_url,
    widgets::{Button, Printer, answer_body, instruction, key_letters, written},
    words::t,
};

#[component]
pub fn WorksheetButton(
    id: StoredValue<SetId>,
    unfinished: Memo<usize>,
    disabled: Signal<bool>,
) -> impl IntoView {
    let printer = Printer::new();
    let print = move || {
        let spec =
            Spec { set: Some(id.get_value()), selection: Selection::default(), is_practice: false }
                .into();
        let unfinished = unfinished.get();
        printer.print(Printouts { spec, count: 1 }, move |mut all| match all.pop() {
            Some(Printout::Worksheet(worksheet)) => sheets(worksheet, unfinished),
            _ => ().into_any(),
        });
    };
    view! {
        <Button
            look="compact"
            label=t!(paper_worksheet)
            icon=LuPrinter
            test="print"
            once=true
            disabled
            on_press=print
        />
    }
}

fn question((number, (shown, _)): (usize, &(Shown, Reveal))) -> AnyView {
    let answer = |place: usize| {
        view! {
            <li>
                <b>{LETTERS[place]}</b>
                <bdi>{answer_body(shown, place)}</bdi>
            </li>
        }
    };
    let blank = |lead: AnyView| {
        view! {
            <li>
                <bdi>{lead}</bdi>
                <span class="blank"></span>
            </li>
        }
        .into_any()
    };
    let blanks: Vec<_> = match &shown.input {
        Input::One | Input::Several => Vec::new(),
        Input::Text => vec![view! { <li><span class="blank long"></span></li> }.into_any()],
        Input::Number { unit } => vec![
            view! { <li><span class="blank long"></span> <bdi>{unit.clone()}</bdi></li> }
                .into_any(),
        ],
        Input::Arrangement if shown.prompts.is_empty() => {
            (1..=shown.answers.len()).map(|place| blank(format!("{place}.").into_any())).collect()
        }
        Input::Arrangement => shown.prompts.iter().map(written).map(blank).collect(),
    };
    let source = shown.picture.as_ref().map(|picture| picture_url(picture.overview_path()));
    view! {
        <li>
            <b>{number}</b>
            <div>
                <p dir="auto">{written(&shown.question)}</p>
                <p class="aside">{instruction(shown)}</p>
                {source.map(|source| view! { <img src=source alt="" /> })}
                <ul>{(0..shown.answers.len()).map(answer).collect_view()}</ul>
                <ul class="blanks">{blanks}</ul>
            </div>
        </li>
    }
    .into_any()
}

fn key((number, (shown, reveal)): (usize, &(Shown, Reveal))) -> AnyView {
    let letters = key_letters(reveal);
    // Partners that belong to no prompt are no part of the key.
    let asked = Some(shown.prompts.len()).filter(|&count| count > 0).unwrap_or(LETTERS.len());
    let letters = letters.split(", ").take(asked).collect::<Vec<_>>().join(", ");
    let answer =
        if reveal.key.is_some() { written(&reveal.answer) } else { t!(kind_poll).into_any() };
    view! {
        <li>
            <b>{number}</b>
            <div>
                <b>{letters}</b>
                " "
                <bdi>{answer}</bdi>
                <p class="aside" dir="auto">
                    {written(&reveal.explanation)}
                </p>
            </div>
        </li>
    }
    .into_any()
}

fn sheets(
    Worksheet { title, version, questions, left_out }: Worksheet,
    unfinished: usize,
) -> AnyView {
    let version = t!(paper_version, version = version);
    let unfinished = (unfinished > 0).then(|| t!(paper_unfinished, count = unfinished));
    let numbered = || (1..).zip(&questions);
    let note = (left_out > 0).then(|| t!(paper_left_out, count = questions.len()));
    view! {
        <section class="flowing">
            <header>
                <h1 translate="no">
                    <bdi>{title.clone()}</bdi>
                </h1>
                <p class="aside version">{version.clone()}</p>
                <p class="name-line">{t!(paper_name)}</p>
            </header>
            <ol translate="no">{numbered().map(question).collect_view()}</ol>
        </section>
        <section class="flowing">
            <h1>{t!(paper_key, title = &title)}</h1>
            <p class="aside version">{version}</p>
            <p>{note} " " {unfinished}</p>
            <ol translate="no">{numbered().map(key).collect_view()}</ol>
        </section>
    }
    .into_any()
}
