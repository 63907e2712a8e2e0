//! Writes `sitemap.xml`, which for a large site is an index of several sitemaps.

use serde_json::json;

use super::xml;
use crate::page::Date;
use crate::{html, route};

pub const FILE: &str = "sitemap.xml";
/// The protocol allows 50,000 URLs and 50 MB in a file.
const MAX_URLS: usize = 50_000;
const MAX_BYTES: usize = 49_000_000;
const BYTES_AROUND_URL: usize = "<url><loc></loc><lastmod>2026-03-04</lastmod></url>\n".len();

/// Returns the name and text of each sitemap file. `pages` has each page's output and the date of
/// its last update. `is_taken` says which names the site already uses.
pub fn files<'a>(
    base: &str,
    pages: impl Iterator<Item = (&'a str, Option<Date>)>,
    is_taken: impl Fn(&str) -> bool,
) -> Vec<(String, String)> {
    let urls: Vec<_> = pages
        .map(|(output, updated)| {
            (
                format!("{base}{}", route::url(output)),
                updated.map(Date::in_digits),
            )
        })
        .collect();
    let longest = urls.iter().map(|(url, _)| html::escape(url).len()).max();
    let per_file = (MAX_BYTES / (longest.unwrap_or(0) + BYTES_AROUND_URL)).clamp(1, MAX_URLS);
    if urls.len() <= per_file {
        return vec![(FILE.to_owned(), document("urlset", "url", &urls))];
    }
    let names = (1..)
        .map(|number| format!("sitemap-{number}.xml"))
        .filter(|name| !is_taken(name));
    let parts = urls
        .chunks(per_file)
        .map(|urls| document("urlset", "url", urls));
    let mut files: Vec<_> = names.zip(parts).collect();
    let index: Vec<_> = files
        .iter()
        .map(|(name, _)| (format!("{base}{name}"), None))
        .collect();
    files.push((FILE.to_owned(), document("sitemapindex", "sitemap", &index)));
    files
}

fn document(root: &str, entry: &str, urls: &[(String, Option<String>)]) -> String {
    let variables = json!({ "root": root, "entry": entry, "urls": urls });
    xml::render(include_str!("sitemap.xml"), &variables)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(pages: usize) -> Vec<(String, String)> {
        files(
            "https://example.org/",
            std::iter::repeat_n(("a/index.html", None), pages),
            |name| name == "sitemap-1.xml",
        )
    }

    #[test]
    fn a_sitemap_is_split_after_50_000_urls() {
        assert_eq!(split(50_000).len(), 1);
        let files = split(50_001);
        let counts: Vec<_> = files
            .iter()
            .map(|(name, text)| (name.as_str(), text.matches("<url>").count()))
            .collect();
        assert_eq!(
            counts,
            [
                ("sitemap-2.xml", 50_000),
                ("sitemap-3.xml", 1),
                ("sitemap.xml", 0)
            ]
        );
        assert!(files[2].1.ends_with(
            "<sitemap><loc>https://example.org/sitemap-3.xml</loc></sitemap>\n</sitemapindex>\n"
        ));
    }
}
