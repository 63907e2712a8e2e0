//! The files that hosts and search engines read.

use std::collections::BTreeMap;

use super::render::Finished;
use crate::body::Body;
use crate::config::Config;
use crate::directive::Directive;
use crate::fault::Faults;
use crate::policy::Policy;
use crate::source::{CONTENT, Found, Source};
use crate::{assets, html, route};

const HEADERS: &str = "_headers";
/// Cloudflare Pages allows 2,000 characters on a line of `_headers`.
const LONGEST_HEADER: usize = 1900;
const NO_JEKYLL: &str = ".nojekyll";
const SITEMAP: &str = "sitemap.xml";
const ROBOTS: &str = "robots.txt";

pub fn names(config: &Config) -> impl Iterator<Item = &'static str> {
    [HEADERS, NO_JEKYLL].into_iter().chain(config.base_url.iter().flat_map(|_| [SITEMAP, ROBOTS]))
}

/// All that any page needs, since one header covers the site. That includes HTML that is only copied.
pub fn site_policy(pages: &[Finished], copied: &[&Found]) -> Policy {
    let mut policy = Policy::default();
    pages.iter().for_each(|page| policy.include(&page.policy));
    let copied_html =
        copied.iter().filter(|file| mime_guess::from_path(&file.name).first_raw() == Some("text/html"));
    for source in copied_html.filter_map(|file| Source::read(&file.path, &file.name).ok()) {
        let scan = html::scan(&source.text);
        policy.allow_inline(&scan);
        for (directive, url) in scan.references.iter().filter_map(|found| Some((found.loads?, &found.value)))
        {
            if route::scheme(url).is_some() {
                policy.allow_url(directive, url);
            } else {
                policy.allow(directive, "'self'");
            }
        }
    }
    // Each page's own policy still names its inline code exactly.
    if policy.to_string().len() > LONGEST_HEADER {
        policy.allow(Directive::Script, "'unsafe-inline'");
        policy.allow(Directive::Style, "'unsafe-inline'");
    }
    policy
}

/// An owner's own `_headers` is added to ours. Their own version of any other replaces ours.
pub fn files(
    config: &Config,
    pages: &[Finished],
    policy: &Policy,
    copied: &[&Found],
    assets_are_hashed: bool,
    faults: &mut Faults,
) -> BTreeMap<String, Body> {
    let own = |name: &str| copied.iter().find(|file| file.name == name);
    let mut generated = vec![(NO_JEKYLL, String::new())];
    if let Some(base) = config.base_url.as_ref().map(|url| url.as_str()) {
        generated.push((SITEMAP, sitemap(base, pages)));
        generated.push((ROBOTS, format!("User-agent: *\nAllow: /\n\nSitemap: {base}{SITEMAP}\n")));
    }
    generated.retain(|(name, _)| own(name).is_none());
    let own_headers = own(HEADERS).map(|file| Source::read(&file.path, &format!("{CONTENT}/{HEADERS}")));
    let own_headers = own_headers.and_then(|read| read.map_err(|fault| faults.push(fault)).ok());
    generated.push((
        HEADERS,
        headers(config, policy, assets_are_hashed) + own_headers.as_ref().map_or("", |own| &own.text),
    ));
    generated.into_iter().map(|(name, text)| (name.to_owned(), text.into())).collect()
}

/// The owner's own files and pages in that folder keep their names when they change.
pub fn assets_are_hashed(pages: &[Finished], copied: &[&Found]) -> bool {
    let mut own =
        pages.iter().map(|finished| &finished.page.output).chain(copied.iter().map(|file| &file.name));
    !own.any(|name| name.starts_with(assets::FOLDER))
}

fn headers(config: &Config, policy: &Policy, assets_are_hashed: bool) -> String {
    let mut text = format!(
        "/*\n  Content-Security-Policy: {policy}; frame-ancestors 'self'\n  X-Content-Type-Options: nosniff\n  \
         Referrer-Policy: strict-origin-when-cross-origin\n\n"
    );
    if assets_are_hashed {
        text += &format!(
            "{}{}*\n  Cache-Control: {}\n\n",
            config.base_path(),
            assets::FOLDER,
            assets::CACHE_FOR_EVER
        );
    }
    text
}

fn sitemap(base: &str, pages: &[Finished]) -> String {
    let outputs =
        pages.iter().map(|finished| &finished.page.output).filter(|output| *output != route::NOT_FOUND);
    let urls: String = outputs
        .map(|output| format!("<url><loc>{}{}</loc></url>\n", html::escape(base), route::url(output)))
        .collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    )
}
