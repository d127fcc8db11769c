//! The HTML of a gift or homework. Reading one takes its content alone, and runs nothing.

use std::io::{Read, Write};

use api::{Error, Language, message};
use data_encoding::BASE64;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use memchr::{memchr, memmem};
use page::{Content, FORMAT};
use quick_xml::escape::escape;
use serde::Deserialize;
use serde_json::Value;

pub const MAX_BYTES: u64 = 100 << 20;
/// The content begins within so many bytes.
pub const HEAD_BYTES: u64 = 16 << 10;
const CONTENT: &str = r#"id="custom-puzzle-content">"#;
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; \
    style-src 'unsafe-inline'; img-src blob: data:; font-src data:; base-uri 'none'; \
    form-action 'none'";

/// The note is for where scripts do not run, and is in the sender's `language`.
pub fn write(content: &Content, engine: &str, language: Language) -> Result<Vec<u8>, Error> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::new(3));
    packed.write_all(&serde_json::to_vec(content).map_err(Error::internal)?)?;
    let packed = BASE64.encode(&packed.finish()?);
    let [title, note] = [message!(page_note_title), message!(page_note)]
        .map(|text| escape(text.in_language(language)).into_owned());
    let html = format!(
        r#"<!doctype html>
<html lang="{tag}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Custom Puzzle</title>
<link rel="icon" href="data:,">
<div id="note" dir="auto" style="max-width:30em;margin:20vh auto;padding:1em;font:1.2em/1.5 system-ui,sans-serif">
<h1>{title}</h1>
<p>{note}</p>
</div>
<script>document.getElementById("note").style.display = "none"</script>
<script type="text/plain" {CONTENT}{packed}</script>
{engine}"#,
        tag = language.tag(),
    );
    if html.len() as u64 > MAX_BYTES {
        return Err(Error::Page(message!(page_too_large, limit = MAX_BYTES >> 20)));
    }
    Ok(html.into_bytes())
}

pub fn is_one(head: &[u8]) -> bool {
    memmem::find(head, CONTENT.as_bytes()).is_some()
}

/// Nothing in what it returns is trusted yet.
pub fn read(html: &[u8]) -> Result<Content, Error> {
    let unpack = || {
        let rest = &html[memmem::find(html, CONTENT.as_bytes())? + CONTENT.len()..];
        let (packed, mut json) = (BASE64.decode(&rest[..memchr(b'<', rest)?]).ok()?, Vec::new());
        GzDecoder::new(&packed[..]).take(2 * MAX_BYTES).read_to_end(&mut json).ok()?;
        serde_json::from_slice::<Value>(&json).ok()
    };
    let json = unpack().ok_or_else(damaged)?;
    if json["format"].as_u64() > Some(FORMAT) {
        return Err(Error::Page(message!(page_unreadable, cause = message!(sent_newer))));
    }
    Content::deserialize(json).map_err(|_| damaged())
}

pub fn damaged() -> Error {
    Error::Page(message!(page_unreadable, cause = message!(page_damaged)))
}
