//! The pictures that a file carries.

use std::collections::BTreeMap;

/// Each with its path, by its file name.
#[derive(Default)]
pub struct Pictures(BTreeMap<String, Vec<(String, Vec<u8>)>>);

impl Pictures {
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) {
        let path = normal(path);
        self.0.entry(file_name(&path).to_owned()).or_default().push((path, bytes));
    }

    /// With its path. Links begin in all manner of ways, so the one whose end fits best is meant.
    pub fn find(&self, link: &str) -> Option<(&str, &[u8])> {
        let link = normal(link);
        let fit = |path: &str| {
            path.bytes()
                .rev()
                .zip(link.bytes().rev())
                .take_while(|(one, other)| one == other)
                .count()
        };
        let namesakes = self.0.get(file_name(&link))?;
        let (path, bytes) = namesakes.iter().max_by_key(|(path, _)| (fit(path), *path == link))?;
        let is_alone = *path == link
            || namesakes.iter().filter(|other| fit(&other.0) == fit(path)).count() == 1;
        is_alone.then_some((path, bytes))
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.values().flatten().map(|(path, _)| &**path)
    }
}

fn normal(link: &str) -> String {
    let path = link.split('?').next().unwrap_or_default();
    percent_encoding::percent_decode_str(path).decode_utf8_lossy().replace('\\', "/").to_lowercase()
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '$']).next().unwrap_or_default()
}
