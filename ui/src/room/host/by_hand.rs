//! The host's taps for teams and pupils who have no phone.

use api::{
    questions::{Input, LETTERS, Response},
    room::{Asked, ByHand, Direction, GuestId},
};
use icondata_lu::{LuCheck, LuPencil};
use leptos::prelude::*;

use super::direct;
use crate::{
    widgets::{Answers, Button, Dialog, Icon},
    words::{shown_name, t},
};

pub fn panel(asked: Memo<Asked>, all: Memo<Vec<ByHand>>) -> AnyView {
    let Asked { step, shown, .. } = asked.get();
    let (letters, typing) =
        (if shown.input == Input::One { shown.answers.len() } else { 0 }, RwSignal::new(None));
    let row = move |ByHand { id, name, .. }| {
        let own = Memo::new(move |_| all.read().iter().find(|own| own.id == id).cloned());
        let label = t!(show_answer_for, name = &name);
        let letter = move |place: usize| {
            let is_given =
                move || own.get().and_then(|own| own.given).is_some_and(|given| given.has(place));
            view! {
                <button
                    type="button"
                    class="answer"
                    data-testid="tap-answer"
                    aria-pressed=move || is_given().to_string()
                    on:click=move |_| direct(Direction::Answer(step, id, Response::Choice(place)))
                >
                    <b translate="no">{LETTERS[place]}</b>
                </button>
            }
        };
        let title = label.clone();
        let controls = match letters {
            0 => view! {
                <Button
                    look="icon-only"
                    label=label.clone()
                    icon=LuPencil
                    test="answer-for"
                    on_press=move || typing.set(Some((id, title.clone())))
                />
            }
            .into_any(),
            _ => view! { <span class="answers">{(0..letters).map(letter).collect_view()}</span> }
                .into_any(),
        };
        view! {
            <div role="group" aria-label=label data-testid="by-hand">
                <bdi translate="no">{shown_name(&name)}</bdi>
                {move || {
                    own.get()
                        .filter(|own| own.has_answered)
                        .map(|_| view! { <Icon icon=LuCheck /> })
                }}
                {controls}
            </div>
        }
    };
    let dialog = move |(id, title): (GuestId, String)| {
        let answer = move |response| {
            direct(Direction::Answer(step, id, response));
            typing.set(None);
        };
        let shown = shown.clone();
        view! {
            <Dialog title look="wide" test="answer-dialog" on_close=move || typing.set(None)>
                <Answers shown reveal=Signal::stored(None) on_answer=answer />
            </Dialog>
        }
    };
    view! {
        <div class="by-hand">
            <For each=move || all.get() key=|own| (own.id, own.name.to_string()) children=row />
        </div>
        {move || typing.get().map(|who| untrack(|| dialog(who)))}
    }
    .into_any()
}
