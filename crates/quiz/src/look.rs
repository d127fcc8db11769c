//! What formatting says: which answer is right, and what is raised or lowered.

/// A text's value for each [`Feature`], which is 0 where it is plain.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Look([u32; Feature::ALL.len()]);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Feature {
    Bold,
    Fill,
    Underline,
    Colour,
    Italic,
}

impl Feature {
    pub const ALL: [Self; 5] =
        [Self::Bold, Self::Fill, Self::Underline, Self::Colour, Self::Italic];
}

impl Look {
    pub fn get(self, feature: Feature) -> u32 {
        self.0[feature as usize]
    }

    pub fn with(mut self, feature: Feature, is_on: bool) -> Self {
        self.0[feature as usize] = is_on.into();
        self
    }

    /// A colour is red, green and blue in one number. Text pasted from a page brings near-black
    /// and near-white ones, which nobody sees.
    pub fn coloured(mut self, fill: Option<u32>, ink: Option<u32>) -> Self {
        let seen = |colour: Option<u32>, is_plain: fn(&u8) -> bool| {
            colour
                .filter(|colour| !colour.to_be_bytes()[1..].iter().all(is_plain))
                .map_or(0, |colour| colour + 1)
        };
        self.0[Feature::Fill as usize] = seen(fill, |part| *part > 0xf0);
        self.0[Feature::Colour as usize] = seen(ink, |part| *part < 0x50);
        self
    }

    /// With what is plain here taken from `outer`.
    pub fn within(self, outer: Self) -> Self {
        Self(std::array::from_fn(
            |index| if self.0[index] == 0 { outer.0[index] } else { self.0[index] },
        ))
    }

    /// The features that over two thirds of `letters` have. Each part comes with its own count.
    pub fn shared(parts: &[(usize, Self)], letters: usize) -> Self {
        Self(std::array::from_fn(|index| {
            let having = parts.iter().filter(|(_, look)| look.0[index] != 0);
            let is_shared = having.clone().map(|part| part.0).sum::<usize>() * 3 > letters * 2;
            having
                .max_by_key(|part| part.0)
                .filter(|_| is_shared)
                .map_or(0, |(_, look)| look.0[index])
        }))
    }
}

/// From "#FFFF00" or "FFFF00". Any other name gives some bright colour of its own.
pub fn colour(name: &str) -> Option<u32> {
    let named = || crate::identity::fnv([name]) & 0x7f_ffff | 0x8000;
    let code = u32::from_str_radix(name.trim_start_matches('#'), 16).unwrap_or_else(|_| named());
    (!["auto", "none", "transparent", "white", ""].contains(&name)).then_some(code & 0xff_ffff)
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
