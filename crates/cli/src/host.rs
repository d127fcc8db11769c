//! A room with no window: the host runs it from a browser on this computer.

use std::{
    fs,
    io::{self, Write},
    net::IpAddr,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use api::{AppView, Error, message, questions::QuizError, room::RoomError};
use app::{App, Config, Desktop, Door, Entrance, Host, Links, Place, QuizFile, Stage};
use serde_json::{Map, Value};

use crate::questions::{KeyFlag, key_needed, print_notes};

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on [default: all of this computer's]
    #[arg(long, value_name = "ADDR")]
    bind: Option<IpAddr>,
    /// The port to listen on [default: 7777, or any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The name by which guests reach this computer, in place of its address
    #[arg(long, value_name = "NAME", value_parser = url::Host::parse)]
    advertise: Option<url::Host>,
    /// Questions that are ready to start: in file order, untimed, one point each
    #[arg(long, value_name = "FILE")]
    quiz: Option<PathBuf>,
    #[command(flatten)]
    key: KeyFlag,
}

/// What the app has in place of a desktop.
pub struct Console {
    pub staging: PathBuf,
}

impl Options {
    pub async fn run(self, out: &mut impl Write) -> Result<()> {
        let quiz = self.quiz.as_deref().map(|file| read_quiz(file, self.key)).transpose()?;
        let config = Config::from_environment()?;
        let _lock = config.folder.lock().context(message!(console_folder_in_use))?;
        let place = Place {
            bind: self.bind.unwrap_or(config.room_bind),
            port: self.port.filter(|&port| port != 0),
            advertise: self.advertise.map(|name| name.to_string()),
        };
        let console = Console { staging: config.folder.staging() };
        let app = App::open(config, Arc::new(console));
        let (Links { join, host }, notes) = match app.open_room_without_window(place, quiz).await {
            Err(Error::Quiz(QuizError::KeyNeeded(doubt))) => return Err(key_needed(&doubt)),
            opened => opened?,
        };
        print_notes(notes);
        let closed_by_key = tokio::spawn(tokio::signal::ctrl_c());
        writeln!(out, "join: {join}\nhost: {host}")?;
        out.flush()?;
        tokio::spawn(app.clone().run());
        let closed = tokio::select! {
            () = app.room_closed() => Ok(()),
            _ = closed_by_key => app.close_room().await,
        };
        app.close().await;
        Ok(closed?)
    }
}

pub fn read_quiz(file: &Path, KeyFlag { key }: KeyFlag) -> Result<QuizFile> {
    let title = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(QuizFile { title, bytes: crate::files::read_input(file, quiz::MAX_ZIP_BYTES)?, key })
}

impl Stage for Console {
    fn stage(&self, document: Map<String, Value>) -> io::Result<()> {
        fs::write(&self.staging, serde_json::to_vec(&document)?)
    }
}

impl Desktop for Console {
    fn page_engine(&self, has_formulas: bool) -> String {
        web::page_engine(has_formulas)
    }

    /// Somebody has tried to open the window on this data folder.
    fn come_forward(&self) {
        eprintln!("{}", message!(console_window_kept_out));
    }
}

impl Host for Console {
    fn show(&self, _: AppView) {}

    fn open_door(&self, entrance: Entrance, place: &Place) -> Result<Arc<dyn Door>, RoomError> {
        web::open_door(entrance, place)
    }
}
