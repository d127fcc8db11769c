//! One set, open for editing.

use api::{
    GameKind, Language, SetId,
    commands::{AttendQuestions, Document, Start},
    lesson,
    questions::{Draft, Edit, Editing},
};
use icondata_lu::{
    LuArrowLeft, LuFileArchive, LuFileCode, LuFileSpreadsheet, LuPlay, LuPlus, LuRedo2, LuUndo2,
};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::{
    ROUTE,
    homework::HomeworkButton,
    list::List,
    open_set::{OpenSet, Saving},
    worksheet::WorksheetButton,
};
use crate::{
    backend::{export, send},
    state::{page, peek},
    widgets::{Button, Icon, RouteLink, Select, empty, on_change, on_key, shortcut},
    words::{t, word},
};

const USUAL_ANSWERS: usize = 4;

pub fn editor(id: SetId) -> AnyView {
    page().last_set.set_value(Some(id.clone()));
    let set = OpenSet::new(Editing::Set(id.clone()));
    let id = StoredValue::new(id);
    on_change(set.part(|page| page.open), move |_, open| {
        send(AttendQuestions { open: true, question: open.map(|index| (id.get_value(), index)) });
    });
    let state =
        Memo::new(move |_| set.page.read().as_ref().map(|page| page.as_ref().err().cloned()));
    let content = move || {
        Some(match state.get()? {
            Some(error) => empty(word(&error)),
            None => untrack(|| view! { <Open set id /> }.into_any()),
        })
    };
    let saved = move || match set.saving.get() {
        Saving::Untouched => t!(questions_saves_itself),
        Saving::Done => t!(questions_saved),
        Saving::Failed => t!(questions_not_saved),
    };
    view! {
        <section class="card wide questions" data-testid="editor">
            <div class="row between">
                <RouteLink class="button quiet" to=ROUTE test="all-sets">
                    <Icon icon=LuArrowLeft />
                    {t!(questions_all_sets)}
                </RouteLink>
                <p class="hint" role="status" data-testid="saving">
                    {saved}
                </p>
            </div>
            {content}
        </section>
    }
    .into_any()
}

