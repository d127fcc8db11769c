//! The addresses by which guests could reach this computer.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

use api::room::Address;
use app::Place;

/// Parts of the names that systems give to VPNs, containers and virtual machines.
const UNLIKELY: [&str; 13] = [
    "bridge",
    "tun",
    "tap",
    "wg",
    "vpn",
    "tailscale",
    "zt",
    "docker",
    "br-",
    "virbr",
    "veth",
    "vm",
    "virtual",
];

/// The likeliest first. They are read afresh, as a laptop changes networks.
pub fn of(place: &Place) -> Vec<Address> {
    if let Some(name) = &place.advertise {
        return vec![Address { host: name.clone(), network: String::new(), is_loopback: false }];
    }
    if !place.bind.is_unspecified() {
        return ranked(vec![(place.bind, String::new())], None);
    }
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = found.filter(|interface| interface.ip().is_ipv4() || place.bind.is_ipv6());
    ranked(usable.map(|interface| (interface.ip(), interface.name)).collect(), on_default_route())
}

/// A virtual adapter may have any name, but seldom has the default route.
fn on_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    // This only looks up the route, and sends nothing. The address is reserved for examples.
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn ranked(mut found: Vec<(IpAddr, String)>, routed: Option<IpAddr>) -> Vec<Address> {
    found.sort_by_key(|(ip, network)| {
        let is_unlikely = UNLIKELY.iter().any(|part| network.to_lowercase().contains(part));
        let is_private = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        // The name counts first, as a VPN takes the default route.
        (ip.is_loopback(), is_unlikely, routed != Some(*ip), ip.is_ipv6(), !is_private)
    });
    let address = |(ip, network): (IpAddr, String)| Address {
        host: if ip.is_ipv6() { format!("[{ip}]") } else { ip.to_string() },
        network,
        is_loopback: ip.is_loopback(),
    };
    found.into_iter().map(address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hosts(found: &[(&str, &str)], routed: &str) -> Vec<String> {
        let found = found.iter().map(|&(ip, network)| (ip.parse().unwrap(), network.to_owned()));
        let addresses = ranked(found.collect(), routed.parse().ok());
        addresses.into_iter().map(|address| address.host).collect()
    }

    #[test]
    fn the_wifi_comes_before_a_vpn_and_a_virtual_machine() {
        let found = [
            ("127.0.0.1", "lo"),
            ("10.8.0.2", "utun3"),
            ("172.20.0.1", "vEthernet (WSL)"),
            ("fd00::1", "Wi-Fi"),
            ("192.168.1.9", "Wi-Fi"),
        ];
        let expected = ["192.168.1.9", "[fd00::1]", "10.8.0.2", "172.20.0.1", "127.0.0.1"];
        assert_eq!(hosts(&found, "10.8.0.2"), expected);
    }

    #[test]
    fn the_default_route_tells_a_real_adapter_from_one_with_a_plain_name() {
        let found =
            [("192.168.64.1", "bridge100"), ("192.168.56.1", "Ethernet 2"), ("10.0.0.7", "Wi-Fi")];
        assert_eq!(hosts(&found, "10.0.0.7"), ["10.0.0.7", "192.168.56.1", "192.168.64.1"]);
    }
}
