//! GitHub's additions to Markdown.

use crate::fixture::*;

fn renders(markdown: &str, parts: &[&str]) -> String {
    Site::new()
        .page("index.md", markdown)
        .build()
        .expect("index.html", parts)
        .output("index.html")
}

building_test! {
    fn tasks_strikethrough_and_alerts() {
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

    fn githubs_heading_ids_work_beside_ours() {
        let page = "## v1.2 notes\n## v1.2 notes\n## Q & A: `a_b`\n## Plain\n## It's\n\n[1](#v12-notes) [2](#v12-notes-1) [3](#q--a-a_b) [4](#v1-2-notes-1)";
        renders(page, &[
            "<h2 id=\"v1-2-notes\"><span id=\"v12-notes\"></span>v1.2 notes</h2>", "<h2 id=\"plain\">Plain</h2>", "<h2 id=\"its\">It",
        ]);
        let html = renders("## v1.2\n## v12", &["<h2 id=\"v12\">"]);
        assert_eq!(html.matches("id=\"v12\"").count(), 1);
    }
}
