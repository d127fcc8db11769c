//! The licences of every library that the installed programs contain.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{WASM, cargo, output};

/// The crates that carry Lucide's icons hold only their own licence.
const LUCIDE: &str = include_str!("../../packaging/lucide-licence.txt");

const MATHS_FONT: &str = include_str!("../../packaging/maths-font-licence.txt");

pub fn third_party(triple: &str) -> Result<String> {
    let tree = |packages: &str, target: &str| {
        output(&mut cargo(&format!(
            "tree --locked --edges normal,no-proc-macro --prefix none --target {target} {packages}"
        )))
    };
    let trees = [
        tree("--package custom-puzzle --package custom-puzzle-cli", triple)?,
        tree("--package custom-puzzle-ui", WASM)?,
    ]
    .join("\n");
    let used: BTreeSet<_> =
        trees.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();

    let metadata: Value =
        serde_json::from_str(&output(&mut cargo("metadata --locked --format-version 1"))?)?;
    let mut list = String::from(
        "Custom Puzzle contains these libraries. Their licence texts follow the list.\n\n",
    );
    let mut users_of_text = BTreeMap::from([
        (LUCIDE.to_owned(), vec!["Lucide icons".to_owned()]),
        (MATHS_FONT.to_owned(), vec!["Latin Modern Math".to_owned()]),
    ]);
    for package in metadata["packages"].as_array().context("cargo lists packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !used.contains(&name) {
            continue;
        }
        list += &format!("{name}: {} {}\n", field("license"), field("repository"));
        for file in fs::read_dir(Path::new(field("manifest_path")).with_file_name(""))?.flatten() {
            let title = file.file_name().to_string_lossy().to_lowercase();
            let is_licence = ["licen", "copying", "notice", "unlicense"]
                .iter()
                .any(|start| title.starts_with(start));
            if let (true, Ok(text)) = (is_licence, fs::read_to_string(file.path())) {
                users_of_text.entry(text).or_default().push(name.clone());
            }
        }
    }
    let rule = "=".repeat(78);
    Ok(users_of_text.iter().fold(list, |all, (text, users)| {
        all + &format!("\n{rule}\n{}\n{rule}\n{text}", users.join(", "))
    }))
}
