//! Each kind of question, as it is asked and marked.

use api::questions::{Draft, Input, KindName, Mark, Question, Response, Shown};
use custom_puzzle_games::{
    Rng, Viewer,
    asking::{ALONE, Asking},
};
use proptest::prelude::*;
use rand::SeedableRng;

fn question(kind: KindName, answers: &[&str], change: impl FnOnce(&mut Draft)) -> Question {
    let texts = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    let mut draft = Draft {
        kind,
        question: "?".into(),
        answers: texts(answers),
        right: Some(1),
        ticked: vec![0, 2],
        prompts: texts(&["p", "q", "r"]),
        ..Draft::default()
    };
    change(&mut draft);
    draft.finished().unwrap()
}

/// Of a pupil who goes by the texts, wherever they stand.
fn response(shown: &Shown, texts: &[&str]) -> Response {
    let places: Vec<_> = texts.iter().map(|text| shown.place_of(text).unwrap()).collect();
    match shown.input {
        Input::One => Response::Choice(places[0]),
        Input::Several => Response::Several(places),
        _ => Response::Arranged(places),
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn no_mark_depends_on_the_order_shown(seed: u64, part_credit: bool) {
        let part = |percent| if part_credit { Mark::Part(percent) } else { Mark::Wrong };
        for (kind, given, mark) in [
            (KindName::Choice, "b", Mark::Right), (KindName::Choice, "a", Mark::Wrong),
            (KindName::Multi, "c a", Mark::Right), (KindName::Multi, "c", part(50)), (KindName::Multi, "a b c d", Mark::Wrong),
            (KindName::Order, "a b c d", Mark::Right), (KindName::Order, "b a c d", part(50)),
            (KindName::Match, "a b c d", Mark::Right), (KindName::Match, "a b d c", part(66)),
            (KindName::Poll, "d", Mark::Ungraded),
        ] {
            let question = question(kind, &["a", "b", "c", "d"], |draft| draft.part_credit = part_credit);
            let mut asking = Asking::new(question, &mut Rng::seed_from_u64(seed));
            let shown = asking.shown(Viewer::Owner);
            prop_assert_ne!(asking.key(), Some(Response::Arranged(vec![0, 1, 2, 3])));
            prop_assert_eq!(asking.respond(ALONE, &response(&shown, &given.split(' ').collect::<Vec<_>>())), Ok(mark));
        }
    }
}

#[test]
fn words_and_numbers_are_marked_as_a_teacher_would() {
    let is_right = |question: &Question, typed: &str| {
        question.kind.grade(&Response::Typed(typed.into())) == Mark::Right
    };
    let typed = [" CAFÉ ", "cafe\u{301}", "cafe", "caf"];
    for ignores_accents in [false, true] {
        let word = question(KindName::Text, &["bar", "café"], |draft| {
            draft.ignores_accents = ignores_accents
        });
        assert_eq!(typed.map(|typed| is_right(&word, typed)), [true, true, ignores_accents, false]);
    }
    let number = question(KindName::Number, &["0,2"], |draft| draft.tolerance = "1/10".into());
    assert_eq!(
        ["0.3", "0.1", "0.31", "NaN"].map(|typed| is_right(&number, typed)),
        [true, true, false, false]
    );
}
