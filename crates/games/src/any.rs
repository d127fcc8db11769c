//! Any of the games, made from the list in `api`.

use api::{Error, GameKind, MenuEntry, Move, Position, Printout, Ranking, Refusal, Spec};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Brought, Context, Deal, Game, Mask, Materials, Rng, Rules, Viewer};

macro_rules! declare {
    ($($kind:ident: $module:ident, $slug:literal $(, $also:ident: $other:ident)*;)*) => {
        declare!(rules $($kind $module $kind, $($also $other $kind,)*)*);

        impl AnyGame {
            /// Those that can be played in now.
            pub fn rankings(materials: &dyn Materials) -> Vec<Ranking> {
                [$(crate::$module::$kind::rankings(materials),)*].concat()
            }

            /// Those that a ranking has replaced.
            pub fn earlier(ranking: &Ranking, materials: &dyn Materials) -> Vec<Ranking> {
                [$(crate::$module::$kind::earlier(ranking, materials),)*].concat()
            }

            pub fn menu(game: GameKind, materials: &dyn Materials) -> Vec<MenuEntry> {
                match game { $(GameKind::$kind => crate::$module::$kind::menu(materials),)* }
            }

            pub fn read(game: GameKind, file: &[u8]) -> Result<Brought<Spec>, Error> {
                match game { $(GameKind::$kind => crate::$module::$kind::read(file).map(widen),)* }
            }

            /// `None` unless it is a puzzle that can be played.
            pub fn receive(
                game: GameKind,
                sent: &Value,
                materials: &dyn Materials,
            ) -> Option<Deal<Self>> {
                let deal = match game {
                    $(GameKind::$kind => {
                        crate::$module::$kind::receive(sent, materials)?.map(Self::from)
                    })*
                };
                (deal.game.rules().is_sound() && !deal.game.rules().is_over()).then_some(deal)
            }
        }
    };
    (rules $($kind:ident $module:ident $screen:ident,)*) => {
        /// The state of one game, as it is saved.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        pub enum AnyGame { $($kind(Box<crate::$module::$kind>),)* }

        $(impl From<crate::$module::$kind> for AnyGame {
            fn from(game: crate::$module::$kind) -> Self {
                Self::$kind(Box::new(game))
            }
        })*

        impl AnyGame {
            pub fn deal(
                spec: &Spec,
                materials: &dyn Materials,
                rng: &mut Rng,
            ) -> Result<Deal<Self>, Error> {
                Ok(match spec {
                    $(Spec::$kind(spec) => {
                        crate::$module::$kind::deal(spec, materials, rng)?.map(Self::from)
                    })*
                })
            }

            pub fn suits_the_young(spec: &Spec) -> bool {
                match spec {
                    $(Spec::$kind(spec) => crate::$module::$kind::suits_the_young(spec),)*
                }
            }

            pub fn printout(
                spec: &Spec,
                materials: &dyn Materials,
                rng: &mut Rng,
            ) -> Result<Printout, Error> {
                match spec {
                    $(Spec::$kind(spec) => crate::$module::$kind::printout(spec, materials, rng),)*
                }
            }

            pub fn kind(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$screen,)* }
            }

            pub fn rules(&self) -> &dyn Rules {
                match self { $(Self::$kind(game) => &**game,)* }
            }

            pub fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$kind(game) => &mut **game,)* }
            }

            pub(crate) fn play(&mut self, action: Move, context: &mut Context) -> Result<(), Refusal> {
                match (self, action) {
                    $((Self::$kind(game), Move::$kind(action)) => game.play(action, context),)*
                    _ => Err(Refusal::OtherGame),
                }
            }

            pub(crate) fn view(&self, viewer: Viewer, elapsed_ms: u64) -> Position {
                match self { $(Self::$kind(game) => game.view(viewer, elapsed_ms).into(),)* }
            }

            /// A guest's move in the game's own numbers.
            pub fn unmask(&self, action: Move, mask: &Mask) -> Result<Move, Refusal> {
                match (self, action) {
                    $((Self::$kind(game), Move::$kind(action)) => {
                        game.unmask(action, mask).map(Move::from).ok_or(Refusal::NoSuchPart)
                    })*
                    (_, action) => Ok(action),
                }
            }

            /// Whether a move leaves the puzzle as it was dealt.
            pub(crate) fn is_a_look(action: &Move) -> bool {
                match action {
                    Move::Pause | Move::Resume => true,
                    $(Move::$kind(action) => crate::$module::$kind::is_a_look(action),)*
                }
            }
        }
    };
}

api::with_games!(declare);

fn widen(Brought { puzzles, remark }: Brought<impl Into<Spec>>) -> Brought<Spec> {
    Brought { puzzles: puzzles.into_iter().map(Into::into).collect(), remark }
}
