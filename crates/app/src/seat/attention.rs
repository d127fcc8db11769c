//! What the player is looking at, and what that does to the game.

use api::{
    Error, GameKind, Tone, Worded,
    commands::{Attend, Choose},
};
use games::Event;

use super::{Role, Seat, State};
use crate::run::KeptRun;

#[derive(Default)]
pub(super) struct Attention {
    pub screen: Option<GameKind>,
    /// A game whose screen is to be opened.
    pub summons: Option<GameKind>,
    /// A dialog of the frame lies over the game.
    covered: bool,
    minimised: bool,
    /// The start screen is open.
    pub choosing: bool,
}

impl Attention {
    /// Nothing but the table of that game, if any.
    pub fn only_on(screen: Option<GameKind>) -> Self {
        Self { screen, ..Self::default() }
    }

    pub fn is_on(&self, game: GameKind) -> bool {
        self.screen == Some(game) && !self.covered && !self.minimised && !self.choosing
    }

    pub fn summon(&mut self, game: GameKind) {
        self.summons = Some(game).filter(|_| self.screen != Some(game));
    }
}

impl State {
    /// The run of the game on screen, which may be behind its start screen.
    pub(super) fn table(&self) -> Option<&KeptRun> {
        self.occupant.as_ref()?.shelf.table(self.attention.screen?)
    }

    fn apply_to_table(&mut self, event: Event) {
        if let (Some(id), Some(occupant)) = (self.table().map(KeptRun::id), &mut self.occupant) {
            occupant.shelf.apply(id, event);
        }
    }

    /// The player turns away from the game on screen.
    pub(super) fn leave(&mut self) {
        self.apply_to_table(Event::Leave);
    }

    fn clear_table(&mut self) {
        if let (Some(game), Some(occupant)) = (self.attention.screen, &mut self.occupant) {
            occupant.shelf.clear_table(game);
        }
    }

    fn open_start_screen(&mut self) {
        self.attention.choosing = true;
        if self.table().is_some_and(|kept| kept.run().is_ended()) {
            self.clear_table();
        }
        self.apply_to_table(Event::Wait);
    }
}

impl Seat {
    pub async fn attend(&self, Attend { screen, covered }: Attend) -> Result<(), Error> {
        self.change_slowly(move |seat, state| {
            let moved = state.attention.screen != screen;
            if moved {
                seat.put_sheets_away();
            }
            if moved || covered {
                state.leave();
            }
            let summoned = state.attention.summons.take_if(|game| Some(*game) == screen).is_some();
            if moved && !summoned {
                state.attention.choosing = false;
                state.drafts.photo.problem = None;
            }
            state.attention.screen = screen;
            state.attention.covered = covered;
            seat.check_table(state);
            if let (Some(game), Role::Window, Some(_)) = (screen, seat.0.role, &state.occupant) {
                seat.device().players.set_last_game(game);
            }
            Ok(())
        })
        .await
    }

    pub async fn choose(&self, Choose { choosing }: Choose) -> Result<(), Error> {
        self.change(|state| {
            state.drafts.photo.problem = None;
            state.attention.choosing = false;
            if choosing {
                self.put_sheets_away();
                state.open_start_screen();
            }
        });
        Ok(())
    }

    /// A run whose picture has gone waits on the shelf for it to come back.
    pub(super) fn check_table(&self, state: &mut State) {
        let picture = state.table().and_then(KeptRun::picture);
        if picture.is_some_and(|picture| !self.device().pictures.has(picture)) {
            state.clear_table();
            state.notices.tell(Tone::Warning, Error::PictureMissing.message());
        }
    }

    /// Opens a game's start screen, from whichever screen is open.
    pub(crate) fn open_start_screen(&self, game: GameKind) {
        self.change(|state| {
            state.attention.summon(game);
            state.open_start_screen();
        });
    }

    pub(crate) fn set_minimised(&self, minimised: bool) {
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
}
