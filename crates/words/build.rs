//! Turns the English catalogue into Rust items, so that a wrong key or argument does not compile,
//! and lists the other languages, so that a new one needs no Rust.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const LOCALES: &str = "../../locales";
/// The console program speaks English alone, as scripts read it.
const CONSOLE: &str = "../cli/console.ftl";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo:rerun-if-changed={LOCALES}");
    println!("cargo:rerun-if-changed={CONSOLE}");
    let english = catalogue("en")? + &fs::read_to_string(CONSOLE)?;
    let resource = fluent_syntax::parser::parse(english.as_str()).map_err(|(_, errors)| {
        let faulty = errors.iter().filter_map(|error| english.get(error.slice.clone()?));
        format!("locales/en is not valid Fluent at: {:?}", faulty.collect::<Vec<_>>())
    })?;

    let mut keys = String::new();

    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let pattern = message.value.as_ref().ok_or(format!("{key} has no text"))?;
        let mut variables = BTreeSet::new();
        collect_variables(pattern, &mut variables);
        let fields: String = variables.iter().map(|name| format!("pub {name}: (),")).collect();
        writeln!(keys, "pub struct {key} {{ {fields} }}")?;
    }

    let out = env::var("OUT_DIR")?;
    let write = |name, text: String| fs::write(Path::new(&out).join(name), text);
    write("keys.rs", keys)?;

    let (mut translations, mut sources) = (String::new(), String::new());
    for tag in names_in(LOCALES)?.into_iter().filter(|tag| tag != "en" && !tag.starts_with('.')) {
        let source = catalogue(&tag)?;
        let fact = |key: &str| {
            let line = source.lines().find_map(|line| line.strip_prefix(key)?.split_once('='));
            line.map(|line| line.1.trim()).ok_or(format!("locales/{tag} lacks {key}"))
        };
        let (name, leftwards) = (fact("language_name")?, fact("language_direction")? == "rtl");
        writeln!(
            translations,
            "Translation {{ tag: {tag:?}, name: {name:?}, is_right_to_left: {leftwards} }},"
        )?;
        writeln!(sources, "{source:?},")?;
    }
    write("translations.rs", format!("&[{translations}]"))?;
    write("sources.rs", format!("&[{sources}]"))?;
    Ok(write("en.ftl", english.clone())?)
}

fn catalogue(tag: &str) -> Result<String> {
    let files = names_in(&format!("{LOCALES}/{tag}"))?.into_iter();
    let read = |file| Ok(fs::read_to_string(format!("{LOCALES}/{tag}/{file}"))? + "\n");
    files.filter(|file| file.ends_with(".ftl")).map(read).collect()
}

fn names_in(folder: &str) -> Result<BTreeSet<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string())).collect()
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    if let InlineExpression::VariableReference { id } = expression { Some(id.name) } else { None }
}

fn collect_variables<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(inline) => found.extend(variable(inline)),
            Expression::Select { selector, variants } => {
                found.extend(variable(selector));
                for variant in variants {
                    collect_variables(&variant.value, found);
                }
            }
        }
    }
}
