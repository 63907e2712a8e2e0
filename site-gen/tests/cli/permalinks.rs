//! Tests the `[permalinks]` table, and the keys `url`, `path` and `redirect_to`.

use crate::fixture::*;

fn with_patterns(patterns: &str) -> Site {
    Site::new()
        .with(
            "site.toml",
            format!("title = 'T'\n[permalinks]\n{patterns}\n[languages.de]"),
        )
        .page("index.de.md", "")
}

fn with_key(line: &str) -> Site {
    Site::new()
        .page("faq.md", "# FAQ")
        .page("a.md", format!("---\n{line}\n---\n# A\nText."))
}

building_test! {
    fn a_pattern_gives_a_folders_pages_their_addresses() {
        with_patterns("_posts = 'date'\nnews = '/n/:slug/'\n'news/old/' = '/o/:slug/'")
            .page("_posts/2026-03-04-Night.md", "[b](../news/b.md)")
            .page("_posts/2026-03-04-Night.de.md", "")
            .page("club/_posts/2026-03-05-x.md", "---\ncategories: [Go]\n---")
            .page("news/index.md", "# News")
            .page("news/b.md", "---\nslug: bee\n---")
            .page("news/c/index.md", "# C")
            .page("news/d.md", "---\npermalink: /mine/\n---")
            .page("news/old/e.md", "")
            .build()
            .expect("2026/03/04/Night.html", &["href=\"../../../n/bee/\""])
            .expect("de/2026/03/04/Night.html", &["<main"])
            .expect("club/go/2026/03/05/x.html", &["<main"])
            .expect("news/index.html", &["News"])
            .expect("n/c/index.html", &["<main"])
            .expect("mine/index.html", &["<main"])
            .expect("o/e/index.html", &["<main"]);
    }

    fn url_and_path_move_a_page_and_its_former_address_redirects() {
        for line in ["url: /new/place/", "path: new/place"] {
            with_key(line).page("b.md", "[a](a.md)").build()
                .expect("new/place/index.html", &["Text."])
                .expect("a/index.html", &["url=../new/place/\""])
                .expect("b/index.html", &["href=\"../new/place/\""]);
        }
    }

    fn a_url_that_is_a_link_leaves_its_page_alone() {
        for value in ["https://example.org/", "//example.org/a", "www.example.org/a", "example.org", "/report.pdf", "/faq/", "/faq/#x", "see below"] {
            with_key(&format!("url: {value}")).page("b.md", "").with("templates/footer.html", "[{{ page.extra.url | default(value='') | safe }}]").build()
                .expect("a/index.html", &["Text.", &format!("[{value}]")]);
        }
        with_key("path: basics").page("b.md", "---\npath: basics\n---").check().succeeds().reports(&["stays at /a/", "a.md:2:7", "stays at /b/"]);
    }

    fn redirect_to_replaces_a_page_and_takes_it_out_of_lists() {
        let site = with_key("redirect_to: faq.md")
            .with("site.toml", "title = 'T'\nbase_url = 'https://example.org/x/'\noffline = true")
            .page("index.md", "```pages\n```")
            .page("b.md", "---\nredirect_to:\n  - https://example.com/?a=1&b=\"\n---")
            .build()
            .expect("a/index.html", &["url=../faq/\"", "Content-Security-Policy", "'sha256-"])
            .expect("b/index.html", &["url=https://example.com/?a=1&amp;b=&quot;\""]);
        assert!(!site.output("a/index.html").contains("Text.") && !site.output("sitemap.xml").contains("/a/"));
        assert!(!site.output("index.html").contains("\"a/\""));
    }
}

#[test]
fn wrong_patterns_and_redirects_are_explained() {
    let news = |patterns| with_patterns(patterns).page("news/a.md", "").check();
    news("news = '/:yaer/:title/'").fails_with(&["unknown placeholder", "site.toml:3:1"]);
    news("news = '/news/'").fails_with(&["no placeholder", "site.toml:3:1"]);
    news("news = 'pretty'").fails_with(&[
        "no `:year`",
        "content/news/a.md",
        "pattern in site.toml",
    ]);
    news("new = '/:title/'")
        .succeeds()
        .reports(&["site.toml:3:1", "did you mean \"news\"?"]);
    with_key("redirect_to: /gone/")
        .check()
        .fails_with(&["broken link", "a.md:2:"]);
    with_key("redirect_to: /a/")
        .check()
        .fails_with(&["redirects to itself", "a.md:2:14"]);
    with_key("redirect_to: javascript:go()")
        .check()
        .fails_with(&["can run code"]);
}
