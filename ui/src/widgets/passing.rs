//! What a finished puzzle can do next: go to the next player, or into a file.

use api::{
    GameView, Name, Rival, clock,
    commands::{Document, NextPlayer},
};
use icondata_lu::{LuSend, LuUserRound, LuUsersRound};
use leptos::prelude::*;

use super::{Button, Dialog, NameForm};
use crate::{
    backend::{Scope, export},
    state::{of_window, peek},
    words::{shown_name, t, word},
};

/// The times of all who have played this deal, the quickest first.
#[component]
pub fn Rivals(game: Memo<GameView>) -> impl IntoView {
    let GameView { rivals, seconds, aided, .. } = game.get_untracked();
    let name =
        peek(|view| Some(view.player.as_ref()?.name.clone())).filter(|_| !rivals.is_empty())?;
    let others = rivals.into_iter().map(|rival| (rival, false));
    let mut rows: Vec<_> = others.chain([(Rival { name, seconds, aided }, true)]).collect();
    rows.sort_by_key(|(rival, _)| (rival.aided, rival.seconds));
    let row = |(Rival { name, seconds, aided }, is_own): (Rival, bool)| {
        let tag = aided.then(|| {
            view! {
                " "
                <span class="tag">{t!(widgets_aided)}</span>
            }
        });
        view! {
            <tr data-testid="rival" class:current=is_own aria-current=is_own.then_some("true")>
                <td class="name">
                    <bdi translate="no">{shown_name(&name)}</bdi>
                    {tag}
                </td>
                <td class="number">{clock(seconds)}</td>
            </tr>
        }
    };
    Some(view! {
        <table class="table">
            <caption>{t!(passing_same_deal)}</caption>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    })
}

#[component]
pub fn PassOn(game: Memo<GameView>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    game.with_untracked(|game| game.can_be_passed_on).then(|| {
        view! {
            <div class="row pass-on">
                <Button
                    label=t!(passing_next_player)
                    icon=LuUsersRound
                    test="next-player"
                    on_press=move || is_asking.set(true)
                />
                <Button
                    label=t!(passing_send)
                    icon=LuSend
                    test="send-puzzle"
                    once=true
                    on_press=|| export(Document::SentPuzzle, t!(passing_sent))
                />
            </div>
            <Show when=move || is_asking.get()>
                <WhoIsNext on_close=move || is_asking.set(false) />
            </Show>
        }
    })
}

#[component]
fn WhoIsNext(#[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let (scope, problem) = (Scope::new(), RwSignal::new(None));
    let hand_over = move |name| {
        scope.call(NextPlayer { name }, move |result| problem.set(result.as_ref().err().map(word)));
    };
    let others = peek(|view| {
        let is_other = |name: &&Name| view.player.as_ref().is_none_or(|own| own.name != **name);
        of_window(view).players.iter().filter(is_other).cloned().collect::<Vec<_>>()
    });
    let row = move |name: Name| {
        view! {
            <li>
                <Button
                    look="grow"
                    label=shown_name(&name)
                    verbatim=true
                    icon=LuUserRound
                    test="next-name"
                    once=true
                    on_press=move || hand_over(name.clone())
                />
            </li>
        }
    };
    view! {
        <Dialog title=t!(passing_who_is_next) test="who-is-next" on_close>
            <p class="muted">{t!(passing_next_note)}</p>
            <ul class="list">{others.into_iter().map(row).collect_view()}</ul>
            <NameForm
                label=t!(frame_new_player)
                action=t!(puzzle_start)
                problem
                on_name=hand_over
            />
        </Dialog>
    }
}
