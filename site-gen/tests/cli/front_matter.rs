//! Tests how front matter is read, in the spellings of this generator and others.

use crate::fixture::*;

/// Builds `page` with `expression` as its whole template, and returns the output.
fn shown(expression: &str, name: &str, page: &str) -> String {
    let site = Site::new()
        .page(name, page)
        .page("pic.png", "")
        .with("templates/page.html", expression)
        .build();
    site.output(&format!(
        "{}/index.html",
        name.trim_end_matches(".md").trim_end_matches("/index")
    ))
}

building_test! {
    fn each_generators_spelling_gives_the_same_values() {
        let values = "{{ page.date }}|{{ page.author }}|{{ page.tags | join(sep='+') }}|{{ page.weight }}|{{ page.image }}";
        for page in [
            "+++\ndate = 2026-03-04\nauthor = 'Ada, Ben'\ntags = ['a', '1']\nweight = 2\nimage = 'pic.png'\n+++",
            "+++\ndate = 2026-03-04T23:00:00-08:00\nauthors = ['Ada', 'Ben']\nweight = 2\nimages = ['/pic.png']\n[taxonomies]\ntags = ['a', '1']\n+++",
            "---\ndate: 2026-03-04 19:30:00 +0100\nauthor:\n  name: Ada, Ben\ntags: a 1\nweight: '2'\nimage:\n  path: /pic.png\n---",
            "---\nDate: March 4, 2026\nAuthor: [Ada, Ben]\nTags: [a, 1]\nWeight: 2.0\nImage: ./pic.png\n---",
            "---\npublished: 2026-03-04\nauthor: Ada, Ben\ntag: a, 1\nweight: 2\nimage: pic.png\n---",
        ] {
            assert_eq!(shown(values, "a.md", page), "2026-03-04|Ada, Ben|a+1|2|/pic.png", "{page}");
        }
    }

    fn a_publish_date_stands_in_for_the_date_and_still_reaches_templates() {
        assert_eq!(shown("{{ page.date }} {{ page.extra.publishDate | default(value=0) }}", "a.md", "---\npublishDate: 2026-03-04\n---"), "2026-03-04 2026-03-04");
    }

    fn a_number_in_quotes_is_read() {
        let site = Site::new().page("a.md", "+++\nnav = \"2\"\n+++").page("b.md", "+++\nnav = 1\n+++").page("c.md", "+++\nnav = 3\n+++");
        let site = site.with("templates/page.html", "{% for item in site.nav %}{{ item.title }}{% endfor %}");
        assert_eq!(site.build().output("index.html"), "bac");
    }

    fn a_name_gives_a_date_unless_the_page_does() {
        assert_eq!(shown("{{ page.date_text }}", "_posts/2026-03-04-night.md", ""), "4 March 2026");
        assert_eq!(shown("{{ page.date }}", "2026-03-04_night/index.md", ""), "2026-03-04");
        assert_eq!(shown("{{ page.date }}", "2026-03-04-night.md", "---\ndate: 2026-05-06\n---"), "2026-05-06");
        assert_eq!(shown("{{ page.date }}", "2026-03-040.md", ""), "");
    }

    fn words_that_yaml_takes_for_other_things_stay_words() {
        let page = "---\ntags: [no, y, go, 1.10]\nauthor: Y\n---";
        assert_eq!(shown("{{ page.tags | join(sep=' ') }} {{ page.author }}", "a.md", page), "no y go 1.10 Y");
    }

    fn a_picture_is_found_as_a_link_would_be() {
        for written in ["/a.png", "'@/static/a.png'"] {
            let site = Site::new().page("static/a.png", "").page("b/c.md", format!("---\nimage: {written}\n---"));
            assert_eq!(site.with("templates/page.html", "{{ page.image }}").build().output("b/c/index.html"), "/static/a.png");
        }
    }

    fn other_keys_reach_templates() {
        let page = "---\nlayout: post\nheight: 3\ndata: x\nextra:\n  own: 1\n---";
        let template = "{{ page.extra.layout | default(value='') }} {{ page.extra | length }}";
        assert_eq!(shown(template, "a.md", page), "post 4");
    }

    fn a_no_break_space_works_as_a_space_where_it_is_syntax() {
        for space in ['\u{a0}', '\u{202f}'] {
            let built = |page: &str| Site::new().page("a.md", page).build().output("a/index.html");
            for page in [
                "+++\ntitle_=_\"A\"\nweight =_1\n+++\n#_One\ntext\n##_Two\n\n> ###_Three\n\n```game\nsize =_\"3x3\"\n```",
                "---\ntitle:_A\ndate: _2026-03-04\ntags:_[a, b]\n---\n",
            ] {
                assert_eq!(built(&page.replace('_', &space.to_string())), built(&page.replace('_', " ")), "{page}");
            }
        }
    }

    fn a_no_break_space_in_text_or_code_stays() {
        let page = "---\ntitle: Note:\u{a0}a\ndescription: >\n  Note:\u{a0}b\n---\nNo #\u{a0}1\n\n\\#\u{a0}2\n\n```sh\n#\u{a0}3\n```";
        Site::new().page("a.md", page).build().expect("a/index.html", &["Note:\u{a0}a", "Note:\u{a0}b", "No #\u{a0}1", "<p>#\u{a0}2", ">#\u{a0}3"]);
    }
}

