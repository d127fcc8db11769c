//! A tour of every screen and dialog.

mod household;
mod pictures;
mod quizzes;
mod thinking;

/// Each function gets what `prepare` makes of the language.
macro_rules! in_each_language {
    ($prepare:path => $($screens:ident),*) => {$(
        mod $screens {
            $crate::screens::in_each_language!(
                @ $prepare => $screens: english "en", accented "en-XA", german "de", arabic "ar", japanese "ja"
            );
        }
    )*};
    (@ $prepare:path => $screens:ident: $($name:ident $tag:literal),*) => {
        use super::*;
        $(
            #[test]
            fn $name() {
                $screens($prepare(api::Language::from_tag($tag).unwrap()));
            }
        )*
    };
}
pub(crate) use in_each_language;
