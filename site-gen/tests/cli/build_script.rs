//! Tests how the build script copies the theme and the starter site.

#[path = "../../build/embed.rs"]
mod embed;

use crate::fixture::*;

#[test]
fn a_link_that_git_wrote_as_a_file_is_followed_or_refused() {
    let clone = Site::empty()
        .with("content/learn/a.md", "A")
        .with("site.toml", "title = 'T'")
        .with("crate/starter/content", "../../content")
        .with("crate/starter/site.toml", "../../site.toml")
        .with("crate/templates", "../templates");
    embed::copy(&clone.path("crate/starter"), &clone.path("copy")).unwrap();
    let copied = |name| std::fs::read_to_string(clone.path(name)).unwrap();
    assert_eq!(copied("copy/content/learn/a.md"), "A");
    assert_eq!(copied("copy/site.toml"), "title = 'T'");
    let error = embed::copy(&clone.path("crate/templates"), &clone.path("theme")).unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("stands for ../templates, which is missing")
    );
}

#[test]
fn an_editors_files_are_left_out() {
    let names = ["a.html", "a.html~", "#a.html#", ".a.html.swp"];
    let mut clone = Site::empty();
    for name in names {
        clone = clone.with(&format!("theme/parts/{name}"), "A");
    }
    embed::copy(&clone.path("theme"), &clone.path("copy")).unwrap();
    let is_copied = |name| clone.path("copy/parts").join(name).exists();
    assert_eq!(names.map(is_copied), [true, false, false, false]);
}
