#![cfg(test)]

mod built_in;
mod files;
mod forms;
mod sheets;
