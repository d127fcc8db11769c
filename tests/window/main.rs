//! End-to-end tests: the real binary, driven with real pointer and key input.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod crossings;
mod family;
mod fragments;
mod frame;
mod importing;
mod jigsaw;
mod kinds;
mod languages;
mod library;
mod millionaire;
mod pages;
mod photos;
mod printing;
mod puzzle;
mod questions;
mod rabbit;
mod recovery;
mod recovery_of_data;
mod room;
mod screens;
mod server;
mod shelf;
mod stress;
mod sudoku;
mod teach;
mod tour;

/// How much of a long test to run: `default`, unless the environment variable asks for more.
fn amount(variable: &str, default: usize) -> usize {
    std::env::var(variable).map_or(default, |amount| amount.parse().expect("a number"))
}
