#![cfg(test)]

mod built_in;
mod files;
mod forms;
mod headings;
mod kinds;
mod sheets;
