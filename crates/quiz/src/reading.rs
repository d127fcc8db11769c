//! What was found in a file.

use api::{
    Message,
    import::{Layout, Skipped},
    questions::{Credit, Draft, KindName, Question, spelling::must_keep_order},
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
    /// The same, by the index of each answer.
    pub answer_pictures: Vec<Option<String>>,
}

impl Entry {
    /// `right` has the index of each answer that is marked as right.
    pub(crate) fn new(row: usize, draft: Draft, right: &[usize]) -> Self {
        let draft = match right {
            [_, _, ..] => Draft { kind: KindName::Multi, ticked: right.to_vec(), ..draft },
            _ if draft.kind == KindName::Multi => Draft { ticked: right.to_vec(), ..draft },
            _ => Draft { right: right.first().copied(), ..draft },
        };
        Self { row, draft: tidied(draft), ..Self::default() }
    }

    pub fn picture_names(&self) -> impl Iterator<Item = &String> {
        self.picture.iter().chain(self.answer_pictures.iter().flatten())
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

    /// Adds what only an exported file states: which answers keep their order, and where formulas
    /// may be.
    pub(crate) fn completed(mut self) -> Self {
        for Entry { draft, .. } in self.entries.iter_mut().filter(|_| self.exported.is_none()) {
            draft.fixed_order |= must_keep_order(&draft.answers);
            let has_signs =
                |text: &String| ["\\(", "\\[", "$", "`"].iter().any(|sign| text.contains(sign));
            let markup = draft.texts().any(has_signs);
            draft.markup = markup;
        }
        self
    }
}

fn tidied(draft: Draft) -> Draft {
    let mut answers: Vec<_> = draft.answers.iter().map(|answer| tidy(answer)).collect();
    answers
        .truncate(answers.iter().rposition(|answer| !answer.is_empty()).map_or(0, |last| last + 1));
    Draft {
        question: tidy(&draft.question),
        answers,
        prompts: draft.prompts.iter().map(|prompt| tidy(prompt)).collect(),
        explanation: tidy(&draft.explanation),
        category: tidy(&draft.category).chars().take(api::questions::LONGEST_QUESTION).collect(),
        ..draft
    }
}

/// Line breaks stay, and so does the indenting of a program.
fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}'], "\n");
    let is_code = text.contains("```");
    text.replace(|c: char| c.is_control() && c != '\n' && !(is_code && c == '\t'), " ")
        .trim()
        .to_owned()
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
