//! Word's equations and MathML, as LaTeX. `None` where a part has no such form.

use super::xml::Element;

const ACCENTS: [(&str, &str); 6] = [
    ("\u{302}^ˆ", "hat"),
    ("\u{303}~˜", "tilde"),
    ("\u{304}\u{305}¯‾―_", "overline"),
    ("\u{307}˙", "dot"),
    ("\u{308}¨", "ddot"),
    ("\u{20d7}→", "vec"),
];
const FUNCTIONS: [&str; 12] =
    ["sin", "cos", "tan", "cot", "sec", "csc", "log", "ln", "lim", "exp", "min", "max"];

/// With the signs that mark a formula.
pub fn of_word(equation: &Element) -> Option<String> {
    marked(&word_parts(equation)?)
}

pub fn of_mathml(math: &Element) -> Option<String> {
    marked(&mathml(math)?)
}

pub fn marked(latex: &str) -> Option<String> {
    Some(if latex.trim().is_empty() { String::new() } else { format!("\\({}\\)", latex.trim()) })
}

fn escaped(text: &str) -> String {
    if FUNCTIONS.contains(&text.trim()) {
        return format!("\\{} ", text.trim());
    }
    let escape = |character: char| match character {
        '{' | '}' | '%' | '#' | '&' | '$' | '_' => format!("\\{character}"),
        '\\' => "\\backslash ".to_owned(),
        '^' => "\\wedge ".to_owned(),
        '~' => "\\sim ".to_owned(),
        '\u{2061}'..='\u{2064}' | '\u{200b}' => String::new(),
        other => other.to_string(),
    };
    let has_words = text.split_whitespace().count() > 1
        && text
            .split_whitespace()
            .any(|word| word.chars().count() > 2 && word.chars().all(char::is_alphabetic));
    let text: String = text.chars().map(escape).collect();
    if has_words && !text.contains('\\') { format!("\\text{{{text}}}") } else { text }
}

fn accent(sign: &str, base: &str) -> Option<String> {
    Some(format!(
        "\\{}{{{base}}}",
        ACCENTS.iter().find(|(signs, _)| !sign.is_empty() && signs.contains(sign))?.1
    ))
}

fn fenced(open: &str, inner: &str, close: &str) -> String {
    let fence = |sign: &str| if sign.is_empty() { ".".to_owned() } else { escaped(sign) };
    format!("\\left{} {inner}\\right{} ", fence(open), fence(close))
}

fn matrix(rows: Vec<Vec<String>>) -> String {
    format!(
        "\\begin{{matrix}}{}\\end{{matrix}}",
        rows.iter().map(|row| row.join(" & ")).collect::<Vec<_>>().join(" \\\\ ")
    )
}

fn word_parts(parent: &Element) -> Option<String> {
    parent.elements().map(word_part).collect()
}

