//! What names a question, and a set's ranking, on every computer. Servers hold these keys, so the
//! hashes never change.

use std::collections::BTreeSet;

use api::{
    PictureId,
    questions::{ContentKey, Kind, Question, QuestionId},
};

/// For a question that is in no set.
pub fn id_of(question: &Question) -> QuestionId {
    let (mut items, key) =
        (question.kind.items().to_vec(), question.kind.spell(&question.kind.key()));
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
        let Kind::Choice(choice) = &question.kind;
        [
            short_hash(question),
            choice.wrong().map(|text| fnv([text.as_str()])).fold(0, u32::wrapping_add),
        ]
    };
    let hashes: BTreeSet<_> = questions.iter().map(hashes).collect();
    ContentKey::of(&hashes.into_iter().flatten().flat_map(u32::to_le_bytes).collect::<Vec<_>>())
}

/// The key of an imported file whose questions all have four answers and no picture. Their order
/// counts.
pub fn plain_key(questions: &[Question]) -> Option<ContentKey> {
    let is_plain =
        |question: &Question| question.kind.items().len() == 4 && question.picture.is_none();
    let hashes = questions.iter().flat_map(|question| short_hash(question).to_le_bytes());
    questions.iter().all(is_plain).then(|| ContentKey::of(&hashes.collect::<Vec<_>>()))
}

/// Of its text, right answer and picture. Different questions can share one.
pub fn short_hash(question: &Question) -> u32 {
    fnv([&question.text, &question.kind.spell(&question.kind.key()), picture_of(question)])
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
