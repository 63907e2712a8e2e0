//! The languages of a site, and which of them each page is in.
//!
//! `settings` reads the languages from `site.toml`, `tag` parses their tags, and `locales` loads
//! their messages. `detect` recognises pages that are still in English.

mod detect;
mod locales;
pub mod settings;
mod tag;

use std::sync::Arc;

use game::site::{CompiledLocale, Locale, messages};

pub use self::detect::EnglishDetector;
pub use self::locales::LocaleFiles;
use self::settings::LanguageConfig;
pub use self::tag::Tag;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::route;

pub struct Language {
    /// The language's index among the site's languages. The main language is 0.
    pub number: usize,
    pub tag: Tag,
    /// The folder that the language's pages are published in, such as `de/`. It is empty for the
    /// main language.
    pub root: String,
    /// The language's name for itself, such as `Deutsch`.
    pub name: String,
    /// The site's title in this language.
    pub title: String,
    pub description: String,
    pub locale: Locale,
    /// Whether the locale can write dates in words.
    pub has_month_names: bool,
    /// Whether this is the language of untranslated pages that are published among another
    /// language's pages. It then has that other language's number and root.
    pub is_untranslated: bool,
    /// Whether the language's menus and lists have the main language's pages that it lacks.
    pub lists_untranslated: bool,
    /// Whether `site.toml` has a table for the language. Only then does its tag mean something in a
    /// file's name.
    is_declared: bool,
    compiled_locale: CompiledLocale,
}

impl Language {
    /// Loads the language as if it were a site's only one.
    pub fn load(tag: &Tag, locales: LocaleFiles<'_>, diagnostics: &mut Diagnostics) -> Self {
        let locale = locales.load(tag, diagnostics);
        let (compiled_locale, missing) = (locale.compile(tag::plural), locale.missing());
        let name = match missing.contains(&"page-language-name") {
            true => tag.as_str().to_owned(),
            false => compiled_locale.scope(|| messages::LanguageName.text()),
        };
        Self {
            number: 0,
            tag: tag.clone(),
            root: String::new(),
            name,
            title: String::new(),
            description: String::new(),
            has_month_names: !missing.contains(&"page-date"),
            is_untranslated: false,
            lists_untranslated: false,
            is_declared: false,
            locale,
            compiled_locale,
        }
    }

    /// Loads the language for pages that are published among this language's, but are written in
    /// `tag`.
    pub fn untranslated(
        &self,
        tag: &Tag,
        locales: LocaleFiles<'_>,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        Self {
            number: self.number,
            root: self.root.clone(),
            title: self.title.clone(),
            description: self.description.clone(),
            is_untranslated: true,
            ..Self::load(tag, locales, diagnostics)
        }
    }

    /// Returns a diagnostic about the messages that fall back to English, if there are any.
    pub fn fallback_diagnostic(&self) -> Option<Diagnostic> {
        locales::fallback_diagnostic(&self.tag, &self.locale)
    }

    /// Returns a key that is unique among the site's languages, including the untranslated ones.
    pub fn key(&self) -> (usize, String) {
        (self.number, self.tag.as_str().to_owned())
    }

    pub fn is_main(&self) -> bool {
        self.number == 0
    }

    /// Runs `work` with this language's locale set, so that the `game` crate's messages come out in
    /// it.
    pub fn with_locale<T>(&self, work: impl FnOnce() -> T) -> T {
        self.compiled_locale.scope(work)
    }

    /// Strips this language's suffix from a file's name: `faq.de.md` becomes `faq.md`.
    fn without_suffix(&self, file: &str) -> Option<String> {
        let stem = route::markdown_stem(file).filter(|_| self.is_declared)?;
        let (plain_stem, suffix) = stem.rsplit_once('.')?;
        let plain = format!("{plain_stem}{}", &file[stem.len()..]);
        let is_own = suffix.eq_ignore_ascii_case(self.tag.as_str());
        (is_own && route::markdown_stem(&plain).is_some()).then_some(plain)
    }

    /// Strips this language's folder from a file's name: `de/faq.md` becomes `faq.md`.
    fn without_folder<'a>(&self, file: &'a str) -> Option<&'a str> {
        let (folder, inside) = file.split_once('/').filter(|_| self.is_declared)?;
        folder
            .eq_ignore_ascii_case(self.tag.as_str())
            .then_some(inside)
    }

    /// Returns the output path of the language's home page, which may not exist.
    pub fn home(&self) -> String {
        format!("{}{}", self.root, route::INDEX)
    }
}

/// The site-wide settings of `site.toml`, which a language's table may override.
#[derive(Clone, Copy)]
pub struct Defaults<'a> {
    pub tag: &'a Tag,
    pub title: &'a str,
    pub description: &'a str,
}

/// All of a site's languages, with the main one first.
#[derive(Clone)]
pub struct Languages(Vec<Arc<Language>>);

impl Languages {
    pub fn load(
        site: Defaults<'_>,
        tables: &[LanguageConfig],
        locales: LocaleFiles<'_>,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let others = tables.iter().map(|table| &table.tag);
        let tags = std::iter::once(site.tag).chain(others.filter(|tag| *tag != site.tag));
        let unused = |file| locales::unused_warning(file, tags.clone());
        diagnostics.extend(locales.files.iter().filter_map(unused));
        let load = |(number, tag): (usize, &Tag)| {
            let table = tables.iter().find(|table| table.tag == *tag);
            let setting = |key: fn(&LanguageConfig) -> &Option<String>, usual: &str| {
                table
                    .and_then(|table| key(table).clone())
                    .unwrap_or_else(|| usual.to_owned())
            };
            let mut found = Diagnostics::new();
            let alone = Language::load(tag, locales, &mut found);
            // If a file has errors, its messages are not also reported as missing.
            if !found.iter().any(Diagnostic::is_error) {
                found.extend(alone.fallback_diagnostic());
            }
            diagnostics.extend(found);
            Arc::new(Language {
                number,
                root: match number {
                    0 => String::new(),
                    _ => format!("{}/", tag.as_str().to_lowercase()),
                },
                name: setting(|table| &table.name, &alone.name),
                title: setting(|table| &table.title, site.title),
                description: setting(|table| &table.description, site.description),
                lists_untranslated: table.is_some_and(|table| table.lists_untranslated),
                is_declared: table.is_some(),
                ..alone
            })
        };
        Self(tags.enumerate().map(load).collect())
    }

    pub fn main(&self) -> &Language {
        &self.0[0]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        self.0.iter().map(Arc::as_ref)
    }

    /// Returns the languages in the form that pages hold them.
    pub fn shared(&self) -> impl Iterator<Item = &Arc<Language>> {
        self.0.iter()
    }

    /// Returns the language of a file in `content/`, and its normalised name: `de/faq.md` for
    /// `faq.de.md`.
    pub fn language_and_name(&self, file: &str) -> (Arc<Language>, String) {
        let by_suffix = self.0.iter().find_map(|language| {
            let plain = language.without_suffix(file)?;
            let inside = language.without_folder(&plain).unwrap_or(&plain);
            Some((language, inside.to_owned()))
        });
        let by_folder = || {
            let mut languages = self.0.iter();
            languages.find_map(|one| Some((one, one.without_folder(file)?.to_owned())))
        };
        let (language, plain) = by_suffix
            .or_else(by_folder)
            .unwrap_or((&self.0[0], file.to_owned()));
        (Arc::clone(language), format!("{}{plain}", language.root))
    }
}
