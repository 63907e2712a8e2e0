//! The `site-gen` command, a static site generator with Dots and Boxes built in. Its interface is
//! the command line: there is no library API. Start at `commands`, and then `site::build`.

mod analyser;
mod assets;
mod base_url;
mod blocks;
mod cache;
mod colors;
mod commands;
mod config;
mod data;
mod diagnostic;
mod directive;
mod embedded;
mod english;
mod file_content;
mod fingerprint;
mod formula;
mod highlight;
mod html;
mod language;
mod links;
mod markdown;
mod memory;
mod metadata;
mod output;
mod page;
mod photos;
mod policy;
mod relay;
mod route;
mod search;
mod serve;
mod site;
mod source;
mod spaces;
mod starter;
mod terminal;
mod theme;
mod url_patterns;

use std::process::ExitCode;

/// The worker threads' stack size, which is enough for templates nested to their limits. Only the
/// part that is used takes memory.
const STACK_SIZE: usize = 64 << 20;

fn main() -> ExitCode {
    // If this fails, the default threads are enough for all but the deepest templates.
    let _ = rayon::ThreadPoolBuilder::new()
        .stack_size(STACK_SIZE)
        .build_global();
    match commands::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(diagnostics) => {
            terminal::report(&diagnostics);
            ExitCode::FAILURE
        }
    }
}
