//! Finds the formulas and the code in a teacher's text.
//!
//! ```
//! # use api::questions::Span;
//! # use custom_puzzle_typeset::written;
//! assert!(matches!(written(r"Halve \(\frac{1}{2}\)", true).spans[..], [Span::Text(_), Span::Formula(_)]));
//! assert_eq!(written("It costs $3, if $4 is too much", true).spans, []);
//! ```

mod mathml;

use api::questions::{Span, Written};

const FENCE: &str = "```";

/// Without `markup` every sign stands for itself.
pub fn written(text: &str, markup: bool) -> Written {
    let (mut spans, mut plain, mut at) = (Vec::new(), 0, 0);
    while let Some(offset) = text[at..].find(['\\', '$', '`']).filter(|_| markup) {
        at += offset;
        let Some((span, rest)) = opening(&text[..at], &text[at..]) else {
            at += 1;
            continue;
        };
        let before = &text[plain..at];
        // A block brings its own line breaks.
        let before = if matches!(span, Span::CodeBlock(_)) { before.trim_end() } else { before };
        spans.extend((!before.is_empty()).then(|| Span::Text(before.to_owned())));
        spans.push(span);
        at = text.len() - rest.len();
        plain = at;
    }
    if !spans.is_empty() && plain < text.len() {
        spans.push(Span::Text(text[plain..].to_owned()));
    }
    Written { text: text.to_owned(), spans }
}

/// The span that `text` begins with, and what follows it.
fn opening<'a>(before: &str, text: &'a str) -> Option<(Span, &'a str)> {
    let between = |open: &str, close: &str| {
        text.strip_prefix(open)?.split_once(close).filter(|(inner, _)| !inner.trim().is_empty())
    };
    if let Some((code, rest)) = between(FENCE, FENCE) {
        // The first line may name the language.
        let lines = code
            .split_once('\n')
            .filter(|(name, _)| !name.trim().contains(' '))
            .map_or(code, |(_, lines)| lines);
        return Some((Span::CodeBlock(lines.trim_end().to_owned()), rest.trim_start()));
    }
    if let Some((code, rest)) = between("`", "`")
        .filter(|(code, _)| !code.contains('\n') && !before.ends_with(char::is_alphanumeric))
    {
        return Some((Span::Code(code.to_owned()), rest));
    }
    let dollars = || {
        between("$$", "$$")
            .or_else(|| between("$", "$"))
            .filter(|(inner, rest)| !could_be_money(before, inner, rest))
    };
    let (source, rest) =
        between(r"\(", r"\)").or_else(|| between(r"\[", r"\]")).or_else(dollars)?;
    let faulty = |part| Span::Faulty { source: text[..text.len() - rest.len()].to_owned(), part };
    Some((mathml::of(source).map_or_else(faulty, Span::Formula), rest))
}

/// For a text between two dollar signs. `$HOME/$USER` is no formula either.
fn could_be_money(before: &str, inner: &str, after: &str) -> bool {
    let touches = |c: char| c.is_ascii_alphanumeric() || c == '$' || c == '\\';
    let has_words = !inner.contains('\\')
        && inner.split(' ').any(|word| word.len() > 2 && word.chars().all(char::is_alphabetic));
    let is_set_off = inner.trim() == inner || inner.contains('\\');
    before.ends_with(touches)
        || after.starts_with(|c: char| c.is_ascii_alphanumeric())
        || !is_set_off
        || inner.contains('\n')
        || has_words
        || inner.ends_with([',', ';', '/', '-', '–', '('])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn shape(text: &str) -> String {
        let sign = |span| match span {
            Span::Text(text) => text,
            Span::Code(code) => format!("<{code}>"),
            Span::CodeBlock(code) => format!("[{code}]"),
            Span::Formula(_) => "ƒ".to_owned(),
            Span::Faulty { part, .. } => format!("?{part}"),
        };
        written(text, true).spans.into_iter().map(sign).collect()
    }

    #[test]
    fn formulas_and_code_are_found_and_money_is_not() {
        for (text, expected) in [
            (r"Is $x^2$ or $$\pi$$ \(\sqrt{2}\)?", "Is ƒ or ƒ ƒ?"),
            ("$2 + 2$", "ƒ"),
            (r"\(1 + \nosuch\)", r"?\nosuch"),
            ("What is `x`?\n```py\nif x:\n    y\n```\nWhy?", "What is <x>?[if x:\n    y]Why?"),
        ] {
            assert_eq!(shape(text), expected);
        }
        for text in [
            "$3, if $4",
            "$5-$6",
            "5$ or 6$",
            "US$5 and A$",
            "From $ 5 to $ 6",
            "$5 is what in $?",
            "$HOME/$USER",
            "$$$",
            "($5) ($)",
            "it`s Tom`s",
            r"C:\(old",
        ] {
            assert_eq!(shape(text), "", "{text}");
        }
        assert_eq!(written(r"\(x\) `y`", false).spans, []);
    }

    proptest! {
        #[test]
        fn a_formula_can_inject_nothing(parts in prop::collection::vec(prop::sample::select(&[
            r"\text{", "}", "{", "<script>", "</math>", "\"", "&", r"\color{red}", r"\href{x}", r"\operatorname{", "<", "x", r"\frac", r"\label{", " onclick=", r"\begin{matrix}", r"\end{matrix}", r"\hspace{", "1em",
        ][..]), 1..9)) {
            for span in written(&format!(r"\({}\)", parts.concat()), true).spans {
                let Span::Formula(mathml) = span else { continue };
                for tag in mathml.split('<').skip(1).map(|part| part.split('>').next().unwrap()) {
                    prop_assert!(tag.trim_start_matches('/').starts_with('m'), "{mathml}");
                    prop_assert!([" style=", " on", "href", " id="].iter().all(|word| !tag.contains(word)), "{mathml}");
                }
            }
        }
    }

    #[test]
    fn the_deepest_formula_is_refused_or_laid_out() {
        for part in ["{", r"\sqrt", "x^{", r"\left("] {
            for count in [6, 12, 100, 200, 20_000] {
                assert_eq!(written(&format!(r"\({}x\)", part.repeat(count)), true).spans.len(), 1);
            }
        }
    }
}
