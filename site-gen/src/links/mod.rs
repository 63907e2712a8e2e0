//! Checks every URL in a finished page, and makes the internal ones relative, so that the site
//! works at any path.
//!
//! [`Linker`] does this for one page. It looks each URL up in `targets`, the table of all the
//! site's files, which falls back on `legacy_paths`. `locate` finds where a broken URL was written.

mod legacy_paths;
mod locate;
mod targets;

pub use locate::{BrokenLink, locate_broken, urls_in};
pub use targets::Targets;

use crate::assets::references;
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::directive::Directive;
use crate::html::{self, Reference, Syntax};
use crate::page::{Page, address};
use crate::policy::Policy;
use crate::route;

/// A link with a `#fragment`, which can be checked only once all pages are rendered.
pub struct Anchor {
    pub written: String,
    pub page: String,
    pub fragment: String,
}

/// Rewrites the URLs of one page.
pub struct Linker<'a> {
    targets: &'a Targets<'a>,
    page: &'a Page,
    /// The output that the page's file name alone would give it. Links may be written relative to
    /// that.
    output_by_name: String,
    config: &'a Config,
    /// Whether the current URL should lead to a translation into the page's language, if there is
    /// one.
    prefers_translation: bool,
    pub policy: Policy,
    pub anchors: Vec<Anchor>,
    pub broken: Vec<BrokenLink>,
    /// The outputs that the page loads or links to.
    pub uses: Vec<&'a str>,
}

impl<'a> Linker<'a> {
    pub fn new(targets: &'a Targets<'a>, page: &'a Page, config: &'a Config) -> Self {
        let output_by_name = page.output_by_name();
        Self {
            targets,
            page,
            output_by_name,
            config,
            prefers_translation: false,
            policy: Policy::default(),
            anchors: Vec::new(),
            broken: Vec::new(),
            uses: Vec::new(),
        }
    }

    /// Rewrites the URLs in `reference`. Returns the new value as HTML, or `None` if it is
    /// unchanged.
    pub fn rewrite(&mut self, reference: &mut Reference, quoted: bool) -> Option<String> {
        let Reference {
            value: old,
            loads,
            syntax,
            names_language,
            ..
        } = reference;
        self.prefers_translation = !*names_language && !self.page.language.is_main();
        let value = match syntax {
            Syntax::Url => self.resolve(old, *loads)?,
            Syntax::SrcSet => {
                let images = srcset(old).map(|(url, width)| {
                    format!(
                        "{} {width}",
                        self.resolve(url, *loads).as_deref().unwrap_or(url)
                    )
                });
                images.collect::<Vec<_>>().join(", ")
            }
            Syntax::Refresh => {
                let (delay, url) = html::split_refresh(old)?;
                format!("{delay}={}", self.resolve(url, None)?)
            }
            Syntax::StyleAttribute | Syntax::StyleElement => self.resolve_in_css(old),
        };
        if value == *old {
            return None;
        }
        *old = value;
        let escaped = || html::escape(old).replace('\'', "&#39;");
        Some(match syntax {
            Syntax::StyleElement => old.clone(),
            _ if quoted => escaped(),
            _ => format!("\"{}\"", escaped()),
        })
    }

    fn resolve_in_css(&mut self, css: &str) -> String {
        // CSS does not say whether another site's file is a font or an image, so the owner has to
        // allow it in `[csp]`.
        let is_remote =
            |url: &str| route::scheme(url).is_some_and(|scheme| !is_local_disk(&scheme));
        let own = references::in_stylesheet(css)
            .into_iter()
            .filter(|span| !is_remote(&css[span.clone()]));
        let edits = own.filter_map(|span| {
            let url = &css[span.clone()];
            let loads = if url.ends_with(".css") {
                Directive::Style
            } else {
                Directive::Image
            };
            Some((span, self.resolve(url, Some(loads))?))
        });
        html::splice(css, &edits.collect::<Vec<_>>())
    }

    /// Checks one URL, and records what it needs from the policy. Returns its replacement, or
    /// `None` if it stays as written.
    fn resolve(&mut self, written: &str, loads: Option<Directive>) -> Option<String> {
        // Browsers skip these characters, even inside a scheme.
        let url = written
            .trim_matches(|c: char| c <= ' ')
            .replace(['\t', '\n', '\r'], "");
        if let Some(scheme) = route::scheme(&url) {
            self.uses.extend(self.find_by_absolute_url(&url));
            match (scheme.as_str(), loads) {
                ("javascript" | "vbscript", _) | ("data", None) => {
                    let message = format!("a `{scheme}:` link can run code in a visitor's browser");
                    self.broken.push(BrokenLink::with_diagnostic(
                        written,
                        Diagnostic::new(message, "link to a page instead"),
                    ));
                }
                _ if is_local_disk(&scheme) => self.broken.push(BrokenLink::new(
                    written,
                    "a link to a file on your disk works only on your computer",
                    "put the file in content/ and link to it there",
                )),
                ("https" | "http" | "data" | "blob" | "about", Some(directive))
                | (_, Some(directive @ Directive::Form)) => {
                    self.policy.allow_url(directive, &url, self.config);
                }
                (_, Some(_)) => self.broken.push(BrokenLink::new(
                    written,
                    format!("a browser cannot load this from a `{scheme}:` address"),
                    "start an address on another site with https://",
                )),
                (_, None) => {}
            }
            return None;
        }
        let (path, suffix) = url.split_at(url.find(['?', '#']).unwrap_or(url.len()));
        let decoded = route::decode(path);
        let target = if path.is_empty() {
            Some(self.page.output.as_str())
        } else {
            self.find(&decoded)
        };
        let Some(target) = target else {
            let interpretations: Vec<_> = self.interpretations(&decoded).collect();
            let in_editor = route::resolve(
                route::folder(self.page.file()),
                decoded.trim_start_matches('@'),
            );
            self.broken.push(self.targets.explain_missing(
                written,
                &decoded,
                &interpretations,
                in_editor,
            ));
            return None;
        };
        self.uses.push(target);
        if let Some(directive) = loads {
            self.policy.allow_load(directive, "'self'");
        }
        if let Some((_, fragment)) = suffix.split_once('#') {
            self.anchors.push(Anchor {
                written: written.to_owned(),
                page: target.to_owned(),
                fragment: route::decode(fragment),
            });
        }
        if path.is_empty() {
            None
        } else if self.page.is_not_found() {
            // Hosts serve the 404 page at any depth, so its URLs cannot be relative.
            Some(format!(
                "{}{}{suffix}",
                self.config.base_path(),
                route::url(target)
            ))
        } else {
            Some(route::relative_url(&self.page.output, target) + suffix)
        }
    }

