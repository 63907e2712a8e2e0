//! Tests what a host serves: `base_url`, hashed assets, the security policy and the privacy text
//! that follows from it.

use crate::fixture::*;

const GAME_AND_NOTES: &str = "```game\n```\n\n```privacy\n```\n";

building_test! {
    fn a_base_url_adds_what_search_engines_and_the_404_page_need() {
        let plain = Site::new().page("faq.md", "").build().expect(".nojekyll", &[]).expect("404.html", &["<style>"]);
        assert!(!plain.path("public/sitemap.xml").exists() && !plain.output("faq/index.html").contains("canonical"));
        let site = plain
            .with("site.toml", "title = 'T'\nbase_url = 'https://example.org/dots'")
            .build()
            .expect("faq/index.html", &["rel=\"canonical\" href=\"https://example.org/dots/faq/\"", "og:title", "href=\"../assets/icon."])
            .expect("robots.txt", &["Sitemap: https://example.org/dots/sitemap.xml"])
            .expect("404.html", &["href=\"/dots/assets/site.", "href=\"/dots/\""]);
        assert_eq!(site.output("sitemap.xml").matches("<loc>").count(), 2);
    }

    fn a_changed_file_changes_its_name_and_the_names_of_what_uses_it() {
        let names = |site: &Site| site.snapshot("public/assets").into_keys().collect::<Vec<_>>();
        let site = Site::new().with("templates/site.css", "a{background:url(img/a.png)}").with("templates/img/a.png", "1").build();
        let before = names(&site);
        let after = names(&site.with("templates/img/a.png", "2").build());
        let changed: Vec<_> = after.iter().filter(|name| !before.contains(name)).map(|name| name.extension().unwrap()).collect();
        assert_eq!((changed, after.len()), (vec!["png".as_ref(), "css".as_ref()], before.len()));
    }

    fn theme_files_find_each_other_however_they_are_named() {
        let css = "@import \"vars.css\"; a { b: url( 'my logo.png?v=4' ), url(/bg.png), url(\"data:,url(x)\"), url(#id) }";
        let site = Site::new()
            .page("bg.png", "")
            .with("templates/site.css", css)
            .with("templates/vars.css", "")
            .with("templates/my logo.png", "")
            .with("templates/app.js", "import './util.js'")
            .with("templates/util.js", "")
            .build()
            .expect("404.html", &["url( '/assets/my%20logo.e3b0c44298fc.png?v=4' ), url(/bg.png)"]);
        let published: Vec<_> = site.snapshot("public/assets").into_values().filter_map(|bytes| String::from_utf8(bytes).ok()).collect();
        let css = "@import \"./vars.e3b0c44298fc.css\"; a { b: url( './my%20logo.e3b0c44298fc.png?v=4' ), url(./../bg.png), url(\"data:,url(x)\"), url(#id) }";
        assert!(published.contains(&css.to_owned()) && published.contains(&"import './util.e3b0c44298fc.js'".to_owned()));
    }

    fn every_page_has_a_policy_and_the_header_stays_short() {
        let styles: String = (0..50).map(|n| format!("<b style=\"order:{n}\">x</b>")).collect();
        let site = Site::new()
            .page("index.md", styles)
            .page("old.HTM", "<script src=\"https://old.example/a.js\"></script>")
            .with("templates/page.html", "<!doctype html><title>x</title>{{ page.content }}")
            .build()
            .expect("index.html", &["<!doctype html>\n<meta http-equiv=\"Content-Security-Policy\"", "'sha256-"])
            .expect("_headers", &["https://old.example"]);
        assert!(site.output("_headers").lines().all(|line| line.len() < 2000));
    }

    fn the_policy_and_the_privacy_notes_follow_what_the_site_loads() {
        let strict = "default-src 'none'; base-uri 'none'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'none'";
        let site = Site::new()
            .without_search()
            .page("privacy.md", GAME_AND_NOTES)
            .page("_headers", "/mine\n  X-Mine: 1\n")
            .build()
            .expect("index.html", &[strict])
            .expect("privacy/index.html", &["script-src 'self' 'wasm-unsafe-eval';"])
            .expect("_headers", &["script-src 'self' 'sha256-", "=' 'wasm-unsafe-eval';", "immutable", "X-Mine: 1"])
            .expect("privacy/index.html", &["Visit counting is off", "load nothing from any other site"]);
        assert!(!site.output("privacy/index.html").contains("oogle"));
        site.page("index.md", "![x](https://pictures.example/a.png)")
            .with("site.toml", "title = 'T'\n[analytics]\ngoogle = 'G-TEST1'")
            .build()
            .expect("index.html", &["https://pictures.example;", "googletagmanager.com"])
            .expect("privacy/index.html", &["counted only if you agree", "Google Analytics", "may load content from pictures.example.", "pass a request on"]);
    }

    fn the_privacy_notes_disclose_a_counter_that_an_owner_adds() {
        let settings = "title = 'T'\n[csp]\nconnect-src = ['https://plausible.io']";
        for site in [Site::new().with("site.toml", settings), Site::new().page("a.md", "<script src=\"https://plausible.io/a.js\"></script>")] {
            let site = site.page("privacy.md", "```privacy\n```").page("index.md", "```game\n```").build()
                .expect("privacy/index.html", &["send data to, plausible.io.", "whole address, with any moves and names"])
                .expect("index.html", &["scripts from other sites can read them"]);
            let pages = site.output("privacy/index.html") + &site.output("index.html");
            assert!(!pages.contains("counting is off") && !pages.contains("stay in this browser"));
        }
    }

    fn the_owners_files_and_pages_among_the_assets_are_not_cached_for_ever() {
        for name in ["assets/own.css", "assets/about.md", "assets.md"] {
            let site = Site::new().page(name, "# Mine").build();
            assert!(!site.output("_headers").contains("immutable"), "{name}");
        }
    }
}
