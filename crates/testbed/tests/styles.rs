//! The style sheets keep to the oldest browsers that docs/together.md names.

#![cfg(test)]

use custom_puzzle_testbed::{files_in, workspace};

#[test]
fn no_media_query_has_a_range_which_needs_safari_16_4() {
    for file in files_in(&workspace().join("ui/styles")) {
        let sheet = std::fs::read_to_string(file).unwrap();
        for query in sheet.lines().filter(|line| line.contains("@media")) {
            assert!(!query.contains(['<', '>']) && !query.contains(" or "), "{query}");
        }
    }
}
