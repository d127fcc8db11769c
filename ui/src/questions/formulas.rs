//! Buttons that write the common formulas, and how a question's formulas will look.

use api::questions::{Span, Written};
use leptos::prelude::*;
use web_sys::{Event, HtmlTextAreaElement};

use crate::{
    widgets::{Button, Problem, written},
    words::t,
};

/// `area` is the text that had the focus last.
#[component]
pub fn FormulaButtons(
    area: StoredValue<Option<HtmlTextAreaElement>, LocalStorage>,
) -> impl IntoView {
    // What each shows, its name, and what it writes before and after the selection.
    let forms = [
        ("ƒ", t!(formula_any), "", ""),
        ("½", t!(formula_fraction), "\\frac{", "}{}"),
        ("x²", t!(formula_power), "^{", "}"),
        ("x₁", t!(formula_index), "_{", "}"),
        ("√", t!(formula_root), "\\sqrt{", "}"),
        ("×", "×".into(), "\\times ", ""),
        ("÷", "÷".into(), "\\div ", ""),
        ("≤", "≤".into(), "\\le ", ""),
        ("π", "π".into(), "\\pi ", ""),
        ("</>", t!(formula_code), "\n```\n", "\n```"),
    ];
    let button =
        |(label, name, before, after): (&'static str, String, &'static str, &'static str)| {
            let write = move || {
                area.with_value(|area| area.as_ref().and_then(|area| wrap(area, before, after)))
                    .unwrap_or_default()
            };
            view! { <Button look="quiet" label tip=name verbatim=true on_press=write /> }
        };
    view! {
        <div class="formula-buttons" dir="ltr" role="group" aria-label=t!(formula_any)>
            {forms.map(button)}
        </div>
    }
}

/// The cursor ends up inside what was written.
fn wrap(area: &HtmlTextAreaElement, before: &str, after: &str) -> Option<()> {
    let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
    let text: Vec<_> = area.value().encode_utf16().collect();
    let part =
        |from: u32, to: u32| text.get(from as usize..to as usize).map(String::from_utf16_lossy);
    let (earlier, selected) = (part(0, start)?, part(start, end)?);
    let is_in_formula = earlier.rfind("\\(") > earlier.rfind("\\)");
    let (open, close) =
        if is_in_formula || before.contains('`') { ("", "") } else { ("\\(", "\\)") };
    area.set_range_text_with_start_and_end(
        &[open, before, &selected, after, close].concat(),
        start,
        end,
    )
    .ok()?;
    let cursor = end + (open.len() + before.len()) as u32;
    area.set_selection_range(cursor, cursor).and_then(|()| area.focus()).ok()?;
    area.dispatch_event(&Event::new("input").ok()?).ok().map(drop)
}

/// How `text` will look, where that differs from how it is typed.
pub fn preview(
    typeset: Memo<Vec<Written>>,
    text: impl Fn() -> Option<String> + Send + Sync + 'static,
) -> AnyView {
    // The last one stays while the backend reads what has just been typed.
    let shown = Memo::new(move |last: Option<&Option<Written>>| {
        let text =
            text().filter(|text| text.contains(['\\', '$', '`']) && !typeset.read().is_empty())?;
        typeset
            .read()
            .iter()
            .find(|written| written.text == text)
            .or(last.and_then(Option::as_ref))
            .cloned()
    });
    let fault = |span: Span| {
        if let Span::Faulty { part, .. } = span {
            Some(t!(formula_fault, part = part))
        } else {
            None
        }
    };
    let problem = Signal::derive(move || shown.get()?.spans.into_iter().find_map(fault));
    view! {
        <Show when=move || shown.read().is_some()>
            <div class="preview">
                <p class="written" dir="auto" translate="no" data-testid="formula-preview">
                    {move || shown.read().as_ref().map(written)}
                </p>
                <Problem text=problem />
            </div>
        </Show>
    }
    .into_any()
}
