//! The `--language` and `--root` options, which choose the locale for commands that print text
//! meant for visitors.

use std::path::PathBuf;

use crate::config::{self, Config};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::language::{Language, Tag};
use crate::source::{self, LOCALES, Selection};
use crate::terminal;

#[derive(clap::Args)]
pub struct LocaleArgs {
    /// A language, such as de [default: the site's, or en]
    #[arg(long, value_name = "TAG", value_parser = parse_tag)]
    language: Option<Tag>,
    /// The site whose language and words to use [default: any in this folder]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

pub fn parse_tag(written: &str) -> Result<Tag, String> {
    written
        .parse()
        .map_err(|why| format!("{why}: {}", Tag::HOW_TO_WRITE))
}

impl LocaleArgs {
    /// Runs `work` in the chosen locale, and reports any messages that fall back to English.
    pub fn with_locale<T>(&self, work: impl FnOnce() -> T) -> Result<T, Diagnostics> {
        let language = self.language()?;
        terminal::report(language.fallback_diagnostic().as_slice());
        Ok(language.with_locale(work))
    }

    /// Loads the chosen language. In a site's folder, this includes the files in its `locales/`.
    pub fn language(&self) -> Result<Language, Diagnostics> {
        let (root, mut diagnostics) = (
            self.root.as_deref().unwrap_or(".".as_ref()),
            Diagnostics::new(),
        );
        // The site's other errors are ignored here, since `build` reports them.
        let config = match Config::read(root, &mut Diagnostics::new()) {
            Err(no_site) if self.root.is_some() => return Err(no_site.into()),
            config => config.unwrap_or_default(),
        };
        let files = match root.join(config::FILE).is_file() {
            true => source::list(root, LOCALES, &Selection::default(), &mut diagnostics).files,
            false => Vec::new(),
        };
        let tag = self.language.as_ref().unwrap_or(&config.language);
        let language = Language::load(tag, config.locales(&files), &mut diagnostics);
        diagnostics.retain(Diagnostic::is_error);
        if diagnostics.is_empty() {
            Ok(language)
        } else {
            Err(diagnostics)
        }
    }
}
