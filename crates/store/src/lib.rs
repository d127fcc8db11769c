//! Files that survive a kill, damage, a newer release and a full disk. It knows nothing of games.

mod disk;
pub mod documents;
mod folder;
pub mod journal;
mod kept;
mod staging;

pub use disk::{files_in, flush, now_ms, remove, replace, try_files_in, write_whole};
pub use folder::{DataFolder, FolderLock};
pub use kept::Kept;
pub use staging::{Stage, Staging};
