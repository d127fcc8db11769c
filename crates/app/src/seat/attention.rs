//! What the player is looking at.

use api::GameKind;

#[derive(Default)]
pub(crate) struct Attention {
    pub screen: Option<GameKind>,
    /// A game whose screen is to be opened.
    pub summons: Option<GameKind>,
    /// A dialog of the frame lies over the game.
    pub covered: bool,
    pub minimised: bool,
    /// The start screen is open.
    pub choosing: bool,
}

impl Attention {
    pub fn is_on(&self, game: GameKind) -> bool {
        self.screen == Some(game) && !self.covered && !self.minimised && !self.choosing
    }

    pub fn summon(&mut self, game: GameKind) {
        self.summons = Some(game).filter(|_| self.screen != Some(game));
    }
}
