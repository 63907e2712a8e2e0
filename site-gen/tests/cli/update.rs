//! Tests `site-gen update`.

use std::fs;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::fixture::*;

const RECORD: &str = ".site-gen-starter.json";

fn text(site: &Site, name: &str) -> String {
    fs::read_to_string(site.path(name)).unwrap()
}

/// Returns a site as an earlier release would have started it: each of `older` held "Old", and the
/// starter had no `content/daily.md`.
fn started_earlier(older: &[&str]) -> Site {
    let mut site = Site::empty();
    site.run(&["init", ".", "--language", "en", "--theme"])
        .succeeds();
    let mut record: Value = serde_json::from_str(&text(&site, RECORD)).unwrap();
    for name in older {
        record["files"][name] = format!("{:x}", Sha256::digest("Old\n"))[..12].into();
        site = site.with(name, "Old\n");
    }
    record["files"]
        .as_object_mut()
        .unwrap()
        .remove("content/daily.md");
    site.with(RECORD, record.to_string())
        .without("content/daily.md")
}

#[test]
fn it_replaces_what_is_unchanged_and_never_touches_what_was_changed_or_deleted() {
    let older = [
        "content/faq.md",
        "content/rules.md",
        "content/strategy.md",
        "templates/footer.html",
    ];
    let site = started_earlier(&older)
        .page("faq.md", "\u{feff}Old\r\n")
        .page("rules.md", "Old\nOur own rule.\n")
        .page("glossary.md", "Changed only here.")
        .without("content/strategy.md");
    let before = site.snapshot("");
    let dry = site.run(&["update", "--dry-run"]).succeeds().out;
    assert!(
        dry.contains("Would replace content/faq.md") && site.snapshot("") == before,
        "{dry}"
    );

    // The new pages link to what the owner has deleted, which the update then reports.
    let out = site
        .run(&["update"])
        .fails_with(&["content/faq.md", "strategy.md"])
        .out;
    let expected = "Replaced content/faq.md\nReplaced templates/footer.html\nAdded content/daily.md\n\
        Kept your content/rules.md. This release's would remove 2 lines and add ";
    assert!(
        out.starts_with(expected) && out.lines().count() == 5,
        "{out}"
    );
    assert_eq!(
        text(&site, "content/faq.md"),
        include_str!("../../starter/content/faq.md")
    );
    assert_eq!(text(&site, "content/rules.md"), "Old\nOur own rule.\n");
    assert_eq!(text(&site, "content/glossary.md"), "Changed only here.");
    assert!(!site.path("content/strategy.md").exists() && !site.path("content/faq.de.md").exists());

    let again = site
        .without("content/daily.md")
        .run(&["update", "--diff"])
        .succeeds()
        .out;
    assert!(
        again.starts_with("Kept your content/rules.md") && again.contains("\n-Our own rule.\n"),
        "{again}"
    );
}

#[test]
fn an_update_that_leaves_a_whole_site_succeeds() {
    let run = started_earlier(&["content/faq.md"]).run(&["update"]);
    assert_eq!(
        run.succeeds().out,
        "Replaced content/faq.md\nAdded content/daily.md\n"
    );
}

#[test]
fn a_new_site_is_up_to_date_in_each_language() {
    for options in [
        &["--theme"][..],
        &["--language", "de"],
        &["--language", "fr"],
    ] {
        let site = Site::empty();
        site.run(&[&["init", "."], options].concat()).succeeds();
        let before = site.snapshot("");
        assert_eq!(
            site.run(&["update"]).succeeds().out,
            "The site is up to date.\n"
        );
        assert_eq!(site.snapshot(""), before);
    }
}

#[test]
fn a_site_with_no_record_is_matched_with_an_earlier_starter() {
    let site = Site::new().page(
        "daily.md",
        include_str!("../fixtures/earlier-starter-daily.md"),
    );
    let out = site.run(&["update"]).fails_with(&["no `train.md`"]).out;
    assert!(
        out.starts_with("Replaced content/daily.md\nKept your content/index.md. "),
        "{out}"
    );
    assert_eq!(
        site.snapshot("content").len(),
        2,
        "the other pages count as deleted"
    );
}

#[test]
fn a_folder_that_is_not_a_site_or_a_damaged_record_is_an_error() {
    Site::empty()
        .run(&["update"])
        .fails_with(&["there is no site.toml"]);
    Site::new()
        .with(RECORD, "<<<<<<< HEAD")
        .run(&["update"])
        .fails_with(&["damaged", RECORD]);
}

#[test]
fn a_new_translation_is_added_only_beside_this_releases_original_and_in_a_language_in_use() {
    // The record is edited to that of a starter that did not have these translations yet.
    let without_translations = || {
        let site = Site::empty();
        site.run(&["init", "."]).succeeds();
        ["loops", "pairs", "safe-lines"]
            .iter()
            .fold(site, |site, name| {
                let name = format!("content/learn/{name}.de.md");
                let record = std::fs::read_to_string(site.path(".site-gen-starter.json")).unwrap();
                site.with(".site-gen-starter.json", record.replace(&name, "gone"))
                    .without(&name)
            })
    };
    let site = without_translations()
        .page("learn/loops.md", "Mine")
        .without("content/learn/pairs.md");
    assert_eq!(
        site.run(&["update"]).fails_with(&["learn/pairs.md"]).out,
        "Added content/learn/safe-lines.de.md\n"
    );
    let site = without_translations().without("content/index.de.md");
    assert_eq!(
        site.run(&["update"]).succeeds().out,
        "The site is up to date.\n"
    );
}
