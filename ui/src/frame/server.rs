//! The shared ranking's part of Settings: which server.

use api::{
    Error,
    commands::{
        FileKind, PickCertificate, PickFile, ServerForm, SetServer, TestServer, UseUnreachedServer,
    },
};
use leptos::prelude::*;

use super::outbox::{HeldBack, Outbox};
use crate::{
    backend::{Scope, launch},
    state::{of_window, select},
    widgets::{Button, Checkbox, Field, Problem},
    words::{t, word},
};

#[component]
pub fn ServerSettings() -> impl IntoView {
    let server = select(|view| of_window(view).server.clone());
    let is_set = Memo::new(move |_| server.with(Option::is_some));
    let source = move || server.get().map(|set| t!(frame_server_fixed, address = set.address));
    let fixed = move || view! { <p class="hint">{source}</p> };
    view! {
        <Show when=move || is_set.get()>
            <Outbox />
        </Show>
        <HeldBack />
        <Show when=move || !server.get().is_some_and(|server| server.fixed) fallback=fixed>
            <AddressForm />
        </Show>
    }
}

#[component]
fn AddressForm() -> impl IntoView {
    let scope = Scope::new();
    let address =
        select(|view| of_window(view).server.as_ref().map(|server| server.address.clone()));
    let url = RwSignal::new(String::new());
    Effect::new(move || url.set(address.get().unwrap_or_default()));
    let certificate = RwSignal::new(None);
    let unverified = RwSignal::new(false);
    let verdict = RwSignal::new(String::new());
    let problem = RwSignal::new(None);
    let form = move || ServerForm {
        url: url.get(),
        certificate: certificate.get(),
        accept_unverified: unverified.get(),
    };
    let report = move |success: String| {
        verdict.set(t!(frame_one_moment));
        problem.set(None);
        move |result: Result<(), Error>| {
            verdict.set(if result.is_ok() { success } else { String::new() });
            problem.set(result.err().map(|error| word(&error)));
        }
    };
    let pick_certificate = move || {
        scope.call(PickCertificate {}, move |picked| match picked {
            Ok(None) => {}
            picked => {
                report(t!(frame_server_certificate_chosen))(picked.map(|pem| certificate.set(pem)))
            }
        });
    };
    let unreached = select(|view| of_window(view).unreached_server.clone());
    let use_unreached = move || scope.call(UseUnreachedServer {}, report(t!(frame_server_saved)));
    let offer = move |address: String| {
        view! {
            <div class="note" data-testid="unreached">
                <p>{t!(frame_server_unreached, address = address)}</p>
                <Button
                    label=t!(frame_server_use_unreached)
                    test="use-unreached"
                    on_press=use_unreached
                />
            </div>
        }
    };
    let disconnect =
        move || scope.call(SetServer { form: None }, report(t!(frame_server_disconnected)));
    let test = move || scope.call(TestServer { form: form() }, report(t!(frame_server_ready)));
    let save = move || scope.call(SetServer { form: Some(form()) }, report(t!(frame_server_saved)));
    view! {
        <Field
            label=t!(frame_server_url)
            value=url
            test="server-url"
            hint=t!(frame_server_url_hint)
        />
        <div class="row">
            <Button
                label=t!(frame_server_join_file)
                on_press=|| launch(PickFile {
                    kind: FileKind::JoinFile,
                })
            />
            <Button label=t!(frame_server_certificate) on_press=pick_certificate />
        </div>
        <Checkbox
            label=t!(frame_server_unverified)
            test="accept-unverified"
            checked=unverified
            on_toggle=move |on| unverified.set(on)
        />
        <Problem text=problem />
        {move || unreached.get().map(offer)}
        <p role="status" data-testid="server-verdict">
            {verdict}
        </p>
        <div class="actions">
            <Show when=move || address.with(Option::is_some)>
                <Button
                    look="quiet"
                    label=t!(frame_server_disconnect)
                    test="disconnect"
                    on_press=disconnect
                />
            </Show>
            <Button label=t!(frame_server_test) test="test-server" on_press=test />
            <Button look="primary" label=t!(frame_server_save) test="save-server" on_press=save />
        </div>
    }
}
