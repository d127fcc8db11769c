//! Leitner's boxes, by which missed questions come back.

use std::collections::HashMap;

use api::questions::{Mark, QuestionId};
use serde::{Deserialize, Serialize};

/// The days that a question rests in each box. After the last it is learnt.
const RESTS: [u32; 5] = [0, 1, 3, 7, 14];
const MOST_CARDS: usize = 5000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Boxes(HashMap<QuestionId, Card>);

/// Its box, and the day on which it went there.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Card(usize, u32);

impl Boxes {
    pub fn is_due(&self, question: QuestionId, day: u32) -> bool {
        self.0.get(&question).is_some_and(|&Card(number, since)| {
            day >= since.saturating_add(RESTS[number.min(RESTS.len() - 1)])
        })
    }

    /// A miss goes to the first box, and a right answer that was due to the next. Noting one twice
    /// changes nothing more.
    pub fn note(&mut self, question: QuestionId, mark: Mark, day: u32) {
        match self.0.get(&question).copied() {
            Some(Card(_, since)) if day < since => {}
            _ if mark.is_missed() => _ = self.0.insert(question, Card(0, day)),
            Some(Card(number, _)) if mark == Mark::Right && self.is_due(question, day) => {
                if number < RESTS.len() - 1 {
                    self.0.insert(question, Card(number + 1, day));
                } else {
                    self.0.remove(&question);
                }
            }
            _ => {}
        }
        if self.0.len() > MOST_CARDS
            && let Some((&oldest, _)) = self.0.iter().min_by_key(|(id, card)| (card.1, id.0))
        {
            self.0.remove(&oldest);
        }
    }
}

#[test]
fn a_missed_question_comes_back_at_longer_rests_until_it_is_learnt() {
    let (mut boxes, question) = (Boxes::default(), QuestionId(1));
    boxes.note(question, Mark::Wrong, 0);
    let mut asked = Vec::new();
    for day in 0..60 {
        if boxes.is_due(question, day) {
            asked.push(day);
            boxes.note(question, if day == 1 { Mark::Wrong } else { Mark::Right }, day);
        }
    }
    assert_eq!(asked, [0, 1, 2, 3, 6, 13, 27]);
}
