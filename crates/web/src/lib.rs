//! The door to a room: it serves the UI to browsers, and carries their messages to [`app::Visit`].
//!
//! It decides nothing about who may do what. It limits what only a door can see: connections,
//! sizes, silence, and the names in a request's headers.

mod addresses;
mod assets;
mod awake;
mod listening;
mod pages;
mod pictures;
mod sealed;
mod socket;

use std::sync::Arc;

use api::room::{Address, RoomError};
use app::{Entrance, Place};
use awake::Awake;
use tokio::task::JoinSet;

/// The end of a gift's or homework's HTML: the interface and the rules, and what starts them.
pub fn page_engine(has_formulas: bool) -> String {
    let font = include_str!(concat!(env!("OUT_DIR"), "/page-font.html"));
    let engine = include_str!(concat!(env!("OUT_DIR"), "/page-engine.html"));
    [if has_formulas { font } else { "" }, engine].concat()
}

struct Door {
    place: Place,
    port: u16,
    awake: Awake,
    /// Dropping them closes the listeners.
    _listening: JoinSet<()>,
}

/// Listens until the door is dropped. It must be called within a Tokio runtime.
pub fn open_door(entrance: Entrance, place: &Place) -> Result<Arc<dyn app::Door>, RoomError> {
    let (listeners, port) = listening::bind(place, entrance.has_host_page())?;
    let router = pages::router(entrance, place.advertise.clone());
    let _listening = listening::serve(listeners, router);
    Ok(Arc::new(Door { place: place.clone(), port, awake: Awake::ask(), _listening }))
}

impl app::Door for Door {
    fn port(&self) -> u16 {
        self.port
    }

    fn addresses(&self) -> Vec<Address> {
        addresses::of(&self.place)
    }

    fn keeps_awake(&self) -> bool {
        self.awake.is_granted()
    }
}
