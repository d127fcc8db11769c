//! What a shell holds: the window's seat, with the rights that only it has.

use std::{path::PathBuf, sync::Arc, time::Instant};

use api::{AppView, Error, Message, commands::*};

use crate::{Config, Host, Links, Place, window::Window};

/// Each of [`api::commands`] is its method of that name.
#[derive(Clone)]
pub struct App(pub(crate) Window);

// The futures are boxed, or their depth would pass the compiler's limit in programs that await them.
impl App {
    /// Loads what the first screen needs: the settings, and the current player's unfinished runs.
    pub fn open(config: Config, host: Arc<dyn Host>) -> Self {
        Self(Window::open(config, host))
    }

    /// Runs the clock, the recorder and the sync for as long as the app lives.
    pub async fn run(self) {
        Box::pin(self.0.run()).await;
    }

    /// Makes a last attempt at anything unsaved, and leaves the database as one whole file.
    pub async fn close(&self) {
        Box::pin(self.0.close()).await;
    }

    pub fn view(&self) -> AppView {
        self.0.seat().view()
    }

    /// Opens a room that is run from a browser, or resumes the one that a kill ended. `quiz` is a
    /// file's title and bytes. Returns also what should be said about that file.
    pub async fn open_room_without_window(
        &self,
        place: Place,
        quiz: Option<(String, Vec<u8>)>,
    ) -> Result<(Links, Vec<Message>), Error> {
        let (file, notes) =
            quiz.map(|(title, bytes)| self.0.quiz_file(title, &bytes)).transpose()?.unzip();
        let links = Box::pin(self.0.hosting().open_without_window(place, file)).await?;
        Ok((links, notes.unwrap_or_default()))
    }

    pub async fn room_closed(&self) {
        self.0.hosting().until_closed().await;
    }

    /// The file behind a URL of the picture scheme: a JPEG, unless the path ends in `.png`.
    pub fn picture(&self, path: &str) -> Option<Vec<u8>> {
        self.0.seat().picture(path)
    }

    /// Files were dropped on the window. What they are taken for depends on the screen and their content.
    pub async fn drop_files(&self, files: Vec<PathBuf>) {
        Box::pin(self.0.drop_files(files)).await;
    }

    /// Files named on the command line, or by "Open with". A photo opens Custom Puzzle's Start Modal.
    pub async fn launch_with(&self, files: Vec<PathBuf>) {
        Box::pin(self.0.launch_with(files)).await;
    }

    /// The window was minimised, or brought back.
    pub fn set_minimised(&self, minimised: bool) {
        self.0.seat().set_minimised(minimised);
    }

    /// Lets the clocks run up to `now`.
    pub fn tick(&self, now: Instant) {
        self.0.seat().tick(now);
        self.0.hosting().tick(now);
    }

    /// Copies the results in the saves to the database. Doing so twice is harmless.
    pub async fn record_results(&self) -> Result<(), Error> {
        Box::pin(self.0.device().record_results()).await
    }
}

macro_rules! methods {
    (seat { $($seat:tt)* } host { $($host:tt)* } device { $($device:tt)* }) => {
        impl App {
            methods!(Window::seat, $($seat)*);
            methods!(Window::hosting, $($host)*);
            methods!(std::convert::identity, $($device)*);
        }
    };
    ($owner:path, $($(#[$doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)*) => {$(
        $(#[$doc])*
        pub async fn $name(&self, command: $request) -> Result<<$request as Command>::Reply, Error> {
            Box::pin($owner(&self.0).$name(command)).await
        }
    )*};
}
api::with_commands_by_sender!(methods);