fn word_part(element: &Element) -> Option<String> {
    let name = element.name();
    let part = |name: &str| element.child(name).map_or(Some(String::new()), word_parts);
    let setting = |setting: &str, usual: &str| {
        element
            .child(&format!("{name}Pr"))
            .and_then(|all| all.value(setting))
            .unwrap_or_else(|| usual.to_owned())
    };
    let each = |parent: &Element| {
        parent
            .elements()
            .filter(|part| part.name() == "e")
            .map(word_parts)
            .collect::<Option<Vec<_>>>()
    };
    Some(match name {
        "t" => escaped(&element.text()),
        "f" if setting("type", "bar") == "noBar" => {
            matrix(vec![vec![part("num")?], vec![part("den")?]])
        }
        "f" => format!("\\frac{{{}}}{{{}}}", part("num")?, part("den")?),
        "sSup" => format!("{{{}}}^{{{}}}", part("e")?, part("sup")?),
        "sSub" => format!("{{{}}}_{{{}}}", part("e")?, part("sub")?),
        "sSubSup" => format!("{{{}}}_{{{}}}^{{{}}}", part("e")?, part("sub")?, part("sup")?),
        "sPre" => format!("{{}}_{{{}}}^{{{}}}{}", part("sub")?, part("sup")?, part("e")?),
        "rad" if part("deg")?.is_empty() => format!("\\sqrt{{{}}}", part("e")?),
        "rad" => format!("\\sqrt[{}]{{{}}}", part("deg")?, part("e")?),
        "d" => fenced(
            &setting("begChr", "("),
            &each(element)?.join(&escaped(&setting("sepChr", "|"))),
            &setting("endChr", ")"),
        ),
        "nary" => format!(
            "{}_{{{}}}^{{{}}}{}",
            setting("chr", "∫"),
            part("sub")?,
            part("sup")?,
            part("e")?
        ),
        "limLow" => format!("\\underset{{{}}}{{{}}}", part("lim")?, part("e")?),
        "limUpp" => format!("\\overset{{{}}}{{{}}}", part("lim")?, part("e")?),
        "acc" => accent(&setting("chr", "\u{302}"), &part("e")?)?,
        "bar" => format!(
            "\\{}line{{{}}}",
            if setting("pos", "bot") == "top" { "over" } else { "under" },
            part("e")?
        ),
        "m" => matrix(element.all("mr").into_iter().map(each).collect::<Option<_>>()?),
        "eqArr" => {
            matrix(each(element)?.into_iter().map(|row| vec![row.replace("\\&", "")]).collect())
        }
        "r" | "e" | "func" | "fName" | "box" | "borderBox" | "oMath" | "ins" | "moveTo" => {
            word_parts(element)?
        }
        "del" | "moveFrom" | "brk" | "proofErr" | "lastRenderedPageBreak" => String::new(),
        _ if name.ends_with("Pr") || name.starts_with("bookmark") => String::new(),
        _ => return None,
    })
}

fn mathml(element: &Element) -> Option<String> {
    let name = element.name();
    if name.starts_with("annotation") {
        return Some(String::new());
    }
    if name == "mtable" {
        return Some(matrix(
            element
                .elements()
                .map(|row| row.elements().map(mathml).collect())
                .collect::<Option<_>>()?,
        ));
    }
    let parts: Vec<_> = element.elements().map(mathml).collect::<Option<_>>()?;
    let sign =
        |name: &str, usual: &str| element.attribute(name).unwrap_or_else(|| usual.to_owned());
    Some(match (name, &parts[..]) {
        ("mi" | "mn" | "mo", _) => escaped(element.text().trim()),
        ("mtext", _) => format!("\\text{{{}}}", element.text().replace(['{', '}', '\\'], "")),
        ("mspace", _) => "\\,".to_owned(),
        ("mfrac", [above, below]) => format!("\\frac{{{above}}}{{{below}}}"),
        ("msup", [base, raised]) => format!("{{{base}}}^{{{raised}}}"),
        ("msub", [base, lowered]) => format!("{{{base}}}_{{{lowered}}}"),
        ("msubsup" | "munderover", [base, lowered, raised]) => {
            format!("{{{base}}}_{{{lowered}}}^{{{raised}}}")
        }
        ("mover", [base, above]) => accent(element.elements().last()?.text().trim(), base)
            .unwrap_or_else(|| format!("\\overset{{{above}}}{{{base}}}")),
        ("munder", [base, below]) => format!("\\underset{{{below}}}{{{base}}}"),
        ("msqrt", _) => format!("\\sqrt{{{}}}", parts.concat()),
        ("mroot", [base, degree]) => format!("\\sqrt[{degree}]{{{base}}}"),
        ("mfenced", _) => {
            fenced(&sign("open", "("), &parts.join(&sign("separators", ",")), &sign("close", ")"))
        }
        ("math" | "mrow" | "mstyle" | "semantics" | "mpadded" | "mtd", _) => parts.concat(),
        _ => return None,
    })
}
