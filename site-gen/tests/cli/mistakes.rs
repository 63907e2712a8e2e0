//! Tests the errors for mistakes that someone who does not program is likely to make.

use crate::fixture::*;

#[test]
fn a_setting_in_the_wrong_place_is_told_where_it_belongs() {
    for (lines, fix) in [
        ("purple = \"red\"", "under a line that says [colors]"),
        (
            "[languages.de]\nteal = \"red\"",
            "under a line that says [colors]",
        ),
        (
            "[colors]\ngoogle = \"G-A1\"",
            "under a line that says [analytics]",
        ),
        (
            "[languages.de]\nlogo = \"a.svg\"",
            "above the first heading",
        ),
        ("[colors.dark]\noffline = true", "above the first heading"),
        ("[colors]\npurpel = \"red\"", "did you mean `purple`?"),
    ] {
        let site = Site::new().with("site.toml", format!("title = \"T\"\n{lines}\n"));
        site.check().fails_with(&["unknown key", fix]);
    }
}

#[test]
fn a_line_with_the_wrong_quotes_is_shown_corrected() {
    for (line, fix) in [
        ("title = „Übungen“", "not curly ones: title = \"Übungen\""),
        ("title = \"Übungen”", "not curly ones: title = \"Übungen\""),
        ("title = \"Die \"4b\"\"", "write title = 'Die \"4b\"'"),
        ("nav = ja", "write true or false"),
        ("title", "one `key = \"value\"` on each line"),
    ] {
        let site = Site::new().page("a.md", format!("+++\n{line}\n+++\n"));
        site.check().fails_with(&["content/a.md:2", fix]);
    }
}

#[test]
fn a_page_that_an_editor_saved_as_text_is_noticed() {
    let site = Site::new()
        .page("Klasse.md.txt", "# K")
        .page("notes.txt", "N");
    let run = site.check().succeeds();
    assert!(!run.err.contains("notes.txt"));
    run.reports(&["warning", "content/Klasse.md.txt", "rename it to Klasse.md"]);
}

#[test]
fn a_page_that_an_editor_saved_as_rich_text_is_an_error() {
    let site = Site::new().page("a.md", r"{\rtf1\ansi # Club}");
    (site.check()).fails_with(&["rich text", "content/a.md", "Make Plain Text"]);
}

#[test]
fn a_link_to_a_name_with_a_space_is_noticed() {
    let site = |text| {
        Site::new()
            .page("Club notes (1).pdf", "")
            .page("a.md", text)
    };
    for text in [
        "[Notes](Club notes (1).pdf)",
        "![*Notes*](Club notes (1).pdf \"Ours\") (new)",
    ] {
        (site(text).check()).fails_with(&["content/a.md:1:", "(<Club notes (1).pdf>)"]);
    }
    for text in [
        "[Notes](<Club notes (1).pdf>)",
        "`[a](b c.pdf)` [1](see page 2.5) [2](as in a book) (or in a.pdf)",
        "```text\n[a](b c.pdf)\n```",
    ] {
        site(text).check().succeeds();
    }
}

#[test]
fn a_block_that_is_begun_with_accents_or_apostrophes_is_noticed() {
    for fence in ["´´´", "'''", "’’’"] {
        let site = Site::new().page("a.md", format!("Play:\n{fence}game\n{fence}\n"));
        site.check()
            .fails_with(&["content/a.md:2:1", "three backticks"]);
    }
    let site = Site::new().page("a.md", "'''Bold''' and 'game\n\n```text\n´´´game\n```\n");
    assert_eq!(site.check().succeeds().err, "");
}

#[test]
fn yaml_that_would_lose_or_gain_characters_is_refused_with_the_cause() {
    for (line, cause, fix) in [
        (
            "title: Round #3 results",
            "start of a comment",
            "\"Round #3 results\"",
        ),
        ("description: No. # 1", "start of a comment", "\"No. # 1\""),
        (
            "tags:\n  - a\n  - #chess",
            "start of a comment",
            "\"#chess\"",
        ),
        ("title: “Ada’s club”", "curly quotes", "as \"Ada’s club\""),
        ("permalink: „/a/“", "curly quotes", "as \"/a/\""),
        ("tags: [‘a’, b]", "curly quotes", "as \"a\""),
    ] {
        let site = Site::new().page("a.md", format!("---\n{line}\nnav: 1\n---\n"));
        site.check().fails_with(&[cause, "content/a.md:", fix]);
    }
    for line in [
        "title: C# for clubs # a comment",
        "title: \"Round #3\"\n#old: 1",
        "title: \"“Quoted”\"",
        "title: “A” and “B”",
        "description: >\n  Round #3",
        "weight: 3 #third",
        "layout: post #or page",
    ] {
        Site::new()
            .page("a.md", format!("---\n{line}\n---\n"))
            .check()
            .succeeds();
    }
}

#[test]
fn a_yaml_anchor_may_be_used_often_and_no_message_names_a_rust_type() {
    let uses: String = (0..150).map(|n| format!("  k{n}: *a\n")).collect();
    Site::new()
        .page("a.md", format!("---\nextra:\n  a: &a x\n{uses}---"))
        .check()
        .succeeds();
    let doubling: String = (0..40)
        .map(|n| format!("k{0}: &k{0} [*k{n}, *k{n}]\n", n + 1))
        .collect();
    let run = Site::new()
        .page("a.md", format!("---\nk0: &k0 x\n{doubling}---"))
        .page("b.md", "```game\nplayers = 2.5\nnames = 'x'\n```\n\n```board\nposition = '2x2'\nvalue = 400\n```")
        .check()
        .fails_with(&["too large", "a.md", "found the number `2.5`, expected a whole number", "expected a list"]);
    assert!(
        !["usize", "i8", " { ", "sequence"]
            .iter()
            .any(|rust| run.err.contains(rust)),
        "{}",
        run.err
    );
    Site::new()
        .page("a.md", "```game\nplayers = '3'\nhints = 'false'\n```")
        .check()
        .succeeds();
}

#[test]
fn tabs_in_a_file_of_messages_are_named() {
    let words = "count-loops =\n\t{ $count ->\n\t*[other] x\n\t}\n";
    let run = Site::new().with("locales/en.ftl", words).check();
    run.fails_with(&[
        "3 lines are indented with a tab",
        "en.ftl:2:1",
        "Found 1 error.",
    ]);
}

#[test]
fn a_mistyped_block_is_not_published_as_code() {
    let page = |tag| {
        Site::new()
            .page("a.md", format!("```{tag}\nexplanation = 'x'\n```\n"))
            .check()
    };
    for (tag, meant) in [
        ("puzle", "puzzle"),
        ("Puzzles", "puzzle"),
        ("{puzzle}", "puzzle"),
        ("analyse", "analysis"),
        ("borad", "board"),
    ] {
        page(tag).fails_with(&[
            "there is no block",
            "a.md:1:1",
            &format!("did you mean `{meant}`?"),
        ]);
    }
    for language in ["text", "toml", "gams", "name", "go", "page-source", ""] {
        page(language).succeeds();
    }
}
