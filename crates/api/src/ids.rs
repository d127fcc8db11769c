//! Ids, and the hash that some are made from.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// The SHA-256 of `bytes`, cut to 128 bits.
pub fn fingerprint(bytes: &[u8]) -> [u8; 16] {
    let hash = Sha256::digest(bytes);
    std::array::from_fn(|index| hash[index])
}

/// The [`fingerprint`] as 32 hex digits.
pub fn fingerprint_text(bytes: &[u8]) -> String {
    format!("{:032x}", u128::from_be_bytes(fingerprint(bytes)))
}

macro_rules! random_ids {
    ($($name:ident),*) => {$(
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub Uuid);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

random_ids!(RunId, ResultId, ReportId, ClassId, PupilId);

/// Declares ids that are safe in a file name and in a URL.
macro_rules! plain_ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $name {
            /// `None` unless it has 1 to 64 small letters, digits and hyphens.
            pub fn new(text: &str) -> Option<Self> {
                let plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
                (plain && (1..=64).contains(&text.len())).then(|| Self(text.to_owned()))
            }

            /// Named by the hash of its content.
            pub fn of(content: &[u8]) -> Self {
                Self($crate::ids::fingerprint_text(content))
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                Self::new(&text).ok_or("not an id")
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.0)
            }
        }
    )*};
}

pub(crate) use plain_ids;

plain_ids! {
    /// Of the file that was brought, however the photo is framed or decoded.
    PhotoId,
    /// Of a question set. It stays through every edit.
    SetId,
    PackId
}
