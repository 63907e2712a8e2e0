//! Tests that each error in a site is reported once, with its location and a fix.

use crate::fixture::*;

#[test]
fn all_errors_come_in_one_run_with_location_source_and_fix() {
    Site::new()
        .with("site.toml", "title = \"T\"\nbase_ur = \"x\"\n[analytics]\ngogle = \"G-1\"\n")
        .page("a.md", "+++\ntitel = \"A\"\nwieght = 1\n+++\nSee [é](fqa.md), ![x](no.png)\n\n[y](faq.md#qestion) [z](JaVaScript:go())\n")
        .page("b.md", "---\ntitle: é\ndescripton: B\n---\n> ```game\n> size = \"11x11\"\n> levle = \"hard\"\n> mode = \"solo\"\n> ```\n")
        .page("faq.md", "# Question\n\n<a href=\"gone/\">x</a>")
        .with("templates/footer.html", "\n<a href=\"/nowhere/\">x</a>")
        .check()
        .fails_with(&[
            "unknown key `titel`", "content/a.md:2:1", "titel = \"A\"", "did you mean `title`?",
            "content/a.md:3:1", "`extra`",
            "content/a.md:5:5", "did you mean /faq/?",
            "no `no.png`", "content/a.md:5:18",
            "content/a.md:7:1", "did you mean #question?",
            "`javascript:`", "content/a.md:7:21",
            "content/b.md:3:1", "did you mean `description`?",
            "1 to 10 boxes", "content/b.md:6:10",
            "content/b.md:7:3", "did you mean `level`?",
            "`computer` or `friend`", "content/b.md:8:10",
            "content/faq.md:3:10",
            "site.toml:2:1", "did you mean `base_url`?",
            "site.toml:4:1", "did you mean `google`?",
            "templates/footer.html:2:10",
            "Found 14 errors.",
        ]);
}

#[test]
fn two_files_for_one_url_are_both_named() {
    Site::new()
        .page("faq.md", "")
        .page("faq/index.md", "")
        .check()
        .fails_with(&["content/faq.md and content/faq/index.md"]);
    Site::new()
        .page("FAQ.markdown", "")
        .page("faq.md", "")
        .check()
        .fails_with(&["content/FAQ.markdown and content/faq.md", "case"]);
    Site::new()
        .page("faq", "")
        .page("faq.md", "")
        .check()
        .fails_with(&["content/faq is a file where content/faq.md needs a folder"]);
}

#[test]
fn template_errors_have_a_location() {
    for (template, place) in [
        ("\n{% if %}", "templates/page.html:2:"),
        ("\n{{ page.titel }}", "templates/page.html:2:9"),
        ("\n{{ page.title | shouty }}", "templates/page.html:2:"),
        ("\n{% include \"none.html\" %}", "templates/page.html:2:"),
        ("{% extends \"none.html\" %}", "templates/page.html:1:13"),
        ("{% extends \"page.html\" %}", "templates/page.html:1:4"),
    ] {
        Site::new()
            .page("other.md", "[x](gone)")
            .with("templates/page.html", template)
            .check()
            .fails_with(&["content/other.md:1:1", place, "Found 2 errors"]);
    }
    let two = Site::new()
        .with("templates/a.html", "{{")
        .with("templates/b.html", "{% endif %}");
    two.check()
        .fails_with(&["templates/a.html:1", "templates/b.html:1"]);
}

#[test]
fn invalid_pages_are_explained() {
    for (page, parts) in [
        ("+++\ntitle = \"x\"\n", ["never closed", "index.md:1:1"]),
        ("+++\ntitle = x y\n+++\n", ["index.md:2:9", "write TOML"]),
        (
            "---\nnav: 1\ntitle: a: b\n---\n",
            ["index.md:3:", "write YAML"],
        ),
        (
            "+++\nnav = \"first\"\n+++\n",
            ["whole number", "index.md:2:7"],
        ),
        (
            "+++\ntemplate = \"paeg.html\"\n+++\n",
            ["index.md:2:12", "`page.html`"],
        ),
        (
            "Set the <title> here.\n\nMore",
            ["`<title` is never closed", "index.md:1:9"],
        ),
        (
            "Text\n\n<!-- todo\n\nMore",
            ["`<!--` is never closed", "index.md:3:1"],
        ),
        (
            "Text <video src=\"/\" controls>\n\nMore",
            ["`<video` is never closed", "index.md:1:6"],
        ),
        (
            "> <details>\n\nA\n\n<details>B</details>",
            ["`<details` is never closed", "index.md:1:3"],
        ),
        (
            "Text\n\n<div class=\"a\n\nMore",
            ["`<div` is never closed", "index.md:3:1"],
        ),
        (
            "<div>\n```board\nposition = '2x2'\n```\n</div>",
            ["index.md:2:1", "blank line"],
        ),
        (
            "---\ntitle: a\ntitle: b\n---\n",
            ["given twice", "index.md:3:1"],
        ),
        (
            "+++\ntemplate = \"page\"\n+++\n",
            ["index.md:2:12", "`page.html`"],
        ),
        (
            "![a](C:\\Users\\me\\a.png)",
            ["only on your computer", "index.md:1:1"],
        ),
        (
            "[a](file:///a.pdf)",
            ["only on your computer", "index.md:1:1"],
        ),
        (
            "![a](htps://example.org/a.png)",
            ["`htps:`", "index.md:1:1"],
        ),
        (
            "[a](me@example.org)",
            ["index.md:1:1", "mailto:me@example.org"],
        ),
        (
            "<p style=\"background: url(no.png)\">",
            ["no `no.png`", "index.md:1:27"],
        ),
        (
            "<style>\np { background: url('no.png') }\n</style>",
            ["no `no.png`", "index.md:2:22"],
        ),
        (
            "<meta content=\"0; url=/no/\" http-equiv=refresh>",
            ["no `/no/`", "index.md:1:23"],
        ),
        (
            "```board\nposition = '2x2'\nmarks = ['a1b2']\n```",
            ["a1b2 is diagonal", "index.md:3:9"],
        ),
        ("# A {#_main}", ["used twice", "index.md:1:1"]),
        ("# A {#x}\n# B {#x}", ["used twice", "index.md:2:1"]),
        ("[up](../../etc/passwd)", ["broken link", "index.md:1:1"]),
        ("[case](/Index.html)", ["broken link", "index.md:1:1"]),
        (
            "<a href=' javascript:x'>x</a>",
            ["`javascript:`", "index.md:1:"],
        ),
        (
            "<a href='java&#9;script:x'>x</a>",
            ["`javascript:`", "content/index.md"],
        ),
        (
            "[p](#position=3x3,a1b2)\n\n```game\n```",
            ["a1b2 is diagonal", "index.md:1:1"],
        ),
        ("```game size=3\n```", ["text after", "index.md:1:1"]),
    ] {
        Site::new()
            .page("index.md", page)
            .check()
            .fails_with(&parts)
            .fails_with(&["Found 1 error."]);
    }
}

