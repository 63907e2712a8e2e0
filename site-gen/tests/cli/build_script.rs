//! How the build script finds the theme and the starter site.

#[expect(dead_code, reason = "the build script uses the rest")]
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
    let list = embed::generated(&clone.path("crate/starter")).unwrap();
    let lines: Vec<_> = list.lines().collect();
    assert!(lines[1].starts_with("(\"content/learn/a.md\""), "{list}");
    assert!(lines[2].ends_with("../../site.toml\")),"), "{list}");
    let error = embed::generated(&clone.path("crate/templates")).unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("stands for ../templates, which is missing")
    );
}
