//! The mistakes of someone who does not program.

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
fn a_line_with_the_wrong_quotes_is_shown_mended() {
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
fn a_block_that_is_begun_with_accents_or_apostrophes_is_noticed() {
    for fence in ["´´´", "'''", "’’’"] {
        let site = Site::new().page("a.md", format!("Play:\n{fence}game\n{fence}\n"));
        site.check()
            .succeeds()
            .reports(&["content/a.md:2:1", "three backticks"]);
    }
    let site = Site::new().page("a.md", "'''Bold''' and 'game\n\n```text\n´´´game\n```\n");
    assert_eq!(site.check().succeeds().err, "");
}
