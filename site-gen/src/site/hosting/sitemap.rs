//! `sitemap.xml`, which for a large site is an index of several.

use crate::{html, route};

pub const FILE: &str = "sitemap.xml";
/// The protocol allows 50,000 URLs and 50 MB in a file.
const MOST_URLS: usize = 50_000;
const MOST_BYTES: usize = 49_000_000;

/// The name and text of each file. `is_taken` says which names the site has another use for.
pub fn files<'a>(
    base: &str,
    outputs: impl Iterator<Item = &'a str>,
    is_taken: impl Fn(&str) -> bool,
) -> Vec<(String, String)> {
    let base = html::escape(base);
    let (mut parts, mut urls, mut count) = (Vec::new(), String::new(), 0);
    for output in outputs {
        if count == MOST_URLS || urls.len() > MOST_BYTES {
            parts.push(document("urlset", &std::mem::take(&mut urls)));
            count = 0;
        }
        urls += &format!("<url><loc>{base}{}</loc></url>\n", route::url(output));
        count += 1;
    }
    if parts.is_empty() {
        return vec![(FILE.to_owned(), document("urlset", &urls))];
    }
    parts.push(document("urlset", &urls));
    let names = (1..)
        .map(|number| format!("sitemap-{number}.xml"))
        .filter(|name| !is_taken(name));
    let mut files: Vec<_> = names.zip(parts).collect();
    let index: String = files
        .iter()
        .map(|(name, _)| format!("<sitemap><loc>{base}{name}</loc></sitemap>\n"))
        .collect();
    files.push((FILE.to_owned(), document("sitemapindex", &index)));
    files
}

fn document(root: &str, entries: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<{root} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</{root}>\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(pages: usize) -> Vec<(String, String)> {
        files(
            "https://example.org/",
            std::iter::repeat_n("a/index.html", pages),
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
