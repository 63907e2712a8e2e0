//! Tests pages with `embed = true`, which other sites put in frames.

use crate::fixture::*;

const PAGE: &str = "+++\nembed = true\n+++\n# Board\n\nSome prose.\n\n```game\n```\n";

fn allowing(origin: &str) -> Site {
    let settings = format!(
        "title = \"T\"\nbase_url = \"https://example.org/\"\noffline = true\n[analytics]\ngoogle = \"G-A1\"\n[embed]\nallow = [\"{origin}\"]\n"
    );
    Site::new()
        .with("site.toml", settings)
        .page("board.md", PAGE)
}

building_test! {
    fn an_embedded_page_is_only_its_block_and_is_never_counted_or_listed() {
        let site = allowing("https://blog.example.org/").build().expect("board/index.html", &["dab-game", "noindex"]);
        let html = site.output("board/index.html");
        for absent in ["Some prose", "<header", "analytics.", "manifest", "count"] {
            assert!(!html.contains(absent), "{absent} in {html}");
        }
        assert!(!(site.output("sitemap.xml") + &site.output("offline.json")).contains("board/"));
    }

    fn only_the_embedded_page_may_be_framed() {
        let headers = allowing("https://*.example.org").build().output("_headers");
        assert!(headers.contains("/board/\n  Content-Security-Policy: frame-ancestors 'self' https://*.example.org\n"), "{headers}");
        assert!(headers.split("\n\n").next().unwrap().contains("X-Frame-Options: SAMEORIGIN"));
        assert_eq!(headers.matches("frame-ancestors").count(), 1);
    }

    fn a_page_may_be_framed_at_the_address_that_hosts_send_visitors_on_to() {
        let site = allowing("*").page("board.md", PAGE.replace("true", "true\npermalink = '/Board.html'")).build();
        site.expect("_headers", &["/Board.html\n  Content-Security-Policy: frame", "/Board\n  Content-Security-Policy: frame", "/board\n  Content-Security-Policy: frame"]);
    }

    fn many_embedded_pages_share_a_rule_and_too_many_rules_are_reported() {
        let many = |folder: &str| (0..120).fold(allowing("*"), |site, n| site.page(&format!("{folder}b{n}.md"), PAGE));
        let site = many("boards/");
        assert_eq!(site.run(&["build"]).succeeds().err, "");
        assert_eq!(site.expect("_headers", &["/boards/*\n  Content-Security-Policy: frame"]).output("_headers").matches("\n\n").count(), 4);
        many("").check().succeeds().reports(&["_headers has 123 rules, and Cloudflare ignores all but 100"]);
    }

    fn the_owners_policy_for_that_page_adds_to_its_permission() {
        let own = "/board/\n  Content-Security-Policy: upgrade-insecure-requests\n";
        allowing("*").page("_headers", own).build()
            .expect("_headers", &["/board/\n  Content-Security-Policy: frame-ancestors 'self' *; upgrade-insecure-requests\n"]);
    }

    fn an_embed_key_that_is_not_a_boolean_changes_nothing() {
        Site::new().page("a.md", "---\nembed: https://example.org/v\nembeds: 2\n---\nProse").build().expect("a/index.html", &["Prose", "<header"]);
    }
}

#[test]
fn embed_settings_that_would_not_work_are_reported() {
    for origin in [
        "blog.example.org",
        "https://a.example; script-src *",
        "javascript:x",
    ] {
        allowing(origin)
            .check()
            .fails_with(&["is not a site's address", "site.toml:7:10"]);
    }
    allowing("https://blog.example.org/post/")
        .check()
        .fails_with(&["write \"https://blog.example.org\""]);
    Site::new()
        .page("a.md", PAGE)
        .check()
        .succeeds()
        .reports(&["no other site may put this page in a frame"]);
    Site::new()
        .page("a.md", "+++\nembed = true\n+++\n")
        .check()
        .succeeds()
        .reports(&["this page has none"]);
    let own = "/*\n  Content-Security-Policy: frame-ancestors 'none'\n";
    allowing("*")
        .page("_headers", own)
        .check()
        .succeeds()
        .reports(&["also holds for the embedded pages"]);
}
