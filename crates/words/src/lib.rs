//! Messages as data, and the Fluent catalogues that word them.
//!
//! A [`Message`] is a key of `locales/en` with its values. The page words it in the player's
//! language, and `Display` in English, for logs and the console program.
//!
//! ```
//! use custom_puzzle_words::message;
//! assert_eq!(message!(shelf_pieces_left, count = 1_u32).to_string(), "1 piece left");
//! assert_eq!(message!(shelf_pieces_left, count = 3_u32).to_string(), "3 pieces left");
//! ```
//!
//! An unknown key, or a missing value, does not compile:
//!
//! ```compile_fail,E0063
//! custom_puzzle_words::message!(shelf_pieces_left);
//! ```

mod catalogue;
mod language;
mod message;

pub use catalogue::{Catalogue, NUMBERS};
pub use language::{Language, Translation};
pub use message::{Message, Value, Worded};

/// A struct for each message of the English catalogue, with a field for each of its variables.
#[doc(hidden)]
#[expect(non_camel_case_types, reason = "named as in the catalogue, so that a search finds both")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A [`Message`], checked against the English catalogue.
#[macro_export]
macro_rules! message {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        let _ = $crate::keys::$key { $($name: ()),* };
        $crate::Message::unchecked(
            stringify!($key),
            [$((stringify!($name), $crate::Value::from($value))),*],
        )
    }};
}