#[component]
fn Open(set: OpenSet, id: StoredValue<SetId>) -> impl IntoView {
    let (total, faulty) = (set.part(|page| page.total), set.part(|page| page.faulty));
    let (can_undo, can_redo) = (set.part(|page| page.can_undo), set.part(|page| page.can_redo));
    on_key(move |event| {
        // A text field has an undo of its own.
        let is_typing = document()
            .query_selector(
                ":is(textarea, input:not([type=radio], [type=checkbox], [type=number])):focus",
            )
            .ok()
            .flatten()
            .is_some();
        let edit = match (&*shortcut(event), event.shift_key()) {
            _ if is_typing || !(event.ctrl_key() || event.meta_key()) => return false,
            ("z", false) => Edit::Undo,
            ("z", true) | ("y", _) => Edit::Redo,
            _ => return false,
        };
        set.edit(edit);
        true
    });
    let (title, epoch) = (set.part(|page| page.title.clone()), set.part(|page| page.epoch));
    let name = move || {
        let typing = epoch.with(|_| set.typing());
        view! {
            <input
                type="text"
                dir="auto"
                maxlength="60"
                aria-label=t!(millionaire_set_name)
                data-testid="set-name"
                prop:value=title.get_untracked()
                on:input=move |event| typing.send(Edit::Rename(event_target_value(&event)))
            />
        }
    };
    let add = move || {
        set.edit(Edit::Insert(
            total.get(),
            Draft { answers: vec![String::new(); USUAL_ANSWERS], ..Draft::default() },
        ))
    };
    let add_button = move |test| {
        let label = t!(questions_add);
        view! { <Button look="primary compact" label icon=LuPlus test once=true on_press=add /> }
    };
    let save = move |with_pictures| {
        move || {
            export(
                Document::QuestionSet { id: id.get_value(), with_pictures },
                t!(questions_exported),
            )
        }
    };
    let navigate = use_navigate();
    let play = move || {
        if peek(|view| view.player.is_some()) {
            let spec = lesson::Spec {
                set: Some(id.get_value()),
                selection: Default::default(),
                is_practice: false,
            };
            send(Start { spec: spec.into() });
        } else {
            page().set_to_play.set(Some(id.get_value()));
        }
        navigate(&GameKind::Millionaire.route(), Default::default());
    };
    let is_empty = Signal::derive(move || total.get() == 0);
    let has_none_playable = Signal::derive(move || total.get() == faulty.get());
    view! {
        <h1 class="unseen" translate="no">
            {title}
        </h1>
        <div class="set-name">
            <div class="field grow">{name}</div>
            <Button
                look="compact"
                label=t!(questions_try)
                icon=LuPlay
                test="try-set"
                disabled=has_none_playable
                on_press=play
            />
        </div>
        <div class="row">
            {add_button("add-question")}
            <Button
                look="icon-only"
                label=t!(questions_undo)
                icon=LuUndo2
                test="undo"
                disabled=Signal::derive(move || !can_undo.get())
                on_press=move || set.edit(Edit::Undo)
            />
            <Button
                look="icon-only"
                label=t!(questions_redo)
                icon=LuRedo2
                test="redo"
                disabled=Signal::derive(move || !can_redo.get())
                on_press=move || set.edit(Edit::Redo)
            /> <span class="spacer"></span> <HomeworkButton id disabled=has_none_playable />
            <WorksheetButton id unfinished=faulty disabled=has_none_playable />
        </div>
        <div class="row">
            <Button
                look="compact"
                label=t!(questions_export_csv)
                icon=LuFileSpreadsheet
                test="export-csv"
                disabled=is_empty
                on_press=save(false)
            />
            <Button
                look="compact"
                label=t!(questions_export_zip)
                icon=LuFileArchive
                test="export-zip"
                disabled=is_empty
                on_press=save(true)
            />
            <Button
                look="compact"
                label=t!(questions_export_moodle)
                icon=LuFileCode
                test="export-moodle"
                disabled=has_none_playable
                on_press=move || export(Document::MoodleXml(id.get_value()), t!(questions_exported))
            />

        </div>
        <p class:empty=is_empty class="muted" data-testid="set-count">
            {move || {
                if is_empty.get() {
                    t!(questions_empty_set)
                } else {
                    super::library::counts(total.get() - faulty.get(), faulty.get())
                }
            }}
        </p>
        <List set />
        <Show when=move || !is_empty.get()>
            <div class="row">{add_button("add-another")}</div>
        </Show>
        <SetLanguage set />
        <JustDeleted set />
    }
}

/// It stays in view far down a list, until anything else is opened or changed.
#[component]
fn JustDeleted(set: OpenSet) -> impl IntoView {
    let resting_at = set.part(|page| page.open.is_none().then_some(page.epoch));
    move || {
        let (index, _) = set.deleted.get().filter(|(_, epoch)| resting_at.get() == Some(*epoch))?;
        Some(view! {
            <div class="note row between just-deleted" role="status">
                <p class="grow">{t!(questions_one_deleted, number = index + 1)}</p>
                <Button
                    label=t!(questions_undo)
                    icon=LuUndo2
                    test="undo-delete"
                    on_press=move || set.edit(Edit::Undo)
                />
            </div>
        })
    }
}

/// It chooses the voice that reads the questions aloud.
#[component]
fn SetLanguage(set: OpenSet) -> impl IntoView {
    let chosen = set.part(|page| page.language.as_deref().and_then(Language::from_tag));
    let names = Language::offered().map(|language| language.name().to_owned());
    let options: Vec<_> = [t!(questions_other_language)].into_iter().chain(names).collect();
    let value = Signal::derive(move || {
        Language::offered()
            .position(|language| Some(language) == chosen.get())
            .map_or(0, |place| place + 1)
    });
    let choose = move |place: usize| {
        let language = place.checked_sub(1).and_then(|place| Language::offered().nth(place));
        set.edit(Edit::Language(language.map(|language| language.tag().to_owned())));
    };
    view! {
        <div class="set-language">
            <Select
                label=t!(questions_language)
                test="set-language"
                options
                value
                on_choose=choose
            />
        </div>
    }
}
