//! The ways to bring questions: a file, pasted text, the template, and Open Trivia DB.

use api::commands::{Document, FetchQuestions, FileKind, Link, PasteQuestions, PickFile};
use icondata_lu::{LuClipboardPaste, LuDownload, LuFolderOpen, LuGlobe};
use leptos::prelude::*;

use crate::{
    backend::{Scope, export, launch},
    state::{done, fail},
    widgets::{Button, Dialog, Field, LinkButton, focus},
    words::{t, word},
};

/// `children` come first among the buttons.
#[component]
pub fn Sources(children: Children) -> impl IntoView {
    let scope = Scope::new();
    let (fetching, pasting) = (RwSignal::new(false), RwSignal::new(false));
    // It outlasts the dialog, so that a text can be corrected after a look at its preview.
    let text = RwSignal::new(String::new());
    let fetch = move || {
        fetching.set(true);
        scope.call(FetchQuestions {}, move |result| {
            fetching.set(false);
            result.map_or_else(fail, |count| done(t!(millionaire_fetched, count = count)));
        });
    };
    let fetch_label = Signal::derive(move || {
        if fetching.get() { t!(millionaire_fetching) } else { t!(millionaire_fetch) }
    });
    let save_template = || export(Document::QuestionTemplate, t!(millionaire_template_saved));
    view! {
        <div class="row sources">
            {children()}
            <Button
                label=t!(millionaire_import_file)
                icon=LuFolderOpen
                test="import-file"
                on_press=|| launch(PickFile {
                    kind: FileKind::Questions,
                })
            />
            <Button
                label=t!(questions_paste)
                icon=LuClipboardPaste
                test="paste-questions"
                on_press=move || pasting.set(true)
            />
            <Button
                label=t!(millionaire_save_template)
                icon=LuDownload
                test="template"
                on_press=save_template
            />
            <Button icon=LuGlobe test="fetch" disabled=fetching on_press=fetch label=fetch_label />
        </div>
        <p class="hint">
            {t!(millionaire_sources)} " "
            <LinkButton link=Link::OpenTriviaDb label=t!(millionaire_source_link) />
        </p>
        <Show when=move || pasting.get()>
            <Paste text pasting />
        </Show>
    }
}

#[component]
fn Paste(text: RwSignal<String>, pasting: RwSignal<bool>) -> impl IntoView {
    let (scope, problem) = (Scope::new(), RwSignal::new(None));
    let read = move || {
        scope.call(PasteQuestions { text: text.get() }, move |result| match result {
            Ok(()) => pasting.set(false),
            Err(error) => problem.set(Some(word(&error))),
        });
    };
    request_animation_frame(|| focus("[data-testid=pasted-text]"));
    view! {
        <Dialog
            title=t!(questions_paste)
            look="wide"
            test="paste-dialog"
            on_close=move || pasting.set(false)
        >
            <Field
                label=t!(questions_paste_label)
                hint=t!(questions_paste_hint)
                kind="lines"
                value=text
                problem
                test="pasted-text"
            />
            <div class="actions">
                <Button
                    look="primary"
                    label=t!(questions_paste_read)
                    test="read-pasted"
                    on_press=read
                />
            </div>
        </Dialog>
    }
}
