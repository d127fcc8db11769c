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

/// All who have played this deal, the best first.
#[component]
pub fn Rivals(game: Memo<GameView>) -> impl IntoView {
    let GameView { rivals, seconds, aided, tally, .. } = game.get_untracked();
    let name =
        peek(|view| Some(view.player.as_ref()?.name.clone())).filter(|_| !rivals.is_empty())?;
    let others = rivals.into_iter().map(|rival| (rival, false));
    let mut rows: Vec<_> = others.chain([(Rival { name, seconds, aided, tally }, true)]).collect();
    rows.sort_by_key(|(rival, _)| {
        (rival.aided, std::cmp::Reverse(rival.tally.map(|tally| tally.points)), rival.seconds)
    });
    let row = |(Rival { name, seconds, aided, tally: own }, is_own): (Rival, bool)| {
        let counts = own.map(|own| {
            let moves = t!(shelf_moves, count = own.moves);
            t!(passing_tally, moves = moves, points = own.points)
        });
        let counts = tally.map(|_| view! { <td class="number">{counts}</td> });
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
                {counts}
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
    let (is_asking, is_sending) = (RwSignal::new(false), RwSignal::new(false));
    let has_photo = game.with_untracked(|game| game.passed_photo.is_some());
    let save = move || {
        is_sending.set(false);
        export(Document::SentPuzzle, t!(passing_sent));
    };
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
                    on_press=move || if has_photo { is_sending.set(true) } else { save() }
                />
            </div>
            <Show when=move || is_asking.get()>
                <WhoIsNext game on_close=move || is_asking.set(false) />
            </Show>
            <Show when=move || is_sending.get()>
                <Dialog
                    title=t!(passing_send)
                    test="send-dialog"
                    on_close=move || is_sending.set(false)
                >
                    {passed_photo(game, t!(passing_file_holds))}
                    <div class="actions">
                        <Button
                            look="primary"
                            label=t!(passing_save)
                            icon=LuSend
                            test="really-send"
                            once=true
                            on_press=save
                        />
                    </div>
                </Dialog>
            </Show>
        }
    })
}

/// Exactly the picture that will go.
fn passed_photo(game: Memo<GameView>, caption: String) -> Option<impl IntoView> {
    let picture = game.with_untracked(|game| game.passed_photo.clone())?;
    Some(view! {
        <figure class="passed-photo">
            <img
                alt=""
                data-testid="passed-photo"
                src=crate::pictures::picture_url(picture.overview_path())
            />
            <figcaption>{caption}</figcaption>
        </figure>
    })
}

#[component]
fn WhoIsNext(game: Memo<GameView>, #[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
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
            {passed_photo(game, t!(passing_next_sees))}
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
