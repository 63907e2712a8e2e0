//! Parses the command line, and runs the command.
//!
//! Each command has a thin file here that calls the rest of the crate. `locale_args` and
//! `position_input` hold the arguments that several commands share.

mod analyse;
mod build;
mod diagram;
mod init;
mod locale_args;
mod position_input;
mod puzzles;
mod serve;
mod update;
mod words;

use clap::{Parser, Subcommand};

use crate::diagnostic::Diagnostics;
use crate::terminal;

/// Builds a static site from Markdown, with a playable Dots and Boxes game.
#[derive(Parser)]
#[command(name = "site-gen", version, max_term_width = 100)]
#[command(
    after_help = "Exit status: 0 for success, 1 for an error in the site, 2 for a mistake in the command."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start a new site, ready to build
    Init(init::Init),
    /// Bring the starter's pages and theme up to this release, apart from those you have changed
    Update(update::Update),
    /// Check the site, and write it to a folder
    Build(build::Build),
    /// Look for mistakes in the site, without writing anything
    Check(build::Build),
    /// Preview the site in a browser, rebuilding it as you edit
    Serve(serve::Serve),
    /// Show a position, and the line that the computer would draw
    Analyse(analyse::Analyse),
    /// Print a position as an SVG picture that stands alone
    Diagram(diagram::Diagram),
    /// Print a page of fresh, proven puzzles
    Puzzles(puzzles::Puzzles),
    /// Print the built-in messages, to change or translate
    Words(words::Words),
}

pub fn run() -> Result<(), Diagnostics> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage_error) if usage_error.use_stderr() => usage_error.exit(),
        Err(help) => return Ok(terminal::check_written(help.print()).map(drop)?),
    };
    match cli.command {
        Command::Init(init) => init.run(),
        Command::Update(update) => update.run(),
        Command::Serve(serve) => serve.run(),
        Command::Build(build) => build.write(),
        Command::Check(build) => build.check(),
        Command::Analyse(analyse) => analyse.run(),
        Command::Diagram(diagram) => diagram.run(),
        Command::Puzzles(puzzles) => puzzles.run(),
        Command::Words(words) => words.run(),
    }
}
