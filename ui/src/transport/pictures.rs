//! A browser's pictures, which come encrypted and so cannot be loaded by their address.

use std::{cell::RefCell, collections::VecDeque, time::Duration};

use api::wire::PICTURE_PATH;
use futures_channel::oneshot;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use web_sys::{Blob, Url};

use super::sealed::{Heard, Sealed};
use crate::state::{Link, page};

const RETRY: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Line {
    socket: Option<Sealed>,
    /// In the order in which they will come, each with all who wait for it.
    wanted: VecDeque<(String, Vec<oneshot::Sender<Blob>>)>,
}

/// The address of a picture in the page's memory, which it leaves when this is dropped.
pub struct Fetched(String);

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

impl Fetched {
    pub(super) fn of(file: &[u8]) -> Option<Self> {
        Self::at(&blob_of(file)?)
    }

    fn at(blob: &Blob) -> Option<Self> {
        Url::create_object_url_with_blob(blob).ok().map(Self)
    }

    pub fn url(&self) -> &str {
        &self.0
    }
}

impl Drop for Fetched {
    fn drop(&mut self) {
        Url::revoke_object_url(&self.0).ok();
    }
}

fn blob_of(file: &[u8]) -> Option<Blob> {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(file))).ok()
}

/// `address` is the visitor's pass and the picture's path.
pub fn fetch(address: String) -> impl Future<Output = Option<Fetched>> {
    let (reply, blob) = oneshot::channel();
    LINE.with_borrow_mut(|line| {
        if let Some((_, waiting)) = line.wanted.iter_mut().find(|(known, _)| *known == address) {
            return waiting.push(reply);
        }
        line.socket.iter().for_each(|socket| socket.send(&address));
        line.wanted.push_back((address, vec![reply]));
        line.connect();
    });
    async { Fetched::at(&blob.await.ok()?) }
}

/// After the main socket was lost, this one may be dead with no sign of it.
pub fn reconnect() {
    LINE.with_borrow_mut(|line| {
        line.socket = None;
        line.connect();
    });
}

impl Line {
    fn connect(&mut self) {
        if self.socket.is_none() && !self.wanted.is_empty() {
            self.socket = Sealed::open(PICTURE_PATH, hear);
        }
    }
}

fn hear(heard: Heard) {
    LINE.with_borrow_mut(|Line { socket, wanted }| match (heard, &*socket) {
        (Heard::Open, Some(socket)) => wanted.iter().for_each(|(address, _)| socket.send(address)),
        (Heard::Message(file), _) => {
            let waiting = wanted.pop_front().filter(|_| !file.is_empty());
            if let Some(((_, waiting), blob)) = waiting.zip(blob_of(&file)) {
                waiting.into_iter().for_each(|reply| drop(reply.send(blob.clone())));
            }
        }
        _ => {
            *socket = None;
            // Otherwise the next welcome does it.
            if page().link.get_untracked() == Link::Open {
                set_timeout(|| LINE.with_borrow_mut(Line::connect), RETRY);
            }
        }
    });
}
