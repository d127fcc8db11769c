//! A file that is only ever added to: a start on the first line, and a line for each step after it.
//!
//! A line is a checksum, a space and JSON. So a step costs the same however many came before it.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom, Write},
    path::PathBuf,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::disk::{flush, write_whole};

pub struct Journal {
    path: PathBuf,
    /// Of the file, as far as it is known to be whole. At 0 it has yet to be made.
    length: u64,
    /// Lines that the disk has not taken yet.
    unwritten: Vec<u8>,
    /// Some lines would not survive a power cut yet.
    is_unflushed: bool,
}

impl Journal {
    /// Replaces any file at `path` when it is first written.
    pub fn starting_at(start: &Map<String, Value>, path: PathBuf) -> Self {
        Self { unwritten: line(start), ..Self::continuing(path, 0) }
    }

    pub fn continuing(path: PathBuf, length: u64) -> Self {
        Self { path, length, unwritten: Vec::new(), is_unflushed: false }
    }

    /// Returns the line's size.
    pub fn add(&mut self, entry: &impl Serialize) -> u64 {
        let line = line(entry);
        self.unwritten.extend(&line);
        line.len() as u64
    }

    /// What is written survives a kill. With `durably` it also survives a power cut.
    /// If somebody has deleted the file, it begins again from `now`.
    pub fn write(
        &mut self,
        durably: bool,
        now: impl FnOnce() -> Map<String, Value>,
    ) -> io::Result<()> {
        match self.append(durably) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                *self = Self::starting_at(&now(), self.path.clone());
                self.append(durably)
            }
            written => written,
        }
    }

    fn append(&mut self, durably: bool) -> io::Result<()> {
        if self.unwritten.is_empty() && !(durably && self.is_unflushed) {
            return Ok(());
        }
        if self.length == 0 {
            write_whole(&self.path, &self.unwritten)?;
        } else {
            let mut file = File::options().write(true).open(&self.path)?;
            file.seek(SeekFrom::Start(self.length))?;
            if let Err(error) = file.write_all(&self.unwritten) {
                // Half a line would read as damage.
                file.set_len(self.length).ok();
                return Err(error);
            }
            if durably {
                flush(&file)?;
            }
            self.is_unflushed = !durably;
        }
        self.length += std::mem::take(&mut self.unwritten).len() as u64;
        Ok(())
    }
}

fn checksum(json: &[u8]) -> String {
    api::fingerprint_text(json)[..8].to_owned()
}

pub fn line(content: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(content).expect("plain data serialises");
    format!("{} {json}\n", checksum(json.as_bytes())).into()
}

/// Each line's content, or `None` for one that is damaged.
pub fn lines(journal: &[u8]) -> impl DoubleEndedIterator<Item = Option<Value>> {
    journal.split_inclusive(|&byte| byte == b'\n').map(content)
}

pub fn content(line: &[u8]) -> Option<Value> {
    content_as(line)
}

pub fn content_as<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    let (sum, json) = line.strip_suffix(b"\n")?.split_at_checked(9)?;
    serde_json::from_slice(json).ok().filter(|_| sum[..8] == *checksum(json).as_bytes())
}
