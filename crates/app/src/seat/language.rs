//! Which language a seat's screen is in.

use api::{Error, Language, commands::ShowLanguage};

use super::{Role, Seat, State};

impl Seat {
    pub(crate) fn language(&self) -> Language {
        self.language_at(&self.state())
    }

    pub(super) fn language_at(&self, state: &State) -> Language {
        self.chosen_language(state).unwrap_or(self.device().config.system_language)
    }

    /// `None` while it follows the system's.
    pub(super) fn chosen_language(&self, state: &State) -> Option<Language> {
        let own = || state.occupant.as_ref()?.memory.get().language;
        // A guest must not wait for the lock on the computer's settings.
        let computers =
            || (self.0.role == Role::Window).then(|| self.device().players.language())?;
        state.language_for_now.or_else(own).or_else(computers)
    }

    pub async fn show_language(
        &self,
        ShowLanguage { language }: ShowLanguage,
    ) -> Result<(), Error> {
        self.state().language_for_now = Some(language);
        Ok(())
    }

    /// A choice also ends what the environment has overridden.
    pub(crate) fn set_language(&self, language: Option<Language>) {
        self.state().language_for_now = None;
        let has_player = self.remember(|memory| memory.language = language).is_ok();
        if !has_player || language.is_none() {
            self.device().players.set_language(language);
        }
    }
}
