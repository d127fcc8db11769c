//! Whatever happens in a class's quiz, the podium, the phones, the report, the class's page and both
//! CSV files tell what a plain model of it does.

use std::{collections::BTreeMap, fs};

use api::{
    classes::{Attendance, Class, Identity},
    commands::*,
    questions::Response,
    room::{Act, Direction, GuestId, GuestStage, HostStage, Plan, Questions, Scoring, Source},
};
use rand::{Rng, SeedableRng, seq::IteratorRandom};

use super::{Party, Phone, quiz::GET_READY};
use crate::{Commands, name};

const PUPILS: [&str; 5] = ["Alder", "Birch", "Cedar", "Damson", "Elm"];
const STEPS: usize = 4;
const SPELLINGS: [&str; 3] = ["colour", "color", "collar"];

struct Guest {
    phone: Phone,
    name: String,
    /// An index of the class's list.
    pupil: Option<usize>,
    /// The first question that they were there for from its start.
    since: usize,
    given: BTreeMap<usize, usize>,
}

struct Model {
    party: Party,
    class: Class,
    guests: BTreeMap<GuestId, Guest>,
    step: usize,
    /// For each question that has been revealed, which spellings are right. None is if it is void.
    keys: Vec<(Vec<usize>, bool)>,
    is_over: bool,
    names: usize,
}

impl Model {
    async fn new() -> Self {
        let (party, class) = Party::with_class(&PUPILS).await;
        let text: String = (0..STEPS).map(|step| format!("Word {step}? {{=colour}}\n\n")).collect();
        party.app.paste_questions(PasteQuestions { text }).await.unwrap();
        let set = party
            .app
            .keep_import(KeepImport { title: "Words".into(), replacing: None })
            .await
            .unwrap();
        let questions = Questions { source: Source::Set(set), selection: Default::default() };
        party.start(Plan::Quiz(questions, Scoring::default())).await;
        party.wait(GET_READY + 1);
        Self {
            party,
            class,
            guests: BTreeMap::new(),
            step: 0,
            keys: Vec::new(),
            is_over: false,
            names: 0,
        }
    }

    /// So many right, of so many asked.
    fn score(&self, guest: &Guest) -> (u32, usize) {
        let counts = |(step, key): &(usize, &(Vec<usize>, bool))| {
            !key.1 && (*step >= guest.since || guest.given.contains_key(step))
        };
        let asked: Vec<_> = self.keys.iter().enumerate().filter(counts).collect();
        let right = asked
            .iter()
            .filter(|(step, key)| guest.given.get(step).is_some_and(|given| key.0.contains(given)));
        (right.count() as u32, asked.len())
    }

    async fn act(&mut self, rng: &mut games::Rng) {
        let (someone, is_open) =
            (self.guests.keys().copied().choose(rng), self.keys.len() == self.step);
        let (revealed, spelling) =
            ((0..self.keys.len()).choose(rng), rng.random_range(0..SPELLINGS.len()));
        self.names += 1;
        let nickname = format!("Nick {}", self.names);
        match (rng.random_range(0..20), someone, revealed) {
            (0..3, ..) if !self.is_over => {
                let is_free = |&index: &usize| {
                    self.guests
                        .values()
                        .all(|guest| guest.pupil != Some(index) && guest.name != PUPILS[index])
                };
                let pupil =
                    (0..PUPILS.len()).filter(is_free).choose(rng).filter(|_| rng.random_bool(0.7));
                let name = pupil.map_or(nickname, |index| PUPILS[index].to_owned());
                let phone = self.party.join(&name).await;
                let guest =
                    Guest { phone, pupil, since: self.step + 1, given: BTreeMap::new(), name };
                self.guests.insert(self.party.id_of(&guest.name).await, guest);
            }
            (3..11, Some(id), _) if is_open && !self.is_over => {
                let (guest, round) =
                    (self.guests.get_mut(&id).unwrap(), self.party.asked().await.round);
                let act = Act::Answer {
                    round,
                    step: self.step,
                    response: Response::Typed(SPELLINGS[spelling].into()),
                };
                guest.phone.send(TakePart { act }).await.unwrap();
                guest.given.entry(self.step).or_insert(spelling);
            }
            (11 | 12, ..) if is_open && !self.is_over => {
                self.party.direct(Direction::Reveal(self.step)).await
            }
            (11..14, ..) if !is_open && !self.is_over => {
                self.party.direct(Direction::Next(self.step)).await;
                self.party.wait(GET_READY + 1);
                self.step += 1;
                self.is_over = self.step == STEPS;
            }
            (14, _, Some(step)) if !self.is_over => {
                self.keys[step].1 ^= true;
                self.party.direct(Direction::Void(step, self.keys[step].1)).await;
            }
            (15, _, Some(step)) if !self.is_over => {
                self.party.direct(Direction::Accept(step, SPELLINGS[spelling].into())).await;
                self.keys[step].0.push(spelling);
            }
            (16, Some(id), _) => {
                self.party.direct(Direction::Rename(id, name(&nickname))).await;
                self.guests.get_mut(&id).unwrap().name = nickname;
            }
            // Whoever was taken for that pupil is a visitor from now on.
            (17, Some(id), _) => {
                let index = rng.random_range(0..PUPILS.len());
                self.party
                    .direct(Direction::Identify(id, Identity::Pupil(self.class.pupils[index].id)))
                    .await;
                for (&other, guest) in self
                    .guests
                    .iter_mut()
                    .filter(|(other, guest)| **other != id && guest.pupil == Some(index))
                {
                    self.party.direct(Direction::Identify(other, Identity::Visitor)).await;
                    guest.pupil = None;
                }
                self.guests.get_mut(&id).unwrap().pupil = Some(index);
            }
            (18, Some(id), _) if rng.random_bool(0.5) => {
                self.party.direct(Direction::Remove(id)).await;
                self.guests.remove(&id);
            }
            (19, ..) if rng.random_bool(0.5) => {
                self.party = self.party.after_a_kill().await;
                for guest in self.guests.values_mut() {
                    guest.phone = self.party.come_back(&guest.phone).await;
                }
                if !self.is_over {
                    self.party.direct(Direction::Pause(false)).await;
                    self.party.wait(GET_READY + 1);
                }
            }
            _ => {}
        }
        if !self.is_over
            && self.keys.len() == self.step
            && self.party.asked().await.reveal.is_some()
        {
            self.keys.push((vec![0], false));
        }
    }

