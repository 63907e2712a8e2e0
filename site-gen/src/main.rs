//! The `site-gen` command. Its interface is the command line: there is no library API.

mod analyst;
mod assets;
mod blocks;
mod commands;
mod config;
mod directive;
mod fault;
mod html;
mod links;
mod markdown;
mod output;
mod policy;
mod route;
mod serve;
mod site;
mod source;
mod terminal;
mod theme;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(faults) => {
            terminal::report(&faults);
            ExitCode::FAILURE
        }
    }
}
