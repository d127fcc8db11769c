//! Reading the journal of a room that a kill left open.

use api::message;
use serde::{Deserialize, Serialize};
use store::{
    documents::{self, Unusable},
    journal,
};

use super::{Event, State};
use crate::device::Device;

/// The time that passed, and what happened then.
#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub ms: u32,
    pub event: Option<Event>,
}

/// All that can be trusted. A damaged line costs its own event, and those that needed it.
pub(crate) fn read(device: &Device) -> Option<State> {
    let path = device.config.folder.room();
    let bytes = documents::read_bytes(&path).ok()?;
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let start = lines.next().and_then(journal::content).ok_or(Unusable::Damaged);
    let Ok(mut state) = start.and_then(|json| documents::from_json::<State>(&json)) else {
        device.news.warn(documents::damaged(
            message!(file_room),
            &documents::set_aside(&path),
            message!(file_lost),
        ));
        return None;
    };
    let mut lost = 0_usize;
    for entry in lines.map(journal::content_as) {
        let is_applied = entry.is_some_and(|Entry { ms, event }| {
            state.activity.pass(ms);
            event.is_none_or(|event| state.apply(&event).is_ok())
        });
        lost += usize::from(!is_applied);
    }
    // A kill in mid-write leaves half a line, for which nobody had an answer yet.
    if lost > usize::from(!bytes.ends_with(b"\n")) {
        let aside = documents::copy_aside(&path, &bytes);
        device.news.warn(documents::damaged(
            message!(file_room),
            &aside,
            message!(file_steps_lost, count = lost),
        ));
    }
    Some(state)
}
