//! Tests how source files are read: encodings, junk files, size limits and symbolic links.

use crate::fixture::*;

const CLEAN: &str =
    "+++\ntitle = \"Café 1.10\"\n+++\nSome *text*  \nmore\n\n```game\nsize = \"3x3\"\n```\n";

building_test! {
    fn encodings_and_line_ends_do_not_change_the_page() {
        let built = |name, bytes: Vec<u8>| Site::new().page(name, bytes).build().output("p/index.html");
        let (expected, marked) = (built("p.md", CLEAN.into()), format!("\u{feff}{CLEAN}"));
        for (name, bytes) in [
            ("p.md", marked.clone().into()),
            ("p.md", CLEAN.replace('\n', "\r\n").into()),
            ("p.md", CLEAN.replace('\n', "\r").into()),
            ("p.md", utf16(&marked, u16::to_le_bytes)),
            ("p.md", utf16(&marked, u16::to_be_bytes)),
            ("p.md", CLEAN.replace("+++", "+++ \t").into()),
            ("p.md", format!("\n  \n{CLEAN}").into()),
            ("p.md", CLEAN.replace("+++", "---").replace("title = \"Café 1.10\"", "title: Café 1.10").into()),
            ("p.MD", CLEAN.into()),
            ("p.markdown", CLEAN.into()),
        ] {
            assert_eq!(built(name, bytes), expected);
        }
    }

    fn a_title_that_looks_like_something_else_is_text() {
        for title in ["1.10", "No", "true", "2026-01-02", "007"] {
            Site::new().page("index.md", format!("---\ntitle: {title}\n---\n")).build().expect("index.html", &[&format!("<h1>{title}</h1>")]);
        }
    }

    fn junk_files_are_ignored_and_other_files_copied() {
        let mut site = Site::new().page("CNAME", "example.org").page(".well-known/security.txt", "x");
        let junk = [".DS_Store", "index.md~", ".index.md.swp", "#index.md#", ".#index.md", "._index.md", "Thumbs.db", ".env", ".trash/old.md", ".draft.md", ".drafts/a/new.md"];
        for name in junk {
            site = site.page(name, b"\xff\0");
        }
        let site = site.build().expect("CNAME", &["example.org"]).expect(".well-known/security.txt", &["x"]);
        assert_eq!(junk.map(|name| site.path("public").join(name).exists()), [false; 11]);
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1889),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_page_is_built_or_refused_without_a_panic(
        page in "(\\+\\+\\+\n|---\n|```(game|board|puzzle)?\n|title ?[:=] |position = |[\"é#> \n\r{}\\[\\]()]|<a href=|</head>|</?(style|video|!--)>?|style=|url\\(|\\]\\(\\{[{%]|site.url ?\\}\\}|\u{a0}|~~|www\\.a\\.b|(date|slug|aliases): |\\{% (end)?(raw|comment) %\\}|\\[\\^a\\]:? ){0,24}",
    ) {
        let run = Site::new().page("index.md", page).check();
        proptest::prop_assert!(matches!(run.code, Some(0 | 1)), "{}", run.err);
    }
}

#[test]
fn another_encoding_is_named() {
    Site::new()
        .page("old.md", b"ok\ncaf\xe9")
        .check()
        .fails_with(&["not UTF-8", "Windows-1252", "content/old.md:2:4", "save"]);
    Site::new()
        .page("old.md", utf16("# x", u16::to_le_bytes))
        .check()
        .fails_with(&["UTF-16 with no byte order mark", "content/old.md"]);
    Site::new()
        .with("site.toml", b"\xff\xfe\0\0")
        .check()
        .fails_with(&["UTF-32", "site.toml"]);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    Site::new()
        .page("big.md", vec![b'a'; (8 << 20) + 1])
        .check()
        .fails_with(&["limit of 8 MB", "content/big.md"]);
    Site::new()
        .page("deep.md", "> ".repeat(50_000))
        .check()
        .fails_with(&["nested more than 100", "content/deep.md:1:201"]);
    Site::new()
        .page(&format!("{}x.md", "d/".repeat(33)), "")
        .check()
        .fails_with(&["nested more than 32"]);
    for (open, close) in [("+++\nextra = ", "\n+++"), ("---\nextra: ", "\n---")] {
        Site::new()
            .page("deep.md", format!("{open}{}{close}", "[".repeat(50_000)))
            .check()
            .fails_with(&["content/deep.md:2:"]);
    }
    Site::new()
        .with(
            "templates/page.html",
            format!("{{{{ {} }}}}", "(".repeat(50_000)),
        )
        .check()
        .fails_with(&["templates/page.html:1:"]);
}

#[test]
#[cfg(unix)]
fn a_symlink_loop_is_an_error_but_an_editors_lock_is_not() {
    Site::new()
        .link("content/a/up", "..")
        .check()
        .fails_with(&["loop", "content/a/up"]);
    Site::new()
        .link("content/self", "self")
        .check()
        .fails_with(&["content/self", "loop"]);
    Site::new()
        .link("content/.#index.md", "someone@host")
        .check()
        .succeeds();
}

#[test]
#[cfg(unix)]
fn a_source_folder_that_is_not_one_is_an_error() {
    Site::new()
        .link("templates", "../gone")
        .check()
        .fails_with(&["to ../gone leads nowhere", "templates"]);
    Site::new()
        .with("templates", "../theme")
        .check()
        .fails_with(&["a folder is expected", "templates"]);
}

#[test]
#[cfg(unix)]
fn no_control_character_reaches_the_terminal() {
    let page = "+++\ntitle = \"\\u001b[2J\"\ntemplate = \"\\u001b[2J\u{9b}\"\n+++\n\u{1b}\u{9b}\u{202e} [a](x%1B[2J)";
    let site = Site::new()
        .page("a\u{1b}[2J\n.md", "")
        .page("b.md", page)
        .with("templates/a.html", "");
    // Forcing colour turns off the library that strips escapes for a pipe, which would hide a
    // failure.
    let run = site_gen()
        .arg("check")
        .current_dir(site.path(""))
        .env("CLICOLOR_FORCE", "1")
        .output()
        .unwrap();
    let errors = String::from_utf8(run.stderr).unwrap();
    assert!(errors.contains("content/a\\u{1b}[2J\\n.md"), "{errors}");
    assert!(
        !errors.contains("\u{1b}[2J") && !errors.contains(['\u{9b}', '\u{202e}']),
        "{errors:?}"
    );
}
