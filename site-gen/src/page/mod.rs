//! What is known of a page before it is rendered: its front matter, its address and its folder.
//!
//! `settings` reads the front matter, with the help of `date`, `visibility`, `permalink`, `aliases`,
//! `move_keys` and `keys`. `address` decides a page's output path, `moves` may change it, and `catalog`
//! arranges all pages in folders. `tags` groups pages by tag, and `list` describes lists of them.

pub mod address;
mod aliases;
mod catalog;
mod date;
mod keys;
mod list;
mod move_keys;
pub mod moves;
mod permalink;
mod settings;
pub mod tags;
mod visibility;

use std::sync::{Arc, OnceLock};

pub use self::catalog::Catalog;
pub use self::date::Date;
pub use self::list::{ListPart, ListQuery, ONLY_EXAMPLE, SplitList};
pub use self::permalink::check_pattern;
pub use self::settings::Settings;
pub use self::visibility::{BuildTime, UnpublishedReason};
use crate::config::Config;
use crate::diagnostic::Diagnostics;
use crate::language::{Language, Languages};
use crate::route;
use crate::source::front_matter::{self, Split, Syntax, Unclosed};
use crate::source::{CONTENT, Fields, Region, Source};
use crate::theme::Theme;
use crate::url_patterns::UrlPatterns;

pub struct Page {
    pub source: Source,
    pub language: Arc<Language>,
    /// Whether the page's Markdown is still in English, though its theme and its games are not.
    pub has_english_text: bool,
    name: String,
    /// Where the Markdown starts in the source.
    pub body_start: usize,
    pub settings: Settings,
    /// The title, which is empty until the page's headings and address are known.
    pub title: String,
    /// The path of the page's file in the built site, such as `faq/index.html`.
    pub output: String,
    /// The outputs that redirect to the page if they are free, because `url` or `path` moved it.
    pub former_outputs: Vec<String>,
    /// Whether the page is a `README.md` or `_index.md` that has its folder's URL, because no other
    /// page does.
    pub is_fallback_index: bool,
    /// Whether the file could be read. An unreadable file is still a page, so that links to it are
    /// not reported as broken.
    pub is_readable: bool,
    /// Why the page is not published, if it is not. Only a preview shows such a page.
    pub unpublished_reason: Option<UnpublishedReason>,
    /// The comments and unused footnotes that were cut from the Markdown.
    pub private_text: String,
    /// Whether the page has no file, because it is a tag's page or a later part of a list.
    pub is_generated: bool,
    /// The name and the body of each block with a position in the page that this one translates.
    pub original_blocks: Vec<(String, String)>,
    /// The part of a split list that the page shows.
    pub list_part: Option<ListPart>,
    /// The start of the page's text. It is found when the first list needs it.
    pub excerpt: OnceLock<String>,
}

impl Page {
    /// Parses a page's front matter. A page with errors is still returned, so that its links are
    /// checked too.
    pub fn parse(
        source: Source,
        languages: &Languages,
        patterns: &UrlPatterns,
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
        // JSON front matter is parsed as YAML, of which it is a subset.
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
        let settings = Settings::read(fields, &name, &language.root, patterns, theme, diagnostics);
        let output = settings.address.as_ref().map_or_else(
            || output_of(&name, &language),
            |chosen| chosen.value.clone(),
        );
        Self {
            body_start,
            settings,
            ..Self::new(source, language, name, output)
        }
    }

    /// Creates a page that has no file. `output` is a folder's index, and `body` is Markdown.
    pub fn generated(language: Arc<Language>, output: String, title: String, body: String) -> Self {
        let name = format!("{}index.md", route::folder(&output));
        let source = Source::new(format!("{CONTENT}/{name}"), body);
        Self {
            title,
            is_generated: true,
            ..Self::new(source, language, name, output)
        }
    }

    fn new(source: Source, language: Arc<Language>, name: String, output: String) -> Self {
        Self {
            source,
            language,
            has_english_text: false,
            name,
            body_start: 0,
            settings: Settings::default(),
            title: String::new(),
            output,
            is_generated: false,
            original_blocks: Vec::new(),
            list_part: None,
            excerpt: OnceLock::new(),
            former_outputs: Vec::new(),
            is_fallback_index: false,
            is_readable: true,
            unpublished_reason: None,
            private_text: String::new(),
        }
    }

    /// Returns the page's path inside `content/`.
    pub fn file(&self) -> &str {
        &self.source.name[CONTENT.len() + 1..]
    }

    /// Returns the path with any language suffix turned into a folder: `de/faq.md` for `faq.de.md`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the name that the page shares with its translations: `faq.md` for `faq.de.md`.
    pub fn name_without_language(&self) -> &str {
        &self.name[self.language.root.len()..]
    }

    /// Returns the tag of the language that the page's title and text are in.
    pub fn text_language(&self) -> &str {
        match self.has_english_text {
            true => "en",
            false => self.language.tag.as_str(),
        }
    }

    /// Returns `title`, which names this page, for a link that is read in `reader`. A page in
    /// another language says so: `Rules (English)`.
    pub fn with_language_mark(&self, title: &str, reader: &Language) -> String {
        let own = &self.language;
        let is_foreign =
            own.number != reader.number || own.is_untranslated && own.tag != reader.tag;
        match is_foreign {
            true => format!("{title} ({})", own.name),
            false => title.to_owned(),
        }
    }

    /// Returns the key that the page shares with its translations: the output that its name would
    /// give it in the main language.
    pub fn identity(&self) -> String {
        route::output_of(self.name_without_language())
    }

    /// Returns the output that the file's name alone would give the page.
    pub fn output_by_name(&self) -> String {
        output_of(&self.name, &self.language)
    }

    /// Returns the page's URL from the site's root. Like any other link, it is made relative after
    /// rendering.
    pub fn url(&self) -> String {
        route::url_from_root(&self.output)
    }

    /// Returns whether this is a 404 page.
    pub fn is_not_found(&self) -> bool {
        self.output.strip_prefix(&self.language.root) == Some(route::NOT_FOUND)
    }

    /// Returns whether the page can link to the site's files. A host shows the 404 page at any
    /// depth, so that page can do so only if the site has a `base_url`.
    pub fn knows_site_root(&self, config: &Config) -> bool {
        !self.is_not_found() || config.base_url.is_some()
    }

    /// Returns whether the page belongs in lists, feeds and sitemaps.
    pub fn is_listed(&self) -> bool {
        !self.is_not_found() && !self.settings.is_embed && self.settings.redirect_to.is_none()
    }
}

fn output_of(name: &str, language: &Language) -> String {
    let root = &language.root;
    format!("{root}{}", route::output_of(&name[root.len()..]))
}

/// Returns the end of the JSON object that `text` starts with, if any. Hugo accepts one as front
/// matter.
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
