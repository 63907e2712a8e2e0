//! What is known of a page before it is rendered: its front matter, its address and its folder.

pub mod address;
mod aliases;
mod catalog;
mod date;
mod keys;
mod permalink;
mod settings;
mod visibility;

use std::sync::Arc;

pub use self::catalog::Catalog;
pub use self::date::Date;
pub use self::settings::Settings;
pub use self::visibility::{BuildTime, UnpublishedReason};
use crate::diagnostic::Diagnostics;
use crate::language::{Language, Languages};
use crate::route;
use crate::source::front_matter::{self, Split, Syntax, Unclosed};
use crate::source::{CONTENT, Fields, Region, Source};
use crate::theme::Theme;

pub struct Page {
    pub source: Source,
    pub language: Arc<Language>,
    /// Whether its Markdown is still in English, though its theme and its games are not.
    pub has_english_text: bool,
    name: String,
    /// Where the Markdown starts in the source.
    pub body_start: usize,
    pub settings: Settings,
    /// Empty until its headings and its address are known.
    pub title: String,
    pub output: String,
    /// Whether it has its folder's URL for want of an `index.md`.
    pub is_fallback_index: bool,
    /// A file that cannot be read is still a page, so that links to it are not blamed.
    pub is_readable: bool,
    /// Only a preview shows a page that has a reason here.
    pub unpublished_reason: Option<UnpublishedReason>,
    /// What was cut from its Markdown, so as not to be published.
    pub private_text: String,
}

impl Page {
    /// A page with faults is still a page, so that its links are checked too.
    pub fn parse(
        source: Source,
        languages: &Languages,
        theme: &Theme,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let (language, name) = languages.language_and_name(&source.name[CONTENT.len() + 1..]);
        let Split {
            front_matter,
            body: body_start,
        } = front_matter::split(&source.text).unwrap_or_else(|Unclosed(opening)| {
            let fix = format!(
                "end it with a line of {}",
                source.text[opening.clone()].trim()
            );
            diagnostics.push(source.error_at(opening, "the front matter is never closed", fix));
            Split {
                front_matter: None,
                body: 0,
            }
        });
        // JSON is YAML too.
        let json = front_matter
            .is_none()
            .then(|| end_of_json(&source.text))
            .flatten();
        let (front_matter, body_start) = json.map_or((front_matter, body_start), |end| {
            (Some((Syntax::Yaml, 0..end)), end)
        });
        let fields = match front_matter {
            Some((Syntax::Yaml, span)) => Fields::yaml(Region::new(&source, span)),
            other => Fields::toml(Region::new(&source, other.map_or(0..0, |(_, span)| span))),
        };
        let settings = Settings::read(fields, &name, &language.root, theme, diagnostics);
        let output = settings.address.as_ref().map_or_else(
            || output_of(&name, &language),
            |chosen| chosen.value.clone(),
        );
        Self {
            source,
            language,
            has_english_text: false,
            name,
            body_start,
            settings,
            title: String::new(),
            output,
            is_fallback_index: false,
            is_readable: true,
            unpublished_reason: None,
            private_text: String::new(),
        }
    }

    /// Its path inside `content/`.
    pub fn file(&self) -> &str {
        &self.source.name[CONTENT.len() + 1..]
    }

    /// The same, but `de/faq.md` for the translation `faq.de.md`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The tag of the language that its title and its text are in.
    pub fn text_language(&self) -> &str {
        match self.has_english_text {
            true => "en",
            false => self.language.tag.as_str(),
        }
    }

    /// What it shares with its translations: where its name would put it in the main language.
    pub fn identity(&self) -> String {
        route::output_of(&self.name[self.language.root.len()..])
    }

    /// Where its file's name alone would put it.
    pub fn output_by_name(&self) -> String {
        output_of(&self.name, &self.language)
    }

    /// From the site's root. Like any other link, it is made relative once the page is rendered.
    pub fn url(&self) -> String {
        route::url_from_root(&self.output)
    }

    /// Whether it is the page for an address that has none.
    pub fn is_not_found(&self) -> bool {
        self.output.strip_prefix(&self.language.root) == Some(route::NOT_FOUND)
    }

    /// Whether it belongs in lists, feeds and sitemaps.
    pub fn is_listed(&self) -> bool {
        !self.is_not_found() && !self.settings.is_embed
    }
}

fn output_of(name: &str, language: &Language) -> String {
    let root = &language.root;
    format!("{root}{}", route::output_of(&name[root.len()..]))
}

/// Hugo also takes an object in JSON as front matter.
fn end_of_json(text: &str) -> Option<usize> {
    text.strip_prefix('{')?;
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
    values.next()?.ok()?;
    Some(values.byte_offset()).filter(|&end| {
        text[end..]
            .lines()
            .next()
            .is_none_or(|rest| rest.trim().is_empty())
    })
}

pub fn is_in_drafts(name: &str) -> bool {
    route::folder(name)
        .split('/')
        .any(|folder| folder.eq_ignore_ascii_case("_drafts"))
}
