use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use api::{Message, message, questions::QuizError};
use quiz::{Entry, JsonQuestion};
use records::export::for_terminal;

/// How many answers a question has unless `--all` is given.
const USUAL_ANSWERS: usize = 4;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a spreadsheet, Word, GIFT, Moodle XML, JSON or typed set as JSON; skipped rows go to
    /// standard error
    Convert {
        file: PathBuf,
        /// Give questions with one to five wrong answers, and not only those with three
        #[arg(long)]
        all: bool,
    },
    /// Print the built-in questions as JSON
    Export,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let questions = match self {
            Self::Export => quiz::built_in().iter().cloned().map(JsonQuestion::from).collect(),
            Self::Convert { file, all } => convert(&file, all)?,
        };

        writeln!(out, "{}", serde_json::to_string_pretty(&questions)?)?;
        ensure!(!questions.is_empty(), QuizError::NoQuestions);
        Ok(())
    }
}

/// Why an entry is not printed.
fn fault(entry: &Entry, all: bool) -> Option<Message> {
    let count = entry.draft.offered().count();
    let is_miscounted = !all
        && entry.trouble.is_none()
        && !entry.draft.question.is_empty()
        && ![0, USUAL_ANSWERS].contains(&count);
    if is_miscounted {
        Some(message!(import_skip_answer_count, count = count))
    } else {
        entry.fault()
    }
}

fn convert(file: &Path, all: bool) -> Result<Vec<JsonQuestion>> {
    let bytes = crate::files::read_input(file, quiz::MAX_ZIP_BYTES)?;
    let reading =
        quiz::Document::parse(&bytes).with_context(|| file.display().to_string())?.read(None);
    let printed = reading.entries.iter().filter(|entry| fault(entry, all).is_none());
    let questions: Vec<_> = printed
        .filter_map(Entry::finished)
        .map(JsonQuestion::from)
        .map(|json| JsonQuestion { fixed_place: json.fixed_place.filter(|_| all), ..json })
        .collect();
    let others = reading.questions().len() - questions.len();
    let pictures = reading.entries.iter().filter(|entry| entry.picture.is_some()).count();
    let rows = reading
        .entries
        .iter()
        .filter_map(|entry| Some(entry.skipped_for(fault(entry, all)?).console_note()));
    let doubts = reading.concerns.into_iter().map(|doubt| message!(console_doubt, doubt = doubt));
    let advice = (others > 0).then(|| message!(console_try_all, count = others));
    let lost = (pictures > 0).then(|| message!(console_pictures_left_out, count = pictures));
    let mut notes = BufWriter::new(io::stderr().lock());
    for note in rows.chain(doubts).chain(advice).chain(lost) {
        writeln!(notes, "{}", for_terminal(&note.to_string())).ok();
    }
    Ok(questions)
}