    fn find_by_absolute_url(&self, url: &str) -> Option<&'a str> {
        let path = url.strip_prefix(self.config.base_url.as_ref()?.as_str())?;
        self.find(&format!(
            "/{}",
            route::decode(path.split(['?', '#']).next()?)
        ))
    }

    /// Returns the output that `url` names, either as a link or from the top of `content/`. The
    /// output is not recorded as used.
    pub fn find_file(&self, url: &str) -> Option<&'a str> {
        if route::scheme(url).is_some() {
            return self.find_by_absolute_url(url);
        }
        let path = route::decode(url.split(['?', '#']).next()?);
        self.find(&path).or_else(|| self.find(&format!("/{path}")))
    }

    fn find(&self, path: &str) -> Option<&'a str> {
        let (targets, language) = (self.targets, &self.page.language);
        let as_written = targets.find_any(|| self.interpretations(path));
        if !self.prefers_translation {
            return as_written;
        }
        let in_both_languages = |interpretation: String| {
            let inside = format!("{interpretation}/");
            let inside = inside.strip_prefix(&language.root).unwrap_or(&inside);
            [language.root.as_str(), ""]
                .map(|root| route::resolve(root, inside.trim_start_matches('/')))
        };
        let found = as_written.or_else(|| {
            targets.find_any(|| {
                self.interpretations(path)
                    .flat_map(in_both_languages)
                    .flatten()
            })
        })?;
        Some(match targets.names_a_language(path) {
            true => found,
            false => targets.in_language(found, language),
        })
    }

    /// Returns the paths from the site's root that `path` may mean, likeliest first.
    ///
    /// A path is first taken relative to the page's URL, as a browser would, and then relative to
    /// the page's file, as an editor would. For a link to a Markdown file, the order is reversed.
    fn interpretations(&self, path: &str) -> impl Iterator<Item = String> {
        let (file, by_name) = (self.page.name(), self.output_by_name.as_str());
        // A README that serves as its folder's index keeps the meaning that its links have at its
        // own address, `README/`.
        let was_moved = self.page.is_fallback_index && !address::is_section(file);
        let url = if was_moved {
            by_name
        } else {
            &self.page.output
        };
        let is_markdown = route::markdown_stem(path).is_some();
        let starts = if is_markdown && address::is_index(path) && !path.starts_with("../") {
            // Taken from the page's URL, `index.md` would always lead to the page itself.
            [file; 3]
        } else if is_markdown {
            [file, url, by_name]
        } else {
            [url, file, by_name]
        };
        let own_folder = route::folder(file).trim_end_matches('/');
        let from_page = starts.into_iter().filter_map(move |start| {
            // At that address the folder has no index page, so a link cannot mean the folder
            // itself.
            route::resolve(route::folder(start), path)
                .filter(|found| !(was_moved && start == by_name && found == own_folder))
        });
        // A language's folder may be published under another name, but its pictures are not moved.
        let on_disk = Some(route::folder(self.page.file()))
            .filter(|folder| *folder != route::folder(file))
            .and_then(|folder| route::resolve(folder, path));
        from_page
            .chain(from_root(path, self.config.base_path()))
            .chain(on_disk)
    }
}

/// Resolves a `path` that starts with the site's base path, or with Zola's `@/` for the top of
/// `content/`.
pub fn from_root(path: &str, base_path: &str) -> impl Iterator<Item = String> {
    let below =
        move |prefix| route::resolve("", format!("{path}/").strip_prefix(&route::decode(prefix))?);
    ["@/", base_path].into_iter().filter_map(below)
}

/// Returns whether the scheme names a local file. A scheme of one letter is a Windows drive.
fn is_local_disk(scheme: &str) -> bool {
    scheme == "file" || scheme.len() == 1
}

/// Splits a `srcset` into each image's URL and size. A URL ends at a space, and so may hold commas.
fn srcset(mut list: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let image = list.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let (url, rest) = image.split_once(char::is_whitespace).unwrap_or((image, ""));
        let (size, rest) = if url.ends_with(',') {
            ("", rest)
        } else {
            rest.split_once(',').unwrap_or((rest, ""))
        };
        list = rest;
        (!url.is_empty()).then_some((url.trim_end_matches(','), size.trim()))
    })
}
