//! A teacher's corrections to one question, which outlast a new reading of its file.

use api::questions::{Draft, Edit};

/// Each change with the question as it was before.
#[derive(Default)]
pub struct Mends(Vec<(Draft, Change)>);

enum Change {
    Typed(Box<Draft>),
    AnswerRemoved(usize),
    PictureRemoved(Option<usize>),
}

impl Mends {
    pub fn add(&mut self, before: &Draft, edit: &Edit, after: &Draft) {
        let change = match (edit, self.0.last_mut()) {
            (Edit::RemoveAnswer(_, answer), _) => Change::AnswerRemoved(*answer),
            (Edit::RemovePicture(_, answer), _) => Change::PictureRemoved(*answer),
            (_, Some((_, Change::Typed(last)))) if **last == *before => {
                return (**last).clone_from(after);
            }
            _ => Change::Typed(Box::new(after.clone())),
        };
        self.0.push((before.clone(), change));
    }

    /// What the teacher did not touch stays as `draft` has it.
    pub fn made_in(&self, mut draft: Draft) -> Draft {
        for (before, change) in &self.0 {
            let places: Vec<_> =
                (0..before.answers.len()).map(|index| place_in(&draft, before, index)).collect();
            let place = |index: usize| places.get(index).copied().flatten();
            match change {
                Change::Typed(after) => retype(&mut draft, before, after, &places),
                Change::AnswerRemoved(index) => {
                    place(*index).into_iter().for_each(|place| draft.remove_answer(place))
                }
                Change::PictureRemoved(None) => draft.picture = None,
                Change::PictureRemoved(Some(index)) => {
                    place(*index).into_iter().for_each(|place| draft.set_picture(Some(place), None))
                }
            }
        }
        draft
    }
}

/// Answers move when columns change, so one is known by its text, and by how many twins precede it.
fn place_in(draft: &Draft, before: &Draft, index: usize) -> Option<usize> {
    let text = &before.answers[index];
    let twins = before.answers[..index].iter().filter(|other| *other == text).count();
    (0..draft.answers.len()).filter(|&place| draft.answers[place] == *text).nth(twins)
}

fn retype(draft: &mut Draft, before: &Draft, after: &Draft, places: &[Option<usize>]) {
    let mut moved = Vec::new();
    for (index, text) in after.answers.iter().enumerate() {
        let is_changed = before.answers.get(index).map_or(!text.is_empty(), |old| old != text);
        let mut place = places.get(index).copied().flatten();
        if is_changed {
            let place = *place.get_or_insert(draft.answers.len());
            draft.answers.resize(draft.answers.len().max(place + 1), String::new());
            draft.answers[place].clone_from(text);
        }
        moved.push(place);
    }
    let place = |index: &usize| moved.get(*index).copied().flatten();
    if (after.right, &after.ticked) != (before.right, &before.ticked) {
        (draft.right, draft.ticked) =
            (after.right.as_ref().and_then(place), after.ticked.iter().filter_map(place).collect());
    }
    macro_rules! take_changed {
        ($($field:ident),*) => {$(
            if after.$field != before.$field {
                draft.$field.clone_from(&after.$field);
            }
        )*};
    }
    take_changed!(
        kind,
        question,
        prompts,
        tolerance,
        unit,
        part_credit,
        ignores_accents,
        fixed_order
    );
    take_changed!(markup, explanation, category, difficulty);
}
