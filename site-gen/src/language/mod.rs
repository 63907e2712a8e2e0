//! The languages of a site, and which of them each page is in.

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
    /// Its place among the site's languages. The main one is first.
    pub number: usize,
    pub tag: Tag,
    /// The folder that its pages are published in: `de/`, or nothing for the main language.
    pub root: String,
    /// In the language itself.
    pub name: String,
    /// The site's.
    pub title: String,
    pub description: String,
    pub locale: Locale,
    /// Whether it has its own names for the months.
    pub has_month_names: bool,
    /// Whether it is for pages that stand among another language's, untranslated. It then has that
    /// language's number and root.
    pub is_untranslated: bool,
    /// Whether it has a table, so that its tag means something in a file's name.
    is_declared: bool,
    compiled_locale: CompiledLocale,
}

impl Language {
    /// As a site's only language.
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
            is_declared: false,
            locale,
            compiled_locale,
        }
    }

    /// For the pages among this language's that are written in `tag`.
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

    /// Says which messages are left in English.
    pub fn fallback_diagnostic(&self) -> Option<Diagnostic> {
        locales::fallback_diagnostic(&self.tag, &self.locale)
    }

    /// Tells it from all others of the site, untranslated ones too.
    pub fn key(&self) -> (usize, String) {
        (self.number, self.tag.as_str().to_owned())
    }

    pub fn is_main(&self) -> bool {
        self.number == 0
    }

    /// Whatever `work` has the `game` crate say is in this language.
    pub fn with_locale<T>(&self, work: impl FnOnce() -> T) -> T {
        self.compiled_locale.scope(work)
    }

    /// `faq.md` for `faq.de.md`.
    fn without_suffix(&self, file: &str) -> Option<String> {
        let stem = route::markdown_stem(file).filter(|_| self.is_declared)?;
        let (plain_stem, suffix) = stem.rsplit_once('.')?;
        let plain = format!("{plain_stem}{}", &file[stem.len()..]);
        let is_own = suffix.eq_ignore_ascii_case(self.tag.as_str());
        (is_own && route::markdown_stem(&plain).is_some()).then_some(plain)
    }

    /// `faq.md` for `de/faq.md`.
    fn without_folder<'a>(&self, file: &'a str) -> Option<&'a str> {
        let (folder, inside) = file.split_once('/').filter(|_| self.is_declared)?;
        folder
            .eq_ignore_ascii_case(self.tag.as_str())
            .then_some(inside)
    }

    /// The output of its own home page, which it may not have.
    pub fn home(&self) -> String {
        format!("{}{}", self.root, route::INDEX)
    }
}

/// What `site.toml` says of the whole site, which a language's table may say differently.
#[derive(Clone, Copy)]
pub struct Defaults<'a> {
    pub tag: &'a Tag,
    pub title: &'a str,
    pub description: &'a str,
}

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
            // Words in a file that has errors are not missing.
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

    /// The language of a file in `content/`, and the name that it goes by: `de/faq.md` for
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
