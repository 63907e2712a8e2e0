//! `site-gen diagram`: prints a position as a stand-alone SVG picture.

use game::site::AnnotatedGame;

use super::locale_args::LocaleArgs;
use super::position_input;
use crate::diagnostic::Diagnostics;
use crate::terminal;

#[derive(clap::Args)]
pub struct Diagram {
    /// Anything that `analyse` reads, for any number of players [default: read standard input]
    position: Vec<String>,
    #[command(flatten)]
    locale: LocaleArgs,
}

impl Diagram {
    pub fn run(self) -> Result<(), Diagnostics> {
        let text = position_input::read(&self.position)?;
        let game = AnnotatedGame::read(&text)
            .unwrap_or_else(|error| position_input::exit_with_usage_error(&error));
        terminal::print(&self.locale.with_locale(|| game.to_svg())?)?;
        Ok(())
    }
}
