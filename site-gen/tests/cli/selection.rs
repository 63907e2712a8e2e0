//! Tests which of an owner's files are published.

use crate::fixture::*;

fn with_files(settings: &str, names: &[&str]) -> Site {
    let site = Site::new().with("site.toml", format!("title = 'T'\n{settings}"));
    names
        .iter()
        .fold(site, |site, name| site.page(name, "a: b"))
}

fn has_all(site: Site, names: &[&str]) -> Site {
    names.iter().fold(site, |site, name| site.expect(name, &[]))
}

building_test! {
    fn hidden_files_keys_and_other_tools_files_stay_out_and_one_line_names_them() {
        let private = [".ssh/id_rsa", ".netrc", "key.pem", "a/PROD.env", "node_modules/x/README.md", "page.mdx", "_config.yml", "_layouts/a.html", "_data/a.yml"];
        let public = [".well-known/security.txt", ".htaccess", "_redirects", "CNAME", "a/results.csv"];
        let site = with_files("", &[&private[..], &public].concat())
            .page("backup.txt", "-----BEGIN OPENSSH PRIVATE KEY-----\n")
            .with("templates/.env", "");
        let run = site.run(&["build"]).succeeds().reports(&[
            ": .netrc, .ssh/, _config.yml, _data/, _layouts/, a/PROD.env, backup.txt, key.pem, node_modules/, page.mdx, templates/.env\n",
        ]);
        assert_eq!(run.err.matches("note:").count(), 1);
        assert!(!site.output(".site-gen-files").contains(".env"));
        has_all(site.lacks(&private).lacks(&["backup.txt", "node_modules"]), &public);
    }

    fn include_brings_back_only_what_it_names_and_exclude_leaves_out_more() {
        let settings = "include = ['*.scss', '.github/a.txt', 'node_modules/', 'results.csv']\nexclude = ['*.csv', '/staff']";
        let private = [".github/b.txt", "node_modules/.env", "node_modules/key.pem", "a/marks.csv", "staff/a.pdf"];
        let public = ["a/b.scss", ".github/a.txt", "node_modules/a.js", "a/results.csv", "a/staff/a.pdf"];
        has_all(with_files(settings, &[private, public].concat()).build().lacks(&private), &public);
    }

    fn jekylls_own_lists_are_followed() {
        let site = with_files("", &["notes.md", "a/notes.md", "_pages/a.md"]).page("_config.yml", "exclude: [notes.md]\ninclude:\n  - _pages");
        has_all(site.build().lacks(&["notes"]), &["a/notes/index.html", "_pages/a/index.html"]);
    }
}

#[test]
fn a_link_to_what_is_left_out_says_how_to_publish_it() {
    let site = with_files("", &["talk.key"]).page("a.md", "[a](talk.key)");
    site.check()
        .fails_with(&["content/talk.key is left out", "include = [\"talk.key\"]"]);
    with_files("exclude = ['[a']", &[])
        .check()
        .fails_with(&["`exclude`", "site.toml:2:12"]);
}
