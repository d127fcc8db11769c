//! A question and the ways to answer it, wherever one is asked.

mod arranging;
mod choosing;
mod ring;
mod speech;
mod text;
mod typing;

use api::{
    PictureId,
    questions::{Input, LETTERS, Mark, Response, Reveal, Shown},
};
pub use choosing::answer_body;
use icondata_lu::LuSend;
use leptos::prelude::*;
pub use ring::{LAST_SECONDS, Ring};
pub use text::{with_answer, written};

use super::{Button, on_change};
use crate::{
    pictures::picture_url,
    words::{decimal, t},
};

/// A question and answers of more characters than this are set smaller.
const WORDY: usize = 260;
/// A line break takes about as much room.
const LINE: usize = 40;

pub fn is_wordy(shown: &Shown) -> bool {
    let texts = shown
        .answers
        .iter()
        .chain(&shown.prompts)
        .chain([&shown.question])
        .map(|written| &written.text);
    let is_tall = shown.answers.len() > if shown.input == Input::Arrangement { 4 } else { 6 };
    is_tall
        || texts.map(|text| text.chars().count() + LINE * text.matches('\n').count()).sum::<usize>()
            > WORDY
}

/// What stands for the right response in a list of keys. Empty where it is typed.
pub fn key_letters(reveal: &Reveal) -> String {
    let places = match &reveal.key {
        Some(Response::Choice(place)) => std::slice::from_ref(place),
        Some(Response::Several(places) | Response::Arranged(places)) => places,
        Some(Response::Typed(_)) | None => &[],
    };
    places.iter().map(|&place| LETTERS[place].to_string()).collect::<Vec<_>>().join(", ")
}

/// What to do, where the question may not say.
pub fn instruction(shown: &Shown) -> Option<String> {
    match shown.input {
        Input::Several => Some(t!(respond_several)),
        Input::Arrangement if shown.prompts.is_empty() => Some(t!(respond_order)),
        Input::Arrangement => Some(t!(respond_match)),
        Input::One | Input::Text | Input::Number { .. } => None,
    }
}

/// So many hundredths of a question, for a message.
pub fn credit(percent: u32) -> api::Argument {
    if percent.is_multiple_of(100) {
        (percent / 100).into()
    } else {
        decimal(f64::from(percent) / 100.0).into()
    }
}

pub fn verdict_on(reveal: &Reveal) -> AnyView {
    with_answer(&reveal.answer, |answer| match reveal.mark {
        Mark::Right => t!(millionaire_right),
        Mark::Ungraded if reveal.given.is_some() => t!(lesson_thanks),
        Mark::Ungraded => t!(room_time_up),
        Mark::Part(percent) => t!(lesson_partly_right, percent = percent, answer = answer),
        Mark::Wrong => t!(lesson_wrong, answer = answer),
        Mark::Unanswered => t!(lesson_timed_out, answer = answer),
        Mark::NotAsked if reveal.key.is_none() => t!(room_poll_closed),
        Mark::NotAsked => t!(show_not_asked, answer = answer),
    })
}

#[component]
pub fn Question(#[prop(into)] shown: Signal<Shown>) -> impl IntoView {
    let category = Memo::new(move |_| shown.read().category.clone());
    let text = Memo::new(move |_| shown.read().question.clone());
    let picture = Memo::new(move |_| shown.read().picture.clone());
    let image = move |picture: PictureId| {
        view! {
            <img
                src=picture_url(picture.whole_path())
                alt=t!(question_picture)
                data-testid="question-picture"
            />
        }
    };
    view! {
        <div class="question" class:lines=move || text.read().text.contains('\n')>
            <p class="muted" translate="no">
                {category}
            </p>
            <h2
                dir="auto"
                translate="no"
                lang=move || shown.read().language.clone()
                data-testid="question"
            >
                {move || text.with(written)}
            </h2>
            {move || picture.get().map(image)}
            <speech::ReadAloud shown />
        </div>
    }
}

/// What each way of answering needs.
#[derive(Clone, Copy)]
struct Turn {
    shown: Signal<Shown>,
    reveal: Signal<Option<Reveal>>,
    /// Once it has been sent.
    given: Memo<Option<Response>>,
    is_closed: Memo<bool>,
    on_answer: UnsyncCallback<(Response,)>,
}

impl Turn {
    /// `response` is `None` while there is nothing to send.
    fn form(
        self,
        content: impl IntoView,
        response: impl Fn() -> Option<Response> + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let submit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            if let Some(response) = response().filter(|_| !self.is_closed.get()) {
                self.on_answer.run((response,));
            }
        };
        let hint = self
            .shown
            .with_untracked(instruction)
            .map(|text| view! { <p class="muted">{text}</p> });
        view! {
            <form class="responding" on:submit=submit>
                {hint}
                {content}
                <Show when=move || !self.is_closed.get()>
                    <Button
                        look="primary large"
                        label=t!(respond_send)
                        icon=LuSend
                        test="send-answer"
                        disabled=Signal::derive(move || response().is_none())
                    />
                </Show>
            </form>
        }
        .into_any()
    }
}

#[component]
pub fn Answers(
    #[prop(into)] shown: Signal<Shown>,
    /// The places of the answers that were taken away.
    #[prop(optional, into)]
    removed: Signal<Vec<usize>>,
    #[prop(into)] reveal: Signal<Option<Reveal>>,
    /// Given, and not yet judged.
    #[prop(optional, into)]
    chosen: Signal<Option<Response>>,
    #[prop(into)] on_answer: UnsyncCallback<(Response,)>,
) -> impl IntoView {
    let given = Memo::new(move |_| reveal.get().and_then(|reveal| reveal.given).or(chosen.get()));
    let is_revealed = Memo::new(move |_| reveal.read().is_some());
    let is_closed = Memo::new(move |_| is_revealed.get() || given.read().is_some());
    let turn = Turn { shown, reveal, given, is_closed, on_answer };
    // A review may ask the very same question next.
    let openings = RwSignal::new(0);
    on_change(is_revealed, move |_, is_revealed| *openings.write() += u32::from(!is_revealed));
    // The buttons of one choice stay for the next, and so keep the focus.
    let asked = Memo::new(move |_| {
        (shown.read().input != Input::One).then(|| (shown.get(), openings.get()))
    });
    move || {
        let input = asked.get().map_or(Input::One, |(shown, _)| shown.input);
        untrack(|| match input {
            Input::One => choosing::one(turn, removed),
            Input::Several => choosing::several(turn),
            Input::Text => typing::text(turn),
            Input::Number { unit } => typing::number(turn, unit),
            Input::Arrangement => arranging::list(turn),
        })
    }
}
