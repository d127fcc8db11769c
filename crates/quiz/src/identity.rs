//! What names a question, and a set's ranking, on every computer. Servers hold these keys, so the
//! hashes never change.

use std::collections::BTreeSet;

use api::{
    PictureId,
    questions::{ContentKey, Draft, Kind, Question, QuestionId},
};

/// For a question that is in no set.
pub fn id_of(question: &Question) -> QuestionId {
    let (mut items, key) = (question.kind.items().to_vec(), question.kind.answer());
    items.sort();
    QuestionId::of(
        [&*question.text, &key, picture_of(question)]
            .into_iter()
            .chain(items.iter().map(String::as_str)),
    )
}

/// The same for the same questions, answers and pictures, in any order.
pub fn content_key(questions: &[Question]) -> ContentKey {
    let hashes = |question: &Question| {
        let sum =
            |texts: Vec<&str>| texts.into_iter().map(|text| fnv([text])).fold(0, u32::wrapping_add);
        let rest = match &question.kind {
            Kind::Choice(choice) => {
                let pictures = choice.pictures.iter().flatten().map(PictureId::as_str);
                let right =
                    choice.pictures.get(choice.right).into_iter().flatten().map(PictureId::as_str);
                sum(choice.wrong().map(String::as_str).chain(pictures).chain(right).collect())
            }
            kind => {
                let draft = Draft::from(question.clone());
                let rules = format!(
                    "{} {} {}",
                    draft.kind.slug(),
                    draft.part_credit,
                    draft.ignores_accents
                );
                sum(kind.items().iter().chain([&rules]).map(String::as_str).collect())
            }
        };
        [short_hash(question), rest]
    };
    let hashes: BTreeSet<_> = questions.iter().map(hashes).collect();
    ContentKey::of(&hashes.into_iter().flatten().flat_map(u32::to_le_bytes).collect::<Vec<_>>())
}

/// The key of an imported file whose questions all have four answers and no picture. Their order
/// counts.
pub fn plain_key(questions: &[Question]) -> Option<ContentKey> {
    let is_plain = |question: &Question| {
        matches!(&question.kind, Kind::Choice(choice) if choice.answers.len() == 4)
            && question.pictures().next().is_none()
    };
    let hashes = questions.iter().flat_map(|question| short_hash(question).to_le_bytes());
    questions.iter().all(is_plain).then(|| ContentKey::of(&hashes.collect::<Vec<_>>()))
}

/// Of its text, right answer and picture. Different questions can share one.
pub fn short_hash(question: &Question) -> u32 {
    fnv([&question.text, &question.kind.answer(), picture_of(question)])
}

fn picture_of(question: &Question) -> &str {
    question.picture.as_ref().map_or("", PictureId::as_str)
}

/// FNV-1a of the texts, one after another.
pub(crate) fn fnv<const N: usize>(texts: [&str; N]) -> u32 {
    texts
        .into_iter()
        .flat_map(str::bytes)
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
