//! The addresses by which guests could reach this computer.

use std::net::IpAddr;

use api::room::Address;
use app::Place;

/// Parts of the names that systems give to VPNs, containers and virtual machines.
const UNLIKELY: [&str; 12] = [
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
        return ranked(vec![(place.bind, String::new())]);
    }
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = found.filter(|interface| interface.ip().is_ipv4() || place.bind.is_ipv6());
    ranked(usable.map(|interface| (interface.ip(), interface.name)).collect())
}

fn ranked(mut found: Vec<(IpAddr, String)>) -> Vec<Address> {
    found.sort_by_key(|(ip, network)| {
        let is_unlikely = UNLIKELY.iter().any(|part| network.to_lowercase().contains(part));
        let is_private = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        (ip.is_loopback(), is_unlikely, ip.is_ipv6(), !is_private)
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

    #[test]
    fn the_wifi_comes_before_a_vpn_and_a_virtual_machine() {
        let found = [
            ("127.0.0.1", "lo"),
            ("10.8.0.2", "utun3"),
            ("172.20.0.1", "vEthernet (WSL)"),
            ("fd00::1", "Wi-Fi"),
            ("192.168.1.9", "Wi-Fi"),
        ];
        let found = found.map(|(ip, network)| (ip.parse().unwrap(), network.to_owned()));
        let hosts: Vec<_> = ranked(found.into()).into_iter().map(|address| address.host).collect();
        assert_eq!(hosts, ["192.168.1.9", "[fd00::1]", "10.8.0.2", "172.20.0.1", "127.0.0.1"]);
    }
}
