//! Listeners, and how many connections they take.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use api::room::RoomError;
use app::Place;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket},
    task::JoinSet,
    time::{sleep, timeout},
};

const USUAL_PORT: u16 = 7777;
const MOST_CONNECTIONS: usize = 4000;
/// A whole class may be behind one address, each of them with a socket and six downloads.
const MOST_FROM_ONE: usize = 500;
/// For a request's headers, and so also between two requests.
const PATIENCE: Duration = Duration::from_secs(10);
/// Of a connection that is no WebSocket, however slowly it reads.
const LIFETIME: Duration = Duration::from_secs(300);
const LARGEST_HEADERS: usize = 16 << 10;

type Counts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// Who is at the other end. The connection counts for as long as this lives.
pub struct Peer {
    pub address: IpAddr,
    counts: Counts,
}

/// Returns also their port.
pub fn bind(place: &Place, on_loopback_too: bool) -> Result<(Vec<TcpListener>, u16), RoomError> {
    // Some systems allow a program only 256 unless it asks.
    rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS as u64).ok();
    let port = place.port.unwrap_or(USUAL_PORT);
    let bound = match listeners(place.bind, port, on_loopback_too) {
        Err(_) if place.port.is_none() => listeners(place.bind, 0, on_loopback_too),
        bound => bound,
    };
    bound.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => RoomError::PortTaken(port),
        _ => RoomError::CannotListen(error.to_string()),
    })
}

fn listeners(
    address: IpAddr,
    port: u16,
    on_loopback_too: bool,
) -> io::Result<(Vec<TcpListener>, u16)> {
    let mut all = vec![listener((address, port).into())?];
    let port = all[0].local_addr()?.port();
    // `::` takes loopback in on some systems only.
    if on_loopback_too
        && ![Ipv4Addr::UNSPECIFIED, Ipv4Addr::LOCALHOST].map(IpAddr::from).contains(&address)
    {
        match listener((Ipv4Addr::LOCALHOST, port).into()) {
            Err(_) if address.is_unspecified() => {}
            on_loopback => all.push(on_loopback?),
        }
    }
    Ok((all, port))
}

fn listener(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a room that resumes at once. On Windows it would let two programs share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(1024)
}

pub fn serve(listeners: Vec<TcpListener>, router: Router) -> JoinSet<()> {
    let counts = Counts::default();
    listeners.into_iter().map(|listener| accept(listener, router.clone(), counts.clone())).collect()
}

async fn accept(listener: TcpListener, router: Router, counts: Counts) {
    let mut connections = JoinSet::new();
    loop {
        while connections.try_join_next().is_some() {}
        let Ok((stream, from)) = listener.accept().await else {
            // The system is out of sockets, for now.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(peer) = Peer::admit(from.ip().to_canonical(), &counts) else { continue };
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(router.clone().layer(Extension(Arc::new(peer))));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_buf_size(LARGEST_HEADERS)
            .serve_connection(TokioIo::new(stream), service);
        connections.spawn(timeout(LIFETIME, connection.with_upgrades()));
    }
}

impl Peer {
    fn admit(address: IpAddr, counts: &Counts) -> Option<Self> {
        let mut open = counts.lock().unwrap_or_else(PoisonError::into_inner);
        let has_room = open.values().sum::<usize>() < MOST_CONNECTIONS
            && open.get(&address).is_none_or(|&own| own < MOST_FROM_ONE);
        has_room.then(|| {
            *open.entry(address).or_default() += 1;
            Self { address, counts: counts.clone() }
        })
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let mut open = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        open.entry(self.address).and_modify(|own| *own -= 1);
        open.retain(|_, own| *own > 0);
    }
}
