//! Starting, playing and shelving games at one seat. The way of every move is rules, then journal,
//! then view.

use api::{
    Detail, Error, GameKind, MenuEntry, Missing, Refusal, Tone, commands::*, questions::SetEntry,
};
use games::{AnyGame, Brought};

use crate::{
    blocking,
    seat::{Role, Seat},
};

#[derive(Clone)]
pub(crate) struct Playing {
    pub seat: Seat,
}

impl Playing {
    pub async fn refresh(&self, _: Refresh) -> Result<(), Error> {
        Ok(())
    }

    pub async fn dismiss_notice(&self, DismissNotice { id }: DismissNotice) -> Result<(), Error> {
        self.seat.state().notices.dismiss(id);
        Ok(())
    }

    pub async fn show_language(
        &self,
        ShowLanguage { language }: ShowLanguage,
    ) -> Result<(), Error> {
        self.seat.state().language_for_now = Some(language);
        Ok(())
    }

    pub async fn play(&self, Play { run, number, action }: Play) -> Result<(), Error> {
        self.seat
            .change_slowly(move |state| {
                state.run_on_screen().filter(|kept| kept.id() == run).ok_or(Refusal::OtherGame)?;
                let occupant = state.occupant()?;
                occupant.expire_dailies();
                Ok(occupant.shelf.play(run, number, action)?)
            })
            .await
    }

    pub async fn detail(&self, GetDetail { run, kind }: GetDetail) -> Result<Detail, Error> {
        let state = self.seat.state();
        let kept = state
            .occupant
            .iter()
            .flat_map(|occupant| occupant.shelf.open_runs())
            .find(|kept| kept.id() == run);
        Ok(kept.ok_or(Missing::Run)?.session().rules().detail(kind).ok_or(Refusal::WrongStage)?)
    }

    pub async fn attend(&self, Attend { screen, covered }: Attend) -> Result<(), Error> {
        self.seat
            .change_slowly(move |state| {
                let moved = state.attention.screen != screen;
                if moved {
                    state.device.sheets.forget(state.id);
                }
                if moved || covered {
                    state.leave();
                }
                let summoned =
                    state.attention.summons.take_if(|game| Some(*game) == screen).is_some();
                if moved && !summoned {
                    (state.attention.choosing, state.photo_area.problem) = (false, None);
                }
                (state.attention.screen, state.attention.covered) = (screen, covered);
                state.check_picture();
                if let (Some(game), Some(_)) = (screen, state.player_id()) {
                    state.device.players.set_last_game(game);
                }
                Ok(())
            })
            .await
    }

    pub async fn choose(&self, Choose { choosing }: Choose) -> Result<(), Error> {
        self.seat.change(|state| {
            (state.attention.choosing, state.photo_area.problem) = (false, None);
            if choosing {
                state.open_start_screen();
            }
        });
        Ok(())
    }

    pub async fn start(&self, Start { spec }: Start) -> Result<(), Error> {
        let takes_photos = spec.game().takes().is_a_photo();
        self.seat.change_slowly(|state| state.start(spec)).await?;
        if takes_photos {
            self.delete_unused_pictures();
        }
        Ok(())
    }

    pub async fn open_text(&self, OpenText { game, text }: OpenText) -> Result<(), Error> {
        let playing = self.clone();
        blocking(move || playing.open_puzzles(game, text.as_bytes())).await
    }

    /// Starts the only puzzle of a file, or lets the player choose among several. The game in
    /// progress then stays until they do.
    pub fn open_puzzles(&self, game: GameKind, file: &[u8]) -> Result<(), Error> {
        let Brought { puzzles, remark } = AnyGame::read(game, file)?;
        self.seat.change(|state| {
            if let Some(remark) = remark {
                state.notices.tell(Tone::Hint, remark);
            }
            match &puzzles[..] {
                [only] if state.occupant.is_some() => state.start(only.clone()),
                _ => {
                    state.brought = puzzles;
                    Ok(())
                }
            }
        })
    }

    pub async fn start_brought(&self, StartBrought { index }: StartBrought) -> Result<(), Error> {
        self.seat
            .change_slowly(move |state| {
                state.start(state.brought.get(index).cloned().ok_or(Missing::File)?)
            })
            .await
    }

    pub async fn continue_run(&self, ContinueRun { run }: ContinueRun) -> Result<(), Error> {
        self.seat.change_slowly(move |state| state.take_up(run)).await
    }

    pub async fn continue_game(&self, ContinueGame { game }: ContinueGame) -> Result<(), Error> {
        self.seat
            .change_slowly(move |state| state.take_up(state.latest_run(game).ok_or(Missing::Run)?))
            .await
    }

    pub async fn delete_run(&self, DeleteRun { run }: DeleteRun) -> Result<(), Error> {
        self.seat
            .change_slowly(move |state| {
                let device = state.device.clone();
                let occupant = state.occupant()?;
                occupant.shelf.find(run).ok_or(Missing::Run)?;
                occupant.learn();
                occupant.shelf.retire(run);
                occupant.sweep(&device);
                Ok(())
            })
            .await?;
        self.delete_unused_pictures();
        Ok(())
    }

    pub async fn use_picture(&self, UsePicture { picture }: UsePicture) -> Result<(), Error> {
        let device = self.seat.state().device.clone();
        super::photos::PhotoDesk { device, seat: self.seat.clone() }.choose(&picture).await
    }

    pub async fn menu(&self, GetMenu { game }: GetMenu) -> Result<Vec<MenuEntry>, Error> {
        let (seat, device) = (self.seat.clone(), self.seat.state().device.clone());
        let player =
            seat.state().occupant.as_ref().map(|occupant| occupant.id()).unwrap_or_default();
        let reading = device.clone();
        let mut entries = blocking(move || {
            let materials = seat.state().materials(&reading);
            Ok(AnyGame::menu(game, &materials))
        })
        .await?;
        for entry in &mut entries {
            // The menu is worth showing even when the database is not there.
            let best = async { device.ledger.database().await?.best(player, &entry.ranking).await };
            entry.best = best.await.unwrap_or(None);
        }
        Ok(entries)
    }

    pub async fn question_sets(&self, _: QuestionSets) -> Result<Vec<SetEntry>, Error> {
        let device = {
            let state = self.seat.state();
            (state.role == Role::Window).then(|| state.device.clone())
        };
        blocking(move || {
            Ok(device.iter().flat_map(|device| device.sets.all()).map(|set| set.entry).collect())
        })
        .await
    }

    /// In the background, as it may read every run.
    fn delete_unused_pictures(&self) {
        let device = self.seat.state().device.clone();
        tokio::task::spawn_blocking(move || device.delete_unused_pictures());
    }
}
