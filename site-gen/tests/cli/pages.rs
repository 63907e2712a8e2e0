//! Tests how pages are rendered: URLs, templates, links, headings and escaping.

use base64::prelude::*;
use sha2::{Digest, Sha256};

use crate::fixture::*;

building_test! {
    fn files_become_urls_and_only_some_join_the_navigation() {
        let site = Site::new()
            .page("b.md", "+++\ntitle = \"Second\"\nnav = 2\n+++\n")
            .page("c/index.md", "---\ntitle: First\nnav: 1\n---\n")
            .page("Été deux.md", "# Unlisted")
            .build()
            .expect("b/index.html", &["<a href=\"../c/\">First</a>\n<a href=\"./\" aria-current=\"page\">Second</a>"])
            .expect("Été deux/index.html", &["<title>Unlisted · Test</title>"]);
        assert!(!site.output("index.html").contains("Unlisted"));
    }

    fn a_theme_may_have_files_and_variables_named_like_the_games_own() {
        let site = Site::new()
            .page("index.md", "```game\n```")
            .with("templates/page.js", "// mine")
            .with("templates/page.html", "{% set words = 3 %}{% include \"footer.html\" %}<script src=\"{{ assets[\"page.js\"] }}\"></script>{{ page.content }}")
            .build();
        let html = site.output("index.html");
        let script = |before: &str| {
            let (_, rest) = html.split_once(&format!("{before}=\"assets/page.")).unwrap();
            site.output(&format!("assets/page.{}", rest.split('"').next().unwrap()))
        };
        assert_eq!(script("src"), "// mine");
        assert!(script("href").contains("export async function start"));
    }

    fn an_own_template_overrides_or_extends_and_still_gets_the_game() {
        Site::new()
            .page("index.md", "+++\ntitle = \"T\"\ndescription = \"D\"\n[extra]\nmine = 7\n+++\n{{ raw }}\n\n```game\n```")
            .with("templates/page.html", "{{ page.title }}|{{ page.description }}|{{ page.extra.mine | default(value=0) }}|{{ page.content }}")
            .build()
            .expect("index.html", &["T|D|7|<p>{{ raw }}</p>", "<svg", "<script src=\"assets/loader."])
            .with("templates/page.html", "{% extends \"builtin/page.html\" %}{% block footer %}Mine{% endblock %}")
            .build()
            .expect("index.html", &["class=\"masthead\"", "Mine"]);
    }

    fn every_way_of_writing_a_link_becomes_relative() {
        let links = "[1](../faq.md#q) [2](../../faq/) [3](/faq/?a=1&b) [4](pic.png) [5](</Été deux.md>) <a href=/faq>6</a> \
                     <img alt=\"\" srcset='https://example.org/w_1,h_1/a.png 1x,/guide/pic.png 2x'>";
        Site::new()
            .page("faq.md", "# Q")
            .page("E\u{301}te\u{301} deux.md", "")
            .page("guide/pic.png", "")
            .page("guide/start.md", links)
            .build()
            .expect("guide/start/index.html", &[
                "\"../../faq/#q\">1", "\"../../faq/\">2", "\"../../faq/?a=1&amp;b\">3", "\"../pic.png\">4",
                "\"../../%C3%89t%C3%A9%20deux/\">5", "href=\"../../faq/\">6", "h_1/a.png 1x, ../pic.png 2x'",
            ]);
    }

    fn links_in_styles_and_redirects_become_relative_and_stay_allowed() {
        let page = "<style>a > b { background: url('/p.png#x') }</style>\n\n<p style=\"background:url(p.png)\">\n\n\
                    <meta http-equiv=\"refresh\" content=\"0; url=/\">";
        let (element, attribute) = ("a > b { background: url('../p.png#x') }", "background:url(../p.png)");
        let hash = |style| BASE64_STANDARD.encode(Sha256::digest(style));
        Site::new().page("p.png", "").page("a.md", page).build().expect("a/index.html", &[
            &format!("<style>{element}</style>"), &format!("style=\"{attribute}\""), &hash(element), &hash(attribute), "\"0; url=../\"",
        ]);
    }

    fn a_top_heading_in_html_is_the_only_one() {
        let site = Site::new().page("index.md", "<h1>Raw</h1>").build();
        assert_eq!(site.output("index.html").matches("<h1").count(), 1);
    }

    fn a_title_shows_above_sections_that_are_top_headings() {
        let headings = |page: &str| Site::new().page("index.md", page).build().output("index.html").matches("<h1").count();
        let pages = ["---\ntitle: T\n---\n# A\n# B", "---\ntitle: A\n---\n# A\n# B", "# A\n# B", "---\ntitle: T\n---\n# A"];
        assert_eq!(pages.map(headings), [3, 2, 2, 1]);
    }

    fn heading_ids_are_never_empty_and_never_collide() {
        Site::new()
            .page("index.md", "# Foo\n# Foo\n# Foo 1\n# ???\n# 1\n# Bar\n# Own {#bar}\n# Sets {a, b}\n# One {a}\n# Code `{x}`\nNote[^1]\n\n[^1]: Here")
            .build()
            .expect("index.html", &[
                "\"foo\">Foo<", "\"foo-1\">Foo<", "\"foo-1-1\">Foo 1<", "\"section\">???", "\"1\">1<", "\"bar-1\">Bar", "\"bar\">Own",
                "\"sets-a-b\">Sets {a, b}</h1>", "id=\"_note-1\"", ">One {a}</h1>", "<code>{x}</code></h1>",
            ]);
    }

    fn tables_align_without_inline_styles() {
        let site = Site::new().page("index.md", "|a|b|\n|-|-:|\n|1|2|").build().expect("index.html", &["<td class=\"right\">2</td>"]);
        assert!(!site.output("index.html").contains("style="));
    }

    fn titles_stay_text_everywhere() {
        let site = Site::new()
            .with("site.toml", "title = '<i>&'\nbase_url = 'https://example.org/a&b'")
            .page("faq.md", "+++\ntitle = '\"></title><b>'\nnav = 1\n+++\n## Why `</script>`?\nBecause `<b>`.\n## Not asked\nNo.")
            .build()
            .expect("sitemap.xml", &["https://example.org/a&amp;b/faq/"]);
        let html = site.output("faq/index.html");
        assert!(!html.contains("<b>") && !html.contains("<i>"), "{html}");
        let json = html.split_once("ld+json\">").unwrap().1.split_once("</script>").unwrap().0;
        let questions = &serde_json::from_str::<serde_json::Value>(json).unwrap()["mainEntity"];
        assert_eq!(questions.as_array().unwrap().len(), 1);
        assert_eq!([&questions[0]["name"], &questions[0]["acceptedAnswer"]["text"]], ["Why </script>?", "Because <b>."]);
    }

    fn a_blocks_saved_game_keeps_its_name() {
        Site::new().page("index.md", "```game\nsize = \"3x3\"\n```").build().expect("index.html", &["save&quot;:&quot;78329d31b5dd-1"]);
    }
}
