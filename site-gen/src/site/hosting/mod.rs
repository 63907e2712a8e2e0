//! Generates the files that hosts, search engines and feed readers read.
//!
//! [`Hosting::files`] collects them from `headers`, `redirect`, `sitemap` and `feed`. `framing`
//! supplies the header rules for embedded pages, and `xml` renders the XML templates.

pub mod feed;
mod framing;
mod headers;
pub mod redirect;
mod sitemap;
mod xml;

use std::collections::BTreeMap;

use super::rendered_page::RenderedPage;
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::directive::Directive;
use crate::file_content::FileContent;
use crate::language::Languages;
use crate::links::Targets;
use crate::page::Catalog;
use crate::policy::Policy;
use crate::source::{CONTENT, ListedFile, Source};
use crate::{assets, html, route};

const NO_JEKYLL: &str = ".nojekyll";
const ROBOTS: &str = "robots.txt";

/// Returns the names of the files that are generated unless the owner has their own.
pub fn names(config: &Config, catalog: &Catalog, languages: &Languages) -> Vec<String> {
    let mut names = vec![headers::FILE.to_owned(), NO_JEKYLL.to_owned()];
    if config.base_url.is_some() {
        names.extend([ROBOTS, sitemap::FILE].map(str::to_owned));
    }
    names.extend(
        languages
            .iter()
            .filter_map(|language| feed::output(config, catalog, language)),
    );
    names
}

pub struct Hosting<'a> {
    config: &'a Config,
    catalog: &'a Catalog,
    targets: &'a Targets<'a>,
    copied: &'a [&'a ListedFile],
    /// The union of every page's policy, since one header covers the whole site.
    pub policy: Policy,
    /// Whether everything in `assets/` has a hashed name. It does not if the owner has files or
    /// pages there, since those keep their names when they change.
    pub assets_are_hashed: bool,
}

impl<'a> Hosting<'a> {
    pub fn new(
        config: &'a Config,
        catalog: &'a Catalog,
        targets: &'a Targets<'a>,
        pages: &[RenderedPage<'_>],
        copied: &'a [&'a ListedFile],
    ) -> Self {
        let mut policy = policy_of_copied_files(copied, config);
        pages.iter().for_each(|page| policy.include(&page.policy));
        if targets.redirects().next().is_some() {
            policy.include(&redirect::policy());
        }
        let pages = pages.iter().map(|rendered| rendered.page.output.as_str());
        let mut own = pages.chain(copied.iter().map(|file| file.name.as_str()));
        let is_in_assets = |output: &str| output.starts_with(assets::FOLDER);
        let assets_are_hashed =
            !own.any(is_in_assets) && !targets.redirects().any(|(output, _)| is_in_assets(&output));
        Self {
            config,
            catalog,
            targets,
            copied,
            policy,
            assets_are_hashed,
        }
    }

    /// Returns the generated files. An owner's own `_headers` is merged with the generated one, and
    /// their own version of any other file replaces it.
    pub fn files(
        &self,
        languages: &Languages,
        diagnostics: &mut Diagnostics,
    ) -> BTreeMap<String, FileContent> {
        let mut generated = vec![(NO_JEKYLL.to_owned(), String::new())];
        if let Some(base) = &self.config.base_url {
            let robots = format!(
                "User-agent: *\nAllow: /\n\nSitemap: {}{}\n",
                base.as_str(),
                sitemap::FILE
            );
            generated.push((ROBOTS.to_owned(), robots));
            if self.own(sitemap::FILE).is_none() {
                let pages = self
                    .catalog
                    .pages()
                    .iter()
                    .filter(|page| page.is_listed())
                    .map(|page| (page.output.as_str(), page.settings.updated));
                generated.extend(sitemap::files(base.as_str(), pages, |name| {
                    self.targets.has(name)
                }));
            }
            generated.extend(languages.iter().filter_map(|language| {
                let output = feed::output(self.config, self.catalog, language)?;
                let home = Some(language.home()).filter(|home| self.targets.has(home));
                let text = feed::write(
                    language,
                    base.as_str(),
                    &home.unwrap_or_default(),
                    self.catalog,
                );
                Some((output, text))
            }));
        }
        generated.retain(|(name, _)| self.own(name).is_none());
        generated.push((headers::FILE.to_owned(), self.headers(diagnostics)));
        let redirects = self.targets.redirects();
        generated.extend(redirects.map(|(output, page)| {
            let text = redirect::page(&output, page, self.config);
            (output, text)
        }));
        diagnostics.extend(
            [headers::FILE, ROBOTS]
                .into_iter()
                .filter_map(|name| self.sub_path_warning(name)),
        );
        generated
            .into_iter()
            .map(|(name, text)| (name, text.into()))
            .collect()
    }

    fn own(&self, name: &str) -> Option<&ListedFile> {
        self.copied.iter().copied().find(|file| file.name == name)
    }

    fn headers(&self, diagnostics: &mut Diagnostics) -> String {
        let own = self
            .own(headers::FILE)
            .map(|file| Source::read(&file.path, &format!("{CONTENT}/{}", file.name)));
        let own = own
            .and_then(|read| read.map_err(|diagnostic| diagnostics.push(diagnostic)).ok())
            .unwrap_or_default();
        let immutable_path = self
            .assets_are_hashed
            .then(|| format!("{}{}*", self.config.base_path(), assets::FOLDER));
        let framing = framing::Framing::of(self.config, self.catalog, self.copied, diagnostics);
        headers::write(
            &self.policy,
            immutable_path,
            framing.as_ref(),
            &own,
            diagnostics,
        )
    }

    fn sub_path_warning(&self, name: &str) -> Option<Diagnostic> {
        let path = Some(self.config.base_path())
            .filter(|path| *path != "/" && self.own(name).is_some())?;
        let message =
            format!("{name} is read only at a host's root, and this site is under {path}");
        Some(
            Diagnostic::new(message, format!("put its rules in the root's own {name}"))
                .warning()
                .in_file(&format!("{CONTENT}/{name}")),
        )
    }
}

/// Returns what the copied files need. They get no policy tag of their own, but the header applies
/// when one is opened directly.
fn policy_of_copied_files(copied: &[&ListedFile], config: &Config) -> Policy {
    let mut policy = Policy::default();
    for file in copied {
        let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
        // Chromium plays a media file in a page that it makes itself, which the policy applies to.
        if matches!(kind.type_().as_str(), "audio" | "video") {
            policy.allow(Directive::Media, "'self'");
        }
        if matches!(kind.essence_str(), "text/html" | "image/svg+xml")
            && let Ok(source) = Source::read(&file.path, &file.name)
        {
            allow_markup(&mut policy, &source.text, config);
        }
    }
    policy
}

fn allow_markup(policy: &mut Policy, markup: &str, config: &Config) {
    let scan = html::scan(markup);
    policy.allow_inline(&scan);
    policy.allow_email_decoder(markup);
    let loads = scan.references.iter();
    for (directive, url) in loads.filter_map(|found| Some((found.loads?, &found.value))) {
        if route::scheme(url).is_some() {
            policy.allow_url(directive, url, config);
        } else {
            policy.allow_load(directive, "'self'");
        }
    }
}
