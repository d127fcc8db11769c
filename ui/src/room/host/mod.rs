//! The host's screen. It may be on a projector, so it shows no key and no pupil's miss unasked.

mod by_hand;
mod field;
mod guests;
mod invitation;
mod keys;
mod planner;
mod podium;
mod quiz;
mod race_planner;
mod register;
mod responses;
mod scoreboard;
mod tabletop;
mod toolbar;

use std::{mem::discriminant, time::Duration};

use api::{
    Error, GameKind, Name, ReportId,
    commands::{Command, DirectRoom, GetRoom, OpenRoom},
    room::{Direction, HostStage, HostView},
};
use icondata_lu::{LuArrowLeft, LuCircleAlert, LuClipboardList, LuUsersRound};
use leptos::prelude::*;

use super::{dress_as_quiz, lasting};
use crate::{
    backend::{Scope, send_then},
    reports::{ClassChoice, Reports},
    state::{Link, fail, page, select, tidy_memo},
    venue::is_window,
    widgets::{Button, Icon, empty, every, on_change, on_key, portrait},
    words::{t, word},
};

/// The computer's addresses change with no word of it.
const LOOK_AGAIN: Duration = Duration::from_secs(5);

/// The open room, and the report that has been asked for.
#[derive(Clone, Copy)]
struct Room {
    view: Memo<HostView>,
    reports: Reports,
    game_screen: fn(GameKind) -> AnyView,
}

impl Room {
    /// The game that the host is playing in, for as long as it is on their screen.
    fn own_game(self) -> impl IntoView {
        let playing = select(|view| view.screen.filter(|_| view.is_dealt_by_room));
        move || {
            let kind = playing.get()?;
            Some(view! { <div class="own-game">{untrack(|| (self.game_screen)(kind))}</div> })
        }
    }
    /// A part of the view, as a signal that fires only when that part changes.
    fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&HostView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        tidy_memo(move |_| self.view.with(&part))
    }

    fn portrait_of(self, name: &Name) -> Option<impl IntoView + use<>> {
        let character = self.view.with_untracked(|view| {
            Some(view.guests.iter().find(|row| row.name == *name)?.character)
        })?;
        Some(view! { <img class="character" src=portrait(character) alt="" /> })
    }

    fn set_calm(self, calm: bool) {
        direct(Direction::Set(api::room::Settings { calm, ..self.view.get_untracked().settings }));
    }
}

/// Sends a command of the host's in its turn. A refusal means that the room has moved on already.
fn order(command: impl Command<Reply = ()>) {
    send_then(command, |result| match result {
        Ok(()) | Err(Error::Refused(_)) => {}
        Err(error) => fail(error),
    });
}

fn direct(direction: Direction) {
    order(DirectRoom { direction });
}

/// The host may play too, on the screen that `game_screen` gives.
pub fn host_screen(game_screen: fn(GameKind) -> AnyView) -> AnyView {
    let latest = follow_room();
    let reports = Reports::projected();
    let is_open = select(|view| view.room().is_some());
    let has_view = Memo::new(move |_| latest.with(Option::is_some));
    let refusal = tidy_memo(|_| match page().link.get() {
        Link::Refused(error) => Some(error),
        _ => None,
    });
    let content = move || match refusal.get() {
        Some(error) => Some(empty(word(&error))),
        None if !is_open.get() => is_window().then(|| untrack(|| closed(reports))),
        None if !has_view.get() => None,
        None => lasting(move || latest.get())
            .map(|view| untrack(|| open(Room { view, reports, game_screen }))),
    };
    (content, reports.dialog()).into_any()
}

/// Asks again whenever the room has changed, with never more than one question waiting.
fn follow_room() -> RwSignal<Option<HostView>> {
    let (latest, scope, is_queued) = (RwSignal::new(None), Scope::new(), StoredValue::new(false));
    let (revision, timer) = (select(|view| (view.epoch, view.room())), Trigger::new());
    every(LOOK_AGAIN, move || timer.notify());
    Effect::new(move || {
        timer.track();
        if revision.get().1.is_none() {
            latest.set(None);
        } else if !is_queued.get_value() {
            is_queued.set_value(true);
            let ask = move || is_queued.try_update_value(std::mem::take).map(|_| GetRoom {});
            scope.send(ask, move |view| view.map_or_else(fail, |view| latest.set(view)));
        }
    });
    latest
}

