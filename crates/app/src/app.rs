//! What a shell holds: the start-up, the background tasks, and the window's way in.

use std::{
    path::PathBuf,
    sync::{Arc, Weak},
    time::{Duration, Instant, SystemTime},
};

use api::{
    AppView, Error, Language, Message, Preferences, Takes, Tone, Worded,
    commands::{Answer, CloseRoom},
    message,
    page::Gift,
    room::RoomError,
};
use serde_json::Value;
use store::Stage;

use crate::{
    Config, Desktop, Door, Entrance, Links, Place, blocking, commands::Owners, device::Device,
    dispatch, run::results_in, seat::Seat,
};

const HOUSEKEEPING: Duration = Duration::from_millis(500);

/// What the app needs of the program that it runs in.
pub trait Host: Desktop + Stage {
    /// Takes a view that the window did not ask for.
    fn show(&self, view: AppView);

    /// Starts to listen for a room's visitors. It is called within the async runtime.
    fn open_door(&self, entrance: Entrance, place: &Place) -> Result<Arc<dyn Door>, RoomError>;
}

#[derive(Clone)]
pub struct App {
    owners: Arc<Owners>,
    launch: SystemTime,
}

// The futures are boxed, or their depth would pass the compiler's limit in programs that await them.
impl App {
    /// Loads what the first screen needs: the settings, and the current player's unfinished runs.
    pub fn open(config: Config, host: Arc<dyn Host>) -> Self {
        // File times can be a little behind the clock.
        let launch = SystemTime::now() - Duration::from_millis(50);
        let upgraded = upgrade::run(&config.folder);
        let device = Arc::new(Device::open(config, host.clone()));
        if let Err(error) = upgraded {
            device.news.warn(message!(notice_not_upgraded, cause = Error::from(error).message()));
        }
        let owners = Arc::new_cyclic(|owners: &Weak<Owners>| {
            let (window, shown) = (host.clone(), owners.clone());
            let seat = Seat::for_window(
                device.clone(),
                Box::new(move || {
                    if let Some(owners) = shown.upgrade() {
                        window.show(owners.window_view());
                    }
                }),
            );
            let (door, owners) = (host.clone(), owners.clone());
            Owners::new(
                device,
                seat,
                host,
                Box::new(move |room, place| {
                    door.open_door(Entrance::new(owners.clone(), room), place)
                }),
            )
        });
        Self { owners, launch }
    }

    /// Runs the clock, the recorder and the sync for as long as the app lives.
    pub async fn run(self) {
        let Owners { device, seat, hosting, .. } = &*self.owners;
        let mut tasks = tokio::task::JoinSet::new();
        tasks.spawn(seat.clone().keep_time());
        tasks.spawn(device.clone().keep_recording());
        tasks.spawn(device.clone().keep_syncing());
        tasks.spawn(hosting.clone().keep_showing());
        tasks.spawn(Box::pin(self.keep_house()));
        while let Some(ended) = tasks.join_next().await {
            if let Err(error) = ended {
                log::error!("a background task failed: {error}");
            }
        }
    }

    /// Finishes what the last launch left. Then answers later launches, and retries what the disk
    /// refused.
    async fn keep_house(self) {
        let Owners { device, seat, hosting, desktop, .. } = &*self.owners;
        // First, as the room says which pictures it needs.
        if let Err(error) = hosting.find_left_open().await {
            seat.tell(Tone::Warning, message!(notice_room_not_resumed, cause = error.message()));
        }
        seat.show();
        let (tidying, launch) = (device.clone(), self.launch);
        blocking(move || {
            tidying.config.folder.sweep_unfinished_writes(launch);
            store::remove(&tidying.config.folder.preview());
            tidying.sets.forget_long_deleted();
            tidying.ledger.offer(results_in(&tidying.config.folder.saves()), true);
            Ok(())
        })
        .await
        .ok();
        device.clear_away().await;
        loop {
            tokio::time::sleep(HOUSEKEEPING).await;
            for files in device.config.folder.take_handovers() {
                desktop.come_forward();
                let app = self.clone();
                tokio::spawn(async move { app.launch_with(files).await });
            }
            if device.fault().is_some() {
                device.retry();
                seat.show();
            }
        }
    }

