use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use api::{
    message,
    millionaire::{QuizError, Skipped},
    questions::Card,
};
use quiz::Entry;
use records::export::for_terminal;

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
        let cards = match self {
            Self::Export => quiz::built_in_cards().to_vec(),
            Self::Convert { file, all } => convert(&file, all)?,
        };
        writeln!(out, "{}", serde_json::to_string_pretty(&cards)?)?;
        ensure!(!cards.is_empty(), QuizError::NoQuestions);
        Ok(())
    }
}

fn convert(file: &Path, all: bool) -> Result<Vec<Card>> {
    let bytes = crate::files::read_input(file, quiz::MAX_ZIP_BYTES)?;
    let reading =
        quiz::Document::parse(&bytes).with_context(|| file.display().to_string())?.read(None);
    let playable = reading.entries.iter().filter_map(Entry::card);
    let others = playable.clone().count() - reading.questions.len();
    let pictures = reading.entries.iter().filter(|entry| entry.picture.is_some()).count();
    let (cards, skipped) = if all {
        let skipped =
            reading.entries.iter().filter_map(|entry| Some(entry.skipped_for(entry.fault()?)));
        (playable.collect(), skipped.collect())
    } else {
        (reading.questions.into_iter().map(Card::from).collect(), reading.skipped)
    };
    let rows = skipped.iter().map(Skipped::console_note);
    let doubts = reading.concerns.into_iter().map(|doubt| message!(console_doubt, doubt = doubt));
    let advice = (!all && others > 0).then(|| message!(console_try_all, count = others));
    let lost = (pictures > 0).then(|| message!(console_pictures_left_out, count = pictures));
    let mut notes = BufWriter::new(io::stderr().lock());
    for note in rows.chain(doubts).chain(advice).chain(lost) {
        writeln!(notes, "{}", for_terminal(&note.to_string())).ok();
    }
    Ok(cards)
}
