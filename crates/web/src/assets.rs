//! The UI's files, compressed as the build script left them.

use std::io::Read;

use axum::{
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::read::GzDecoder;

pub const PAGE: &str = "/index.html";

static ASSETS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn respond(path: &str, request: &HeaderMap) -> Response {
    let Some(&(_, packed)) = ASSETS.iter().find(|asset| asset.0 == path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // A gzip file ends with the checksum and the length of its content.
    let tag = packed.last_chunk().map_or(0, |&end| u64::from_le_bytes(end));
    let tag = format!("\"{tag:x}\"");
    let has = |name, part: &str| {
        request
            .get(name)
            .and_then(|value| value.to_str().ok())
            .is_some_and(|all| all.contains(part))
    };
    let is_known = has(header::IF_NONE_MATCH, &tag);
    let headers = [
        (header::CONTENT_TYPE, media_type(path).to_owned()),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::VARY, header::ACCEPT_ENCODING.to_string()),
        (header::ETAG, tag),
    ];
    if is_known {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if has(header::ACCEPT_ENCODING, "gzip") {
        (headers, [(header::CONTENT_ENCODING, "gzip")], packed).into_response()
    } else {
        let mut plain = Vec::new();
        GzDecoder::new(packed).read_to_end(&mut plain).expect("the build script wrote it");
        (headers, plain).into_response()
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("ftl") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        Some("png") => "image/png",
        _ => "image/jpeg",
    }
}
