//! Tests that addresses, heading ids and the names of saves and puzzles never change, because links
//! and visitors' storage hold them.

use std::path::Path;

use crate::fixture::*;

fn build_from_repository(root: &str) -> Site {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(root);
    let site = Site::empty();
    site.run(&["build", "--root", root.to_str().unwrap(), "--out", "public"])
        .succeeds();
    site
}

/// Returns the HTML that a visitor to `file` ends up on, after any redirect.
fn visit(site: &Site, file: &str) -> String {
    let html = site.output(file);
    let Some((_, redirect)) = html.split_once("content=\"0; url=") else {
        return html;
    };
    let target = Path::new(file)
        .with_file_name(redirect.split('"').next().unwrap())
        .join("index.html");
    site.output(target.to_str().unwrap())
}

fn assert_kept(site: &Site, pins: &str) {
    let (mut file, mut html) = ("", String::new());
    for line in pins.lines().skip(1) {
        let wanted = match line.split_once('\t').unwrap() {
            ("page", page) => {
                (file, html) = (page, visit(site, page).replace("&quot;", "\""));
                "<main".to_owned()
            }
            ("heading", id) => format!(" id=\"{id}\""),
            ("save", name) => format!("\"save\":\"{name}\""),
            ("puzzle", id) => format!("\"id\":\"{id}\""),
            other => panic!("not a pin: {other:?}"),
        };
        assert!(html.contains(&wanted), "{file} has lost {wanted}");
    }
}

building_test! {
    fn the_shipped_site_keeps_its_urls_headings_saves_and_puzzles() {
        assert_kept(&build_from_repository("."), include_str!("../fixtures/published-by-shipped-site.tsv"));
    }

    fn an_owners_site_keeps_its_published_names_and_link_targets() {
        let site = build_from_repository("site-gen/tests/fixtures/owner-site");
        assert_kept(&site, include_str!("../fixtures/published-by-owner-site.tsv"));
        let guide = visit(&site, "guide/README/index.html");
        let (before, _) = guide.split_once("\">Rules</a>").unwrap();
        let (_, link) = before.rsplit_once('"').unwrap();
        assert!(site.output(&format!("guide/{link}index.html")).contains("Rules of the guide"));
        assert!(site.output("club/README/index.html").contains("About the club folder"));
    }
}
