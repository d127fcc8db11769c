//! A live quiz on a guest's phone: a question, and at the end what they missed.

use api::{
    commands::TakePart,
    questions::Response,
    room::{Act, Asked, GuestStage, Missed, Progress},
};
use icondata_lu::{LuFlame, LuTrophy};
use leptos::prelude::*;

use super::{
    lasting,
    profile::{own_portrait, who},
    question::{announce, countdown, get_ready, note, step_of},
};
use crate::{
    backend::Scope,
    sound::{self, Cue},
    state::fail,
    widgets::{Answers, Icon, Question, is_wordy, on_change, verdict_on, with_answer, written},
    words::{number, t},
};

pub fn question(stage: Memo<Option<GuestStage>>) -> Option<AnyView> {
    let all = lasting(move || match stage.get()? {
        GuestStage::Question { asked, given, points, progress } => {
            Some((*asked, given, points, progress))
        }
        _ => None,
    })?;
    let asked = Memo::new(move |_| all.read().0.clone());
    let (given, progress) =
        (Memo::new(move |_| all.read().1.clone()), Memo::new(move |_| all.read().3));
    let is_coming = Memo::new(move |_| asked.read().is_coming);
    let body = move || match is_coming.get() {
        true => asked.with_untracked(get_ready),
        false => untrack(|| responding(asked, given, progress)),
    };
    let streak = move || {
        let count = Some(progress.get().streak).filter(|&count| count > 1)?;
        Some(view! {
            <span class="streak" data-testid="streak">
                <Icon icon=LuFlame />
                {t!(show_streak, count = count)}
            </span>
        })
    };
    let screen = view! {
        <div class="lesson show">
            <header class="contender">
                {own_portrait()} <div class="who">
                    <h1 translate="no" data-testid="own-name">
                        {who()}
                    </h1>
                    <p class="muted">{step_of(&asked.get_untracked())}</p>
                </div> <p class="own-points">
                    <strong data-testid="points">
                        {move || t!(room_points, count = all.read().2)}
                    </strong>
                    {streak}
                </p>
            </header>
            {body}
        </div>
    };
    Some(screen.into_any())
}

fn responding(
    asked: Memo<Asked>,
    taken: Memo<Option<Response>>,
    progress: Memo<Progress>,
) -> AnyView {
    asked.with(announce);
    let Asked { round, step, shown, .. } = asked.get();
    let reveal = Memo::new(move |_| asked.get().reveal);
    on_change(reveal, |_, reveal| {
        if let Some(reveal) = reveal {
            sound::play(if reveal.mark.is_missed() { Cue::Refuse } else { Cue::Place });
        }
    });
    // It shows at once, and waits for the host if the link is lost.
    let (tapped, scope) = (RwSignal::new(None), Scope::new());
    let chosen = Signal::derive(move || taken.get().or(tapped.get()));
    let answer = move |response: Response| {
        if chosen.get_untracked().is_none() && reveal.with_untracked(Option::is_none) {
            tapped.set(Some(response.clone()));
            scope.call(TakePart { act: Act::Answer { round, step, response } }, move |result| {
                tapped.set(None);
                result.unwrap_or_else(fail);
            });
        }
    };
    let waiting = Memo::new(move |_| match reveal.get() {
        _ if asked.read().is_void => Some(t!(room_void)),
        Some(_) => None,
        None if taken.get().is_some() => Some(t!(room_answer_in)),
        None => (asked.read().seconds?.0 == 0).then(|| t!(room_time_up)),
    });
    let status = move || match waiting.get() {
        Some(lead) => Some(note(lead, None)),
        None => reveal.get().map(|reveal| note(verdict_on(&reveal), Some(&reveal.explanation))),
    };
    let is_wordy = is_wordy(&shown);
    let has_key = move || reveal.read().as_ref().is_some_and(|reveal| reveal.key.is_some());
    view! {
        <div
            class="spotlight"
            class:wordy=is_wordy
            class:judged=has_key
            class:sent=move || chosen.read().is_some()
        >
            <div class="advice">
                {countdown(asked)}
                <div role="status">{status} {move || standing(progress.get())}</div>
            </div>
            <Question shown=shown.clone() />
            <Answers shown reveal chosen on_answer=answer />
        </div>
    }
    .into_any()
}

fn standing(Progress { gained, place, gap, .. }: Progress) -> Option<AnyView> {
    let gained = (gained > 0).then(|| view! { <b dir="ltr">"+" {number(gained.into())}</b> });
    let gap = gap.map(|gap| {
        view! {
            <span class="muted" data-testid="gap">
                {t!(show_gap, count = gap)}
            </span>
        }
    });
    let place = t!(room_place, place = place?);
    Some(
        view! {
            <p class="own-standing" data-testid="own-standing">
                {gained}
                <span>
                    <Icon icon=LuTrophy />
                    {place}
                </span>
                {gap}
            </p>
        }
        .into_any(),
    )
}

pub fn review(missed: Vec<Missed>) -> AnyView {
    if missed.is_empty() {
        return ().into_any();
    }
    let row = |Missed { question, given, answer, explanation }| {
        let given = given.map_or_else(
            || t!(show_no_answer).into_any(),
            |given| with_answer(&given, |answer| t!(show_you_said, answer = answer)),
        );
        view! {
            <li data-testid="missed" translate="no">
                <h3 class="written" dir="auto">
                    {written(&question)}
                </h3>
                <p class="wrong">{given}</p>
                <p class="right">
                    {with_answer(&answer, |answer| t!(show_right_answer, answer = answer))}
                </p>
                <p class="muted written" dir="auto">
                    {written(&explanation)}
                </p>
            </li>
        }
    };
    view! {
        <section class="card narrow review">
            <h2>{t!(show_missed)}</h2>
            <ul>{missed.into_iter().map(row).collect_view()}</ul>
        </section>
    }
    .into_any()
}
