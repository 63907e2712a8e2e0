//! `site-gen words`: prints the built-in messages, for an owner to change or translate.

use super::locale_args::LocaleArgs;
use crate::diagnostic::Diagnostics;
use crate::terminal;

#[derive(clap::Args)]
pub struct Words {
    #[command(flatten)]
    locale: LocaleArgs,
    /// Only the messages that fall back to English
    #[arg(long)]
    missing: bool,
}

impl Words {
    pub fn run(self) -> Result<(), Diagnostics> {
        let language = self.locale.language()?;
        let built_in = [language.tag.primary(), "en"]
            .into_iter()
            .find_map(game::site::Locale::built_in);
        let text = match self.missing {
            true => language.locale.missing_in_english(),
            false => built_in.unwrap_or_default().to_owned(),
        };
        terminal::print(text.trim_end())?;
        Ok(())
    }
}