/// The class shows above the button, so that no evening is filed under one unnoticed.
fn closed(reports: Reports) -> AnyView {
    let class = tidy_memo(|_| page().last_class.get());
    view! {
        <section class="card prose" data-testid="no-room">
            <h1>{t!(room_title)}</h1>
            <p>{t!(room_lead)}</p>
            <p class="hint">{t!(room_open_note)}</p>
            <ClassChoice class on_choose=|class| page().last_class.set(class) />
            <Button
                look="primary large"
                label=t!(room_open)
                icon=LuUsersRound
                test="open-room"
                on_press=open_room
            />
            <h2>{t!(room_reports)}</h2>
            {reports.list()}
        </section>
    }
    .into_any()
}

fn open_room() {
    send_then(OpenRoom {}, |opened| match (opened, page().last_class.get_untracked()) {
        (Ok(()), None) => {}
        (Ok(()), class) => direct(Direction::Class(class)),
        (Err(error), _) => fail(error),
    });
}

fn open(room: Room) -> AnyView {
    let draft = planner::Draft::new(room);
    let showing = room.part(|view| {
        let question = match &view.stage {
            HostStage::Question { asked, .. } => Some((asked.round, asked.step)),
            _ => None,
        };
        (discriminant(&view.stage), question)
    });
    let is_quiz =
        room.part(|view| matches!(view.stage, HostStage::Question { .. } | HostStage::Podium(_)));
    dress_as_quiz(move || is_quiz.get());
    let is_playing = select(|view| view.is_dealt_by_room);
    on_key(move |event| {
        (keys::plain_key(event).as_deref() == Some("c") && !is_playing.get_untracked())
            .then(|| room.set_calm(!room.view.get_untracked().settings.calm))
            .is_some()
    });
    // Start may lie far down the lobby.
    on_change(showing, |_, _| {
        document().query_selector("main").ok().flatten().inspect(|main| main.set_scroll_top(0));
    });
    let stage = move || {
        showing.with(|_| ());
        untrack(|| match room.view.get().stage {
            HostStage::Lobby => Some(lobby(room, view! { <planner::Planner room draft /> })),
            HostStage::FreePlay => Some(lobby(room, free_play())),
            HostStage::Question { .. } => quiz::question(room),
            HostStage::Podium(_) => podium::podium(room),
            HostStage::Field(_) => field::field(room),
            HostStage::Tabletop(_) => tabletop::tabletop(room),
        })
    };
    let is_lobby = room.part(|view| shows_lobby(&view.stage));
    let trouble = room.part(|view| view.trouble.as_ref().map(word));
    let banner = |text| {
        view! {
            <p class="banner" role="alert" data-testid="room-trouble">
                <Icon icon=LuCircleAlert />
                {text}
            </p>
        }
    };
    view! {
        <div class="room" class:on-stage=is_quiz>
            <toolbar::Toolbar room />
            {move || trouble.get().map(banner)}
            {stage}
            <Show when=move || !is_lobby.get() && !is_quiz.get() && !is_playing.get()>
                <guests::Guests room />
            </Show>
        </div>
    }
    .into_any()
}

fn shows_lobby(stage: &HostStage) -> bool {
    matches!(stage, HostStage::Lobby | HostStage::FreePlay)
}

fn lobby(room: Room, beside: impl IntoView + 'static) -> AnyView {
    let may_sleep = room.part(|view| !view.stays_awake);
    view! {
        <div class="lobby">
            <section class="card">
                <invitation::Invitation room>
                    <guests::Guests room />
                    <div class="row register">
                        {register::class_choice(room)} <register::RegisterButton room />
                    </div>
                </invitation::Invitation>
                <Show when=move || may_sleep.get()>
                    <p class="hint" data-testid="may-sleep">
                        {t!(room_may_sleep)}
                    </p>
                </Show>
            </section>
            <section class="card">{beside} <field::Evening room /></section>
        </div>
    }
    .into_any()
}

fn free_play() -> impl IntoView {
    view! {
        <h2>{t!(room_free_play)}</h2>
        <p data-testid="free-play">{t!(room_free_play_on)}</p>
        <BackToLobby />
    }
}

#[component]
fn BackToLobby() -> impl IntoView {
    view! {
        <Button
            look="primary"
            label=t!(room_back)
            icon=LuArrowLeft
            test="room-lobby"
            once=true
            on_press=move || direct(Direction::BackToLobby)
        />
    }
}

#[component]
fn ReportButton(room: Room, id: ReportId) -> impl IntoView {
    view! {
        <Button
            label=t!(room_report)
            icon=LuClipboardList
            test="room-report"
            on_press=move || room.reports.open(id)
        />
    }
}
