use api::{
    Error, Name,
    commands::{AttachAccount, ChangePassword, LogIn, LogOut, Register},
};
use icondata_lu::LuLogOut;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::{
    backend::{Scope, launch},
    state::{close_panel, done, of_window, peek, player_name, select},
    widgets::{Button, Checkbox, Choices, Exit, Field, Problem},
    words::{rich, t, word},
};

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    LogIn,
    Register,
    ChangePassword,
}

#[component]
pub fn AccountForm() -> impl IntoView {
    let account = select(|view| view.player.as_ref().and_then(|player| player.account.clone()));
    let wish = RwSignal::new(Wish::LogIn);
    let is_changing = Memo::new(move |_| wish.get() == Wish::ChangePassword);
    let wishes = move || {
        let mut options = vec![
            (Wish::LogIn, "log-in".to_owned(), t!(frame_log_in)),
            (Wish::Register, "register".to_owned(), t!(frame_register)),
        ];
        if account.with(Option::is_some) {
            options.push((
                Wish::ChangePassword,
                "change-password".to_owned(),
                t!(frame_change_password),
            ));
        } else if is_changing.get_untracked() {
            wish.set(Wish::LogIn);
        }
        let value = Signal::derive(move || Some(wish.get()));
        let choose = move |chosen| wish.set(chosen);
        let label = t!(frame_account_mode);
        view! { <Choices label test="account" options value on_choose=choose /> }
    };
    let lead = if peek(|view| of_window(view).server.is_some()) {
        t!(frame_account_on_server)
    } else {
        t!(frame_account_on_computer)
    };
    let registering = Signal::derive(move || wish.get() == Wish::Register);
    view! {
        <Standing />
        <p class="muted">{lead}</p>
        {wishes}
        <Show when=move || is_changing.get() fallback=move || view! { <Entry registering /> }>
            <NewPassword />
        </Show>
    }
}

/// Whose account the player is in, or was until the server ended it.
#[component]
fn Standing() -> impl IntoView {
    let account = select(|view| view.player.as_ref().and_then(|player| player.account.clone()));
    let ended = select(|view| view.player.as_ref().and_then(|player| player.ended_login.clone()));
    let is_unknown_to_server = select(|view| {
        of_window(view).server.is_some()
            && view.player.as_ref().is_some_and(|player| player.account_is_local)
    });
    let log_out = || {
        launch(LogOut {});
        done(t!(frame_account_logged_out));
    };
    let row = move |standing: AnyView| {
        view! {
            <div class="row between">
                {standing}
                <Button label=t!(frame_log_out) icon=LuLogOut test="log-out" on_press=log_out />
            </div>
        }
    };
    let current =
        |name: Name| view! { <p>{rich!(frame_account_current, name = &name)}</p> }.into_any();
    let over = |name: Name| {
        let text = t!(notice_login_ended, name = &name);
        view! {
            <p class="banner" data-testid="ended-login">
                {text}
            </p>
        }
        .into_any()
    };
    view! {
        {move || account.get().map(current).or(ended.get().map(over)).map(row)}
        <Show when=move || is_unknown_to_server.get()>
            <p class="banner" data-testid="local-account">
                {t!(frame_account_is_local)}
            </p>
        </Show>
    }
}

/// Logs in or registers.
#[component]
fn Entry(registering: Signal<bool>) -> impl IntoView {
    let scope = Scope::new();
    let ended = peek(|view| view.player.as_ref()?.ended_login.clone());
    let name = RwSignal::new(ended.as_ref().map_or_else(player_name, Name::to_string));
    let password = RwSignal::new(String::new());
    let email = RwSignal::new(String::new());
    let attach = RwSignal::new(false);
    let busy = RwSignal::new(false);
    let problem = RwSignal::new(None);
    // The current player, if the typed name is neither theirs nor their account's.
    let left_behind = select(move |view| {
        let typed = Name::as_stored(&name.get()).ok()?;
        let player = view.player.as_ref()?;
        let mut theirs =
            [&player.name].into_iter().chain(&player.account).chain(&player.ended_login);
        (!theirs.any(|name| name.same_as(&typed))).then(|| player.name.clone())
    });
    let finish = move |result: Result<(), Error>| {
        busy.set(false);
        problem.set(result.as_ref().err().map(word));
        if result.is_ok() {
            done(if registering.get() {
                t!(frame_account_ready)
            } else {
                t!(frame_account_logged_in)
            });
            close_panel();
        }
    };
    let attaches = move || attach.get() && left_behind.with(Option::is_some);
    let enter = move |name: Name| {
        busy.set(true);
        let password = password.get();
        match (attaches(), registering.get().then(|| email.get())) {
            (true, email) => scope.call(AttachAccount { name, password, email }, finish),
            (false, Some(email)) => scope.call(Register { name, password, email }, finish),
            (false, None) => scope.call(LogIn { name, password }, finish),
        }
    };
    let exit = Exit::new(enter);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = if registering.get() { Name::new } else { Name::as_stored }(&name.get());
        match typed {
            Err(error) => finish(Err(error.into())),
            Ok(name) if left_behind.with(Option::is_some) && !attaches() => exit.take(name),
            Ok(name) => enter(name),
        }
    };
    let offer = move |player: Name| {
        let label = t!(frame_attach, name = &player);
        let outcome = move || {
            if attach.get() {
                t!(frame_attach_yes, name = &player)
            } else {
                t!(frame_attach_no, name = &player)
            }
        };
        let toggle = move |on| attach.set(on);
        view! {
            <div class="note">
                <Checkbox label test="attach-account" checked=attach on_toggle=toggle />
                <p class="hint">{outcome}</p>
            </div>
        }
    };
    let action = Signal::derive(move || match (busy.get(), registering.get()) {
        (true, _) => t!(frame_one_moment),
        (false, true) => t!(frame_register),
        (false, false) => t!(frame_log_in),
    });
    view! {
        <form class="stack" on:submit=submit>
            <Field label=t!(frame_name) value=name test="account-name" />
            {move || left_behind.get().map(offer)}
            <Field
                label=t!(frame_password)
                kind="password"
                value=password
                hint=t!(frame_password_hint)
                test="account-password"
            />
            <Show when=move || registering.get()>
                <Field
                    label=t!(frame_email)
                    value=email
                    hint=t!(frame_email_hint)
                    test="account-email"
                />
            </Show>
            <Problem text=problem />
            <Button look="primary" test="account-submit" disabled=busy label=action />
        </form>
        {exit.warning(t!(frame_switch_cost))}
    }
}

#[component]
fn NewPassword() -> impl IntoView {
    let scope = Scope::new();
    let old = RwSignal::new(String::new());
    let new = RwSignal::new(String::new());
    let busy = RwSignal::new(false);
    let problem = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        busy.set(true);
        scope.call(ChangePassword { old: old.get(), new: new.get() }, move |result| {
            busy.set(false);
            problem.set(result.as_ref().err().map(word));
            if result.is_ok() {
                done(t!(frame_password_changed));
                close_panel();
            }
        });
    };
    view! {
        <form class="stack" on:submit=submit>
            <Field label=t!(frame_old_password) kind="password" value=old test="old-password" />
            <Field
                label=t!(frame_new_password)
                kind="password"
                value=new
                hint=t!(frame_password_hint)
                test="new-password"
            />
            <Problem text=problem />
            <Button
                look="primary"
                test="account-submit"
                disabled=busy
                label=t!(frame_change_password)
            />
        </form>
    }
}
