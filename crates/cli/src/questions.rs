use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, ensure};
use api::{
    Message,
    import::{KeyDoubt, KeyName, Layout},
    message,
    questions::{KindName, Question, QuizError},
};
use quiz::{AnyQuestion, Entry, JsonQuestion, Reading};
use records::export::for_terminal;

/// How many answers a question has unless `--all` is given.
const USUAL_ANSWERS: usize = 4;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a quiz file as JSON; skipped questions and unused parts go to standard error
    Convert {
        file: PathBuf,
        /// Give questions with one to five wrong answers, and not only those with three
        #[arg(long)]
        all: bool,
        /// Give every kind of question, each with its `kind`, `correct` and `wrong`
        #[arg(long, conflicts_with = "all")]
        every_kind: bool,
        #[command(flatten)]
        key: KeyFlag,
    },
    /// Print the built-in questions as JSON
    Export,
}

#[derive(clap::Args)]
pub struct KeyFlag {
    /// Which answers are right, where the file does not say; without it the choices are listed
    #[arg(long, value_name = "CHOICE", value_parser = |name: &str| KeyName::new(&name.to_lowercase()).ok_or("not the name of a choice"))]
    pub key: Option<KeyName>,
}

pub fn print_notes(notes: impl IntoIterator<Item = Message>) {
    let mut errors = BufWriter::new(io::stderr().lock());
    for note in notes {
        writeln!(errors, "{}", for_terminal(&note.to_string())).ok();
    }
}

/// The cause, and then each choice with what it would mark.
pub fn key_needed(doubt: &KeyDoubt) -> anyhow::Error {
    print_notes([doubt.cause.clone()].into_iter().chain(doubt.console_notes()));
    anyhow!(message!(console_key_needed))
}

/// Which questions are printed.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    FourAnswers,
    Choices,
    EveryKind,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let (questions, wanted) = match self {
            Self::Export => (quiz::built_in().to_vec(), Wanted::Choices),
            Self::Convert { file, all, every_kind, key: KeyFlag { key } } => {
                let wanted = if every_kind {
                    Wanted::EveryKind
                } else if all {
                    Wanted::Choices
                } else {
                    Wanted::FourAnswers
                };
                let bytes = crate::files::read_input(&file, quiz::MAX_ZIP_BYTES)?;
                let document = quiz::Document::parse(&bytes, app::system_language())
                    .with_context(|| file.display().to_string())?;
                let reading = document.read(&Layout { key, ..Layout::default() });
                if let Some(doubt) = reading.open_doubt() {
                    writeln!(out, "[]")?;
                    return Err(key_needed(doubt));
                }
                (convert(&reading, wanted), wanted)
            }
        };
        let (count, questions) = (questions.len(), questions.into_iter());
        let json = if wanted == Wanted::EveryKind {
            serde_json::to_string_pretty(&questions.map(AnyQuestion::from).collect::<Vec<_>>())
        } else {
            let placed = |json: JsonQuestion| JsonQuestion {
                fixed_place: json.fixed_place.filter(|_| wanted == Wanted::Choices),
                ..json
            };
            serde_json::to_string_pretty(
                &questions.filter_map(JsonQuestion::of).map(placed).collect::<Vec<_>>(),
            )
        };
        writeln!(out, "{}", json?)?;
        ensure!(count > 0, QuizError::NoQuestions);
        Ok(())
    }
}

/// Why an entry is not printed.
fn fault(entry: &Entry, wanted: Wanted) -> Option<Message> {
    match entry.draft.kind {
        _ if entry.trouble.is_some() => return entry.fault(),
        _ if wanted == Wanted::EveryKind => return entry.fault(),
        KindName::Choice => {}
        KindName::Multi => return Some(message!(import_skip_several_right)),
        _ => return Some(message!(console_skip_no_choice)),
    }
    let count = entry.draft.offered().count();
    let is_miscounted = wanted == Wanted::FourAnswers
        && !entry.draft.question.is_empty()
        && ![0, USUAL_ANSWERS].contains(&count);
    if is_miscounted {
        Some(message!(import_skip_answer_count, count = count))
    } else {
        entry.fault()
    }
}

fn convert(reading: &Reading, wanted: Wanted) -> Vec<Question> {
    let printed = reading.entries.iter().filter(|entry| fault(entry, wanted).is_none());
    let questions: Vec<_> = printed.filter_map(Entry::finished).collect();
    let left_out = reading
        .entries
        .iter()
        .filter(|entry| entry.fault().is_none() && fault(entry, wanted).is_some());
    let (choices, others): (Vec<_>, Vec<_>) =
        left_out.partition(|entry| entry.draft.kind == KindName::Choice);
    let advice = [
        (!choices.is_empty()).then(|| message!(console_try_all, count = choices.len())),
        (!others.is_empty()).then(|| message!(console_try_every_kind, count = others.len())),
    ];
    let pictures = reading
        .entries
        .iter()
        .filter(|entry| fault(entry, wanted).is_none() && entry.picture_names().next().is_some())
        .count();
    let rows = reading
        .entries
        .iter()
        .filter_map(|entry| Some(entry.skipped_for(fault(entry, wanted)?).console_note()));
    let lost = (pictures > 0).then(|| message!(console_pictures_left_out, count = pictures));
    print_notes(
        rows.chain(reading.console_notes()).chain(advice.into_iter().flatten()).chain(lost),
    );
    questions
}
