//! The part of a question's form that depends on its kind.

use api::{
    commands::{FileKind, PickFile},
    questions::{Draft, Edit, KindName, LETTERS, Written},
};
use icondata_lu::{LuImagePlus, LuPlus, LuX};
use leptos::prelude::*;

use super::{
    formulas::preview,
    open_set::OpenSet,
    text_area::{text_area, text_field},
};
use crate::{
    backend::launch,
    pictures::picture_url,
    state::unique_id,
    widgets::{Button, Checkbox, focus},
    words::t,
};

/// The question that is open.
#[derive(Clone, Copy)]
pub struct Open {
    pub set: OpenSet,
    pub index: usize,
    /// As it is typed.
    pub draft: RwSignal<Draft>,
    /// As the backend has it, which alone knows its pictures.
    pub stored: Memo<Draft>,
    pub typeset: Memo<Vec<Written>>,
}

/// Gives it as many lines as its kind begins with.
pub fn fit_to_kind(draft: &mut Draft) {
    let least = match draft.kind {
        KindName::Text | KindName::Number => 1,
        KindName::Poll => 0,
        _ => 2,
    };
    draft.answers.resize(draft.answers.len().max(least), String::new());
    if draft.kind == KindName::Match {
        draft.prompts.resize(draft.answers.len(), String::new());
    }
}

impl Open {
    pub fn answers(self, kind: KindName) -> AnyView {
        let draft = self.draft;
        let option = move |label: String, test, flag: fn(&mut Draft) -> &mut bool| {
            view! {
                <Checkbox
                    label
                    test
                    checked=Signal::derive(move || *flag(&mut draft.get()))
                    on_toggle=move |on| *flag(&mut draft.write()) = on
                />
            }
            .into_any()
        };
        let fixed =
            || option(t!(questions_fixed_order), "fixed-order", |draft| &mut draft.fixed_order);
        let part =
            || option(t!(questions_part_credit), "part-credit", |draft| &mut draft.part_credit);
        let (legend, options) = match kind {
            KindName::Choice => (t!(questions_answers), vec![fixed()]),
            KindName::Multi => (t!(questions_answers_multi), vec![fixed(), part()]),
            KindName::Text => (
                t!(questions_answers_text),
                vec![option(t!(questions_ignore_accents), "ignore-accents", |draft| {
                    &mut draft.ignores_accents
                })],
            ),
            KindName::Order => (t!(questions_answers_order), vec![part()]),
            KindName::Match => (t!(questions_answers_match), vec![part()]),
            KindName::Poll => (t!(questions_answers_poll), Vec::new()),
            KindName::Number => return self.number(),
        };
        let count = Memo::new(move |_| draft.read().answers.len());
        let add = move || {
            draft.update(|draft| {
                draft.answers.push(String::new());
                fit_to_kind(draft);
            });
            request_animation_frame(|| focus(".answer-lines li:last-child textarea"));
        };
        let group = unique_id();
        view! {
            <fieldset class="field">
                <legend>{legend}</legend>
                <ul class="answer-lines">
                    <For
                        each=move || 0..count.get()
                        key=|place| *place
                        children=move |place| self.line(kind, place, group)
                    />
                </ul>
                <Show when=move || { count.get() < *kind.answers().end() }>
                    <Button
                        look="quiet add-answer"
                        label=t!(questions_add_answer)
                        icon=LuPlus
                        test="add-answer"
                        on_press=add
                    />
                </Show>
            </fieldset>
            {options}
        }
        .into_any()
    }

    fn number(self) -> AnyView {
        let fields = [
            text_field(self.draft, t!(questions_number), "answer-text", |draft| {
                draft.answers.first_mut()
            }),
            text_field(self.draft, t!(questions_tolerance), "tolerance", |draft| {
                Some(&mut draft.tolerance)
            }),
            text_field(self.draft, t!(questions_unit), "unit", |draft| Some(&mut draft.unit)),
        ];
        view! { <div class="question-facts">{fields}</div> }.into_any()
    }

