//! The rules of docs/architecture.md on what may import what.

#![cfg(test)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use custom_puzzle_testbed::{files_under, workspace};
use syn::{UseTree, visit::Visit};

/// Each may depend only on those in later rows.
const LAYERS: [&[&str]; 8] = [
    &["cli"],
    &["web"],
    &["app"],
    &["page", "upgrade"],
    &["games", "records"],
    &["frontend", "jigsaw", "picture", "quiz", "store", "sudoku", "typeset"],
    &["api"],
    &["channel", "words"],
];

type Route = Vec<String>;

/// The paths that a file names, and the names that it hands on.
#[derive(Default)]
struct Names {
    paths: Vec<Route>,
    handed_on: Vec<Route>,
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_own = matches!(item.vis, syn::Visibility::Inherited);
        flatten(&item.tree, Vec::new(), if is_own { &mut self.paths } else { &mut self.handed_on });
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    /// A module within a file holds tests or a macro's output.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn flatten(tree: &UseTree, start: Route, into: &mut Vec<Route>) {
    let longer = |name: &syn::Ident| [start.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, longer(&path.ident), into),
        UseTree::Name(name) => into.push(longer(&name.ident)),
        UseTree::Rename(name) => into.push(longer(&name.ident)),
        UseTree::Glob(_) => into.push(start),
        UseTree::Group(group) => {
            group.items.iter().for_each(|tree| flatten(tree, start.clone(), into))
        }
    }
}

/// By their paths from the crate's root.
fn modules(source: &str) -> BTreeMap<Route, Names> {
    let source = workspace().join(source);
    let read = |file: &Path| {
        let mut names = Names::default();
        names
            .visit_file(&syn::parse_file(&fs::read_to_string(source.join(file)).unwrap()).unwrap());
        let route = file
            .with_extension("")
            .iter()
            .map(|part| part.display().to_string())
            .filter(|part| !["lib", "main", "mod"].contains(&&**part))
            .collect();
        (route, names)
    };
    files_under(&source)
        .iter()
        .filter(|file| file.extension().is_some_and(|found| found == "rs"))
        .map(|file| read(file))
        .collect()
}

/// The module that defines what `path` names when it is written in `from`.
fn home(modules: &BTreeMap<Route, Names>, from: &[String], path: &[String]) -> Route {
    let Some((first, rest)) = path.split_first() else { return from.to_vec() };
    let child = [from, std::slice::from_ref(first)].concat();
    match &**first {
        "crate" => home(modules, &[], rest),
        "super" => home(modules, &from[..from.len() - 1], rest),
        _ if modules.contains_key(&child) => home(modules, &child, rest),
        _ => {
            let source = modules[from]
                .handed_on
                .iter()
                .find(|path| path.len() > 1 && path.last() == Some(first));
            source.map_or(from.to_vec(), |source| home(modules, from, source))
        }
    }
}

/// The modules that lie on a circle. A parent and its children count as one to all others.
fn circles(source: &str) -> BTreeSet<(String, String)> {
    let (modules, mut imports) = (modules(source), BTreeSet::new());
    for (module, names) in &modules {
        for other in names.paths.iter().map(|path| home(&modules, module, path)) {
            if let Some(depth) = module.iter().zip(&other).position(|(a, b)| a != b) {
                imports.insert((module[..=depth].join("::"), other[..=depth].join("::")));
            }
        }
    }
    assert!(!imports.is_empty() || modules.len() <= 2, "{source}");
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            before.iter().any(|other| other.0 == *to) && before.iter().any(|other| other.1 == *from)
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn crates_depend_only_on_lower_layers() {
    for (row, name) in
        (1..).zip(LAYERS).flat_map(|(row, layer)| layer.iter().map(move |name| (row, name)))
    {
        let manifest =
            fs::read_to_string(workspace().join(format!("crates/{name}/Cargo.toml"))).unwrap();
        let needed = manifest.split("[dev-dependencies]").next().unwrap().lines();
        for other in needed.filter_map(|line| line.split(['.', ' ']).next()) {
            assert!(!LAYERS[..row].concat().contains(&other), "{name} depends on {other}");
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let sources = LAYERS.concat().into_iter().map(|name| format!("crates/{name}/src"));
    let all = sources.chain(["ui/src".to_owned()]).map(|source| (circles(&source), source));
    assert_eq!(all.filter(|(circles, _)| !circles.is_empty()).collect::<Vec<_>>(), []);
}

#[test]
fn the_app_names_no_game_and_only_its_start_names_the_upgrade() {
    let list = fs::read_to_string(workspace().join("crates/api/src/kind.rs")).unwrap();
    let rows = list.lines().filter(|line| line.contains(", \"") && line.ends_with(';'));
    let games: BTreeSet<_> = rows
        .flat_map(|row| row.split(|c: char| !c.is_alphabetic()))
        .filter(|word| !word.is_empty())
        .collect();
    assert!(games.contains("Jigsaw") && games.contains("lesson"));
    for (module, names) in modules("crates/app/src") {
        for path in names.paths.iter().chain(&names.handed_on) {
            assert!(path.iter().all(|name| !games.contains(&**name)), "{module:?} names {path:?}");
            assert!(path[0] != "upgrade" || module == ["app"], "{module:?} names {path:?}");
        }
    }
}
