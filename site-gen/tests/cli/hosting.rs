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

    fn the_policy_and_the_privacy_notes_follow_what_the_site_loads() {
        let strict = "default-src 'none'; base-uri 'none'; style-src 'self'; img-src 'self' data:; font-src 'self'; form-action 'none'";
        let site = Site::new()
            .page("privacy.md", GAME_AND_NOTES)
            .page("_headers", "/mine\n  X-Mine: 1\n")
            .build()
            .expect("index.html", &[strict])
            .expect("_headers", &["script-src 'self' 'wasm-unsafe-eval';", "immutable", "X-Mine: 1"])
            .expect("privacy/index.html", &["Visit counting is off", "load nothing from any other site"]);
        assert!(!site.output("privacy/index.html").contains("oogle"));
        site.page("index.md", "![x](https://pictures.example/a.png)")
            .with("site.toml", "title = 'T'\n[analytics]\ngoogle = 'G-TEST1'")
            .build()
            .expect("index.html", &["https://pictures.example;", "googletagmanager.com"])
            .expect("privacy/index.html", &["counted only if you agree", "Google Analytics", "may load content from pictures.example."]);
    }
}
