//! A client that was written against release 1.0, and never changes.
//!
//! If it stops compiling or passing, so does somebody's program: mend the project, not these files.
//! Enums may gain variants, structs may gain fields and `ALL` lists may gain entries, so nothing
//! here matches exhaustively, builds a struct by literal or counts such a list.

#![cfg(test)]
// Proving that the commands' futures are `Send` goes deep.
#![recursion_limit = "256"]

mod commands;
mod console;
mod signatures;
