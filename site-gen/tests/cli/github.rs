//! Tests GitHub's additions to Markdown, and Liquid's comments and raw text.

use crate::fixture::*;

fn renders(markdown: &str, parts: &[&str]) -> String {
    Site::new()
        .page("index.md", markdown)
        .build()
        .expect("index.html", parts)
        .output("index.html")
}

building_test! {
    fn tasks_strikethrough_and_alerts_are_rendered() {
        renders("- [x] a\n- [ ] b\n- c\n\n~~gone~~\n\n> [!WARNING]\n> Mind.\n\n> [!other]\n> Quote.", &[
            "<li class=\"task\"><input type=\"checkbox\" aria-label=\"Done\" disabled checked> a",
            "<li class=\"task\"><input type=\"checkbox\" aria-label=\"To do\" disabled> b",
            "<li>c", "<del>gone</del>", "alert-warning", "<strong>Warning</strong></p>\n<p>Mind.", "<blockquote>\n<p>[!other]",
        ]);
    }

    fn bare_urls_become_links_and_end_where_a_reader_would_end_them() {
        renders("<a name=\"x\"/> See https://example.org/a_b_c?d=1&e=2. (www.example.org/x), *https://example.org/(a)* https://example.org/__init__.py", &[
            "<a href=\"https://example.org/a_b_c?d=1&amp;e=2\">https://example.org/a_b_c?d=1&amp;e=2</a>. ",
            "(<a href=\"https://www.example.org/x\">www.example.org/x</a>),",
            "<em><a href=\"https://example.org/(a)\">",
            "<a href=\"https://example.org/__init__.py\">",
        ]);
    }

    fn code_links_and_file_names_get_no_link() {
        let url = "https://example.org";
        let page = format!("`{url}` [{url}](/) <a href=\"/\">{url}</a> <code>{url}</code> faq.md javascript://a.b/%0Ago()\n\n    {url}");
        let html = renders(&page, &[]);
        let main = html.split_once("<main").unwrap().1;
        assert_eq!(main.matches("<a ").count(), 2, "{main}");
    }

    fn a_bare_email_address_is_a_link() {
        renders("Write to ada_l@example.org. Not tera@2.4 or `a@b.org`.", &[
            "to <a href=\"mailto:ada_l@example.org\">ada_l@example.org</a>. Not tera@2.4 or <code>a@b.org</code>",
        ]);
    }

    fn footnotes_stand_at_the_end_in_order_with_links_back() {
        let page = "[^b]: Second[^c]\n\nOne[^A] two[^b] again[^a]\n\n[^a]: First\n\n[^c]: Third\n\n[^unused]: Secret[^d]\n\n[^d]: Secret\n\n## Last";
        let html = renders(page, &["again<sup class=\"footnote-reference\"><a id=\"_note-1-2\" href=\"#_note-1\""]);
        let parts = ["Last</h2>", "id=\"_note-1\"", "First", "#_note-1-1", "#_note-1-2", "id=\"_note-2\"", "Second", "#_note-2-1", "Third"];
        assert!(parts.map(|part| html.find(part).expect(part)).is_sorted(), "{html}");
        assert!(!html.contains("Secret"));
    }

    fn comments_and_unused_footnotes_leave_no_trace() {
        let page = "---\ndate: 2026-01-01\n---\n{% comment %}\n# Secret?\n![a](secret.png)[^n]\n\n{% comment %}x{% endcomment %}\n```game\n```\nsecret\n{%- endcomment -%}\n\n\
                    [^n]: secret\n\n# Why?\n\nBecause{% # secret %}. `{% comment %}`\n\n[^m]: secret";
        let site = Site::new().with("site.toml", "title = 'T'\nbase_url = 'https://example.org'").page("faq.md", page).page("secret.png", "");
        assert_eq!(site.run(&["build"]).succeeds().err, "");
        let published = ["faq/index.html", "atom.xml", ".site-gen-files"].map(|name| site.output(name).to_lowercase());
        assert!(!published.concat().contains("secret") && !published[0].contains("dab-game"), "{published:?}");
        site.expect("faq/index.html", &["<p>Because. <code>{% comment %}</code>"])
            .page("a.md", "{% comment %}\n\n\n{% endcomment %}é [a](gone)\n\n{% comment %} open")
            .check()
            .fails_with(&["no `gone`", "a.md:4:19", "never closed", "a.md:6:1"]);
    }

    fn raw_markers_are_not_printed_and_what_is_between_them_is() {
        let page = "{% raw %}{{ site.title }} {% comment %}a{% endcomment %}{% endraw %}\n\n```liquid\n{% raw %}\n{{ b }}\n{% endraw %}\n```\n\n\
                    Use `{% raw %}` and `{% endraw %}`.";
        let site = Site::new().page("index.md", page);
        assert_eq!(site.run(&["build"]).succeeds().err, "");
        site.expect("index.html", &[
            "<p>{{ site.title }} {% comment %}a{% endcomment %}</p>", "liquid\">{{ b }}\n</code>", "<code>{% raw %}</code> and <code>{% endraw %}</code>",
        ]);
    }

    fn githubs_heading_ids_work_beside_ours() {
        let page = "## v1.2 notes\n## v1.2 notes\n## Q & A: `a_b`\n## Plain\n## It's\n\n[1](#v12-notes) [2](#v12-notes-1) [3](#q--a-a_b) [4](#v1-2-notes-1)";
        renders(page, &[
            "<h2 id=\"v1-2-notes\"><span id=\"v12-notes\"></span>v1.2 notes</h2>", "<h2 id=\"plain\">Plain</h2>", "<h2 id=\"its\">It",
        ]);
        renders("## Area in m²\n\n[a](#area-in-m)", &["<h2 id=\"area-in-m²\"><span id=\"area-in-m\">"]);
        let html = renders("## v1.2\n## v12", &["<h2 id=\"v12\">"]);
        assert_eq!(html.matches("id=\"v12\"").count(), 1);
    }
}