#[test]
fn html_that_only_looks_invalid_is_accepted() {
    for page in [
        "<details><summary>A</summary>\n\n```game\n```\n\n</details>",
        "<!--\n```game\n```\n-->",
        "<pre>\n```game\n```\n</pre>",
        "`<video>` and <svg><title>A</title></svg>",
        "<meta name=\"a\" content=\"0; url=/no/\">",
        "<p style=\"fill: url(#a); background: url(data:image/png;base64,AA)\">",
    ] {
        Site::new().page("index.md", page).check().succeeds();
    }
}

#[test]
fn an_error_shared_by_pages_is_reported_once_where_it_was_written() {
    let footer = |text| {
        Site::new()
            .page("a.md", "")
            .with("templates/footer.html", text)
            .check()
    };
    footer("<a href=\"{{ site.base_url }}/zip/\">z</a>")
        .fails_with(&["templates/footer.html:1:30", "Found 1 error."]);
    footer("{{ page.extra.club }}").fails_with(&[
        "templates/footer.html:1:",
        "first met in content/",
        "Found 1 error.",
    ]);
}

#[test]
fn a_syntax_error_causes_no_false_errors() {
    let settings = "title = \"T\nbase_url = \"https://example.org/dots/\"";
    let site = Site::new()
        .with("site.toml", settings)
        .page("a.md", "[a](/dots) [b](/sitemap.xml)");
    site.check().fails_with(&["site.toml:1:", "Found 1 error."]);
}

#[test]
fn theme_files_are_checked() {
    for (name, text, parts) in [
        (
            "loader.js",
            "",
            ["the game has a file of this name", "templates/loader.js"],
        ),
        (
            "site.css",
            "/* url(no.png) */\na { background: url(gone.png) }",
            ["`gone.png`", "templates/site.css:2:21"],
        ),
        (
            "Site.css",
            "",
            ["templates/Site.css", "rename it to site.css"],
        ),
        (
            "Footer.htm",
            "",
            ["templates/Footer.htm", "rename it to footer.html"],
        ),
        (
            "Post.HTML",
            "",
            ["templates/Post.HTML", "rename it to Post.html"],
        ),
        (
            "footer.html",
            "<img src=\"icon.svg\">",
            ["templates/footer.html:1:11", "assets[\"icon.svg\"]"],
        ),
        (
            "footer.html",
            "{{ assets[\"no.css\"] }}",
            ["templates/footer.html:1:", "no such asset"],
        ),
        (
            "a.css",
            "@import 'a.css';",
            ["need each other", "templates/a.css:1:10"],
        ),
    ] {
        Site::new()
            .with(&format!("templates/{name}"), text)
            .check()
            .fails_with(&parts)
            .fails_with(&["Found 1 error."]);
    }
}

#[test]
fn an_error_in_an_asset_hides_no_error_in_a_template() {
    let site = Site::new()
        .with("templates/game.js", "")
        .with("templates/footer.html", "<a href=\"/no/\">");
    site.check()
        .fails_with(&["templates/footer.html:1:10", "templates/game.js"]);
}

#[test]
fn a_template_cannot_drop_the_game() {
    Site::new()
        .page("index.md", "```game\n```")
        .with("templates/page.html", "x")
        .check()
        .fails_with(&["leaves out this page's game"]);
}

#[test]
fn settings_are_checked() {
    Site::empty()
        .check()
        .fails_with(&["there is no site.toml", "site-gen init"]);
    Site::new()
        .without("content/index.md")
        .check()
        .fails_with(&["no pages"]);
    for (settings, cause) in [
        ("", "`title` is missing"),
        ("title = 'T'\nbase_url = 'example.org'", "whole address"),
        (
            "title = 'T'\n[analytics]\ngoogle = 'G-\"><x'",
            "not a measurement id",
        ),
        (
            "title = 'T'\n[csp]\nimg-src = ['a; script-src *']",
            "semicolon",
        ),
        (
            "title = 'T'\n[csp]\nscript-src = ['unsafe-inline']",
            "no single quotes",
        ),
    ] {
        Site::new()
            .with("site.toml", settings)
            .check()
            .fails_with(&[cause, "site.toml:"]);
    }
}
