#![cfg(test)]

mod built_in;
mod documents;
mod files;
mod forms;
mod generated;
mod headings;
mod keys;
mod kinds;
mod names;
mod samples;
mod sheets;
