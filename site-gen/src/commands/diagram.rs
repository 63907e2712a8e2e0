//! `site-gen diagram`.

use game::site::AnnotatedGame;

use super::given;
use super::speaking::Speaking;
use crate::fault::Faults;
use crate::terminal;

#[derive(clap::Args)]
pub struct Diagram {
    /// Anything that `analyse` reads, for any number of players [default: read standard input]
    position: Vec<String>,
    #[command(flatten)]
    speaking: Speaking,
}

impl Diagram {
    pub fn run(self) -> Result<(), Faults> {
        let text = given::text(&self.position)?;
        let game = AnnotatedGame::read(&text).unwrap_or_else(|fault| given::refuse(&fault));
        terminal::say(&self.speaking.speaking(|| game.to_svg())?)?;
        Ok(())
    }
}
