use api::{Message, message};
use serde::{Deserialize, Serialize};

const MAX_QUESTION: usize = 600;
const MAX_ANSWER: usize = 300;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub question: String,
    pub answer: String,
    pub wrong: [String; 3],
    /// 1 to 5.
    pub difficulty: Option<u8>,
    pub category: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

/// A question as a file gives it, before it is checked.
#[derive(Default)]
pub(crate) struct Draft {
    pub question: String,
    pub answers: Vec<String>,
    /// Indexes into `answers`.
    pub right: Vec<usize>,
    pub difficulty: String,
    pub category: String,
    pub explanation: String,
}

impl Question {
    /// Identifies the question across saves and versions (FNV-1a).
    pub fn key(&self) -> u32 {
        let bytes = self.question.bytes().chain(self.answer.bytes());
        bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

impl Draft {
    /// The question, or the reason why it cannot be played.
    pub fn check(self) -> Result<Question, Message> {
        let question = tidy(&self.question);
        let answers: Vec<_> = self.answers.iter().map(|answer| tidy(answer)).collect();
        let offered = answers.iter().filter(|answer| !answer.is_empty()).count();
        if question.is_empty() {
            return Err(message!(import_skip_no_question));
        }
        if offered != 4 {
            return Err(message!(import_skip_answer_count, count = offered));
        }
        if question.chars().count() > MAX_QUESTION
            || answers.iter().any(|answer| answer.chars().count() > MAX_ANSWER)
        {
            return Err(message!(
                import_skip_too_long,
                question = MAX_QUESTION,
                answer = MAX_ANSWER
            ));
        }
        let answer = match self.right[..] {
            [right] => answers
                .get(right)
                .filter(|answer| !answer.is_empty())
                .ok_or_else(|| message!(import_skip_right_is_blank))?,
            [] => return Err(message!(import_skip_none_right)),
            _ => return Err(message!(import_skip_several_right)),
        };
        let wrong: Vec<_> =
            answers.iter().filter(|other| !other.is_empty() && *other != answer).cloned().collect();
        let wrong =
            <[String; 3]>::try_from(wrong).ok().filter(|[a, b, c]| a != b && b != c && a != c);
        let optional = |text: &str| {
            Some(tidy(text).chars().take(MAX_QUESTION).collect::<String>())
                .filter(|text| !text.is_empty())
        };
        Ok(Question {
            question,
            answer: answer.clone(),
            wrong: wrong.ok_or_else(|| message!(import_skip_same_answers))?,
            difficulty: difficulty(&self.difficulty),
            category: optional(&self.category),
            explanation: optional(&self.explanation),
        })
    }
}

fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n").replace(char::is_control, " ").trim().to_owned()
}

/// A tier from a number, or from a word in some common languages.
pub(crate) fn difficulty(text: &str) -> Option<u8> {
    let text = text.trim().to_lowercase();
    Some(match text.as_str() {
        "very easy" | "sehr leicht" | "muy fácil" | "très facile" => 1,
        "easy" | "leicht" | "einfach" | "fácil" | "facil" | "facile" | "makkelijk" => 2,
        "medium" | "normal" | "mittel" | "medio" | "media" | "médio" | "moyen" | "gemiddeld" => 3,
        "hard" | "difficult" | "schwer" | "difícil" | "dificil" | "difficile" | "moeilijk" => 4,
        "very hard" | "sehr schwer" | "muy difícil" | "très difficile" => 5,
        _ => crate::cells::whole_number(&text)?.clamp(1, 5) as u8,
    })
}
