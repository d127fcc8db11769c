use std::collections::BTreeMap;

use api::{
    Name,
    questions::{Mark, Response, Selection},
    room::{
        Act, Asked, Direction, GuestId, GuestStage, HostStage, Plan, Questions, Round, Scoring,
        Source,
    },
};
use custom_puzzle_games::{
    Mask, Rng,
    activities::{AnyActivity, Preparation, Request, Roster, Step},
};
use proptest::prelude::*;
use rand::SeedableRng;

use crate::{asking, lesson::questions};

const QUESTIONS: usize = 4;
const GUESTS: u32 = 4;

struct Everybody(Vec<Name>);

impl Roster for Everybody {
    fn guests(&self) -> Vec<GuestId> {
        (0..GUESTS).map(GuestId).collect()
    }
    fn name(&self, guest: GuestId) -> Option<&Name> {
        self.0.get(guest.0 as usize)
    }
    fn shown_name(&self, guest: GuestId) -> Option<&Name> {
        self.name(guest)
    }
    fn shown_for(&self, name: &Name) -> Option<Name> {
        Some(name.clone())
    }
    fn answering(&self, _: GuestId) -> api::room::Answering {
        Default::default()
    }
    fn identity(&self, _: GuestId) -> api::classes::Identity {
        Default::default()
    }
    fn is_calm(&self) -> bool {
        false
    }
    fn points(&self, _: GuestId) -> u32 {
        0
    }
    fn is_present(&self, _: GuestId) -> bool {
        true
    }
    fn is_awaited(&self, _: GuestId) -> bool {
        true
    }
}

fn begin(seed: u64, seconds: Option<u16>) -> AnyActivity {
    let wanted = Questions {
        source: Source::BuiltIn,
        selection: Selection { seconds, ..Selection::default() },
    };
    let preparation = Preparation {
        materials: &asking(&questions(QUESTIONS)),
        file: None,
        shelved: None,
        round: Round(0),
        now: 0,
    };
    let plan = Plan::Quiz(wanted, Scoring { teams: 2, ..Scoring::default() });
    let mut quiz = AnyActivity::begin(plan, preparation, Rng::seed_from_u64(seed)).unwrap();
    (0..GUESTS).for_each(|guest| quiz.enrol(GuestId(guest), guest == 0));
    quiz
}

/// The question on a guest's screen, and their points.
fn screen(quiz: &AnyActivity, guest: GuestId, roster: &Everybody) -> (Option<Asked>, u32) {
    match quiz.guest_view(guest, roster, &Mask::new(String::new())) {
        GuestStage::Question { asked, points, .. } => (Some(*asked), points),
        GuestStage::Podium { points, .. } => (None, points),
        other => unreachable!("{other:?}"),
    }
}

/// Returns whether it was taken.
fn answer(quiz: &mut AnyActivity, guest: GuestId, step: usize, place: usize) -> bool {
    let act = Act::Answer { round: Round(0), step, response: Response::Choice(place) };
    let steps = quiz.request(guest, Request::Act(act), &Mask::new(String::new()));
    steps.unwrap_or_default().iter().any(|step| quiz.apply(step).is_ok())
}

proptest! {
    /// Whatever comes, in whatever order and however often.
    #[test]
    fn points_are_the_first_right_answers_to_revealed_questions_that_are_not_void(
        seed: u64,
        seconds in prop::option::of(1..5_u16),
        actions in prop::collection::vec((0..12_u8, 0..GUESTS, 0..QUESTIONS + 1, 0..7_usize), 0..300),
    ) {
        let roster = Everybody((0..GUESTS).map(|guest| Name::new(&guest.to_string()).unwrap()).collect());
        let mut quiz = begin(seed, seconds);
        let (mut given, mut counts) = (BTreeMap::new(), BTreeMap::new());
        for (kind, guest, step, place) in actions {
            let (guest, before) = (GuestId(guest), screen(&quiz, GuestId(guest), &roster).0);
            let mut direct = |direction| quiz.apply(&Step::Directed(direction)).is_ok();
            match kind {
                0 => _ = direct(Direction::Reveal(step)),
                1 => _ = direct(Direction::Next(step)),
                2 if direct(Direction::Void(step, place < 3)) => {
                    counts.remove(&step);
                    // One that was cut short is open again, and counts only once it is revealed.
                    let is_open = before.is_some_and(|before| before.step == step) && screen(&quiz, guest, &roster).0.is_some_and(|now| now.reveal.is_none());
                    counts.extend((!is_open).then_some((step, place >= 3)));
                }
                3 => _ = direct(Direction::Pause(place == 0)),
                4 => _ = quiz.pass(place as u32 * 300),
                _ => if kind > 4 && answer(&mut quiz, guest, step, place) {
                    let before = before.unwrap();
                    prop_assert!(before.reveal.is_none() && !before.is_paused);
                    prop_assert_eq!(given.insert((guest, step), before.shown.answers[place].text.clone()), None);
                },
            }
            let (asked, points) = screen(&quiz, guest, &roster);
            if let Some(Asked { reveal: Some(reveal), shown, step, is_void: false, .. }) = asked {
                counts.entry(step).or_insert(true);
                prop_assert!(reveal.key.unwrap().has(shown.place_of("right").unwrap()));
                                let HostStage::Question { asked, .. } = quiz.host_view(&roster) else { unreachable!() };
                prop_assert_eq!(asked.spread.iter().sum::<usize>(), given.keys().filter(|key| key.1 == step).count());
            }
            let earned = |step: &usize| given.get(&(guest, *step)).is_some_and(|text| text == "right") && counts.get(step) == Some(&true);
            prop_assert_eq!(points as usize, (0..QUESTIONS).filter(earned).count());
            let report = quiz.report(&roster).unwrap();
            let pupil = &report.pupils[guest.0 as usize];
            for (index, question) in report.questions.iter().enumerate() {
                let step = question.number - 1;
                prop_assert_eq!(pupil.marks[index] == Mark::Right, earned(&step));
                prop_assert_eq!(pupil.responses[index].as_ref(), given.get(&(guest, step)));
            }
        }
        let reopened: AnyActivity = serde_json::from_str(&serde_json::to_string(&quiz).unwrap()).unwrap();
        prop_assert!(reopened.is_sound());
        prop_assert_eq!(reopened.host_view(&roster), quiz.host_view(&roster));
    }
}
