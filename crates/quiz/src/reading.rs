//! What was found in a file.

use api::{
    Message,
    import::{Layout, Skipped},
    message,
    questions::{Credit, Draft, LONGEST_QUESTION, Question},
};

use crate::{Exported, cells::whole_number};

#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// Every question of the file, whether or not it can be asked.
    pub entries: Vec<Entry>,

    /// Spreadsheets only: how the columns were understood.
    pub layout: Option<Layout>,
    /// Spreadsheets only: each column's heading and first value.
    pub columns: Vec<(String, String)>,
    /// Guesses that a person should check.
    pub concerns: Vec<Message>,

    /// Whose questions they are, where the form tells.
    pub credit: Credit,
    /// For a file that this app exported. Its unfinished questions belong to the set too.
    pub exported: Option<Exported>,
}

/// A question as a file gives it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    /// As the user's editor numbers it: row, line or item.
    pub row: usize,
    /// Empty unless the file has questions on several sheets.
    pub sheet: String,
    pub draft: Draft,
    /// What is wrong, where the draft alone does not show it.
    pub trouble: Option<Message>,
    /// The name of its picture, for [`Document::picture`](crate::Document::picture).
    pub picture: Option<String>,
}

impl Entry {
    /// `right` has the index of each answer that is marked as right.
    pub(crate) fn new(row: usize, draft: Draft, right: &[usize]) -> Self {
        let only = if let [only] = right { Some(*only) } else { None };
        let trouble = (right.len() > 1).then(|| message!(import_skip_several_right));
        Self { row, draft: Draft { right: only, ..tidied(draft) }, trouble, ..Self::default() }
    }

    pub(crate) fn troubled(row: usize, draft: Draft, trouble: Message) -> Self {
        Self { trouble: Some(trouble), ..Self::new(row, draft, &[]) }
    }

    /// Why it cannot be asked.
    pub fn fault(&self) -> Option<Message> {
        self.trouble.clone().or_else(|| self.draft.fault())
    }

    pub fn finished(&self) -> Option<Question> {
        self.draft.finished().filter(|_| self.trouble.is_none())
    }

    pub fn skipped_for(&self, why: Message) -> Skipped {
        Skipped { row: self.row, sheet: self.sheet.clone(), why }
    }
}

impl Reading {
    pub(crate) fn of(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }

    /// Those that can be asked.
    pub fn questions(&self) -> Vec<Question> {
        self.entries.iter().filter_map(Entry::finished).collect()
    }

    /// All others, with their reasons.
    pub fn skipped(&self) -> impl Iterator<Item = Skipped> {
        self.entries.iter().filter_map(|entry| Some(entry.skipped_for(entry.fault()?)))
    }

    pub(crate) fn playable(&self) -> usize {
        self.entries.iter().filter(|entry| entry.fault().is_none()).count()
    }

    /// Fixes the order of answers that refer to each other.
    pub(crate) fn completed(mut self) -> Self {
        for entry in &mut self.entries {
            let draft = &mut entry.draft;
            draft.fixed_order |= self.exported.is_none()
                && draft.answers.iter().any(|answer| refers_to_others(answer));
        }
        self
    }
}

fn tidied(draft: Draft) -> Draft {
    let short = |text: &str| tidy(text).chars().take(LONGEST_QUESTION).collect();
    let mut answers: Vec<_> = draft.answers.iter().map(|answer| tidy(answer)).collect();
    answers
        .truncate(answers.iter().rposition(|answer| !answer.is_empty()).map_or(0, |last| last + 1));
    Draft {
        question: tidy(&draft.question),
        answers,
        explanation: short(&draft.explanation),
        category: short(&draft.category),
        ..draft
    }
}

/// Line breaks stay, and so does the indenting of a program.
fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}'], "\n");
    text.replace(|c: char| c.is_control() && c != '\n', " ").trim().to_owned()
}

/// "All of the above" and "A and B" make sense only in the order that they were written in.
fn refers_to_others(answer: &str) -> bool {
    const ABOVE: [&str; 12] = [
        "the above",
        "of these",
        "las anteriores",
        "das anteriores",
        "ci-dessus",
        "oben genannt",
        "le precedenti",
        "delle precedenti",
        "powyższ",
        "yukarıdaki",
        "以上",
        "上記",
    ];
    let lower_case = answer.to_lowercase();
    let words: Vec<_> =
        answer.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let letters = words.iter().filter(|word| matches!(**word, "A" | "B" | "C" | "D" | "E")).count();
    ABOVE.iter().any(|phrase| lower_case.contains(phrase))
        || (letters >= 2 && words.len() <= letters + 2 && words.len() > letters)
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
        _ => whole_number(&text)?.clamp(1, 5) as u8,
    })
}
