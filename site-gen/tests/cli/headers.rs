//! Tests `_headers`, and what the security policy allows.

use crate::fixture::*;

fn header_policy(site: &Site) -> String {
    let headers = site.output("_headers");
    assert!(headers.lines().all(|line| line.len() <= 2000), "{headers}");
    headers
        .lines()
        .find_map(|line| line.strip_prefix("  Content-Security-Policy: "))
        .unwrap()
        .to_owned()
}

fn images(origins: usize) -> String {
    (0..origins)
        .map(|n| format!("![x](https://pictures-{n}.example.org/a.png)\n"))
        .collect()
}

building_test! {
    fn an_owners_rules_are_merged_with_ours_by_path() {
        let own = "# Mine\n/*\n  X-One: 1\n  referrer-policy: no-referrer\n/a\n  X-Two: 2\n/assets/*\n  X-Three: 3\n/*\n  ! X-Content-Type-Options\n  \
                   Content-Security-Policy: frame-ancestors https://blog.example; upgrade-insecure-requests\n";
        let site = Site::new().page("_headers", own).build();
        let policy = header_policy(&site);
        assert!(policy.starts_with("default-src 'none';") && policy.ends_with("form-action 'none'; frame-ancestors https://blog.example; upgrade-insecure-requests"));
        assert_eq!(site.output("_headers").replace(&policy, "…"),
            "/*\n  X-One: 1\n  referrer-policy: no-referrer\n  ! X-Content-Type-Options\n  Content-Security-Policy: …\n\n/a\n  X-Two: 2\n\n\
             /assets/*\n  X-Three: 3\n  Cache-Control: public, max-age=31536000, immutable\n\n");
    }

    fn a_header_stays_under_its_own_pattern() {
        let own = "/private/*\n  X-One: 1\n\n*.zip\n  X-Two: 2\n";
        Site::new().page("_headers", own).build().expect("_headers", &[own]);
    }

    fn a_long_policy_gives_up_only_the_list_that_is_long() {
        let site = Site::new().page("a.md", images(80)).page("privacy.md", "```privacy\n```").build();
        let policy = header_policy(&site);
        assert!(policy.contains("img-src 'self' data: https:;") && !policy.contains("unsafe-inline"), "{policy}");
        site.expect("a/index.html", &[" https://pictures-79.example.org"]).expect("privacy/index.html", &["pictures-79.example.org"]);

        let styles: String = (0..50).map(|n| format!("<b style=\"order:{n}\">x</b>")).collect();
        let policy = header_policy(&Site::new().without_search().page("a.md", images(2) + &styles).build());
        assert!(policy.contains("script-src 'sha256-") && policy.contains("'unsafe-inline'") && policy.contains("pictures-1."), "{policy}");
    }

    fn the_policy_allows_what_each_element_needs() {
        for (html, allowed) in [
            ("<object data=\"/a.pdf\"></object>", "frame-src 'self'; object-src 'self'"),
            ("<embed src=\"https://files.example/a.pdf\">", "frame-src https://files.example; object-src https://files.example"),
            ("<form></form>", "form-action 'self'"),
            ("<form action=\"\"></form>", "form-action 'self'"),
            ("<form action=\"https://a.example\"><button formaction=\"https://b.example\"></button></form>", "form-action https: https://a.example https://b.example"),
            ("<link rel=\"preload\" as=\"font\" href=\"https://fonts.example/a\">", "font-src 'self' https://fonts.example"),
            ("![x](https://github.com/ada.png)", "img-src 'self' data: https: https://github.com;"),
            ("<script src=\"https://cdn.example/a.js\"></script>", "https://cdn.example; style-src"),
            ("Write to ada@example.org", "script-src 'self'"),
        ] {
            let site = Site::new().page("a.pdf", "").page("a.md", html).build();
            site.expect("a/index.html", &[allowed]).expect("_headers", &[allowed]);
        }
        Site::new().page("a.ogg", "").build().expect("_headers", &["media-src 'self'"]);
        let copied = Site::new().page("a.html", "<form></form><embed src=\"a.pdf\">").build();
        copied.expect("_headers", &["frame-src 'self'; object-src 'self'; form-action 'self'"]);
    }
}

#[test]
fn an_owners_file_that_would_do_nothing_gets_a_warning() {
    let site = Site::new()
        .page("_headers", "X-Lost: 1\n/*\n  X-One: 1")
        .page("robots.txt", "");
    site.check().succeeds().reports(&[
        "neither a path nor a header",
        "content/_headers:1:1",
        "Found 1 warning.",
    ]);
    let under_path = site
        .run(&["check", "--base-url", "https://example.org/dots/"])
        .succeeds();
    under_path.reports(&[
        "_headers is read only at a host's root",
        "robots.txt is read only",
        "Found 3 warnings.",
    ]);
}
