use api::{
    Error, GameKind, Name,
    commands::{AddPlayer, RemovePlayer, RenamePlayer, SwitchPlayer},
};
use icondata_lu::{LuChartLine, LuCheck, LuImages, LuKeyRound, LuPencil, LuSmile, LuUserRound};
use leptos::prelude::*;

use super::avatars::{AvatarChoices, Avatars};
use crate::{
    backend::{Scope, launch, send},
    games::tagline,
    state::{Panel, close_panel, is_young, of_window, open, page, peek, select},
    widgets::{Button, ConfirmButton, Exit, NameForm, focus, on_change},
    words::{shown_name, t, word},
};

/// Stands in for a game's start screen until somebody has given a name.
#[component]
pub fn WhoIsPlaying(kind: GameKind) -> impl IntoView {
    let has_mail = peek(|view| of_window(view).sent_puzzle_waits);
    let tagline = if has_mail { t!(passing_waits) } else { tagline(kind) };
    let first = |name| send(SwitchPlayer { name });
    view! {
        <section class="card start narrow">
            <img class="cover" src=format!("/art/games/{}.svg", kind.slug()) alt="" />
            <h1>{word(&kind)}</h1>
            <p class="muted">{tagline}</p>
            <NameForm
                label=t!(frame_who_is_playing)
                action=t!(frame_continue)
                value=page().typed_name
                problem=RwSignal::new(None)
                on_name=first
            />
        </section>
    }
}

#[component]
pub fn Players() -> impl IntoView {
    let players = select(|view| of_window(view).players.clone());
    let account = select(|view| view.player.as_ref().and_then(|player| player.account.clone()));
    let renaming = RwSignal::new(None::<Name>);
    let dressing = RwSignal::new(None::<Name>);
    let scope = Scope::new();
    let problem = RwSignal::new(None);
    let exit = Exit::new(move |(name, is_new): (Name, bool)| {
        let finish = move |result: Result<(), Error>| {
            result.map_or_else(|error| problem.set(Some(word(&error))), |()| close_panel());
        };
        if is_new {
            scope.call(AddPlayer { name }, finish)
        } else {
            scope.call(SwitchPlayer { name }, finish)
        }
    });
    // There is nobody to rename once they are removed.
    on_change(players, move |_, players| {
        if renaming.get().is_some_and(|name| !players.contains(&name)) {
            renaming.set(None);
        }
    });
    let row = move |name: Name| {
        let name = StoredValue::new(name);
        let current = select(move |view| {
            view.player
                .as_ref()
                .is_some_and(|player| Some(&player.name) == name.try_get_value().as_ref())
        });
        let switch = move || {
            if current.get() { close_panel() } else { exit.take((name.get_value(), false)) }
        };
        view! {
            <li>
                <Button
                    look="grow"
                    test="switch-player"
                    label=shown_name(&name.get_value())
                    verbatim=true
                    pressed=current
                    on_press=switch
                    icon=Signal::derive(move || if current.get() { LuCheck } else { LuUserRound })
                />
                <Button
                    look="quiet icon-only"
                    test="rename"
                    label=t!(frame_rename_player, name = &name.get_value())
                    icon=LuPencil
                    pressed=Signal::derive(move || renaming.get() == name.try_get_value())
                    on_press=move || renaming.set(Some(name.get_value()))
                />
                <Button
                    look="quiet icon-only"
                    test="young"
                    label=t!(widgets_detail, title = t!(young_label), progress = &name.get_value())
                    icon=LuSmile
                    on_press=move || dressing.set(Some(name.get_value()))
                />
                <ConfirmButton
                    label=t!(frame_remove_player, name = &name.get_value())
                    on_confirm=move || launch(RemovePlayer {
                        name: name.get_value(),
                    })
                />
            </li>
        }
    };
    let form = move || {
        problem.set(None);
        let Some(from) = renaming.get() else {
            let add = move |name: Name| {
                if peek(|view| of_window(view).players.iter().any(|known| known.same_as(&name))) {
                    problem.set(Some(word(&Error::PlayerExists)));
                } else {
                    exit.take((name, true));
                }
            };
            let (label, action) = (t!(frame_new_player), t!(frame_add_player));
            return view! { <NameForm label action problem on_name=add /> };
        };
        request_animation_frame(|| focus("dialog [data-testid=player-name]"));
        let value = RwSignal::new(from.to_string());
        let rename = move |to| {
            scope.call(RenamePlayer { from: from.clone(), to }, move |result| {
                result
                    .map_or_else(|error| problem.set(Some(word(&error))), |()| renaming.set(None));
            });
        };
        let cancel = move || renaming.set(None);
        view! {
            <NameForm
                label=t!(frame_new_name)
                action=t!(frame_rename)
                value
                problem
                on_name=rename
                on_cancel=cancel
            />
        }
    };
    let account_label = Signal::derive(move || match account.get() {
        Some(name) => t!(frame_logged_in_as, name = &name),
        None => t!(frame_register_or_log_in),
    });
    let own_things = move || {
        view! {
            <div class="row">
                <Show when=move || !players.read().is_empty()>
                    <Button
                        test="progress"
                        label=t!(progress_title)
                        icon=LuChartLine
                        on_press=|| open(Panel::Progress)
                    />
                </Show>
                <Button
                    test="family-album"
                    label=t!(photos_title)
                    icon=LuImages
                    on_press=|| open(Panel::Photos)
                />
            </div>
            <Button
                test="account"
                label=account_label
                icon=LuKeyRound
                on_press=|| open(Panel::Account)
            />
        }
    };
    let avatar_choices =
        move |name| view! { <AvatarChoices name on_close=move || dressing.set(None) /> };
    view! {
        <Avatars on_pick=move |name| exit.take((name, false)) />
        <p class="muted">{t!(frame_players_note)}</p>
        <ul class="list">{move || players.get().into_iter().map(row).collect_view()}</ul>
        {form}
        {(!is_young()).then(own_things)}
        {move || dressing.get().map(avatar_choices)}
        {exit.warning(t!(frame_switch_cost))}
    }
}
