//! Reads and validates the site's settings in `site.toml`.

use std::path::Path;

use game::site::Relay;
use serde_json::{Map, Value};

use crate::base_url::BaseUrl;
use crate::colors::Colors;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::directive::Directive;
use crate::language::settings::{self, LanguageConfig};
use crate::language::{Defaults, Languages, LocaleFiles, Tag};
use crate::relay;
use crate::source::{Fields, ListedFile, NamePattern, Region, Selection, Source, Spanned, jekyll};
use crate::url_patterns::UrlPatterns;

pub const FILE: &str = "site.toml";

#[derive(Default)]
pub struct Config {
    pub source: Source,
    pub title: String,
    pub description: String,
    pub language: Tag,
    translations: Vec<LanguageConfig>,
    pub offline: bool,
    pub search: bool,
    /// Whether each tag gets a page.
    pub tag_pages: bool,
    /// Which files of `content/` to publish.
    pub selection: Selection,
    /// The origins that may put this site's embedded pages in a frame.
    pub frame_ancestors: Vec<String>,
    pub base_url: Option<BaseUrl>,
    pub permalinks: UrlPatterns,
    pub logo: Option<Spanned<String>>,
    /// The picture that a shared link shows, for pages with no picture of their own.
    pub image: Option<Spanned<String>>,
    pub colors: Colors,
    /// A Google Analytics measurement id.
    pub google: Option<String>,
    /// The broker that live games pass through.
    pub relay: Option<Relay>,
    /// Content Security Policy sources to allow, beyond those that the pages are seen to use.
    pub csp: Vec<(Directive, String)>,
    pub extra: Map<String, Value>,
}

impl Config {
    /// Reads as much of the file as is valid, so that the rest of the site can be checked too.
    /// Fails only if there is no file, since `root` is then not a site.
    pub fn read(root: &Path, diagnostics: &mut Diagnostics) -> Result<Self, Diagnostic> {
        if !root.join(FILE).is_file() {
            let fix = "run this in a site's folder, name one with --root, or start one with `site-gen init DIR`";
            return Err(Diagnostic::new(
                format!("there is no {FILE} in {}", root.display()),
                fix,
            ));
        }
        let source =
            Source::read(&root.join(FILE), FILE).map_err(|diagnostic| diagnostics.push(diagnostic));
        let Ok(source) = source else {
            return Ok(Self::default());
        };
        let mut fields = Fields::toml(Region::new(&source, 0..source.text.len()));
        fields.require("title", "\"My site\"");
        let mut config = Self {
            source: Source::default(),
            title: fields.title().unwrap_or_default(),
            description: fields.text("description").unwrap_or_default(),
            language: settings::read_main_language(&mut fields).unwrap_or_default(),
            translations: fields
                .table("languages", settings::read_language_tables)
                .unwrap_or_default(),
            offline: fields
                .get_with_example("offline", "true")
                .unwrap_or_default(),
            search: fields.get_with_example("search", "false").unwrap_or(true),
            tag_pages: fields
                .get_with_example("tag_pages", "false")
                .unwrap_or(true),
            selection: Selection {
                drafts: Vec::new(),
                include: patterns(&mut fields, "include"),
                exclude: patterns(&mut fields, "exclude"),
                is_for_content: true,
            },
            frame_ancestors: fields.table("embed", frame_ancestors).unwrap_or_default(),
            base_url: fields.get_with_example("base_url", "\"https://example.org/dots/\""),
            permalinks: fields
                .table("permalinks", UrlPatterns::read)
                .unwrap_or_default(),
            logo: fields.spanned_text("logo"),
            image: fields.spanned_text("image"),
            colors: fields.table("colors", Colors::read).unwrap_or_default(),
            google: fields.table("analytics", google).flatten(),
            relay: fields.table("live", relay::read).flatten(),
            csp: fields.table("csp", csp_sources).unwrap_or_default(),
            extra: fields.extra(),
        };
        fields.finish(diagnostics);
        jekyll::add_settings(&mut config.selection, root, diagnostics);
        Ok(Self { source, ..config })
    }

