//! Prepares the files that `site-gen init` writes. `languages` makes the shipped site in the owner's
//! languages. `record` remembers what was written, so that `update` can bring it up to date.

mod languages;
pub mod record;
pub mod update;

use std::borrow::Cow;

pub use self::languages::has_pages_in;
use crate::embedded::THEME;
use crate::language::Tag;
use crate::source::TEMPLATES;

/// The languages of a site whose owner names none.
const DEFAULT_LANGUAGES: [&str; 2] = ["en", "de"];

pub type File = (String, Cow<'static, [u8]>);

/// Returns the starter site in these languages, of which the first is the main one.
pub fn files(tags: &[Tag]) -> Vec<File> {
    match tags {
        [main, others @ ..] => languages::files(main, others),
        [] => files(&DEFAULT_LANGUAGES.map(|tag| tag.parse().unwrap_or_default())),
    }
}

/// Returns the built-in theme, as files in a site's `templates/`.
pub fn theme_files() -> Vec<File> {
    let in_templates =
        |&(name, bytes): &(&str, &'static [u8])| (format!("{TEMPLATES}/{name}"), bytes.into());
    THEME.iter().map(in_templates).collect()
}
