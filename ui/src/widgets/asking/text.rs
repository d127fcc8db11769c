//! A teacher's text, with its formulas and code.

use api::questions::{Span, Written};
use leptos::prelude::*;

pub fn written(written: &Written) -> AnyView {
    let span = |span: Span| match span {
        Span::Text(text) => text.into_any(),
        Span::Code(code) => view! { <code dir="ltr">{code}</code> }.into_any(),
        Span::CodeBlock(code) => view! {
            <code class="block" dir="ltr">
                {code}
            </code>
        }
        .into_any(),
        Span::Formula(mathml) => {
            view! { <bdi class="formula" dir="ltr" inner_html=mathml></bdi> }.into_any()
        }
        Span::Faulty { source, .. } => view! {
            <code class="faulty" dir="ltr">
                {source}
            </code>
        }
        .into_any(),
    };
    if written.spans.is_empty() {
        written.text.clone().into_any()
    } else {
        written.spans.iter().cloned().map(span).collect_view().into_any()
    }
}

/// The sentence that `word` makes of an answer, with that answer set as it was written.
pub fn with_answer(answer: &Written, word: impl Fn(&str) -> String) -> AnyView {
    const STAND_IN: &str = "\u{fdd1}";
    match word(STAND_IN).split_once(STAND_IN).filter(|_| !answer.spans.is_empty()) {
        Some((before, after)) => view! {
            {before.to_owned()}
            <bdi translate="no">{written(answer)}</bdi>
            {after.to_owned()}
        }
        .into_any(),
        None => word(&answer.text).into_any(),
    }
}
