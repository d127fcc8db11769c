//! The routes, and what every request must pass first.

use std::{net::IpAddr, sync::Arc};

use api::{
    message,
    room::LARGEST_MESSAGE,
    wire::{HOST_PATH, PICTURE_PATH, SOCKET_PATH},
};
use app::Entrance;
use axum::{
    Extension, Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderName, StatusCode, Uri, header, uri::Authority},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::{assets, listening::Peer, pictures, socket};

pub fn router(entrance: Entrance, advertised: Option<String>) -> Router {
    Router::new()
        .route(SOCKET_PATH, get(open_socket))
        .route(&format!("{HOST_PATH}{{secret}}"), get(host_page))
        .route(PICTURE_PATH, get(open_pictures))
        .route("/favicon.ico", get(StatusCode::NO_CONTENT))
        .fallback(get(file_or_page))
        .layer(middleware::from_fn_with_state(advertised, guard))
        .with_state(entrance)
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Another name would be a web site's, which has pointed it here to read the room as its own.
fn is_own_name(host: &str, advertised: Option<&str>) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();
    let is_known = |known: &str| name.eq_ignore_ascii_case(known);
    !host.contains('@')
        && (name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || is_known("localhost")
            || advertised.is_some_and(is_known))
}

async fn guard(State(advertised): State<Option<String>>, request: Request, next: Next) -> Response {
    let host = text(request.headers(), header::HOST).unwrap_or_default().to_owned();
    if !is_own_name(&host, advertised.as_deref()) {
        return (StatusCode::FORBIDDEN, message!(room_error_wrong_address).to_string())
            .into_response();
    }
    let is_own_page = match text(request.headers(), header::ORIGIN) {
        Some(origin) => origin.eq_ignore_ascii_case(&format!("http://{host}")),
        None => ![SOCKET_PATH, PICTURE_PATH].contains(&request.uri().path()),
    };
    if !is_own_page {
        return (StatusCode::FORBIDDEN, message!(room_error_other_site).to_string())
            .into_response();
    }
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
         font-src 'self'; img-src 'self' blob: data:; connect-src 'self' ws://{host}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, next.run(request).await).into_response()
}

async fn open_socket(
    State(entrance): State<Entrance>,
    Extension(peer): Extension<Arc<Peer>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    limited(upgrade).on_upgrade(move |socket| socket::serve(socket, entrance, peer))
}

async fn open_pictures(
    State(entrance): State<Entrance>,
    Extension(peer): Extension<Arc<Peer>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    limited(upgrade).on_upgrade(move |socket| pictures::serve(socket, entrance, peer))
}

fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    // Larger than is allowed, so that a message a little too large is read and gets its refusal.
    let limit = 4 * LARGEST_MESSAGE;
    upgrade.max_message_size(limit).max_frame_size(limit).read_buffer_size(4 << 10)
}

async fn host_page(
    State(entrance): State<Entrance>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(secret): Path<String>,
    headers: HeaderMap,
) -> Response {
    match entrance.check_host(peer.address, &secret) {
        Ok(()) => assets::respond(assets::PAGE, &headers),
        Err(refusal) => (StatusCode::FORBIDDEN, refusal.to_string()).into_response(),
    }
}

/// Any route of the UI is its one page.
async fn file_or_page(uri: Uri, headers: HeaderMap) -> Response {
    assets::respond(if uri.path().contains('.') { uri.path() } else { assets::PAGE }, &headers)
}
