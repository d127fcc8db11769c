//! Turns each format into [blocks](crate::blocks). It knows nothing of questions.

pub mod archive;
pub mod delimited;
pub mod excel;
mod formulas;
pub mod html;
mod numbering;
pub mod open_document;
mod symbols;
pub mod text;
pub mod word;
pub mod xml;

/// How far a style's ancestors are followed.
const MOST_ANCESTORS: usize = 10;