    /// Returns what is needed to load a locale. `files` are the files in `locales/`.
    pub fn locales<'a>(&self, files: &'a [ListedFile]) -> LocaleFiles<'a> {
        LocaleFiles {
            files,
            has_own_pens: self.colors.has_own_pens,
        }
    }

    pub fn languages(&self, locales: LocaleFiles<'_>, diagnostics: &mut Diagnostics) -> Languages {
        let defaults = Defaults {
            tag: &self.language,
            title: &self.title,
            description: &self.description,
        };
        Languages::load(defaults, &self.translations, locales, diagnostics)
    }

    /// Returns the site's path on its host, which starts and ends with `/`. Without a `base_url`,
    /// it is `/`.
    pub fn base_path(&self) -> &str {
        self.base_url.as_ref().map_or("/", BaseUrl::path)
    }
}

fn patterns(fields: &mut Fields<'_>, key: &'static str) -> Vec<NamePattern> {
    let written = fields.list::<String>(key, "[\"_docs\", \"*.csv\"]");
    let read = |Spanned { value, span }: Spanned<String>| {
        let fix = "write a name, a path from the top of content/, or a pattern such as *.csv";
        NamePattern::new(&value)
            .map_err(|error| {
                fields.report(
                    Diagnostic::new(format!("`{key}`: {}", error.msg), fix),
                    span,
                );
            })
            .ok()
    };
    written.into_iter().flatten().filter_map(read).collect()
}

fn google(fields: &mut Fields<'_>) -> Option<String> {
    let id = fields.text("google")?;
    let code = id.strip_prefix("G-").filter(|code| !code.is_empty());
    if !code.is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_alphanumeric())) {
        fields.reject(
            "google",
            "this is not a measurement id",
            "copy it from Google Analytics: it looks like G-AB12CD34EF",
        );
    }
    Some(id)
}

fn frame_ancestors(fields: &mut Fields<'_>) -> Vec<String> {
    const EXAMPLE: &str = "[\"https://blog.example.org\"]";
    fields.require("allow", EXAMPLE);
    let written = fields.list::<String>("allow", EXAMPLE).unwrap_or_default();
    let read = |Spanned { value, span }: Spanned<String>| {
        origin(&value)
            .map_err(|diagnostic| fields.report(diagnostic, span))
            .ok()
    };
    written.into_iter().filter_map(read).collect()
}

/// Parses an origin for `[embed] allow`. `*` means any site, and `https://*.example.org` any
/// subdomain.
fn origin(written: &str) -> Result<String, Diagnostic> {
    if written == "*" {
        return Ok(written.to_owned());
    }
    let is_host = |host: &str| {
        let name = host.strip_prefix("*.").unwrap_or(host);
        name.chars()
            .all(|c| c.is_ascii_alphanumeric() || "-.".contains(c))
    };
    let url = url::Url::parse(written).ok().filter(|url| {
        matches!(url.scheme(), "http" | "https") && url.host_str().is_some_and(is_host)
    });
    let url = url.ok_or_else(|| {
        let fix = "write it whole, as in https://blog.example.org, or * for any site";
        Diagnostic::new(format!("“{written}” is not a site's address"), fix)
    })?;
    let origin = url.origin().ascii_serialization();
    if url.as_str() != format!("{origin}/") {
        let message = "browsers allow frames by site, and not by page";
        return Err(Diagnostic::new(message, format!("write \"{origin}\"")));
    }
    Ok(origin)
}

fn csp_sources(fields: &mut Fields<'_>) -> Vec<(Directive, String)> {
    let mut all = Vec::new();
    for directive in Directive::ALL {
        for source in fields
            .list::<String>(directive.name(), "[\"https://example.org\"]")
            .unwrap_or_default()
        {
            match validate_source(&source.value) {
                Some(diagnostic) => fields.report(diagnostic, source.span),
                None => all.push((directive, source.value)),
            }
        }
    }
    all
}

fn validate_source(source: &str) -> Option<Diagnostic> {
    if !Directive::accepts(source) {
        let message = "a source cannot be empty, or hold a space, comma or semicolon";
        return Some(Diagnostic::new(
            message,
            "give each source as its own string",
        ));
    }
    let message = format!("with no single quotes, `{source}` is the name of a host");
    is_bare_keyword(source).then(|| Diagnostic::new(message, format!("write \"'{source}'\"")))
}

/// Returns whether `source` is a policy keyword, nonce or hash that lacks its single quotes.
fn is_bare_keyword(source: &str) -> bool {
    const STARTS: [&str; 6] = [
        "unsafe-",
        "wasm-unsafe-",
        "nonce-",
        "sha256-",
        "sha384-",
        "sha512-",
    ];
    matches!(source, "self" | "none" | "strict-dynamic" | "report-sample")
        || !source.contains('.') && STARTS.iter().any(|start| source.starts_with(start))
}
