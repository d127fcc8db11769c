//! One file of a data folder, from any release: its path, and its content from the second line on.
//! It is upgraded and opened, and a second launch must show the same.

use std::{
    fs,
    path::{Component, Path},
};

use api::commands::{GetRoom, OpenRoom};
use serde_json::Value;

use crate::computer::{Computer, ask, belongings, block_on};

pub fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Some((path, content)) = text.split_once('\n') else { return };
    let is_within = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    // The others name a server.
    if !is_within || path.contains("server") || path.contains("join") {
        return;
    }
    let computer = Computer::new();
    let file = computer.folder().root().join(path);
    // A journal's checksums would stop a fuzzer at the door.
    let lines = content.lines().flat_map(serde_json::from_str::<Value>);
    let content = match path.ends_with(".journal") {
        true => lines.flat_map(|line| store::journal::line(&line)).collect(),
        false => content.as_bytes().to_vec(),
    };
    if file.parent().map(fs::create_dir_all).and_then(|_| fs::write(&file, content).ok()).is_none()
    {
        return;
    }
    block_on(async {
        let first = belongings(&computer.launch()).await;
        let app = computer.launch();
        assert_eq!(belongings(&app).await, first);
        if computer.folder().room().exists() {
            ask(&app, OpenRoom {}).await;
            ask(&app, GetRoom {}).await;
        }
    })
}