    /// Whether the window may close at once. Otherwise the page asks, unless it is asking already.
    pub fn may_close(&self) -> bool {
        let asks = self.owners.cost_of_quitting().is_some()
            && !self.owners.system.is_quitting.swap(true, std::sync::atomic::Ordering::Relaxed);
        self.owners.seat.show();
        !asks
    }

    /// Makes a last attempt at anything unsaved, and leaves the database as one whole file.
    pub async fn close(&self) {
        let Owners { device, seat, hosting, .. } = &*self.owners;
        if let Err(error) = Box::pin(hosting.leave()).await {
            log::warn!("closing the room: {error}");
        }
        device.retry();
        seat.close();
        store::remove(&device.config.folder.preview());
        Box::pin(device.ledger.close()).await;
        if !device.news.has_warned() {
            upgrade::forget_old_files(&device.config.folder);
        }
    }

    /// Answers any of [`api::commands`] that the window may send.
    pub async fn dispatch(&self, name: &str, request: Value) -> Answer<Value> {
        Answer {
            result: dispatch::from_window(&self.owners, name, &request).await,
            view: self.view(),
        }
    }

    pub fn view(&self) -> AppView {
        self.owners.window_view()
    }

    pub fn language(&self) -> Language {
        self.owners.seat.language()
    }

    pub fn preferences(&self) -> Preferences {
        self.owners.seat.state().preferences()
    }

    /// Opens a room that is run from a browser, or resumes the one that a kill ended. `quiz` is a
    /// file's title and bytes. Returns also what should be said about that file.
    pub async fn open_room_without_window(
        &self,
        place: Place,
        quiz: Option<crate::QuizFile>,
    ) -> Result<(Links, Vec<Message>), Error> {
        let read = quiz.map(|file| self.owners.importer.for_a_room(file)).transpose()?;
        let (file, notes, _pictures) = read
            .map_or_else(Default::default, |(file, notes, pictures)| {
                (Some(file), notes, Some(pictures))
            });
        Ok((Box::pin(self.owners.hosting.open_without_window(place, file)).await?, notes))
    }

    /// The HTML of a gift. With a photo goes what the gift's game takes of one.
    pub fn gift_page(&self, gift: Gift, photo: Option<(&[u8], Takes)>) -> Result<Vec<u8>, Error> {
        self.owners.exporter.pages.gift_of_file(gift, photo)
    }

    /// The HTML of homework, and what should be said about its file.
    pub fn homework_page(&self, quiz: crate::QuizFile) -> Result<(Vec<u8>, Vec<Message>), Error> {
        let (file, notes, _pictures) = self.owners.importer.for_a_room(quiz)?;
        Ok((self.owners.exporter.pages.homework_of(file.origin, file.questions, None)?, notes))
    }

    pub async fn close_room(&self) -> Result<(), Error> {
        Box::pin(self.owners.hosting.close_room(CloseRoom {})).await
    }

    pub async fn room_closed(&self) {
        self.owners.hosting.until_closed().await;
    }

    /// The file behind a URL of the picture scheme: a JPEG, unless the path ends in `.png`.
    pub fn picture(&self, path: &str) -> Option<Vec<u8>> {
        self.owners.picture(path)
    }

    /// Files were dropped on the window. What they are taken for depends on the screen and their
    /// content.
    pub async fn drop_files(&self, files: Vec<PathBuf>) {
        Box::pin(self.owners.files.drop_files(files)).await;
    }

    /// Files named on the command line, or by "Open with". A photo opens the home game's start screen.
    pub async fn launch_with(&self, files: Vec<PathBuf>) {
        Box::pin(self.owners.files.launch_with(files)).await;
    }

    /// The window was minimised, or brought back.
    pub fn set_minimised(&self, minimised: bool) {
        self.owners.seat.set_minimised(minimised);
    }

    /// Lets the clocks run up to `now`, for a caller that keeps time itself in place of [`Self::run`].
    pub fn tick(&self, now: Instant) {
        self.owners.seat.tick(now);
        self.owners.hosting.tick(now);
    }

    /// Copies the results in the saves to the database. Doing so twice is harmless.
    pub async fn record_results(&self) -> Result<(), Error> {
        Box::pin(self.owners.device.record_results()).await
    }
}
