//! How to get in, large enough for the back of the room.

use api::room::{CODE_DIGITS, QrCode};
use leptos::prelude::*;

use super::Room;
use crate::words::{rich, t};

/// The light border that a scanner needs, in modules.
const QUIET: usize = 4;

/// In two halves, which are easier to read out.
pub fn spaced(code: &str) -> String {
    let halves = code.split_at_checked(CODE_DIGITS / 2);
    halves.map_or(code.to_owned(), |(first, second)| format!("{first} {second}"))
}

#[component]
pub fn Invitation(room: Room, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let invitation = room.part(|view| view.invitation.clone());
    let qr = move || {
        let QrCode { side, path } = invitation.get().qr;
        view! {
            <svg
                class="qr"
                role="img"
                aria-label=t!(room_qr)
                data-testid="room-qr"
                viewBox=format!("-{QUIET} -{QUIET} {0} {0}", side + 2 * QUIET)
            >
                <path d=path />
            </svg>
        }
    };
    let is_unreachable = move || {
        let invitation = invitation.read();
        let mut own = invitation.addresses.iter().filter(|address| address.is_loopback);
        own.any(|address| invitation.address.starts_with(&format!("{}:", address.host)))
    };
    view! {
        <div class="invitation-holder">
            <div class="invitation">
                {qr} <dl>
                    <dt>{t!(room_scan)}</dt>
                    <dd class="address" dir="ltr" translate="no" data-testid="room-address">
                        {move || invitation.get().address}
                    </dd>
                    <dt>{t!(room_code)}</dt>
                    <dd class="code" dir="ltr" data-testid="room-code">
                        {move || spaced(&invitation.read().code)}
                    </dd>
                </dl>
            </div>
        </div>
        <Show when=is_unreachable>
            <p class="hint" data-testid="no-network">
                {t!(room_no_network)}
            </p>
        </Show>
        {children.map(|children| children())}
        <details class="prose">
            <summary data-testid="join-help">{t!(room_help)}</summary>
            <ul>
                <li>{rich!(room_help_network)}</li>
                <li>{rich!(room_help_isolation)}</li>
                <li>{rich!(room_help_firewall)}</li>
                <li>{rich!(room_help_address)}</li>
            </ul>
        </details>
    }
}
