//! The JSON form that holds a question of any kind.

use api::{
    import::Place,
    questions::{Draft, KindName, Question, is_default},
};
use serde::{Deserialize, Deserializer, Serialize, de::IntoDeserializer};
use serde_json::{Value, json};

use crate::Entry;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AnyQuestion {
    #[serde(deserialize_with = "in_any_case")]
    kind: KindName,
    question: String,
    /// Texts, one number, or pairs of texts.
    correct: Vec<Value>,
    /// Also a poll's answers, and the partners that belong to no prompt.
    #[serde(skip_serializing_if = "is_default")]
    wrong: Vec<Value>,
    #[serde(skip_serializing_if = "is_default")]
    tolerance: Value,
    #[serde(skip_serializing_if = "is_default")]
    unit: String,
    /// Where the order is fixed, the place of each of `correct` among all answers, from 0.
    #[serde(skip_serializing_if = "is_default")]
    fixed_places: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    part_credit: bool,
    #[serde(skip_serializing_if = "is_default")]
    ignores_accents: bool,
    #[serde(skip_serializing_if = "is_default")]
    explanation: String,
    #[serde(skip_serializing_if = "is_default")]
    category: String,
    #[serde(skip_serializing_if = "is_default")]
    difficulty: Option<u8>,
}

fn in_any_case<'de, D: Deserializer<'de>>(json: D) -> Result<KindName, D::Error> {
    KindName::deserialize(String::deserialize(json)?.trim().to_lowercase().into_deserializer())
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

impl From<Question> for AnyQuestion {
    fn from(question: Question) -> Self {
        let Draft {
            kind,
            question,
            answers,
            right,
            ticked,
            prompts,
            tolerance,
            unit,
            part_credit,
            ignores_accents,
            fixed_order,
            explanation,
            category,
            difficulty,
            ..
        } = question.into();
        let number = |text: &str| serde_json::from_str(text).unwrap_or_default();
        let right: Vec<_> = match kind {
            KindName::Choice | KindName::Multi => right.into_iter().chain(ticked).collect(),
            KindName::Match => (0..prompts.len()).collect(),
            KindName::Poll => Vec::new(),
            KindName::Text | KindName::Number | KindName::Order => (0..answers.len()).collect(),
        };
        let written = |index: usize| match prompts.get(index) {
            Some(prompt) => json!([prompt, answers[index]]),
            None if kind == KindName::Number => number(&answers[index]),
            None => json!(answers[index]),
        };
        Self {
            correct: right.iter().copied().map(written).collect(),
            wrong: (0..answers.len()).filter(|index| !right.contains(index)).map(written).collect(),
            tolerance: number(&tolerance),
            fixed_places: if fixed_order { right } else { Vec::new() },
            kind,
            question,
            unit,
            part_credit,
            ignores_accents,
            explanation,
            category,
            difficulty,
        }
    }
}

impl AnyQuestion {
    pub(crate) fn entry(self, place: Place) -> Entry {
        let Self {
            kind,
            question,
            correct,
            wrong,
            tolerance,
            unit,
            fixed_places,
            part_credit,
            ignores_accents,
            explanation,
            category,
            difficulty,
        } = self;
        let is_fixed = fixed_places.len() == correct.len()
            && !correct.is_empty()
            && fixed_places.is_sorted_by(|one, next| one < next);
        let (mut answers, mut right) = (wrong.iter().map(text_of).collect::<Vec<_>>(), Vec::new());
        if matches!(kind, KindName::Text | KindName::Number | KindName::Order) {
            answers.clear();
        }
        for (index, answer) in correct.iter().enumerate() {
            let place = if is_fixed { fixed_places[index].min(answers.len()) } else { index };
            answers.insert(place, text_of(answer.get(1).unwrap_or(answer)));
            right.extend(matches!(kind, KindName::Choice | KindName::Multi).then_some(place));
        }
        let prompts = correct.iter().filter_map(|pair| pair.get(0)).map(text_of).collect();
        let (tolerance, difficulty) =
            (text_of(&tolerance), difficulty.map(|tier| tier.clamp(1, 5)));
        let draft = Draft {
            kind,
            question,
            answers,
            prompts,
            tolerance,
            unit,
            part_credit,
            ignores_accents,
            fixed_order: is_fixed,
            explanation,
            category,
            difficulty,
            ..Draft::default()
        };
        Entry::new(place, draft).keyed(&right)
    }
}
