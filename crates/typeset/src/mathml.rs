//! LaTeX as MathML. A page takes it as markup, so only what is listed here gets through.

use std::{sync::LazyLock, thread};

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

/// The library calls itself for each level, and a formula can have one for each command or brace.
const MOST_LEVELS: usize = 200;
/// An ordinary thread's stack holds so many.
const SHALLOW: usize = 12;
const DEEP_STACK: usize = 32 << 20;
const ELEMENTS: &str = "math mrow mi mn mo mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover mmultiscripts mprescripts mtable mtr mtd mpadded mphantom mstyle";
const ATTRIBUTES: &str = "mathvariant stretchy symmetric largeop movablelimits form lspace rspace minsize maxsize accent accentunder linethickness displaystyle scriptlevel width height depth";

/// An error is the part that cannot be read.
pub fn of(latex: &str) -> Result<String, String> {
    let deep = || {
        thread::scope(|scope| {
            thread::Builder::new()
                .stack_size(DEEP_STACK)
                .spawn_scoped(scope, || converted(latex))
                .ok()?
                .join()
                .ok()
        })
    };
    match latex.matches(['\\', '{', '^', '_']).count() {
        ..=SHALLOW => converted(latex),
        levels if levels <= MOST_LEVELS => deep().unwrap_or_else(|| Err(shortened(latex))),
        _ => Err(shortened(latex)),
    }
}

fn shortened(latex: &str) -> String {
    latex.trim().chars().take(24).collect()
}

fn converted(latex: &str) -> Result<String, String> {
    static CONVERTER: LazyLock<LatexToMathML> =
        LazyLock::new(|| LatexToMathML::new(MathCoreConfig::default()).expect("it has no macros"));
    let shortened = || shortened(latex);
    match CONVERTER.convert_with_local_state(latex, MathDisplay::Inline) {
        Ok(converted) => harmless(&converted.mathml).ok_or_else(shortened),
        Err(error) => Err(latex
            .get(error.0.clone())
            .filter(|part| !part.trim().is_empty())
            .map_or_else(shortened, str::to_owned)),
    }
}

fn harmless(mathml: &str) -> Option<String> {
    let (mut reader, mut kept) = (Reader::from_str(mathml), String::new());
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => kept += &opening(&tag),
            Event::Empty(tag) => {
                kept += &format!("{}</{}>", opening(&tag), known(tag.name().into_inner()))
            }
            Event::End(tag) => kept += &format!("</{}>", known(tag.name().into_inner())),
            Event::Text(text) => kept += &quick_xml::escape::escape(text.xml10_content()),
            Event::GeneralRef(name) => {
                kept += &Some(name.into_inner())
                    .filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#'))
                    .map(|name| format!("&{name};"))?
            }
            Event::Eof => return Some(kept),
            _ => return None,
        }
    }
}

/// Any other element only groups what is in it.
fn known(name: &str) -> &'static str {
    ELEMENTS.split(' ').find(|known| *known == name).unwrap_or("mrow")
}

fn opening(tag: &BytesStart) -> String {
    let attributes = tag.attributes().flatten().filter(|attribute| {
        let is_plain = attribute.value.len() <= 12
            && attribute.value.chars().all(|c| c.is_ascii_alphanumeric() || ".-%".contains(c));
        is_plain && ATTRIBUTES.split(' ').any(|known| known == attribute.key.into_inner())
    });
    let attributes: String = attributes
        .map(|attribute| format!(" {}=\"{}\"", attribute.key.into_inner(), attribute.value))
        .collect();
    format!("<{}{attributes}>", known(tag.name().into_inner()))
}
