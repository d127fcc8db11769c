//! A loopback proxy in front of a server, which fails on request and records what passes.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Fault {
    #[default]
    None,
    /// Every connection is closed at once.
    Down,
    /// The connection is cut halfway through the request that holds the trigger.
    CutMidRequest,
    /// That request arrives and is answered, and the connection is cut instead of passing the answer on.
    LoseReply,
    /// From that request on, nothing more is passed and nothing is closed.
    Stall,
}

#[derive(Default)]
struct Control {
    fault: Fault,
    trigger: Vec<u8>,
    strikes: usize,
    captured: Vec<u8>,
    replies: Vec<u8>,
}

#[derive(Clone)]
pub struct Proxy {
    port: u16,
    control: Arc<Mutex<Control>>,
}

impl Proxy {
    pub fn to(server_port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a loopback port");
        let proxy = Self {
            port: listener.local_addr().expect("a bound port").port(),
            control: Arc::default(),
        };
        let accepting = proxy.clone();
        thread::spawn(move || {
            listener
                .incoming()
                .flatten()
                .for_each(|client| accepting.serve(client, server_port).unwrap_or_default())
        });
        proxy
    }

    /// The server's URL, through this proxy and without TLS, so that the traffic can be read.
    pub fn url(&self, direct: &str, server_port: u16) -> String {
        format!(
            "{}?ssl-mode=disabled",
            direct.replace(&format!(":{server_port}/"), &format!(":{}/", self.port))
        )
    }

    /// Faults that need a trigger strike each request that holds those bytes.
    pub fn set(&self, fault: Fault, trigger: &[u8]) {
        let mut control = self.control();
        (control.fault, control.trigger, control.strikes) = (fault, trigger.to_vec(), 0);
    }

    /// How often the current fault has struck.
    pub fn strikes(&self) -> usize {
        self.control().strikes
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn replies(&self) -> Vec<u8> {
        self.control().replies.clone()
    }

    /// What clients have sent.
    pub fn captured(&self) -> Vec<u8> {
        self.control().captured.clone()
    }

    fn control(&self) -> MutexGuard<'_, Control> {
        self.control.lock().expect("the proxy does not panic")
    }

    fn judge(&self, request: &[u8]) -> Fault {
        let mut control = self.control();
        control.captured.extend(request);
        let triggered = !control.trigger.is_empty()
            && request.windows(control.trigger.len()).any(|bytes| bytes == control.trigger);
        let fault =
            if triggered || control.fault == Fault::Down { control.fault } else { Fault::None };
        control.strikes += usize::from(fault != Fault::None);
        fault
    }

    fn serve(&self, mut client: TcpStream, server_port: u16) -> std::io::Result<()> {
        if self.judge(&[]) == Fault::Down {
            return Ok(());
        }
        let mut server = TcpStream::connect(("127.0.0.1", server_port))?;
        client.set_nodelay(true).and(server.set_nodelay(true))?;
        let (mut from_server, mut to_client) = (server.try_clone()?, client.try_clone()?);
        let lose_reply = Arc::new(AtomicBool::new(false));
        let (proxy, recorder, losing) = (self.clone(), self.clone(), lose_reply.clone());
        thread::spawn(move || {
            pump(&mut from_server, |reply| {
                recorder.control().replies.extend(reply);
                !losing.load(Ordering::SeqCst) && to_client.write_all(reply).is_ok()
            });
            to_client.shutdown(Shutdown::Both).ok();
        });
        thread::spawn(move || {
            let mut stalled = false;
            pump(&mut client, |request| {
                let fault = proxy.judge(request);
                stalled |= fault == Fault::Stall;
                lose_reply.fetch_or(fault == Fault::LoseReply, Ordering::SeqCst);
                match fault {
                    _ if stalled => true,
                    Fault::Down => false,
                    Fault::CutMidRequest => {
                        server.write_all(&request[..request.len() / 2]).is_ok_and(|()| false)
                    }
                    _ => server.write_all(request).is_ok(),
                }
            });
            server.shutdown(Shutdown::Both).ok();
        });
        Ok(())
    }
}

/// Hands on what arrives until the stream ends or `pass` returns false.
fn pump(from: &mut TcpStream, mut pass: impl FnMut(&[u8]) -> bool) {
    let mut buffer = vec![0; 64 << 10];
    while from.read(&mut buffer).is_ok_and(|length| length > 0 && pass(&buffer[..length])) {}
}
