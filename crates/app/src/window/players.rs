//! Who sits at the window, and what they prefer.

use api::{Error, Name, Preferences, commands::*};

use super::Window;

impl Window {
    /// The theme and sound are the computer's, and the zoom is the player's.
    pub async fn set_preferences(
        &self,
        SetPreferences { preferences }: SetPreferences,
    ) -> Result<(), Error> {
        let distance = |zoom: &u16| zoom.abs_diff(preferences.zoom_percent);
        let zoom = Preferences::ZOOMS.into_iter().min_by_key(distance).unwrap_or(100);
        let mut shared = Preferences { zoom_percent: zoom, ..preferences };
        if self.seat.remember(|memory| memory.zoom_percent = Some(zoom)).is_ok() {
            shared.zoom_percent = self.device.players.preferences().zoom_percent;
        }
        self.device.players.set_preferences(shared);
        self.host.apply(Preferences { zoom_percent: zoom, ..preferences });
        Ok(())
    }

    pub async fn switch_player(&self, SwitchPlayer { name }: SwitchPlayer) -> Result<(), Error> {
        // A photo that was chosen for somebody who has yet to be added is theirs.
        let _still = self.seat.hold_photos();
        let chosen = self.seat.chosen_photo().filter(|_| !self.device.players.has(&name));
        self.switch_to(&name)?;
        if let Some(photo) = chosen {
            self.seat.choose_photo(photo);
        }
        self.seat.begin_sent_puzzle()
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
        self.reseat();
        self.device.catch_up().await;
        Ok(())
    }

    /// Their saved games and photos go. Their results stay in the rankings.
    pub async fn remove_player(&self, RemovePlayer { name }: RemovePlayer) -> Result<(), Error> {
        let removed = self.device.players.remove(&name)?;
        self.reseat();
        self.seat.drop_unsaved(removed);
        self.clear_away().await;
        self.device.catch_up().await;
        Ok(())
    }

    pub async fn set_language(&self, SetLanguage { language }: SetLanguage) -> Result<(), Error> {
        self.seat.set_language(language);
        Ok(())
    }

    pub async fn set_avatar(&self, SetAvatar { name, avatar }: SetAvatar) -> Result<(), Error> {
        self.device.players.set_avatar(&name, avatar)
    }

    pub async fn next_player(&self, NextPlayer { name }: NextPlayer) -> Result<(), Error> {
        let session = self.seat.repeat()?;
        self.switch_to(&name)?;
        self.seat.begin_session(session)
    }

    pub async fn start_puzzle(
        &self,
        StartPuzzle { name, level, options }: StartPuzzle,
    ) -> Result<(), Error> {
        self.bring_photo_to(&name)?;
        self.seat.deal_puzzle(DealPuzzle { level: Some(level), options }).await
    }

    /// Switches player. The photo that the last one played is not handed to the next.
    fn bring_photo_to(&self, name: &Name) -> Result<(), Error> {
        let _still = self.seat.hold_photos();
        let view = self.view();
        let is_theirs =
            view.draft.just_chosen || view.player.is_some_and(|player| player.name.same_as(name));
        let photo = view.draft.photo.filter(|photo| {
            is_theirs || photo.from_album || picture::gallery::find(photo.original()).is_some()
        });
        let photo = photo.ok_or(Error::NoPicture)?;
        self.switch_to(name)?;
        self.seat.choose_photo(photo);
        Ok(())
    }

    pub async fn start_daily_puzzle(
        &self,
        StartDailyPuzzle { name, options }: StartDailyPuzzle,
    ) -> Result<(), Error> {
        self.switch_to(&name)?;
        self.seat.deal_puzzle(DealPuzzle { level: None, options }).await
    }

    fn switch_to(&self, name: &Name) -> Result<(), Error> {
        self.device.players.switch_to(name)?;
        self.reseat();
        Ok(())
    }

    /// Brings the seat and the window in line with the list of players.
    pub(super) fn reseat(&self) {
        let before = self.view().preferences;
        self.seat.sit(self.device.players.current());
        let view = self.view();
        if view.preferences != before {
            self.host.apply(view.preferences);
        }
        if let Some(game) = view.screen.filter(|_| view.player.is_some()) {
            self.device.players.set_last_game(game);
        }
    }
}
