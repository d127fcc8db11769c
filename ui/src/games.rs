use api::GameKind;
use leptos::prelude::AnyView;

// A function for each part, so that a page can have the words of a game without its screen.
macro_rules! games {
    ($($kind:ident: $module:ident, $slug:literal $(, $also:ident: $other:ident)*;)*) => {
        pub fn tagline(kind: GameKind) -> String {
            match kind { $(GameKind::$kind => (crate::$module::GAME.tagline)(),)* }
        }

        pub fn help(kind: GameKind) -> AnyView {
            match kind { $(GameKind::$kind => (crate::$module::GAME.help)(),)* }
        }

        pub fn screen(kind: GameKind) -> AnyView {
            match kind { $(GameKind::$kind => (crate::$module::GAME.screen)(),)* }
        }
    };
}
api::with_games!(games);
