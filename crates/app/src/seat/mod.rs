//! One person at one screen: who plays, what is on screen, drafts, notices and numbered views.

mod attention;
mod clock;
mod drafts;
mod guest;
mod jigsaw;
mod language;
mod loading;
mod notices;
mod occupant;
mod passing;
mod photos;
mod play;
mod sharing;
mod start;
mod view;

use std::sync::{
    Arc, Mutex, MutexGuard,
    atomic::{AtomicBool, Ordering},
};

use api::{
    Error, Language, Message, Tone,
    commands::{DismissNotice, Refresh},
};
use attention::Attention;
use clock::Clock;
pub(crate) use drafts::{Drafts, WaitingFiles};
pub(crate) use guest::Progress;
pub(crate) use loading::Brought;
use notices::Notices;
use occupant::Occupant;
pub(crate) use start::fragments_boards;
pub(crate) use start::{daily_boards, today};
use tokio::sync::Notify;
use uuid::Uuid;

use crate::{
    Screen, blocking,
    device::{Device, Memory},
    lock,
    run::Player,
};

/// Each command that any seat may send is its method of that name, and acts for this seat alone.
#[derive(Clone)]
pub struct Seat(Arc<Shared>);

struct Shared {
    id: Uuid,
    role: Role,
    device: Arc<Device>,
    screen: Arc<dyn Screen>,
    state: Mutex<State>,
    /// Taken before `state`. See [`Seat::hold_photos`].
    photos: Mutex<()>,
    wake_clock: Notify,
    /// A guest's results go to a server only while the host says so.
    shares_results: AtomicBool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// The computer's own window, which its players take turns at.
    Window,
    Guest,
}

#[derive(Default)]
struct State {
    occupant: Option<Occupant>,
    /// Earlier occupants, until the disk has taken all that they did.
    unsaved: Vec<Occupant>,
    attention: Attention,
    drafts: Drafts,
    notices: Notices,
    clock: Clock,
    views: u32,
    /// The environment's, or that of a browser's page. It goes before every stored choice.
    language_for_now: Option<Language>,
}

impl State {
    fn occupant(&mut self) -> Result<&mut Occupant, Error> {
        self.occupant.as_mut().ok_or(Error::NoPlayer)
    }
}

impl Seat {
    fn new(role: Role, device: Arc<Device>, screen: Arc<dyn Screen>) -> Self {
        let state = State { language_for_now: device.config.language, ..State::default() };
        let (id, state) = (Uuid::new_v4(), Mutex::new(state));
        Self(Arc::new(Shared {
            id,
            role,
            device,
            screen,
            state,
            photos: Mutex::default(),
            wake_clock: Notify::new(),
            shares_results: (role == Role::Window).into(),
        }))
    }

    pub(crate) fn for_window(device: Arc<Device>, screen: Arc<dyn Screen>) -> Self {
        let seat = Self::new(Role::Window, device, screen);
        seat.sit(seat.device().players.current());
        let last_game = seat.device().players.last_game();
        seat.change(|state| {
            let has_table = |game: &_| {
                state.occupant.as_ref().is_some_and(|sitting| sitting.shelf.table(*game).is_some())
            };
            state.attention.summons = last_game.filter(has_table);
        });
        seat
    }

