//! `site-gen words`.

use super::speaking::Speaking;
use crate::fault::Faults;
use crate::terminal;

#[derive(clap::Args)]
pub struct Words {
    #[command(flatten)]
    speaking: Speaking,
    /// Only the messages that fall back to English
    #[arg(long)]
    missing: bool,
}

impl Words {
    pub fn run(self) -> Result<(), Faults> {
        let language = self.speaking.language()?;
        let built_in = [language.tag.primary(), "en"]
            .into_iter()
            .find_map(game::site::Locale::built_in);
        let text = match self.missing {
            true => language.words.missing_in_english(),
            false => built_in.unwrap_or_default().to_owned(),
        };
        terminal::say(text.trim_end())?;
        Ok(())
    }
}
