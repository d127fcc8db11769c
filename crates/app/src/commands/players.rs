//! Who sits at the window, and what they prefer.

use std::sync::Arc;

use api::{Error, Name, Preferences, Tone, commands::*, message};

use super::{Playing, passing::Passing};
use crate::{Desktop, device::Device, players::Memory, seat::Seat};

#[derive(Clone)]
pub(crate) struct Players {
    pub device: Arc<Device>,
    pub seat: Seat,
    pub desktop: Arc<dyn Desktop>,
    pub passing: Passing,
}

impl Players {
    fn remember(&self, change: impl FnOnce(&mut Memory)) -> Result<(), Error> {
        self.seat.change(|state| state.occupant().map(|occupant| occupant.memory.edit(change)))
    }

    /// The theme and sound are the computer's, and the zoom is the player's.
    pub async fn set_preferences(
        &self,
        SetPreferences { preferences }: SetPreferences,
    ) -> Result<(), Error> {
        let distance = |zoom: &u16| zoom.abs_diff(preferences.zoom_percent);
        let zoom = Preferences::ZOOMS.into_iter().min_by_key(distance).unwrap_or(100);
        let mut shared = Preferences { zoom_percent: zoom, ..preferences };
        if self.remember(|memory| memory.zoom_percent = Some(zoom)).is_ok() {
            shared.zoom_percent = self.device.players.preferences().zoom_percent;
        }
        self.device.players.set_preferences(shared);
        self.desktop.apply(Preferences { zoom_percent: zoom, ..preferences });
        Ok(())
    }

    pub async fn switch_player(&self, SwitchPlayer { name }: SwitchPlayer) -> Result<(), Error> {
        // A photo that was just brought for somebody who has yet to be added is theirs.
        let chosen = self
            .seat
            .state()
            .photo_area
            .chosen
            .clone()
            .filter(|photo| !photo.is_private() && !self.device.players.has(&name));
        self.switch_to(&name)?;
        if chosen.is_some() {
            self.seat.state().photo_area.chosen = chosen;
        }
        self.passing.begin_waiting()
    }

    pub async fn add_player(&self, AddPlayer { name }: AddPlayer) -> Result<(), Error> {
        if self.device.players.has(&name) {
            return Err(Error::PlayerExists);
        }
        self.switch_player(SwitchPlayer { name }).await
    }

    pub async fn rename_player(
        &self,
        RenamePlayer { from, to }: RenamePlayer,
    ) -> Result<(), Error> {
        self.device.players.rename(&from, &to)?;
        let renamed = self.device.players.all().into_iter().find(|player| player.name.same_as(&to));
        if let Some(account) = renamed.and_then(|player| player.account) {
            self.seat.tell(Tone::Hint, message!(notice_results_keep_account, name = &account.name));
        }
        self.reseat();
        self.device.catch_up().await;
        Ok(())
    }

    /// Their saved games and photos go. Their results stay in the rankings.
    pub async fn remove_player(&self, RemovePlayer { name }: RemovePlayer) -> Result<(), Error> {
        let removed = self.device.players.remove(&name)?;
        self.reseat();
        self.seat.change(|state| state.unsaved.retain(|occupant| occupant.id() != removed));
        self.device.clear_away().await;
        self.device.catch_up().await;
        Ok(())
    }

    pub async fn set_language(&self, SetLanguage { language }: SetLanguage) -> Result<(), Error> {
        // A choice also ends what the environment has overridden.
        self.seat.state().language_for_now = None;
        if self.remember(|memory| memory.choose_language(language)).is_err() {
            self.device.players.set_language(language);
        }
        Ok(())
    }

    pub async fn set_avatar(&self, SetAvatar { name, avatar }: SetAvatar) -> Result<(), Error> {
        self.device.players.set_avatar(&name, avatar)
    }

    pub async fn next_player(&self, NextPlayer { name }: NextPlayer) -> Result<(), Error> {
        let (session, _picture) = self.passing.again()?;
        self.switch_to(&name)?;
        self.passing.begin(session)
    }

    /// One player's own photo is not handed to the next.
    pub async fn start_as(&self, StartAs { name, spec }: StartAs) -> Result<(), Error> {
        let photo = {
            let state = self.seat.state();
            let is_theirs = state
                .occupant
                .as_ref()
                .is_none_or(|occupant| occupant.shelf.player().name.same_as(&name));
            let photo = state.photo().filter(|photo| is_theirs || !photo.is_private());
            let mut materials = state.materials(&self.device);
            materials.photo = materials
                .photo
                .and_then(|described| photo.as_ref().map(|_| described).ok_or(Error::NoPicture));
            // Nobody is added or switched to for a start that lacks its photo.
            if photo.is_none() {
                games::AnyGame::deal(&spec, &materials, &mut rand::SeedableRng::from_os_rng())?;
            }
            photo
        };
        self.switch_to(&name)?;
        self.seat.state().photo_area.chosen = photo;
        Playing { seat: self.seat.clone() }.start(Start { spec }).await
    }

    fn switch_to(&self, name: &Name) -> Result<(), Error> {
        let (is_new, language) =
            (!self.device.players.has(name), self.seat.state().kept_language());
        self.device.players.switch_to(name)?;
        self.reseat();
        if is_new && self.seat.state().kept_language() != language {
            self.remember(|memory| memory.choose_language(language))?;
        }
        Ok(())
    }

    /// Brings the seat and the window in line with the list of players.
    pub(super) fn reseat(&self) {
        let player = self.device.players.current();
        let before = self.seat.state().preferences();
        let screen = self.seat.change(|state| {
            state.sit(player);
            state.attention.screen.filter(|_| state.occupant.is_some())
        });
        let now = self.seat.state().preferences();
        if now.zoom_percent != before.zoom_percent {
            self.desktop.apply(now);
        }
        if let Some(game) = screen {
            self.device.players.set_last_game(game);
        }
    }
}