#[test]
fn a_no_break_space_that_cannot_work_is_named() {
    for page in ["+++\ntags = [\u{a0}'a']\n+++", "[a][b]\n\n[b]:\u{a0}/"] {
        Site::new()
            .page("a.md", page)
            .check()
            .fails_with(&["no-break space", "Found 1 error."]);
    }
    Site::new()
        .with("templates/page.html", "{% set a =\u{a0}1 %}")
        .check()
        .fails_with(&["no-break space"]);
    Site::new()
        .page("a.md", "---\ntitle:\u{a0}A\ntitel:\u{a0}B\n---")
        .check()
        .fails_with(&["a.md:3:1"]);
}

#[test]
fn extra_keys_are_listed_in_one_note() {
    let site = Site::new()
        .page("a.md", "---\nlayout: a\ncategories: [x]\n---")
        .page("b.md", "+++\nlayout = 'b'\n+++");
    let run = site
        .check()
        .succeeds()
        .reports(&["`page.extra`: `layout` (2 pages), `categories` (1 page)"]);
    assert_eq!(run.err.matches("note:").count(), 1);
    assert_eq!(Site::new().check().succeeds().err, "");
}

#[test]
fn a_near_miss_is_an_error_and_a_real_word_is_not() {
    for (typo, key) in [
        ("titel", "title"),
        ("dat", "date"),
        ("alias", "aliases"),
        ("redirect-from", "redirect_from"),
    ] {
        Site::new()
            .page("a.md", format!("---\n{typo}: x\n---"))
            .check()
            .fails_with(&[typo, "a.md:2:1", &format!("`{key}`?")]);
    }
    Site::new()
        .page("a.md", "+++\nembd = true\n+++")
        .check()
        .fails_with(&["did you mean `embed`?"]);
    let words = "subtitle folder poster header time rate name type redirect_to reader headers updated nav_order lastmod publisher";
    let page: String = words.split(' ').map(|key| format!("{key}: x\n")).collect();
    Site::new()
        .page("a.md", format!("---\n{page}---"))
        .check()
        .succeeds();
}

#[test]
fn wrong_values_are_explained() {
    for (line, cause) in [
        (
            "date: 03/04/2026",
            "ambiguous: it could be 3 April 2026 or 4 March 2026",
        ),
        ("date: 2026-02-30", "is not a date"),
        ("weight: heavy", "not a number"),
        ("image: gone.png", "no `gone.png`"),
        ("draft: maybe", "neither true nor false"),
        ("published: maybe", "neither true nor false"),
        ("permalink: ../../up/", "leads out of the site"),
        ("permalink: https://example.org/", "on another site"),
        ("permalink: /.git/config.html", "version control"),
        ("permalink: /:year/", "no `:year`"),
        ("slug: a#b", "holds a `?`, a `#`"),
        ("aliases: [/fine/, '/a%0Ab']", "control character"),
    ] {
        let run = Site::new()
            .page("a.md", format!("---\n{line}\n---"))
            .check();
        run.fails_with(&[cause, "content/a.md:2:", "Found 1 error."]);
    }
}

#[test]
fn what_another_generator_would_have_filled_in_gets_a_warning() {
    let site = Site::new().page("a.md", "`{% a %}` \\{{ b }}\n\n```\n{{ c }}\n```\n");
    assert_eq!(site.check().succeeds().err, "");
    let site = site
        .page("b.md", "Text\n\n{% include x.html %} {{ y }}")
        .page("old.html", "---\n---\n{{ z }}");
    let site = site.page("c.md", "+++\ntemplate = 'theme.html'\n+++");
    site.check().succeeds().reports(&[
        "another tool's: old.html",
        "page.html stands in",
        "tags",
        "b.md:3:1",
        "Found 2 warnings.",
    ]);
    site.with("templates/own.html", "")
        .check()
        .fails_with(&["no template `theme.html`", "c.md:2:12"]);
}
