//! What a room's door calls: who may come in, and one page's connection.

mod allowance;
mod entrance;
mod visit;

pub use entrance::Entrance;
pub use visit::Visit;