    async fn check_phones(&self) {
        for guest in self.guests.values() {
            let right = self.score(guest).0;
            let ahead = self.guests.values().filter(|other| self.score(other).0 > right).count();
            match guest.phone.stage().await {
                GuestStage::Question { points, progress, .. } => {
                    assert_eq!(points, right);
                    assert!(progress.place.is_none_or(|place| place == ahead + 1));
                }
                GuestStage::Podium { place, points, missed, .. } => {
                    assert_eq!(
                        (place, points, missed.len()),
                        (Some(ahead + 1), right, self.score(guest).1 - right as usize)
                    );
                }
                other => panic!("{other:?}"),
            }
        }
    }

    /// Returns whether there was a report to check.
    async fn check_the_end(&self) -> bool {
        let (app, id) = (&self.party.app, self.class.id);
        let HostStage::Podium(podium) = self.party.view().await.stage else { panic!("no podium") };
        for winner in podium.guests {
            let guest =
                self.guests.values().find(|guest| guest.name == winner.who.as_str()).unwrap();
            assert_eq!(winner.points, self.score(guest).0);
        }
        let term = self.party.term(id).await;
        if self.guests.values().all(|guest| self.score(guest).1 == 0) {
            assert_eq!(term.reports, 0);
            return false;
        }
        let csv = app.room_report_csv(RoomReportCsv { id: podium.report }).await.unwrap().1;
        assert_eq!(csv.lines().count(), self.guests.len() + 1);
        for guest in self.guests.values() {
            let ((right, asked), name) =
                (self.score(guest), guest.pupil.map_or(&*guest.name, |index| PUPILS[index]));
            assert!(csv.contains(&format!("\n{name},{right},{asked},")), "{name}: {csv}");
        }
        app.export(Export { document: Document::Term(id) }).await.unwrap();
        let csv = fs::read_to_string(self.party.computer.folder.path().join("Seven.csv")).unwrap();
        for (index, row) in term.rows.iter().enumerate() {
            let expected = self
                .guests
                .values()
                .find(|guest| guest.pupil == Some(index))
                .map(|guest| self.score(guest));
            let shown = if let Attendance::Took(score) = row.attendance[0] {
                Some((score.credit / 100, score.out_of))
            } else {
                None
            };
            assert_eq!(shown, expected);
            let cell = match expected {
                None => "absent".to_owned(),
                Some((_, 0)) => String::new(),
                Some((right, asked)) => {
                    (f64::from(right) * 100.0 / asked as f64).round().to_string()
                }
            };
            assert!(csv.lines().nth(index + 1).unwrap().ends_with(&format!(",{cell}")), "{csv}");
        }
        true
    }
}

#[tokio::test]
async fn every_account_of_a_quiz_agrees() {
    let mut reports = 0;
    for seed in 0..12 {
        let (mut model, mut rng, mut after_the_end) =
            (Model::new().await, games::Rng::seed_from_u64(seed), 0);
        while after_the_end < 15 {
            model.act(&mut rng).await;
            model.check_phones().await;
            if model.is_over {
                reports += usize::from(model.check_the_end().await);
                after_the_end += 1;
            }
        }
    }
    assert!(reports > 100, "{reports}");
}
