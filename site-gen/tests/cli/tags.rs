//! Tests the pages that tags get.

use crate::fixture::*;

fn tagged(title: &str, tags: &str) -> String {
    format!("+++\ntitle = '{title}'\ntags = [{tags}]\n+++\n")
}

building_test! {
    fn a_tag_has_one_page_in_each_language_however_it_is_spelt() {
        let site = Site::new()
            .with("site.toml", "title = 'T'\nbase_url = 'https://example.org/x/'\n[languages.de]")
            .page("index.md", "```pages\n```\n[Games](/tags/board-games/)")
            .page("a.md", tagged("One", "'Board games', 'board games'"))
            .page("b.md", tagged("Two", "'BOARD-GAMES'"))
            .page("a.de.md", tagged("Eins", "'Board games'"))
            .page("_draft.md", tagged("Three", "'secret', 'Board games'"))
            .build()
            .expect("a/index.html", &["<li><a rel=\"tag\" href=\"../tags/board-games/\">Board games</a></li></ul>"])
            .expect("de/a/index.html", &["href=\"../tags/board-games/\""])
            .expect("tags/board-games/index.html", &["<h1>Tagged “Board games”", ">One<", ">Two<", "href=\"../../de/tags/board-games/\""])
            .expect("de/tags/board-games/index.html", &["Schlagwort „Board games“", ">Eins<"])
            .expect("tags/index.html", &["Board games</bdi></a> 2</li></ul>"])
            .expect("sitemap.xml", &["/x/tags/board-games/<", "/x/de/tags/<"])
            .lacks(&["tags/secret"]);
        assert!(!site.output("tags/board-games/index.html").contains("Eins"));
        assert!(!site.output("index.html").contains("Tag"));
    }

    fn tags_with_odd_characters_get_pages_of_their_own() {
        let long = "é".repeat(300);
        let tags = format!("'C', 'C++', 'C#', 'C*', '日本語', '🎲', '../..', '<b>', 'con', '{long}'");
        let site = Site::new().page("a.md", tagged("A", &tags));
        assert_eq!(site.check().succeeds().err, "");
        let site = site.build()
            .expect("tags/c/index.html", &["“C”"])
            .expect("tags/c-plus-plus/index.html", &["“C++”"])
            .expect("tags/c-sharp/index.html", &["“C#”"])
            .expect("tags/日本語/index.html", &["“日本語”"])
            .expect("tags/b/index.html", &["“&lt;b&gt;”"])
            .expect("tags/index.html", &["&lt;b&gt;"]);
        assert_eq!(site.snapshot("public/tags").len(), 11);
    }

    fn an_owners_page_wins_and_tag_pages_can_be_turned_off() {
        let site = || Site::new().page("a.md", tagged("One", "'go'"));
        site().page("tags/Go.md", "Mine\n```pages\ntag = 'GO'\n```").page("tags.md", "All mine").build()
            .expect("tags/Go/index.html", &["Mine", ">One<"])
            .expect("tags/index.html", &["All mine"])
            .expect("a/index.html", &["href=\"../tags/Go/\""]);
        site().page("tags", "a file").build().expect("a/index.html", &["<li>go</li>"]);
        site().with("site.toml", "title = 'T'\ntag_pages = false").build().lacks(&["tags"]).expect("a/index.html", &["<li>go</li>"]);
    }
}
