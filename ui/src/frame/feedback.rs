use api::{
    Delivery, Error, Feedback, Worded,
    commands::{Document, SendFeedback},
};
use icondata_lu::{LuCopy, LuDownload, LuSend};
use leptos::prelude::*;

use crate::{
    backend::{Scope, export},
    state::{done, of_window, page, peek, player_name, select},
    widgets::{Button, Field, Problem},
    words::{t, word},
};

pub fn form(text: String) -> AnyView {
    let scope = Scope::new();
    let draft = page().feedback.get_value();
    let name = RwSignal::new(draft.as_ref().map_or_else(player_name, |draft| draft.name.clone()));
    let email = RwSignal::new(draft.as_ref().map(|draft| draft.email.clone()).unwrap_or_default());
    let kept = draft.map(|draft| draft.message);
    let message = RwSignal::new([kept.unwrap_or_default(), text].join("\n\n").trim().to_owned());
    let queued = RwSignal::new(false);
    let problem = RwSignal::new(None);
    let feedback =
        move || Feedback { name: name.get(), email: email.get(), message: message.get() };
    let server = peek(|view| {
        of_window(view)
            .server
            .as_ref()
            .map(|server| server.address.rsplit('@').next().unwrap_or_default().to_owned())
    });

    let busy = RwSignal::new(false);
    // Closing the form, as by Esc, loses nothing.
    Effect::new(move || {
        let draft = Some(feedback()).filter(|draft| !draft.message.trim().is_empty());
        if draft.is_some() {
            // What was said of the last message is not true of this one.
            queued.set(false);
        }
        page().feedback.set_value(draft);
    });
    let has_message = move || {
        let is_empty = message.with(|message| message.trim().is_empty());
        problem.set(is_empty.then(|| word(&Error::MessageLength)));
        !is_empty
    };
    let send = move || {
        if !has_message() {
            return;
        }
        busy.set(true);
        scope.call(SendFeedback { feedback: feedback() }, move |result| {
            problem.set(result.as_ref().err().map(word));
            busy.set(false);
            if result.is_ok() {
                message.set(String::new());
                queued.set(true);
            }
        });
    };
    let save = move || {
        if has_message() {
            export(Document::Message(feedback()), t!(frame_feedback_saved));
        }
    };
    let copy = move || {
        if !has_message() {
            return;
        }
        let copied = wasm_bindgen_futures::JsFuture::from(
            window().navigator().clipboard().write_text(&feedback().to_string()),
        );
        wasm_bindgen_futures::spawn_local(async move {
            match copied.await {
                Ok(_) => done(t!(frame_feedback_copied)),
                Err(_) => drop(problem.try_set(Some(t!(frame_feedback_no_clipboard)))),
            }
        });
    };
    let progress =
        select(|view| match (&of_window(view).feedback, &of_window(view).sync.problem) {
            (Some(Delivery::Sent), _) => t!(frame_feedback_sent),
            (Some(Delivery::Rejected(reason)), _) => {
                t!(frame_feedback_rejected, reason = reason.message())
            }
            (_, Some(_)) => {
                t!(frame_feedback_waiting)
            }
            (_, None) => t!(frame_feedback_sending),
        });
    let (recipient, actions) = match server {
        Some(server) => (
            t!(frame_feedback_recipient, server = server),
            view! {
                <Button
                    look="primary"
                    label=t!(frame_feedback_send)
                    icon=LuSend
                    test="send-feedback"
                    disabled=busy
                    on_press=send
                />
            }
            .into_any(),
        ),
        None => (
            t!(frame_feedback_no_server),
            view! {
                <Button
                    label=t!(frame_feedback_copy)
                    icon=LuCopy
                    test="copy-feedback"
                    on_press=copy
                />
                <Button
                    label=t!(frame_feedback_save)
                    icon=LuDownload
                    test="save-feedback"
                    on_press=save
                />
            }
            .into_any(),
        ),
    };
    view! {
        <p class="muted" data-testid="recipient">
            {recipient}
        </p>
        <Field label=t!(frame_name) value=name test="feedback-name" />
        <Field label=t!(frame_email) value=email test="feedback-email" />
        <Field
            label=t!(frame_feedback_message)
            kind="lines"
            value=message
            test="feedback-message"
        />
        <Problem text=problem />
        <p role="status" data-testid="feedback-status">
            {move || queued.get().then(|| progress.get())}
        </p>
        <div class="actions">{actions}</div>
    }
    .into_any()
}
