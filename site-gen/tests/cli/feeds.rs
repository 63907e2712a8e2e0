//! Tests each language's feed, and the dates of updates in feeds and sitemaps.

use crate::fixture::*;

fn bilingual() -> Site {
    Site::new()
        .with(
            "site.toml",
            "title = 'T'\nbase_url = 'https://example.org/x/'\n[languages.de]\ntitle = 'D'",
        )
        .page("index.de.md", "# Start")
}

building_test! {
    fn each_language_has_its_own_feed() {
        let site = bilingual().page("2026-01-01-a.md", "# English").page("2026-01-01-a.de.md", "# Deutsch").build()
            .expect("de/atom.xml", &["xml:lang=\"de\">\n<id>https://example.org/x/de/</id>\n<title>D<", "href=\"https://example.org/x/de/atom.xml\"", "<title>Deutsch<"])
            .expect("atom.xml", &["<id>https://example.org/x/</id>", "<title>English<"])
            .expect("de/index.html", &["atom+xml\" href=\"atom.xml\""]);
        assert!(!site.output("atom.xml").contains("Deutsch") && !site.output("de/atom.xml").contains("English"));
    }

    fn a_language_with_no_dated_pages_shares_a_feed() {
        bilingual().page("2026-01-01-a.md", "").build().lacks(&["de/atom.xml"]).expect("de/index.html", &["href=\"../atom.xml\""]);
        bilingual().page("2026-01-01-a.de.md", "").build().expect("atom.xml", &["<entry xml:lang=\"de\">"]);
    }

    fn an_update_reaches_the_feed_and_the_sitemap() {
        for key in ["updated", "lastmod", "last_modified_at"] {
            bilingual().page("2026-01-01-a.md", format!("+++\n{key} = 2026-05-06\n+++")).page("2026-02-02-b.md", "").build()
                .expect("atom.xml", &["\n<updated>2026-05-06T00:00:00Z", "2026-01-01T00:00:00Z</published><updated>2026-05-06T"])
                .expect("sitemap.xml", &["-a/</loc><lastmod>2026-05-06</lastmod>", "-b/</loc></url>"]);
        }
        bilingual().page("a.md", "---\nupdated: last week\n---").check().succeeds().reports(&["warning", "not a date", "a.md:2:10"]);
    }
}
