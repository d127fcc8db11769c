//! The seats of people who play here from another screen.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use api::Name;
use tokio::task::JoinHandle;
use uuid::Uuid;

use crate::{Screen, Seat, device::Device, lock};

/// Guests share the computer's pictures, packs and question sets, and are not among its players.
pub struct Room {
    device: Arc<Device>,
    guests: Mutex<HashMap<Uuid, Guest>>,
}

struct Guest {
    seat: Seat,
    clock: JoinHandle<()>,
}

impl Room {
    pub(crate) fn new(device: Arc<Device>) -> Self {
        Self { device, guests: Mutex::default() }
    }

    /// Seats a guest, with the runs that they left here. One who is seated already keeps their
    /// seat.
    pub fn admit(&self, guest: Uuid, name: Name, screen: Arc<dyn Screen>) -> Seat {
        let mut guests = lock(&self.guests);
        let seated = guests.entry(guest).or_insert_with(|| {
            let seat = Seat::for_guest(self.device.clone(), guest, name, screen);
            Guest { clock: tokio::spawn(seat.clone().keep_time()), seat }
        });
        seated.seat.clone()
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.clock.abort();
    }
}
