//! Tests how long lists are split into pages, and what their cards show.

use crate::fixture::*;

fn with_posts(count: usize, list: &str) -> Site {
    let site = Site::new().page(
        "news.md",
        format!("# News\nWelcome.\n```pages\n{list}\n```"),
    );
    (1..=count).fold(site, |site, number| {
        site.page(
            &format!("news/{}-01-01-post.md", 1900 + number),
            "---\ntags: go\n---",
        )
    })
}

fn cards(site: &Site, folder: &str) -> usize {
    site.output(&format!("{folder}/index.html"))
        .matches("<time")
        .count()
}

building_test! {
    fn a_long_list_goes_on_over_more_pages() {
        let site = with_posts(41, "").build()
            .expect("news/index.html", &["1941", "Page 1 of 3", "rel=\"next\" href=\"page/2/\"", "assets/lists."])
            .expect("news/page/2/index.html", &["<h1>News, page 2", "1921", "rel=\"prev\" href=\"../../\"", "rel=\"next\" href=\"../3/\""]);
        let parts = ["news", "news/page/2", "news/page/3", "tags/go", "tags/go/page/3"];
        assert_eq!(parts.map(|part| cards(&site, part)), [20, 20, 1, 20, 1]);
        assert!(!site.output("news/page/2/index.html").contains("Welcome"));
    }

    fn the_block_decides_the_size_of_its_parts() {
        for (list, first, is_split) in [("per_page = 0", 21, false), ("limit = 21", 21, false), ("per_page = 21", 21, false), ("per_page = 5", 5, true)] {
            let site = with_posts(21, list).build();
            assert_eq!((cards(&site, "news"), site.path("public/news/page").exists()), (first, is_split), "{list}");
            assert_eq!(site.output("news/index.html").contains("assets/lists."), is_split);
        }
    }

    fn a_list_stays_whole_if_the_owner_has_its_next_address() {
        let site = with_posts(3, "per_page = 2").page("x.md", "---\npermalink: /news/page/2/\n---\nMine").build();
        assert_eq!(cards(&site, "news"), 3);
        site.expect("news/page/2/index.html", &["Mine"]);
    }

    fn a_card_has_the_pages_picture_and_its_first_words() {
        let text = format!("---\nimage: pic.svg\n---\n# A\n![Alt](pic.svg)\n\n> Aside\n\n*One* & {}", "word ".repeat(99));
        with_posts(0, "").page("news/a.md", text).page("news/pic.svg", "<svg/>").build()
            .expect("news/index.html", &["<li><img src=\"pic.svg\" alt=\"\" loading=\"lazy\" data-sizes=\"(max-width: 34rem) 85vw, 17rem\"><a href=\"a/\">A</a> One &amp; word", " word…</li>"]);
    }
}
