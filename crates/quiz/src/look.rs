//! What formatting says: which answer is right, and what is raised or lowered.

/// The fill, weight, underline and colour of a text. Each is 0 where it is plain.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Look(pub [u32; 4]);

/// An index into a [`Look`].
#[derive(Clone, Copy)]
pub struct Feature(usize);

impl Look {
    /// A colour is red, green and blue, in one number.
    pub fn new(fill: Option<u32>, is_bold: bool, is_underlined: bool, colour: Option<u32>) -> Self {
        let unless = |plain: u32, colour: Option<u32>| {
            colour.filter(|&colour| colour != plain).map_or(0, |colour| colour + 1)
        };
        Self([unless(0xff_ffff, fill), is_bold.into(), is_underlined.into(), unless(0, colour)])
    }

    /// With what is plain here taken from `outer`.
    pub fn within(self, outer: Self) -> Self {
        Self(std::array::from_fn(
            |index| if self.0[index] == 0 { outer.0[index] } else { self.0[index] },
        ))
    }
}

/// From "#FFFF00" or "FFFF00". Any other name gives some number of its own.
pub fn colour(name: &str) -> Option<u32> {
    let code = u32::from_str_radix(name.trim_start_matches('#'), 16)
        .unwrap_or_else(|_| crate::identity::fnv([name]));
    (!["auto", "none", "transparent", ""].contains(&name)).then_some(code & 0xff_ffff)
}

impl Feature {
    /// The one that singles out an answer in most questions.
    pub fn that_marks(questions: &[Vec<Look>]) -> Option<Self> {
        let marks = |feature: &Self| {
            questions.iter().filter(|looks| feature.marked(looks).len() == 1).count()
        };
        (0..4)
            .rev()
            .map(Self)
            .max_by_key(marks)
            .filter(|feature| marks(feature) * 2 > questions.len())
    }

    /// The answers that are not plain or, if none is, the one that differs from the rest.
    pub fn marked(self, looks: &[Look]) -> Vec<usize> {
        let values: Vec<_> = looks.iter().map(|look| look.0[self.0]).collect();
        let is_odd = |value: u32| values.iter().filter(|&&other| other == value).count() == 1;
        let stands_out = |value: u32| if values.contains(&0) { value != 0 } else { is_odd(value) };
        (0..values.len()).filter(|&index| stands_out(values[index])).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Raised,
    Lowered,
}

impl Script {
    /// From "superscript", "super 58%", "sup" and the like.
    pub fn named(name: &str) -> Option<Self> {
        let shift =
            name.split('%').next().and_then(|percent| percent.parse::<f32>().ok()).unwrap_or(0.0);
        match name.get(..3) {
            _ if shift > 0.0 => Some(Self::Raised),
            _ if shift < 0.0 => Some(Self::Lowered),
            Some("sup") => Some(Self::Raised),
            Some("sub") => Some(Self::Lowered),
            _ => None,
        }
    }

    /// In Unicode's own small characters where it has them all, and otherwise as `^(…)` or `_(…)`.
    pub fn apply(self, text: &str) -> String {
        let (plain, small, sign) = match self {
            Self::Raised => (
                "0123456789+-−–=()abcdefghijklmnoprstuvwxyz",
                "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
                '^',
            ),
            Self::Lowered => {
                ("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", '_')
            }
        };
        // Word processors raise these unasked.
        if self == Self::Raised && ["st", "nd", "rd", "th", "er", "ème"].contains(&text.trim()) {
            return text.to_owned();
        }
        let shrunk = |character: char| match plain.chars().position(|known| known == character) {
            Some(index) => small.chars().nth(index),
            None => (character.is_whitespace()
                || "°®™".contains(character)
                || small.contains(character))
            .then_some(character),
        };
        text.chars().map(shrunk).collect::<Option<_>>().unwrap_or_else(|| format!("{sign}({text})"))
    }
}

pub fn in_script(script: Option<Script>, text: &str) -> String {
    script.map_or_else(|| text.to_owned(), |script| script.apply(text))
}
