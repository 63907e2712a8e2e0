//! Tests what goes into the search index, and the links that lead around a site. The browser tests
//! cover searching itself.

use crate::fixture::*;

/// Returns the text of every file of the search index.
fn index(site: &Site) -> String {
    let files = site.snapshot("public").into_iter();
    let is_index = |name: &str| name.contains("search") && name.ends_with(".json");
    files
        .filter(|(name, _)| is_index(&name.to_string_lossy()))
        .map(|(_, bytes)| String::from_utf8(bytes).unwrap())
        .collect()
}

/// Builds a site whose template prints `list`, a variable that holds links, as `TITLE=URL;`.
fn printing(list: &str, site: Site) -> Site {
    let template = format!(
        "[{{% for item in {list} %}}{{{{ item.title }}}}={{{{ item.url | safe }}}};{{% endfor %}}]"
    );
    site.with("templates/page.html", template).build()
}

fn guide() -> Site {
    Site::new()
        .page("guide/index.md", "# Guide")
        .page("guide/b.md", "+++\nweight = 1\n+++\n# B")
        .page("guide/deep/index.md", "+++\nweight = 2\n+++\n# Deep")
        .page("guide/deep/c.md", "# C")
        .page("guide/secret.md", "+++\ndraft = true\n+++\n# Secret")
}

