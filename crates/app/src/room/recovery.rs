//! Reading the journal of a room that a kill left open.

use std::path::Path;

use api::{message, room::RoomError};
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
pub(crate) fn read(device: &Device) -> Result<Option<State>, RoomError> {
    let path = device.config.folder.room();
    let unusable = match replay(device, &path) {
        Ok(state) => return Ok(Some(state)),
        Err(unusable) => unusable,
    };
    if matches!(unusable, Unusable::Damaged) {
        let aside = documents::set_aside(&path);
        device.news.warn(documents::damaged(message!(file_room), &aside, message!(file_lost)));
    }
    let why = unusable.left_untouched(message!(file_room), &path);
    why.map_or(Ok(None), |why| Err(RoomError::LeftUntouched(why)))
}

fn replay(device: &Device, path: &Path) -> Result<State, Unusable> {
    let bytes = documents::read_bytes(path)?;
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let start = lines.next().and_then(journal::content).ok_or(Unusable::Damaged)?;
    let mut state: State = documents::from_json(&start)?;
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
        let aside = documents::copy_aside(path, &bytes);
        device.news.warn(documents::damaged(
            message!(file_room),
            &aside,
            message!(file_steps_lost, count = lost),
        ));
    }
    Ok(state)
}
