//! One person at one screen: who plays, what is on screen, notices and numbered views.

mod attention;
mod clock;
mod materials;
mod notices;
mod occupant;
mod photo_area;
mod state;
mod view;

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use api::{AppView, Audience, Error, Language, Message, Tone};
use games::Viewer;
pub(crate) use materials::{DeviceMaterials, today};
pub(crate) use state::{Role, State};
use tokio::{sync::Notify, time::timeout};
pub(crate) use view::shelf_entry;

use crate::{blocking, device::Device, lock, run::Player};

const TICK: Duration = Duration::from_millis(50);
const SAVING_RETRY: Duration = Duration::from_millis(500);

/// A [`State`] under its own lock, with the screen that shows it.
#[derive(Clone)]
pub(crate) struct Seat(Arc<Shared>);

struct Shared {
    state: Mutex<State>,
    /// Tells the screen of a change that it did not ask for.
    show: Box<dyn Fn() + Send + Sync>,
    wake_clock: Notify,
}

impl Seat {
    fn new(state: State, show: Box<dyn Fn() + Send + Sync>) -> Self {
        Self(Arc::new(Shared { state: Mutex::new(state), show, wake_clock: Notify::new() }))
    }

    pub fn for_window(device: Arc<Device>, show: Box<dyn Fn() + Send + Sync>) -> Self {
        let seat = Self::new(State::new(device.clone(), Role::Window), show);
        seat.change(|state| {
            state.sit(device.players.current());
            state.attention.summons =
                device.players.last_game().filter(|&game| state.open_run_of(game).is_some());
        });
        seat
    }

    /// With the runs that they left here.
    pub fn for_guest(
        device: Arc<Device>,
        player: Player,
        show: Box<dyn Fn() + Send + Sync>,
    ) -> Self {
        let seat = Self::new(State::new(device, Role::Guest), show);
        seat.change(|state| state.sit(Some(player)));
        seat
    }

    /// For reading, and for what no run depends on.
    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0.state)
    }

    /// Brings the clocks up to now, makes a change, and hands the device what came of both.
    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state();
        state.advance(Instant::now());
        let reply = change(&mut state);
        state.report_to_device();
        self.0.wake_clock.notify_one();
        reply
    }

    /// For a change that waits for the disk.
    pub async fn change_slowly<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut State) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let seat = self.clone();
        blocking(move || seat.change(change)).await
    }

    /// `audience` is asked under the seat's lock, so a later view never shows an earlier state.
    pub fn view(&self, viewer: Viewer, audience: impl FnOnce(&State) -> Audience) -> AppView {
        let mut state = self.state();
        let audience = audience(&state);
        view::next(&mut state, viewer, audience)
    }

    pub fn show(&self) {
        (self.0.show)();
    }

    pub fn tell(&self, tone: Tone, message: Message) {
        self.state().notices.tell(tone, message);
    }

    pub fn language(&self) -> Language {
        self.state().language()
    }

    pub fn set_minimised(&self, minimised: bool) {
        if self.state().attention.minimised != minimised {
            self.change(|state| {
                state.attention.minimised = minimised;
                if minimised {
                    state.leave();
                }
            });
            self.show();
        }
    }

    /// Makes a last attempt at anything unsaved.
    pub fn close(&self) {
        self.change(|state| state.occupants().for_each(|occupant| occupant.close()));
    }

    /// The file behind a picture's path, if the game on screen shows it to the viewer.
    pub fn picture(&self, path: &str, viewer: Viewer) -> Option<Vec<u8>> {
        let state = self.state();
        let (image, device, id) =
            (state.open_run()?.session().image(path, viewer)?, state.device.clone(), state.id);
        drop(state);
        device.sheets.render(image, id, &device.pictures)
    }

    /// The computer's owner may see every stored picture.
    pub fn owners_picture(&self, path: &str) -> Option<Vec<u8>> {
        let device = self.state().device.clone();
        device.pictures.serve(path).or_else(|| self.picture(path, Viewer::Owner))
    }

    /// Ticks only while some game is live, so an idle seat sleeps.
    pub async fn keep_time(self) {
        let mut changes = self.state().device.news.changes();
        let mut last_retry = Instant::now();
        loop {
            let pause = match &*self.state() {
                state if state.is_live() => TICK,
                state if state.fault().is_some() => SAVING_RETRY,
                _ => Duration::MAX,
            };
            tokio::select! {
                _ = timeout(pause, self.0.wake_clock.notified()) => self.tick(Instant::now()),
                _ = changes.changed() => if self.state().shows_the_device() { self.show() },
            }
            if last_retry.elapsed() >= SAVING_RETRY && self.state().fault().is_some() {
                last_retry = Instant::now();
                self.change(|state| state.occupants().for_each(|occupant| occupant.retry()));
                self.show();
            }
        }
    }

    /// Lets the clocks run up to `now`.
    pub fn tick(&self, now: Instant) {
        let shown = |state: &State| {
            let ended = state
                .occupant
                .iter()
                .flat_map(|occupant| occupant.shelf.open_runs())
                .filter(|kept| kept.run().is_ended())
                .count();
            (state.open_run().map(|kept| kept.session().view(Viewer::Owner)), ended, state.fault())
        };
        let mut state = self.state();
        let before = shown(&state);
        state.advance(now);
        let has_changed = shown(&state) != before;
        drop(state);
        if has_changed {
            self.show();
        }
    }
}
