//! Tests the `pages` block, what templates know of a folder, and the feed.

use crate::fixture::*;

fn with_keys(site: Site, pages: &[(&str, &str)]) -> Site {
    pages.iter().fold(site, |site, (name, keys)| {
        site.page(
            name,
            format!("---\n{}\n---\nText.", keys.replace("; ", "\n")),
        )
    })
}

fn club() -> Site {
    let site = Site::new()
        .page("news.md", "# News\n```pages\n```")
        .page("course/README.md", "# Course\n```pages\n```");
    with_keys(
        site,
        &[
            ("news/a.md", "title: Old; date: 2026-01-01; weight: 1"),
            (
                "news/b.md",
                "title: Evening; date: 2026-02-01 19:00; author: Ada; tags: [a&b]; description: <i>",
            ),
            ("news/c/index.md", "title: Morning; date: 2026-02-01 09:00"),
            ("news/2025/d.md", "title: Ancient; date: 2025-01-01"),
            ("news/rules.md", "title: Undated"),
            ("course/a.md", "title: Ten; weight: 10"),
            ("course/b.md", "title: Two; weight: 2"),
            ("course/c.md", "title: Zero; weight: 0"),
        ],
    )
}

fn listed(site: &Site, page: &str) -> Vec<String> {
    let html = site.output(page);
    let list = html
        .split_once("cards pages")
        .unwrap()
        .1
        .split_once("</div>")
        .unwrap()
        .0;
    list.split("</a>")
        .filter_map(|item| Some(item.split_once("<a ")?.1.split_once('>')?.1.to_owned()))
        .collect()
}

building_test! {
    fn a_folder_is_listed_newest_first_or_else_by_weight() {
        let site = club().build();
        assert_eq!(listed(&site, "news/index.html"), ["Evening", "Morning", "Old", "Ancient", "Undated"]);
        assert_eq!(listed(&site, "course/index.html"), ["Zero", "Two", "Ten"]);
        site.expect("news/index.html", &["<ul><li><a href=\"b/\">", "<time datetime=\"2026-02-01\">1 February 2026</time> &lt;i&gt;"])
            .expect("course/index.html", &["<ol>"]);
    }

    fn a_course_is_listed_by_the_numbers_in_its_names_whatever_their_dates() {
        let site = Site::new()
            .page("course/index.md", "+++\ncourse = true\n+++\n```pages\n```")
            .page("course/lesson-1.md", "")
            .page("course/lesson-2.md", "+++\ndate = 2026-01-01\n+++")
            .page("course/lesson-10.md", "")
            .build();
        assert_eq!(listed(&site, "course/index.html"), ["lesson-1", "lesson-2", "lesson-10"]);
        site.expect("course/lesson-2/index.html", &["Lesson 2 of 3"]);
    }

    fn another_folder_can_be_listed_in_part_and_a_section_lists_itself() {
        let site = club().page("index.md", "```pages\nfolder = '/news/'\nlimit = 2\n```").page("all.md", "```pages\n```");
        let site = site.page("docs/_index.md", "").page("docs/a.md", "# A").build();
        assert_eq!(listed(&site, "index.html"), ["Evening", "Morning"]);
        assert_eq!(listed(&site, "all/index.html"), ["Course", "docs", "News"]);
        assert_eq!(listed(&site, "docs/index.html"), ["A"]);
        assert!(!site.output("index.html").contains("assets/base."));
    }

    fn the_theme_leads_from_page_to_page() {
        let site = club()
            .build()
            .expect("course/c/index.html", &["rel=\"next\" href=\"../b/\"><small>Next:</small> <span>Two", "<a href=\"../\">Course</a>"])
            .expect("news/c/index.html", &["<small>Older:</small> <span>Old", "<small>Newer:</small> <span>Evening"]);
        assert!(!site.output("course/c/index.html").contains("rel=\"prev\"") && !site.output("news/rules/index.html").contains("pager"));
    }

    fn templates_get_folders_and_neighbours() {
        let template = "{{ page.previous?.title or '-' }} {{ page.next?.url or '-' }} {{ page.parent?.title or '-' }}:\
                        {% for other in pages() %} {{ other.title }}{% endfor %}:{% set news = pages(folder='news') %}{{ news[0].author }}";
        let site = club().with("templates/page.html", template).build();
        assert_eq!(site.output("course/b/index.html"), "Zero /course/a/ Course: Zero Two Ten:Ada");
        assert_eq!(site.output("index.html"), "- - -: Course News:Ada");
    }

    fn dated_pages_get_a_feed_once_the_site_has_an_address() {
        let site = club().build().lacks(&["atom.xml"]).with("site.toml", "title = \"A&\\u0007B\"\nbase_url = 'https://example.org/x/'").build();
        let feed = site.output("atom.xml");
        assert_eq!(feed.matches("<entry>").count(), 4);
        site.expect("index.html", &["type=\"application/atom+xml\" href=\"atom.xml\""])
            .expect("atom.xml", &[
                "<title>A&amp; B</title>\n<updated>2026-02-01T19:00:00Z</updated>",
                "<entry><id>https://example.org/x/news/b/</id><title>Evening</title>",
                "<author><name>Ada</name></author><category term=\"a&amp;b\"/><summary>&lt;i&gt;</summary>",
                "<summary>Text.</summary>",
            ])
            .page("atom.xml", "mine")
            .build()
            .expect("atom.xml", &["mine"]);
    }

    fn the_lessons_are_listed_in_the_order_that_they_say() {
        let site = Site::empty();
        site.run(&["init", "."]).succeeds();
        let site = site.build();
        let list = site.output("learn/index.html");
        let lessons: Vec<_> = list.split("</svg><a href=\"").skip(1).map(|item| item.split('"').next().unwrap()).filter(|link| !link.starts_with("../")).collect();
        assert_eq!(lessons.len(), 8);
        for (lesson, number) in lessons.iter().zip(1..) {
            assert!(site.output(&format!("learn/{lesson}index.html")).contains(&format!(">Lesson {number} of 8<")), "{lesson}");
        }
    }
}

#[test]
fn a_folder_that_is_not_there_is_an_error() {
    club()
        .page("a.md", "```pages\nfolder = 'new'\n```")
        .check()
        .fails_with(&["a.md:2:10", "did you mean \"news\"?"]);
    let site = club().with("templates/footer.html", "{{ pages(folder='new') }}");
    site.check().fails_with(&[
        "no folder of pages named `new`",
        "templates/footer.html:1:4",
    ]);
}
