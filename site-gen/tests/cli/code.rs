//! The colours of code blocks, and the files that their pages load.

use crate::fixture::{Site, building_test};

fn fence(info: &str, code: &str) -> String {
    format!("```{info}\n{code}\n```\n\n")
}

building_test! {
    fn common_languages_are_coloured() {
        let cases = [
            ("rust,ignore", "fn a() {}", "keyword\">fn<"),
            ("toml", "a = 1", "constant\">1<"),
            ("YAML", "key: text", "name\">key<"),
            ("typescript", "interface A {}", "keyword\">interface<"),
            ("js{1}", "'<b>'", "string\">'&lt;b&gt;'<"),
            ("{.python}", "def a(): pass", "keyword\">def<"),
            ("shell", "# note", "comment\"># note"),
            ("diff", "-old", "deleted\">-old"),
            ("console", "$ echo 'a'\nit's # so", "string\">'a'</span>\nit's # so\n</code>"),
        ];
        for (info, code, span) in cases {
            Site::new()
                .page("a.md", fence(info, code))
                .build()
                .expect("a/index.html", &[&format!("<span class=\"hl-{span}")]);
        }
    }

    fn unknown_languages_and_huge_code_stay_plain() {
        let long_line = format!("let b = [{}];", "1,".repeat(500));
        let comments = |lines| fence("toml", &format!("#{}\n", "a".repeat(98)).repeat(lines));
        let site = Site::new()
            .page("a.md", fence("nonesuch", "if <a> $x$") + &fence("rust", &format!("{long_line}\nfn c() {{}}")))
            .page("b.md", comments(1001))
            .page("c.md", comments(900).repeat(6))
            .build()
            .expect("a/index.html", &[
                "<code class=\"language-nonesuch\">if &lt;a&gt; $x$\n</code>",
                &format!("{long_line}\n<span class=\"hl-keyword\">fn"),
            ]);
        assert_eq!(site.output("b/index.html").matches("highlighted").count(), 0);
        assert_eq!(site.output("c/index.html").matches("highlighted").count(), 5);
    }

    fn only_a_page_with_a_code_block_loads_its_files() {
        let site = Site::new()
            .with("site.toml", "title = \"Test\"\nlanguage = \"de\"\noffline = true\n")
            .page("a.md", "Some `code`.")
            .build();
        for name in ["a/index.html", "offline.json"] {
            assert!(!site.output(name).contains("assets/code.") && !site.output(name).contains("copy-code."));
        }
        site.page("a.md", "    code")
            .build()
            .expect("a/index.html", &["assets/code.", "assets/copy-code.", "data-copied=\"Kopiert\""])
            .expect("offline.json", &["assets/code.", "assets/copy-code."]);
    }
}