    fn line(self, kind: KindName, place: usize, group: u32) -> AnyView {
        let Self { set, index, draft, typeset, .. } = self;
        let is_lettered = matches!(kind, KindName::Choice | KindName::Multi | KindName::Poll);
        let letter = LETTERS
            .get(place)
            .filter(|_| is_lettered)
            .map_or_else(|| (place + 1).to_string(), char::to_string);
        let is_ticked = move || {
            if kind == KindName::Multi {
                draft.read().ticked.contains(&place)
            } else {
                draft.read().right == Some(place)
            }
        };
        let tick = move |event| {
            draft.update(|draft| {
                if kind == KindName::Choice {
                    return draft.right = Some(place);
                }
                draft.ticked.retain(|&other| other != place);
                draft.ticked.extend(event_target_checked(&event).then_some(place));
            })
        };
        let control = match kind {
            KindName::Choice => Some("radio"),
            KindName::Multi => Some("checkbox"),
            _ => None,
        };
        let is_right = t!(questions_is_right, letter = &letter);
        let mark = control.map(|control| {
            view! {
                <input
                    type=control
                    name=format!("right-{group}")
                    title=is_right.clone()
                    aria-label=is_right
                    data-testid="right"
                    prop:checked=is_ticked
                    on:change=tick
                />
            }
        });
        let prompt = (kind == KindName::Match).then(|| {
            text_area(
                draft,
                t!(questions_prompt, number = place + 1),
                "prompt-text",
                move |draft| draft.prompts.get_mut(place),
            )
        });
        let answer =
            text_area(draft, t!(questions_answer, letter = &letter), "answer-text", move |draft| {
                draft.answers.get_mut(place)
            });
        let remove = move || {
            set.refocused.set_value(Some("add-answer"));
            set.edit(Edit::RemoveAnswer(index, place));
        };
        let is_needed =
            Signal::derive(move || draft.read().answers.len() <= *kind.answers().start());
        view! {
            <li>
                <label class="right-mark">{mark} <b translate="no">{letter.clone()}</b></label>
                {prompt}
                {answer}
                {(kind == KindName::Choice && set.is_set()).then(|| self.picture(Some(place)))}
                <Button
                    look="quiet icon-only"
                    label=t!(questions_remove_answer, letter = &letter)
                    icon=LuX
                    test="remove-answer"
                    once=true
                    disabled=is_needed
                    on_press=remove
                />
                {preview(
                    typeset,
                    move || {
                        draft.read().prompts.get(place).filter(|_| kind == KindName::Match).cloned()
                    },
                )}
                {preview(typeset, move || draft.read().answers.get(place).cloned())}
            </li>
        }
        .into_any()
    }

    /// The question's own, or else that of an answer.
    pub fn picture(self, answer: Option<usize>) -> AnyView {
        let Self { set, index, stored, .. } = self;
        let picture = Memo::new(move |_| {
            answer.map_or(stored.read().picture.clone(), |answer| {
                stored.read().answer_picture(answer).cloned()
            })
        });
        let label = Signal::derive(move || {
            if picture.read().is_some() {
                t!(questions_change_picture)
            } else {
                t!(questions_add_picture)
            }
        });
        let (look, tests) = match answer {
            Some(_) => (
                "quiet icon-only",
                ["answer-picture", "remove-answer-picture", "add-answer-picture"],
            ),
            None => ("", ["question-picture", "remove-picture", "add-picture"]),
        };
        let shown = move || {
            let source = picture_url(picture.get()?.whole_path());
            Some(view! {
                <span class="question-illustration">
                    <img src=source alt=t!(question_picture) data-testid=tests[0] />
                    <Button
                        look="quiet icon-only"
                        label=t!(questions_remove_picture)
                        icon=LuX
                        test=tests[1]
                        on_press=move || set.edit(Edit::RemovePicture(index, answer))
                    />
                </span>
            })
        };
        let pick = move || launch(PickFile { kind: FileKind::QuestionPicture(answer) });
        let add = set
            .is_set()
            .then(|| view! { <Button look label icon=LuImagePlus test=tests[2] on_press=pick /> });
        (shown, add).into_any()
    }
}
