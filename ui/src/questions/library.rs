//! The list of sets.

use api::{
    Error, SetId,
    commands::{
        Command, CopyQuestionSet, NewQuestionSet, QuestionLibrary, RemoveQuestionSet,
        RestoreQuestionSet,
    },
    questions::{Library, SetEntry},
};
use icondata_lu::{LuCopy, LuPlus, LuSquarePen, LuTrash2, LuUndo2};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::{Sources, route_of};
use crate::{
    backend::{Scope, query, send},
    state::{fail, select},
    widgets::{Button, Deleting, Icon, RouteLink},
    words::{sort_by_text, t, word},
};

pub fn counts(playable: usize, unfinished: usize) -> String {
    match unfinished {
        0 => t!(questions_count, count = playable),
        _ => t!(
            questions_count_unfinished,
            playable = t!(questions_count, count = playable),
            count = unfinished
        ),
    }
}

/// Makes a set and opens it. A second click while it is being made does nothing.
#[derive(Clone, Copy)]
struct Maker {
    scope: Scope,
    is_busy: StoredValue<bool>,
    open: UnsyncCallback<(SetId,)>,
}

impl Maker {
    fn make(self, command: impl Command<Reply = SetId>) {
        if self.is_busy.try_update_value(|busy| std::mem::replace(busy, true)) == Some(false) {
            self.scope.call(command, move |made: Result<SetId, Error>| {
                self.is_busy.set_value(false);
                made.map_or_else(fail, |id| self.open.run((id,)));
            });
        }
    }

    fn copy_button(self, id: Option<SetId>, title: String) -> impl IntoView {
        let command = CopyQuestionSet { id, title: t!(questions_copy_title, title = &title) };
        view! {
            <Button
                look="quiet compact"
                label=t!(questions_copy)
                tip=t!(questions_copy_tip, title = title)
                icon=LuCopy
                test="copy-set"
                on_press=move || self.make(command.clone())
            />
        }
    }
}

pub fn library() -> AnyView {
    let changes = select(|view| view.library);
    let reply = query(move || changes.with(|_| Some(QuestionLibrary {})));
    let library = Memo::new(move |_| {
        let mut library = reply.get().and_then(Result::ok).unwrap_or_default();
        sort_by_text(&mut library.sets, |set| &set.title);
        library
    });
    let navigate = use_navigate();
    let open = move |id: SetId| navigate(&route_of(&id), Default::default());
    let maker = Maker { scope: Scope::new(), is_busy: StoredValue::new(false), open: open.into() };
    let deleting = RwSignal::new(None::<SetEntry>);
    let own = move |set: SetEntry| {
        let SetEntry { id, title, questions, unfinished, .. } = set.clone();
        let (route, facts) = (route_of(&id), facts(title.clone(), counts(questions, unfinished)));
        view! {
            <li data-testid="set">
                <RouteLink class="set-link" to=route test="open-set">
                    {facts}
                    <Icon icon=LuSquarePen />
                </RouteLink>
                {maker.copy_button(Some(id), title.clone())}
                <Button
                    look="quiet icon-only"
                    label=t!(millionaire_remove_set, title = title)
                    icon=LuTrash2
                    test="delete-set"
                    on_press=move || deleting.set(Some(set.clone()))
                />
            </li>
        }
    };
    let deleted = move |SetEntry { id, title, questions, unfinished, .. }: SetEntry| {
        view! {
            <li>
                {facts(title, counts(questions, unfinished))}
                <Button
                    label=t!(questions_restore)
                    icon=LuUndo2
                    test="restore-set"
                    once=true
                    on_press=move || send(RestoreQuestionSet {
                        id: id.clone(),
                    })
                />
            </li>
        }
    };
    view! {
        <section class="card wide questions" data-testid="library">
            <header>
                <h1>{t!(questions_title)}</h1>
                <p class="muted">{t!(questions_lead)}</p>
            </header>
            <Sources>
                <Button
                    look="primary"
                    label=t!(questions_new_set)
                    icon=LuPlus
                    test="new-set"
                    on_press=move || {
                        maker
                            .make(NewQuestionSet {
                                title: t!(untitled_question_set),
                            })
                    }
                />
            </Sources>
            {move || reply.get()?.err().map(|error| view! { <p class="banner">{word(&error)}</p> })}
            <ul class="sets">
                {move || library.get().sets.into_iter().map(own).collect_view()}
                <li data-testid="built-in-set">
                    <span class="set-facts">
                        <strong>{t!(board_built_in_questions)}</strong>
                        <small class="muted">
                            {move || t!(questions_built_in, count = library.read().built_in)}
                        </small>
                    </span>
                    {maker.copy_button(None, t!(board_built_in_questions))}
                </li>
            </ul>
            <Show when=move || !library.read().deleted.is_empty()>
                <h2>{t!(questions_deleted)}</h2>
                <ul class="sets">
                    {move || library.get().deleted.into_iter().map(deleted).collect_view()}
                </ul>
            </Show>
        </section>
        {move || deleting.get().map(|set| confirm(set, deleting))}
    }
    .into_any()
}

fn facts(title: String, counts: String) -> impl IntoView {
    view! {
        <span class="set-facts">
            <strong dir="auto" translate="no">
                {title}
            </strong>
            <small class="muted">{counts}</small>
        </span>
    }
}

fn confirm(
    SetEntry { id, title, .. }: SetEntry,
    deleting: RwSignal<Option<SetEntry>>,
) -> impl IntoView {
    let close = move || deleting.set(None);
    let delete = move || send(RemoveQuestionSet { id: id.clone() });
    let cost = t!(questions_delete_note, title = title, days = Library::DAYS_DELETED);
    view! { <Deleting title=t!(questions_delete_title) cost on_delete=delete on_close=close /> }
}
