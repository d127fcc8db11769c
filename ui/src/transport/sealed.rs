//! A WebSocket to the host, on which every message is encrypted.

use std::{cell::RefCell, rc::Rc};

use channel::{Broken, Channel, Greeting};
use js_sys::Uint8Array;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

pub enum Heard {
    /// From now on it can send.
    Open,
    Message(Vec<u8>),
    Closed,
}

/// It closes when it is dropped, and nothing more is heard of it.
pub struct Sealed {
    shared: Rc<Shared>,
    _handler: Closure<dyn Fn(Event)>,
}

struct Shared {
    socket: WebSocket,
    greeting: RefCell<Option<Greeting>>,
    channel: RefCell<Option<Channel>>,
}

impl Sealed {
    pub fn open(path: &str, hear: fn(Heard)) -> Option<Self> {
        let host = window().location().host().ok()?;
        let socket = WebSocket::new(&format!("ws://{host}{path}")).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let shared = Rc::new(Shared { socket, greeting: None.into(), channel: None.into() });
        let own = shared.clone();
        let handler = Closure::<dyn Fn(Event)>::new(move |event| {
            own.take(event).unwrap_or(Some(Heard::Closed)).into_iter().for_each(hear)
        });
        shared.set_handler(Some(handler.as_ref().unchecked_ref()));
        Some(Self { shared, _handler: handler })
    }

    /// Nothing is sent before [`Heard::Open`].
    pub fn send(&self, text: &str) {
        let Shared { socket, channel, .. } = &*self.shared;
        if let Some(Ok(sealed)) =
            channel.borrow_mut().as_mut().map(|open| open.seal(text.as_bytes()))
        {
            socket.send_with_u8_array(&sealed).ok();
        }
    }
}

impl Shared {
    fn set_handler(&self, handler: Option<&js_sys::Function>) {
        self.socket.set_onopen(handler);
        self.socket.set_onmessage(handler);
        self.socket.set_onclose(handler);
    }

    fn take(&self, event: Event) -> Result<Option<Heard>, Broken> {
        if event.type_() == "open" {
            let (greeting, message) = Greeting::new()?;
            self.greeting.replace(Some(greeting));
            return self.socket.send_with_u8_array(&message).map(|()| None).map_err(|_| Broken);
        }
        let Ok(message) = event.dyn_into::<MessageEvent>() else { return Ok(Some(Heard::Closed)) };
        let (bytes, mut channel) =
            (Uint8Array::new(&message.data()).to_vec(), self.channel.borrow_mut());
        Ok(Some(match self.greeting.take() {
            Some(greeting) => {
                *channel = Some(greeting.finish(&bytes)?);
                Heard::Open
            }
            None => Heard::Message(channel.as_mut().ok_or(Broken)?.open(&bytes)?),
        }))
    }
}

impl Drop for Sealed {
    fn drop(&mut self) {
        self.shared.set_handler(None);
        self.shared.socket.close().ok();
    }
}
