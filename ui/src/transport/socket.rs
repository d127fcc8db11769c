//! A browser's way to its seat: a WebSocket that mends itself, and sends again what got no answer.

use std::{cell::RefCell, time::Duration};

use api::{
    AppView, Error, Refusal,
    commands::{Answer, Command, Play},
    room::RoomError,
    wire::{Knock, Post, SOCKET_PATH},
};
use frontend::Watch;
use futures_channel::oneshot;
use js_sys::Date;
use leptos::prelude::*;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

use super::sealed::{Heard, Sealed};

use crate::{
    state::{self, Link, page},
    venue,
};

const TOKEN: &str = "token";
const WATCH: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Line {
    socket: Option<Sealed>,
    /// `None` after a refusal, when there is nothing to try again.
    knock: Option<Knock>,
    attempt: Option<String>,
    is_welcome: bool,
    watch: Watch,
    calls: u32,
    unanswered: Vec<Unanswered>,
    hear: Option<fn(Result<AppView, Error>)>,
    first_answer: Option<oneshot::Sender<()>>,
}

struct Unanswered {
    id: u32,
    text: String,
    is_move: bool,
    reply: oneshot::Sender<Answer<Value>>,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

pub async fn listen(hear: fn(Result<AppView, Error>)) {
    let (first_answer, answered) = oneshot::channel();
    let token = || Knock::Return(venue::recall(TOKEN).unwrap_or_default());
    LINE.with_borrow_mut(|line| {
        line.hear = Some(hear);
        line.first_answer = Some(first_answer);
        line.knock = Some(venue::host_secret().map_or_else(token, Knock::Host));
        line.connect();
    });
    set_interval(|| LINE.with_borrow_mut(Line::watch), WATCH);
    // The link to this host's next room differs only after its `#`, which loads no page by itself.
    window_event_listener(leptos::ev::hashchange, |_| drop(window().location().reload()));
    answered.await.ok();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

fn secret() -> String {
    let mut bytes = [0; 16];
    fill_at_random(&mut bytes);
    format!("{:x}", u128::from_le_bytes(bytes))
}

pub fn join(code: String, name: String) {
    LINE.with_borrow_mut(|line| {
        let attempt = Some(line.attempt.get_or_insert_with(secret).clone());
        line.knock = Some(Knock::Join { code, name, attempt });
        line.show(Link::Joining);
        line.connect();
    });
}

pub fn try_again() {
    LINE.with_borrow_mut(|line| {
        line.watch.hope_again();
        line.show(Link::Lost);
    });
}

pub async fn exchange(name: &str, request: &str) -> Result<Answer<Value>, Error> {
    let (reply, answer) = oneshot::channel();
    LINE.with_borrow_mut(|line| {
        line.calls += 1;
        let id = line.calls;
        let text = format!(r#"{{"id":{id},"name":"{name}","request":{request}}}"#);
        if line.is_welcome {
            line.send(&text);
        }
        if line.unanswered.is_empty() {
            line.watch.wait_from(Date::now());
        }
        if line.knock.is_some() {
            line.unanswered.push(Unanswered { id, text, is_move: name == Play::NAME, reply });
        }
    });
    // The screen already says why a call was given up.
    answer.await.map_err(|_| Refusal::WrongStage.into())
}

impl Line {
    fn connect(&mut self) {
        self.socket = Sealed::open(SOCKET_PATH, on_event);
        self.is_welcome = false;
        self.watch.wait_from(Date::now());
    }

    fn send(&self, text: &str) {
        self.socket.iter().for_each(|socket| socket.send(text));
    }

    fn watch(&mut self) {
        let (now, is_waiting) = (Date::now(), !self.is_welcome || !self.unanswered.is_empty());
        if self.socket.is_some() && self.watch.is_dead(now, is_waiting) {
            self.lose();
        }
        let is_hopeless = self.watch.is_hopeless(now, !self.is_welcome && self.knock.is_some());
        if self.socket.is_some() || self.knock.is_none() {
            return;
        }
        if !is_hopeless || !venue::is_guest() {
            self.connect();
        } else if page().link.get_untracked() != Link::GivenUp {
            self.show(Link::GivenUp);
        }
    }

    fn lose(&mut self) {
        self.socket = None;
        self.is_welcome = false;
        let was_joining = self.knock.take_if(|knock| matches!(knock, Knock::Join { .. })).is_some();
        self.show(if was_joining {
            Link::Refused(RoomError::Unreachable.into())
        } else {
            Link::Lost
        });
    }

    fn show(&mut self, link: Link) {
        page().link.set(link);
        self.first_answer.take();
    }

    /// Returns a view that was not asked for.
    fn receive(&mut self, post: Post<Value>) -> Option<AppView> {
        self.watch.wait_from(Date::now());
        match post {
            Post::Welcome { token, view } => {
                if venue::is_guest() {
                    venue::remember(TOKEN, &token);
                    self.knock = Some(Knock::Return(token));
                }
                // A host that has started again cannot tell a move that it has had already.
                let is_new = view.epoch != state::peek(|view| view.epoch);
                self.unanswered.retain(|call| !(is_new && call.is_move));
                self.unanswered.iter().for_each(|call| self.send(&call.text));
                self.is_welcome = true;
                self.show(Link::Open);
                super::pictures::reconnect();
                return Some(view);
            }
            Post::View(view) => return Some(view),
            Post::Answer(id, answer) => {
                let call = self.unanswered.extract_if(.., |call| call.id == id).next()?;
                call.reply.send(answer).ok();
            }
            Post::Refused(error) => {
                self.unanswered.clear();
                self.socket = None;
                self.is_welcome = false;
                self.knock = None;
                self.show(Link::Refused(error));
            }
        }
        None
    }
}

fn on_event(event: Heard) {
    let heard = LINE.with_borrow_mut(|line| {
        match event {
            Heard::Open => line.send(&serde_json::to_string(&line.knock).ok()?),
            Heard::Message(json) => {
                let post = serde_json::from_str(str::from_utf8(&json).ok()?);
                let post = post.map_err(|_| RoomError::Malformed.into());
                return line.hear.zip(post.map(|post| line.receive(post)).transpose());
            }
            Heard::Closed => line.lose(),
        }
        None
    });
    // Outside the borrow, as hearing a view may send a command.
    if let Some((hear, view)) = heard {
        hear(view);
    }
}
