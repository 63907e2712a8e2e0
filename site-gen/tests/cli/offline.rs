//! Tests the list of files in the offline copy. The browser tests cover the service worker itself.

use crate::fixture::*;

fn offline() -> Site {
    Site::new().with("site.toml", "title = \"T\"\noffline = true\n")
}

building_test! {
    fn the_offline_copy_is_off_by_default() {
        Site::new().build().lacks(&["offline.json", "offline-worker.js", "manifest.webmanifest"]);
    }

    fn big_files_and_the_hosts_own_are_left_out() {
        let mut site = offline().page("film.mp4", vec![0; (1 << 20) + 1]).page("_redirects", "").page("a b.png", "x");
        let mut links = "[a](film.mp4) [b](_redirects) ![c](<a b.png>)".to_owned();
        for number in 0..14 {
            site = site.page(&format!("photo-{number}.jpg"), vec![0; 1 << 20]);
            links += &format!("![d](photo-{number}.jpg)");
        }
        let site = site.page("index.md", links);
        site.run(&["build"]).succeeds().reports(&["note: the offline copy leaves out", "/film.mp4"]);
        let list = site.output("offline.json");
        assert!(list.contains("\"a%20b.png\"") && list.contains("\"url\":\"\""), "{list}");
        assert!(!["film", "_redirects", "_headers"].iter().any(|name| list.contains(&format!("\"{name}"))));
        assert_eq!(list.matches("photo-").count(), 11);
    }

    fn a_bundle_that_no_page_loads_is_left_out_whole() {
        let list = offline().page("index.md", "```game\n```").build().output("offline.json");
        assert_eq!(["game", "widgets", "live"].map(|stem| list.contains(&format!("assets/{stem}."))), [true, false, false], "{list}");
    }

    fn only_what_pages_use_is_kept() {
        let used = ["linked.pdf", "plain.html", "plain.css", "deep.png", "styled.png", "moved.pdf"];
        let site = ["marks.csv", "unlinked.html"].iter().chain(&used).fold(offline(), |site, name| site.page(name, ""))
            .page("index.md", "[a](linked.pdf) [b](plain.html)")
            .page("plain.html", "<link rel=stylesheet href=plain.css><meta http-equiv=refresh content='0; url=moved.pdf'>")
            .page("plain.css", "a { background: url(deep.png) }")
            .with("templates/site.css", "a { background: url(/styled.png), url(pattern.png) }")
            .with("templates/pattern.png", "")
            .with("templates/notes.txt", "")
            .build()
            .expect("offline.json", &used)
            .expect("offline.json", &["assets/pattern.", "app-icon-192", "manifest.webmanifest"]);
        let list = site.output("offline.json");
        assert!(!["marks", "unlinked", "notes", "link-preview"].iter().any(|name| list.contains(name)), "{list}");
    }

    fn only_a_page_that_changes_gets_a_new_revision() {
        let site = offline().page("a.md", "One").build();
        let (home, list) = (site.output("index.html"), site.output("offline.json"));
        let site = site.page("a.md", "Two").build();
        assert_eq!(site.output("index.html"), home);
        assert_ne!(site.output("offline.json"), list);
    }

    fn a_new_policy_gives_pages_new_revisions() {
        let site = offline().build();
        let list = site.output("offline.json");
        let settings = "title = \"T\"\noffline = true\n[csp]\nfont-src = [\"https://example.org\"]\n";
        assert_ne!(site.with("site.toml", settings).build().output("offline.json"), list);
    }

    fn the_privacy_block_names_the_cache_only_if_there_is_one() {
        let has_name = |site: Site| site.page("a.md", "```privacy\n```").build().output("a/index.html").contains("“dots-and-boxes:”");
        assert_eq!([offline(), Site::new()].map(has_name), [true, false]);
    }
}

#[test]
fn a_file_cannot_take_the_workers_place() {
    offline()
        .page("offline-worker.js", "")
        .check()
        .fails_with(&["have one URL, /offline-worker.js"]);
}
