//! `custom-puzzle-cli`: the same crates as the app, with no window.

mod files;
mod host;
mod jigsaws;
mod pages;
mod pictures;
mod questions;
mod server;
mod sudokus;
mod sync;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(name = "custom-puzzle-cli", version, about = "The console program of Custom Puzzle")]
enum Command {
    /// Cut a JPG photo into picture.jpg and piece-ROW-COL.jpg
    Slice(pictures::Slice),
    /// Cut a photo into interlocking pieces
    #[command(subcommand)]
    Jigsaw(jigsaws::Command),
    /// Make Fragments packs
    #[command(subcommand)]
    Pack(pictures::Pack),
    /// Write a gift or homework as one HTML file that plays in any browser
    #[command(subcommand)]
    Page(pages::Command),
    /// Set up and look after a shared ranking
    #[command(subcommand)]
    Server(server::Command),
    /// Send this computer's waiting results to the server
    Sync,
    /// Solve, grade and generate Sudoku puzzles
    #[command(subcommand)]
    Sudoku(sudokus::Command),
    /// Convert and export quiz questions
    #[command(subcommand)]
    Quiz(questions::Command),
    /// Run a room for phones and browsers on the local network, with no window
    Host(host::Options),
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    match run(Command::parse(), &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!(
                "custom-puzzle-cli: {}",
                records::export::for_terminal(&format!("{error:#}"))
            );
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
    match command {
        Command::Slice(slice) => slice.run(),
        Command::Jigsaw(command) => command.run(out),
        Command::Pack(pack) => pack.run(out),
        Command::Page(command) => command.run(),
        Command::Server(command) => runtime()?.block_on(command.run(out)),
        Command::Sync => runtime()?.block_on(sync::run(out)),
        Command::Sudoku(command) => command.run(out),
        Command::Quiz(command) => command.run(out),
        Command::Host(options) => tokio::runtime::Runtime::new()?.block_on(options.run(out)),
    }
}
