use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use api::{message, millionaire::QuizError};
use records::export::for_terminal;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a CSV, TSV, xlsx, Aiken or JSON set as JSON; skipped rows go to standard error
    Convert { file: PathBuf },
    /// Print the built-in questions as JSON
    Export,
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let questions = match self {
            Self::Export => quiz::built_in().to_vec(),
            Self::Convert { file } => {
                let bytes = crate::files::read_input(&file, quiz::MAX_BYTES)?;
                let reading = quiz::Document::parse(&bytes)
                    .with_context(|| file.display().to_string())?
                    .read(None);
                for skipped in reading.skipped {
                    let reason = for_terminal(&skipped.reason);
                    let line = message!(console_skipped_row, row = skipped.row, reason = reason);
                    eprintln!("{line}");
                }
                for doubt in reading.concerns {
                    eprintln!("{}", message!(console_doubt, doubt = doubt));
                }
                reading.questions
            }
        };
        writeln!(out, "{}", serde_json::to_string_pretty(&questions)?)?;
        ensure!(!questions.is_empty(), QuizError::NoQuestions);
        Ok(())
    }
}
