//! The results database, and the ranking server that it syncs with.

pub mod connection;
mod ledger;
mod link;

pub(crate) use ledger::Ledger;
pub(crate) use link::Link;
