//! The console program's room, and simulated pages that speak to it. All of it is on loopback.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr, TcpStream},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Result, bail};
use api::{
    AppView, Detail, DetailKind, Error,
    commands::{self, Answer, GetDetail},
    jigsaw,
    room::{Plan, SharedTable},
    wire::{Call, HOST_PATH, JOIN_FRAGMENT, Knock, Post, SOCKET_PATH},
};
use channel::{Channel, Greeting};
use serde_json::{Value, json};
use socket2::{Domain, Type};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket, client::IntoClientRequest, protocol::WebSocketConfig};

pub use crate::browser::ROOM_NAME;
use crate::{Running, program, signal};

pub struct ConsoleRoom {
    pub process: Running,
    pub join: String,
    pub host: String,
    pub port: u16,
    pub folder: TempDir,
}

impl ConsoleRoom {
    /// `quiz` is the text of its file.
    pub fn open(quiz: &str) -> Self {
        let (folder, port) = (TempDir::new().expect("a temporary folder"), testbed::free_port());
        fs::write(folder.path().join("Our quiz.csv"), quiz).expect("a scratch file");
        let (process, join, host) = start(folder.path(), port);
        Self { process, join, host, port, folder }
    }

    pub fn kill(&mut self) {
        signal(self.process.0.id(), "-KILL");
        self.process.0.wait().expect("it was running");
    }

    /// With the same command.
    pub fn start_again(&mut self) {
        (self.process, self.join, self.host) = start(self.folder.path(), self.port);
    }

    pub fn knock_to_join(&self, name: &str) -> Knock {
        Knock::Join { attempt: None, code: after(&self.join, JOIN_FRAGMENT), name: name.to_owned() }
    }

    pub fn guest(&self, name: &str) -> Page {
        Page::enter(self.port, 0, &self.knock_to_join(name)).expect("a welcome")
    }

    pub fn host_page(&self) -> Page {
        Page::enter(self.port, 0, &Knock::Host(after(&self.host, HOST_PATH))).expect("a welcome")
    }
}

/// Of a gallery picture.
pub fn shared_jigsaw(pieces: u32) -> Plan {
    let spec = jigsaw::Spec::Photo(jigsaw::Options { pieces, turning: false }).into();
    Plan::Together {
        table: SharedTable::New { spec, picture: Some(api::gallery::PICTURES[3].id()) },
        shows_photo: false,
    }
}

fn after(link: &str, part: &str) -> String {
    link.split_once(part).expect("the link has its part").1.to_owned()
}

/// `custom-puzzle-cli host` for the data folder within `folder`.
pub fn host_command(folder: &Path, port: u16) -> Command {
    let mut command = Command::new(program("custom-puzzle-cli"));
    command.args([
        "host",
        "--bind",
        "127.0.0.1",
        "--advertise",
        ROOM_NAME,
        "--port",
        &port.to_string(),
    ]);
    command
        .env("CUSTOM_PUZZLE_DATA_DIR", folder.join("data"))
        .env_remove("CUSTOM_PUZZLE_DATABASE_URL");
    command
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
    command
}

fn start(folder: &Path, port: u16) -> (Running, String, String) {
    let mut command = host_command(folder, port);
    command.arg("--quiz").arg(folder.join("Our quiz.csv"));
    let mut process = Running::start(command.stdout(Stdio::piped()));
    let mut lines = process.lines();
    let mut link = |label| after(&lines.next().expect("it prints two links"), label);
    let (join, host) = (link("join: "), link("host: "));
    (process, join, host)
}

/// A page's end of a room's socket.
pub struct Page {
    pub socket: WebSocket<TcpStream>,
    channel: Channel,
    pub token: String,
    /// The latest.
    pub view: AppView,
    /// Of all that it has heard.
    pub bytes: usize,
    calls: u32,
}

/// From an address of loopback that is this `sender`'s own, as each phone has its own.
pub fn connect(port: u16, sender: u32) -> Result<TcpStream> {
    let socket = socket2::Socket::new(Domain::IPV4, Type::STREAM, None)?;
    let from = Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + sender);
    socket.bind(&SocketAddr::from((from, 0)).into())?;
    socket.connect(&SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into())?;
    socket.set_tcp_nodelay(true)?;
    socket.set_read_timeout(Some(Duration::from_secs(60)))?;
    Ok(socket.into())
}

impl Page {
    /// A refusal is an [`api::Error`].
    pub fn enter(port: u16, sender: u32, knock: &Knock) -> Result<Self> {
        Self::greet(connect(port, sender)?, knock)
    }

    /// Of a room that listens on another address of loopback.
    pub fn enter_at(address: (&str, u16), knock: &Knock) -> Result<Self> {
        Self::greet(TcpStream::connect(address)?, knock)
    }

    fn greet(stream: TcpStream, knock: &Knock) -> Result<Self> {
        let host = stream.peer_addr()?;
        let mut request = format!("ws://{host}{SOCKET_PATH}").into_client_request()?;
        request.headers_mut().insert("origin", format!("http://{host}").parse()?);
        // Each read first clears its buffer, which at the usual size a crowd would feel.
        let config = WebSocketConfig::default().read_buffer_size(4 << 10);
        let mut socket = tungstenite::client::client_with_config(request, stream, Some(config))?.0;
        let (greeting, message) = Greeting::new()?;
        socket.send(Message::binary(message))?;
        let channel = greeting.finish(&socket.read()?.into_data())?;
        let mut page = Self {
            socket,
            channel,
            token: String::new(),
            view: AppView::default(),
            bytes: 0,
            calls: 0,
        };
        page.send_text(&json!(knock).to_string())?;
        page.hear()?;
        Ok(page)
    }

    /// Takes the next post. Returns its result, if it answers a call.
    pub fn hear(&mut self) -> Result<Option<Result<Value, Error>>> {
        let Message::Binary(sealed) = self.socket.read()? else { return Ok(None) };
        self.bytes += sealed.len();
        match serde_json::from_slice(&self.channel.open(&sealed)?)? {
            Post::Welcome { token, view } => (self.token, self.view) = (token, view),
            Post::Refused(error) => bail!(error),
            Post::View(view) => self.view = view,
            Post::Answer(_, Answer { result, view }) => {
                self.view = view;
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    /// The jigsaw that is on its screen.
    pub fn whole(&mut self) -> Result<jigsaw::Whole> {
        let run = self.view.game.as_ref().map(|game| game.run).unwrap_or_default();
        let Detail::Whole(whole) = self.call(GetDetail { run, kind: DetailKind::Whole })? else {
            bail!("no table")
        };
        Ok(whole)
    }

    /// Without waiting for its answer.
    pub fn send<C: commands::Command>(&mut self, request: &C) -> Result<()> {
        self.calls += 1;
        let call = Call { id: self.calls, name: C::NAME.to_owned(), request };
        self.send_text(&json!(call).to_string())
    }

    pub fn send_text(&mut self, text: &str) -> Result<()> {
        Ok(self.socket.send(Message::binary(self.channel.seal(text.as_bytes())?))?)
    }

    pub fn call<C: commands::Command>(&mut self, request: C) -> Result<C::Reply> {
        self.send(&request)?;
        loop {
            if let Some(result) = self.hear()? {
                return Ok(serde_json::from_value(result?)?);
            }
        }
    }
}