    fn device(&self) -> &Device {
        &self.0.device
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0.state)
    }

    /// Brings the clocks up to now, makes a change, and hands the device what came of both.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state();
        state.advance(std::time::Instant::now());
        let reply = change(&mut state);
        self.report_to_device(&mut state);
        self.0.wake_clock.notify_one();
        reply
    }

    /// For a change that waits for the disk.
    async fn change_slowly<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Self, &mut State) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let seat = self.clone();
        blocking(move || seat.change(|state| change(&seat, state))).await
    }

    fn report_to_device(&self, state: &mut State) {
        let Device { ledger, pictures, .. } = self.device();
        for occupant in state.occupant.iter_mut().chain(&mut state.unsaved) {
            ledger
                .offer(occupant.shelf.take_earned(), self.0.shares_results.load(Ordering::Relaxed));
        }
        state.unsaved.retain(|occupant| occupant.fault().is_some());
        let tables = state.occupant.iter().flat_map(|occupant| occupant.shelf.tables());
        ledger
            .watch(self.0.id, tables.filter_map(|kept| Some(kept.results().last()?.id)).collect());
        let in_use = state.occupant.iter().chain(&state.unsaved).flat_map(Occupant::pictures);
        let chosen = state.drafts.photo.photo.iter().flat_map(api::Photo::pictures);
        pictures.hold(self.0.id, in_use.chain(chosen).cloned().collect());
    }

    /// Seats a player, or tells the seat the new name or account of the one who sits there.
    pub(crate) fn sit(&self, player: Option<Player>) {
        self.change(|state| {
            if let (Some(occupant), Some(player)) = (&mut state.occupant, &player)
                && occupant.id() == player.id
            {
                return occupant.shelf.set_player(player.clone());
            }
            state.leave();
            if let Some(before) = state.occupant.take() {
                state.unsaved.push(before);
                state.drafts.forget_photo();
            }
            state.attention.choosing = false;
            state.occupant = player.map(|player| self.fetch(state, player));
            self.check_table(state);
        });
    }

    fn fetch(&self, state: &mut State, player: Player) -> Occupant {
        let unsaved = state.unsaved.iter().position(|occupant| occupant.id() == player.id);
        let mut occupant = unsaved.map(|index| state.unsaved.remove(index)).unwrap_or_else(|| {
            let device = self.device();
            let (folder, id) = (&device.config.folder, player.id);
            let (runs, memory, inherited) = match self.0.role {
                Role::Window => {
                    (folder.saves(), folder.memory(id), device.players.inherited_memory(id))
                }
                Role::Guest => (folder.guests(), folder.guest_memory(id), Memory::default()),
            };
            let (occupant, warnings) =
                Occupant::load(device, player.clone(), runs, memory, inherited);
            for warning in warnings {
                log::warn!("{warning}");
                // They name the computer's files.
                if self.0.role == Role::Window {
                    state.notices.tell(Tone::Warning, warning);
                }
            }
            occupant
        });
        occupant.shelf.set_player(player);
        occupant.reopen();
        occupant
    }

    /// For a player who was removed: nothing more of theirs is to be written.
    pub(crate) fn drop_unsaved(&self, player: Uuid) {
        self.change(|state| state.unsaved.retain(|occupant| occupant.id() != player));
    }

    pub(crate) fn remember(&self, change: impl FnOnce(&mut Memory)) -> Result<(), Error> {
        self.change(|state| state.occupant().map(|occupant| occupant.memory.edit(change)))
    }

    pub(crate) fn drafts<T>(&self, change: impl FnOnce(&mut Drafts) -> T) -> T {
        self.change(|state| change(&mut state.drafts))
    }

    pub(crate) fn tell(&self, tone: Tone, message: Message) {
        self.state().notices.tell(tone, message);
    }

    pub(crate) fn tell_failure(&self, error: Error) {
        self.state().notices.tell_failure(error);
    }

    /// Sends the screen a view that it did not ask for.
    pub(crate) fn show(&self) {
        self.0.screen.show(self.view());
    }

    /// Makes a last attempt at anything unsaved.
    pub(crate) fn close(&self) {
        self.change(|state| {
            state.occupant.iter_mut().chain(&mut state.unsaved).for_each(Occupant::close)
        });
    }

    /// The file behind any picture's path. It is for the computer's owner.
    pub(crate) fn picture(&self, path: &str) -> Option<Vec<u8>> {
        match path.strip_prefix("/jigsaw/") {
            Some(path) => self.jigsaw_picture(path),
            None => self.device().pictures.serve(path),
        }
    }

    pub async fn refresh(&self, _: Refresh) -> Result<(), Error> {
        Ok(())
    }

    pub async fn dismiss_notice(&self, DismissNotice { id }: DismissNotice) -> Result<(), Error> {
        self.state().notices.dismiss(id);
        Ok(())
    }
}
