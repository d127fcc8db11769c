//! What the templates of Kahoot, Quizizz and Blooket mean by their columns.

use api::questions::KindName;

use super::columns::Column;
use crate::{blocks::Row, keys::Counting};

/// All three give the right answer's place from 1, and are known by their column of times.
pub fn counting(header: &Row) -> Option<Counting> {
    let is_time = |cell: &String| {
        ["time limit", "time in seconds"].iter().any(|name| cell.to_lowercase().starts_with(name))
    };
    header.cells.iter().any(is_time).then_some(Counting::FromOne)
}

/// Blooket's column has no heading.
pub fn names_kinds(heading: &str, column: Column) -> bool {
    let heading = heading.to_lowercase();
    ["type", "kind"].contains(&&*heading)
        || heading.starts_with("question type")
        || column.values().any(|cell| cell.eq_ignore_ascii_case("typing"))
}

/// `None` for one that cannot be asked here.
pub fn kind(name: &str) -> Option<KindName> {
    let name = name.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.starts_with(word));
    Some(match () {
        () if has(&["typing", "fill", "short"]) => KindName::Text,
        () if has(&["poll", "survey"]) => KindName::Poll,
        () if has(&["checkbox", "multi-select", "multiple response", "multiple select"]) => {
            KindName::Multi
        }
        () if has(&["open", "essay", "draw", "match", "order", "reorder"]) => return None,
        () => KindName::Choice,
    })
}
