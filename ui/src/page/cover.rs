//! The front of a gift's card, or of homework.

use api::{
    Name,
    page::{BeginPage, PageView},
};
use icondata_lu::{LuGift, LuGraduationCap, LuPlay, LuRotateCcw};
use leptos::prelude::*;

use crate::{
    backend::{close_start_screen, send},
    pictures::picture_url,
    state::player_name,
    venue::matches_media,
    widgets::{Button, Dialog, Field, Icon, focus},
    words::{t, word},
};

pub fn card(page: PageView, is_begun: bool) -> AnyView {
    let PageView { game, heading, questions, is_mystery, picture, .. } = page;
    let (icon, lead) = match questions {
        Some(count) => (LuGraduationCap, t!(homework_lead, count = count)),
        None if is_mystery => (LuGift, t!(gift_lead_mystery, game = api::Worded::message(&game))),
        None => (LuGift, t!(gift_lead, game = api::Worded::message(&game))),
    };
    let art = match picture {
        Some(picture) => view! { <img alt="" src=picture_url(picture.whole_path()) /> }.into_any(),
        None => view! { <Icon icon /> }.into_any(),
    };
    let translate = (!heading.trim().is_empty()).then_some("no");
    let heading = if translate.is_some() { heading } else { t!(gift_for_you) };
    document().set_title(&heading);
    let is_asking = RwSignal::new(false);
    let way_in = move || begin(questions.is_some());
    let way_back = move || {
        view! {
            <div class="actions">
                <Button
                    label=t!(page_start_again)
                    icon=LuRotateCcw
                    test="start-again"
                    on_press=move || is_asking.set(true)
                />
                <Button
                    look="primary large"
                    label=t!(frame_continue)
                    icon=LuPlay
                    test="continue"
                    on_press=close_start_screen
                />
            </div>
            <Show when=move || is_asking.get()>
                <Dialog title=t!(page_start_again) on_close=move || is_asking.set(false)>
                    <p>{t!(page_start_again_cost)}</p>
                    {way_in()}
                </Dialog>
            </Show>
        }
    };
    view! {
        <section class="card greeting" class:wrapped=questions.is_none() data-testid="cover">
            <div class="front">{art}</div>
            <h1 dir="auto" translate=translate>
                {heading}
            </h1>
            <p class="muted">{lead}</p>
            {if is_begun { way_back().into_any() } else { way_in() }}
        </section>
    }
    .into_any()
}

fn begin(needs_a_name: bool) -> AnyView {
    let (typed, problem) = (RwSignal::new(player_name()), RwSignal::new(None));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let is_upright = matches_media("(orientation: portrait)");
        match needs_a_name.then(|| Name::new(&typed.get())).transpose() {
            Ok(name) => send(BeginPage { name, is_upright }),
            Err(error) => {
                problem.set(Some(word(&error)));
                focus("[data-testid=guest-name]");
            }
        }
    };
    let name = || view! { <Field label=t!(homework_name) value=typed problem test="guest-name" /> };
    let label = if needs_a_name { t!(homework_begin) } else { t!(gift_open) };
    view! {
        <form class="stack" on:submit=submit>
            {needs_a_name.then(name)}
            <Button look="primary large" label icon=LuPlay test="start" />
        </form>
    }
    .into_any()
}
