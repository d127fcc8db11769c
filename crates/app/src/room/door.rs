//! How a room is reached from other screens. The `web` crate provides it.

use std::net::IpAddr;

use api::{
    room::{Address, Invitation, QrCode},
    wire::JOIN_FRAGMENT,
};
use fast_qr::{ECL, QRBuilder};
use serde::{Deserialize, Serialize};

/// Where a door is to listen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub bind: IpAddr,
    /// `None` for the usual one, or else any that is free.
    pub port: Option<u16>,
    /// The name to show in place of the computer's addresses.
    pub advertise: Option<String>,
}

/// Listens until it is dropped.
pub trait Door: Send + Sync + 'static {
    fn port(&self) -> u16;

    /// The likeliest first.
    fn addresses(&self) -> Vec<Address>;

    /// Whether the system has agreed not to sleep meanwhile.
    fn keeps_awake(&self) -> bool;
}

/// For a host that calls the room's [`Entrance`](crate::Entrance) itself, with no network.
pub struct NoDoor;

impl Door for NoDoor {
    fn port(&self) -> u16 {
        0
    }

    fn addresses(&self) -> Vec<Address> {
        Vec::new()
    }

    fn keeps_awake(&self) -> bool {
        false
    }
}

/// `chosen` counts only while the computer has that address.
pub(crate) fn invitation(door: &dyn Door, code: &str, chosen: Option<&str>) -> Invitation {
    let addresses = door.addresses();
    let shown = addresses.iter().find(|address| Some(&*address.host) == chosen);
    let host = shown.or(addresses.first()).map_or("localhost", |address| &address.host);
    let address = format!("{host}:{}", door.port());
    let url = format!("http://{address}/{JOIN_FRAGMENT}{code}");
    Invitation { code: code.to_owned(), address, qr: qr_code(&url), url, addresses }
}

fn qr_code(url: &str) -> QrCode {
    let Ok(code) = QRBuilder::new(url).ecl(ECL::M).build() else {
        return QrCode { side: 0, path: String::new() };
    };
    let side = code.size;
    let dark = (0..side * side).filter(|&index| code.data[index].value());
    let path = dark.map(|index| format!("M{} {}h1v1h-1z", index % side, index / side)).collect();
    QrCode { side, path }
}
