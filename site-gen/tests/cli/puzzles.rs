//! Tests `site-gen puzzles`.

use crate::fixture::*;

fn puzzles(options: &str) -> Run {
    let arguments: Vec<_> = ["puzzles"].into_iter().chain(options.split(' ')).collect();
    Site::empty().run(&arguments)
}

#[test]
fn a_seed_gives_one_page_whose_claims_the_build_proves() {
    let page = |seed| {
        puzzles(&format!("--count 12 --difficulty easy --seed {seed}"))
            .succeeds()
            .out
    };
    let seventh = page(7);
    assert!(seventh == page(7) && seventh != page(8));
    for key in [
        "```puzzle",
        "difficulty = \"Easy\"",
        "value = ",
        "solutions = ",
    ] {
        assert_eq!(seventh.matches(key).count(), 12, "{key}");
    }
    Site::new().page("sheet.md", seventh).check().succeeds();
}

#[test]
fn the_theme_size_and_difficulty_are_those_asked_for() {
    let page = puzzles("--count 3 --theme Early-Sacrifice --size 4x3 --difficulty hard")
        .succeeds()
        .out;
    for key in [
        "theme = \"Early sacrifice\"",
        "position = \"4x3 ",
        "difficulty = \"Hard\"",
    ] {
        assert_eq!(page.matches(key).count(), 3, "{key}");
    }
}

#[test]
fn what_cannot_be_found_is_explained_and_prints_no_page() {
    for (options, cause) in [
        (
            "--theme claiming-boxes --difficulty hard --size 3x3",
            "a theme that is often hard",
        ),
        ("--theme loops --size 2x2", "a larger --size"),
    ] {
        let run = puzzles(options).fails_with(&["found only 0 of 12", cause]);
        assert_eq!(run.out, "");
    }
    for (options, cause) in [
        ("--theme nim", "the themes are claiming-boxes"),
        ("--size 7x7", "up to 36 boxes"),
        ("--count 0", "1..=1000"),
    ] {
        assert_eq!(puzzles(options).reports(&[cause]).code, Some(2));
    }
}
