//! What the page asks of the system around the window.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use api::{Error, Printout, Tone, commands::*, message};
use games::{AnyGame, Rng};
use rand::SeedableRng;

use crate::{Desktop, blocking, device::Device, seat::Seat};

const MOST_PRINTOUTS: usize = 240;

#[derive(Clone)]
pub(crate) struct System {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    /// The window was asked to close, and has asked back.
    pub is_quitting: Arc<AtomicBool>,
}

impl System {
    pub async fn log_ui_error(&self, LogUiError { message }: LogUiError) -> Result<(), Error> {
        let message: String = message.chars().take(2000).collect();
        log::error!("in the webview: {}", records::export::for_terminal(&message));
        Ok(())
    }

    pub async fn toggle_full_screen(&self, _: ToggleFullScreen) -> Result<bool, Error> {
        Ok(self.desktop.toggle_full_screen())
    }

    pub async fn open_link(&self, OpenLink { link }: OpenLink) -> Result<(), Error> {
        let url = link.url(self.device.config.repository);
        if self.desktop.open_link(url).is_err() {
            self.seat.tell(Tone::Warning, message!(notice_no_browser, url = url));
        }
        Ok(())
    }

    pub async fn printouts(
        &self,
        Printouts { spec, count }: Printouts,
    ) -> Result<Vec<Printout>, Error> {
        let Self { device, seat, .. } = self.clone();
        blocking(move || {
            let (materials, mut rng) = (seat.state().materials(&device), Rng::from_os_rng());
            (0..count.min(MOST_PRINTOUTS))
                .map(|_| AnyGame::printout(&spec, &materials, &mut rng))
                .collect()
        })
        .await
    }

    pub async fn answer_quit(&self, AnswerQuit { quit }: AnswerQuit) -> Result<(), Error> {
        self.is_quitting.store(false, Ordering::Relaxed);
        if quit {
            self.desktop.quit();
        }
        Ok(())
    }

    pub async fn print(&self, _: Print) -> Result<(), Error> {
        self.desktop.print();
        Ok(())
    }
}
