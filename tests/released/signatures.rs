//! Every public item of 1.0's crates, pinned at compile time. Nothing here runs.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

/// Pins constants to their types, and functions to their pointer types.
macro_rules! typed {
    ($($item:path: $type:ty;)*) => {
        $(const _: $type = $item;)*
    };
}

/// Pins functions to their pointer types, and calls them in a constant context.
macro_rules! const_fns {
    ($($($part:ident)::+ ($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {$(
        const _: fn($($type),*) -> $reply = $($part)::+;
        const _: fn($($type),*) -> $reply = {
            const fn call($($argument: $type),*) -> $reply {
                $($part)::+($($argument),*)
            }
            call
        };
    )*};
}

/// Pins what async functions take and give, through a function that is never called.
macro_rules! async_fns {
    ($($($part:ident)::+ ($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {$(
        const _: () = {
            fn call($($argument: $type),*) -> impl Future<Output = $reply> {
                $($part)::+($($argument),*)
            }
            let _ = call;
        };
    )*};
}

/// Pins each field of a struct to its type.
macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),* })*) => {
        $($(const _: fn($owner) -> $type = |owner| owner.$field;)*)*
    };
}

/// Pins unit variants as values, and tuple variants as constructors.
macro_rules! variants {
    ($($owner:ty { $($variant:ident $(($($payload:ty),*))?),* })*) => {
        $($(const _: $(fn($($payload),*) ->)? $owner = <$owner>::$variant;)*)*
    };
}

/// Pins the traits before the arrow to each type after it.
macro_rules! traits {
    ($($($bound:path),+ => $($type:ty),+;)*) => {$(
        const _: () = {
            const fn implemented<T>() where $(T: $bound),+ {}
            $(implemented::<$type>();)+
        };
    )*};
}

/// Pins `Serialize` and `Deserialize`.
macro_rules! serialised {
    ($($type:ty),*) => {$(
        const _: fn(&$type) -> serde_json::Result<$type> =
            |value| serde_json::from_value(serde_json::to_value(value)?);
    )*};
}

/// Pins the traits of the plain data that crosses to the UI.
macro_rules! data {
    ($($type:ty),*) => {
        traits! { std::fmt::Debug, Clone, Eq, Send, Sync => $($type),*; }
        serialised! { $($type),* }
    };
}

mod api;
mod api_games;
mod app;
mod games;
mod migrations;
mod picture;
mod quiz;
mod records;
mod sudoku;
