//! The computer's own window: its seat, and the commands that no other seat may send.

mod accounts;
mod files;
mod import;
mod library;
mod players;
mod printing;
mod questions;
mod rankings;
mod server;

use std::{
    sync::{Arc, Mutex},
    time::{Duration, SystemTime},
};

use api::{
    AppView, Error, Tone, Worded,
    commands::{CloseRoom, LogUiError, OpenLink, ToggleFullScreen},
    message,
};
pub use files::read_up_to;
use tokio::sync::Notify;

use crate::{Config, Host, Seat, blocking, device::Device, room::Hosting, run::results_in};

const HOUSEKEEPING: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(crate) struct Window {
    device: Arc<Device>,
    seat: Seat,
    hosting: Hosting,
    host: Arc<dyn Host>,
    cancel_download: Arc<Notify>,
    import: Arc<Mutex<Option<import::Import>>>,
    /// `Some` while the Questions screen is open, with the set and index of its open question.
    questions: Arc<Mutex<Option<OpenQuestion>>>,
    launch: SystemTime,
}

type OpenQuestion = Option<(String, usize)>;

impl Window {
    pub fn open(config: Config, host: Arc<dyn Host>) -> Self {
        // File times can be a little behind the clock.
        let launch = SystemTime::now() - Duration::from_millis(50);
        let device = Arc::new(Device::open(config, host.clone()));
        let window = host.clone();
        let seat = Seat::for_window(device.clone(), Arc::new(move |view| window.show(view)));
        Self {
            hosting: Hosting::new(device.clone(), seat.clone(), host.clone()),
            device,
            seat,
            host,
            cancel_download: Arc::default(),
            import: Arc::default(),
            questions: Arc::default(),
            launch,
        }
    }

    pub fn seat(&self) -> &Seat {
        &self.seat
    }

    pub fn hosting(&self) -> &Hosting {
        &self.hosting
    }

    pub fn device(&self) -> &Arc<Device> {
        &self.device
    }

    pub async fn run(self) {
        let mut tasks = tokio::task::JoinSet::new();
        tasks.spawn(self.seat.clone().keep_time());
        tasks.spawn(self.device.clone().keep_recording());
        tasks.spawn(self.device.clone().keep_syncing());
        tasks.spawn(self.hosting.clone().keep_showing());
        tasks.spawn(self.keep_house());
        while let Some(ended) = tasks.join_next().await {
            if let Err(error) = ended {
                log::error!("a background task failed: {error}");
            }
        }
    }

    /// Finishes what the last launch left. Then answers later launches, and retries what the disk
    /// refused.
    async fn keep_house(self) {
        // First, as the room says which pictures it needs.
        if let Err(error) = self.hosting.resume().await {
            self.seat
                .tell(Tone::Warning, message!(notice_room_not_resumed, cause = error.message()));
            self.seat.show();
        }
        let (device, launch) = (self.device.clone(), self.launch);
        let tidied = blocking(move || {
            device.config.folder.sweep_unfinished_writes(launch);
            device.question_sets.forget_long_deleted();
            device.ledger.offer(results_in(&device.config.folder.saves()), true);
            Ok(())
        });
        tidied.await.ok();
        self.clear_away().await;
        loop {
            tokio::time::sleep(HOUSEKEEPING).await;
            for files in self.device.config.folder.take_handovers() {
                self.host.come_forward();
                let app = self.clone();
                tokio::spawn(async move { app.launch_with(files).await });
            }
            if self.device.players.fault().or(self.device.pictures.fault()).is_some() {
                self.device.players.retry();
                self.device.pictures.flush();
                self.seat.show();
            }
        }
    }

    /// Deletes removed players' files and unused pictures. What fails is left for the next time.
    async fn clear_away(&self) {
        if let Err(error) = self.device.finish_removals().await {
            log::warn!("removing a player's files: {error}");
        }
        let device = self.device.clone();
        tokio::task::spawn_blocking(move || device.delete_unused_pictures()).await.ok();
    }

    pub async fn close(&self) {
        // Otherwise the next launch would listen unasked, perhaps on another network.
        if let Err(error) = self.hosting.close_room(CloseRoom {}).await {
            log::warn!("closing the room: {error}");
        }
        self.device.pictures.flush();
        self.device.players.retry();
        self.seat.close();
        self.device.ledger.close().await;
    }

    fn view(&self) -> AppView {
        self.seat.view()
    }

    pub async fn log_ui_error(&self, LogUiError { message }: LogUiError) -> Result<(), Error> {
        let message: String = message.chars().take(2000).collect();
        log::error!("in the webview: {}", records::export::for_terminal(&message));
        Ok(())
    }

    pub async fn toggle_full_screen(&self, _: ToggleFullScreen) -> Result<(), Error> {
        self.host.toggle_full_screen();
        Ok(())
    }

    pub async fn open_link(&self, OpenLink { link }: OpenLink) -> Result<(), Error> {
        let url = link.url(self.device.config.repository);
        if self.host.open_link(url).is_err() {
            self.seat.tell(Tone::Warning, message!(notice_no_browser, url = url));
        }
        Ok(())
    }
}