building_test! {
    fn the_index_has_no_drafts_comments_or_answers() {
        let puzzle = "```puzzle\nposition = \"3x3 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4 a1a2\"\n\
            prompt = \"Win.\"\nexplanation = \"PRIVATE\"\n```";
        let hidden = "<!-- PRIVATE -->\n\n<div hidden><div>PRIVATE</div>PRIVATE</div>\n\n<div data-unsearched>\n\n## PRIVATE\n\n</div>\n\n\
            {% comment %}PRIVATE{% endcomment %}<input hidden><script>PRIVATE</script>";
        let site = Site::new()
            .page("a.md", format!("# A\nBefore\n\n{puzzle}\n\n{hidden}\n\nAfter"))
            .page("draft.md", "+++\ndraft = true\n+++\nPRIVATE")
            .page("future.md", "+++\ndate = 2099-01-01\n+++\nPRIVATE")
            .build();
        let index = index(&site);
        assert!(index.contains("Before After") && !index.to_uppercase().contains("PRIVAT"), "{index}");
    }

    fn the_index_has_formulas_as_they_read_and_tags_and_authors() {
        let page = "+++\ntags = [\"Club night\"]\nauthor = \"Ada\"\n+++\n\
            A $2n$-gon, $\\frac{a+b}{2}$, $\\sqrt{2}x$, $\\binom{5}{2}$, $\\overline{AB}$.";
        let index = index(&Site::new().page("a.md", page).build());
        let text = "A 2n-gon, (a + b)/2, √2 x, (5 ¦ 2), A\u{305}B\u{305}. · Club night · Ada";
        assert!(index.contains(text), "{index}");
    }

    fn with_search_off_or_no_box_in_the_theme_there_is_no_index_and_no_script() {
        let turned_off = Site::new().with("site.toml", "title = \"T\"\nsearch = false");
        for site in [turned_off, Site::new().with("templates/header.html", "<header></header>")] {
            let site = site.build();
            let home = site.output("index.html");
            assert!(index(&site).is_empty() && !home.contains("script") && !home.contains("_search"), "{home}");
        }
    }

    fn editing_one_page_changes_no_other_page() {
        let site = Site::new().page("a.md", "One").build();
        let before = site.output("index.html");
        assert_eq!(site.page("a.md", "Two").build().output("index.html"), before);
    }

    fn only_a_long_page_has_a_contents_list_and_links_on_its_headings() {
        let page = |words| format!("# Title\n## One\n### In *one* <b>\n#### Deep\n## [Two](/)\n## Three\n{}", "Word. ".repeat(words));
        let site = Site::new().page("short.md", page(10)).page("long.md", page(500)).build().expect("long/index.html", &[
            "<li class=\"level-1\"><a href=\"#one\">One</a></li><li class=\"level-2\"><a href=\"#in-one\">In one</a></li><li class=\"level-1\"><a href=\"#two\">Two</a>",
            "<h1 id=\"title\">Title</h1>",
            "<h4 id=\"deep\"><a class=\"heading-link\" href=\"#deep\">Deep</a></h4>",
            "<h2 id=\"two\"><a href=\"../\">Two</a></h2>",
            "assets/navigation.",
        ]);
        let short = site.output("short/index.html");
        assert!(!short.contains("href=\"#one\"") && !short.contains("assets/navigation."));
    }

    fn a_page_in_a_folder_has_a_trail_and_its_sections_pages() {
        printing("page.trail", guide())
            .expect("guide/deep/c/index.html", &["[Guide=/guide/;Deep=/guide/deep/;]"])
            .expect("guide/index.html", &["[]"]);
        printing("page.section", guide())
            .expect("guide/b/index.html", &["[B=/guide/b/;Deep=/guide/deep/;]"])
            .expect("guide/deep/index.html", &["[B=/guide/b/;Deep=/guide/deep/;C=/guide/deep/c/;]"])
            .expect("index.html", &["[]"]);
    }

    fn a_large_section_shows_the_pages_around_the_current_one() {
        let site = (100..200).fold(Site::new(), |site, number| site.page(&format!("many/{number}.md"), ""));
        printing("page.section", site)
            .expect("many/100/index.html", &["[100=", "129=/many/129/;]"])
            .expect("many/150/index.html", &["[135=", "164=/many/164/;]"])
            .expect("many/199/index.html", &["[170=", "199=/many/199/;]"]);
    }

    fn with_no_nav_the_menu_is_made_from_the_folders() {
        let site = guide()
            .page("about.md", "# About")
            .page("club-news/2026-01-01-a.md", "# Old")
            .page("club-news/2026-02-01-b.md", "# New")
            .page("2026-03-01-c.md", "# Dated")
            .page("thanks.md", "+++\nnav = false\n+++");
        printing("site.nav", site)
            .expect("index.html", &["[Club news=/club-news/2026-02-01-b/;Guide=/guide/;About=/about/;]"])
            .page("about.md", "+++\nnav = 1\n+++\n# About")
            .build()
            .expect("index.html", &["[About=/about/;]"]);
    }

    fn a_menu_with_no_room_ends_in_a_list_of_all_pages() {
        let many = ('a'..='j').fold(Site::new(), |site, name| site.page(&format!("{name}.md"), ""));
        let many = many.build().expect("all-pages/index.html", &["<li><a href=\"../j/\">j</a></li>"]);
        let many = printing("site.nav", many).expect("index.html", &["[a=/a/;", "f=/f/;All pages=/all-pages/;]"]);
        printing("page.section", many).expect("c/index.html", &["[a=/a/;", "j=/j/;]"]);
        let long = Site::new().page("a.md", format!("# {}", "Long ".repeat(8))).page("b.md", format!("# {}", "Wide ".repeat(8)));
        printing("site.nav", long).expect("index.html", &["Long=/a/;All pages=/all-pages/;]"]);
        guide().build().lacks(&["all-pages"]);
    }

    fn a_books_summary_orders_its_pages() {
        let site = Site::new()
            .page("book/SUMMARY.md", "- [Z](z.md)\n  - [A](./a%20b.md#top)\n- [M](m.md)")
            .page("book/a b.md", "# A").page("book/m.md", "+++\nweight = 0\n+++\n# M").page("book/z.md", "# Z");
        printing("page.section", site).expect("book/z/index.html", &["[M=/book/m/;Z=/book/z/;A="]);
    }

    fn other_tools_pages_read_as_their_authors_meant() {
        let page = format!("# T\n{}\n\n第一句，\n第二句 one\ntwo\n\n```rust\n# fn main() {{\n#[test]\n#\n```\n```sh\n# kept\n```", "Word. ".repeat(60));
        let site = Site::new().page("a.md", page).build()
            .expect("a/index.html", &["<p class=\"long\">Word.", "第一句，第二句 one\ntwo", "test", "kept"]);
        assert!(!site.output("a/index.html").contains("main()") && !index(&site).contains("fn main"));
        let site = site.page("a.md", "```\n!!! code\n```\n\n!!! note\n    Text");
        site.check().succeeds().reports(&["another generator's tags", "a.md:5:1"]);
    }

    fn a_lesson_added_to_a_course_renumbers_it() {
        let site = guide().build();
        assert!(!site.output("guide/b/index.html").contains("Lesson"));
        site.page("guide/index.md", "+++\ncourse = true\n+++\n# Guide")
            .build()
            .expect("guide/b/index.html", &[">Lesson 1 of 2<"])
            .page("guide/a.md", "+++\nweight = 0.5\n+++")
            .build()
            .expect("guide/b/index.html", &[">Lesson 2 of 3<"]);
    }

    fn with_no_home_page_one_lists_the_top_folder() {
        guide().without("content/index.md").build().expect("index.html", &["<h1>Test</h1>", "<li><a href=\"guide/\">Guide</a>"]);
    }
}
