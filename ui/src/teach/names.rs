//! A list of names that is typed, pasted or brought as a file, and what is made of it.

use api::{
    classes::NameList,
    commands::{AttendClasses, FileKind, PickFile, ReadNames, TakeNames},
};
use icondata_lu::LuFolderOpen;
use leptos::prelude::*;

use crate::{
    backend::{Scope, launch, query, send},
    state::{fail, of_window, select},
    widgets::{Button, Field},
    words::{listed, t, word},
};

#[derive(Clone, Copy)]
pub struct Names {
    /// Its dialog is open.
    pub is_asked: RwSignal<bool>,
    pub text: RwSignal<String>,
}

impl Names {
    /// For as long as its component lives, a file that is dropped on the window comes here.
    pub fn new() -> Self {
        let names = Self { is_asked: RwSignal::new(false), text: RwSignal::default() };
        let (scope, waits) = (Scope::new(), select(|view| of_window(view).names_wait));
        Effect::new(|| send(AttendClasses { open: true }));
        on_cleanup(|| send(AttendClasses { open: false }));
        Effect::new(move || {
            if waits.get() {
                scope.call(TakeNames {}, move |text| {
                    names.is_asked.set(text.is_ok());
                    text.map_or_else(fail, |text| names.text.set(text));
                });
            }
        });
        names
    }

    /// With the names that are found in them.
    pub fn fields(self) -> (AnyView, Memo<Vec<String>>) {
        let reply = query(move || Some(ReadNames { text: self.text.get() }));
        let list = Memo::new(move |_| reply.get().and_then(Result::ok).unwrap_or_default());
        let problem =
            Signal::derive(move || reply.get().and_then(Result::err).map(|error| word(&error)));
        let found = move || {
            let NameList { names, left_out, repeated } = list.get();
            let left_out =
                (!left_out.is_empty()).then(|| t!(classes_left_out, lines = listed(left_out)));
            let repeated =
                (!repeated.is_empty()).then(|| t!(classes_repeated, names = listed(repeated)));
            let remark = |text: String| {
                view! {
                    <p class="hint" data-testid="names-remark">
                        {text}
                    </p>
                }
            };
            (!names.is_empty() || left_out.is_some()).then(|| {
                view! {
                    <div class="note" translate="no" data-testid="names-found">
                        <p>
                            <strong>{t!(classes_pupils, count = names.len())}</strong>
                            " · "
                            {listed(names)}
                        </p>
                        {left_out.map(remark)}
                        {repeated.map(remark)}
                    </div>
                }
            })
        };
        let fields = view! {
            <Field
                label=t!(classes_names)
                kind="lines"
                value=self.text
                hint=t!(classes_names_hint)
                problem
                test="class-names"
            />
            <div class="row">
                <Button
                    label=t!(classes_from_file)
                    icon=LuFolderOpen
                    test="names-file"
                    on_press=|| launch(PickFile { kind: FileKind::Names })
                />
            </div>
            {found}
        };
        (fields.into_any(), Memo::new(move |_| list.get().names))
    }
}
