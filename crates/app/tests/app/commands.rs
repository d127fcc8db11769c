//! A method for each command, which sends it as the window does.

use api::{
    commands::{Catalogue, *},
    packs::Cover,
    questions::{Library, Page, SetEntry},
    *,
};
use custom_puzzle_app::App;

macro_rules! methods {
    ($($(#[$about:meta])* $group:ident {
        $($(#[$doc:meta])* $name:ident: $request:ident $fields:tt -> $reply:ty;)*
    })*) => {
        /// Each command's group and name.
        pub const ALL: &[(&str, &str)] = &[$($((stringify!($group), stringify!($name)),)*)*];

        #[allow(dead_code, reason = "the window's tests send the rest")]
        pub trait Commands {
            fn app(&self) -> &App;

            $($(async fn $name(&self, command: $request) -> Result<$reply, Error> {
                send(self.app(), command).await
            })*)*

            async fn begin(&self, spec: impl Into<Spec>) -> Result<(), Error> {
                self.start(Start { spec: spec.into() }).await
            }

            fn window(&self) -> WindowView {
                self.app().view().window().unwrap().clone()
            }
        }
    };
}
with_commands!(methods);

impl Commands for App {
    fn app(&self) -> &App {
        self
    }
}

async fn send<C: Command>(app: &App, command: C) -> Result<C::Reply, Error> {
    let answer = Box::pin(app.dispatch(C::NAME, serde_json::json!(command))).await;
    Ok(serde_json::from_value(answer.result?).unwrap())
}
