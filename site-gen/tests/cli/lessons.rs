//! Tests what lessons are made of: walkthroughs, terms, cards, and translations that share positions.

use crate::fixture::*;

const OPENED: &str =
    "position = '3x3 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4 a1a2'";

fn walkthrough(keys: &str) -> Site {
    Site::new().page(
        "a.md",
        format!("```walkthrough\n{OPENED}\ncaption = 'Done.'\n{keys}\n```"),
    )
}

fn puzzle(prompt: &str) -> String {
    format!("```puzzle\n{OPENED}\nprompt = '{prompt}'\nexplanation = 'So.'\nvalue = 5\n```\n")
}

fn bilingual(original: &str, translation: &str) -> Site {
    Site::new()
        .with("site.toml", "title = 'T'\n[languages.de]")
        .page("index.de.md", "# Start")
        .page("a.md", original)
        .page("a.de.md", translation)
}

#[test]
fn a_walkthroughs_key_move_and_turns_are_checked() {
    for (keys, error) in [
        (
            "steps = ['b1b2', '?c1c2: Now.']",
            "the key move c1c2 is not as good as d1d2",
        ),
        (
            "steps = ['b1b2 d1d2 c1c2']",
            "step 1 is not one player's lines",
        ),
        ("steps = ['b1b2 d1d2', '?c1c2']", "step 2 is the opponent's"),
        ("steps = ['a1a2']", "step 1: a1a2 is already drawn"),
        ("steps = []", "there are no steps"),
        ("", "`steps` is missing"),
        ("steps = ['b1b2']\nscore = [0, 1]", "the score is 1–0"),
        ("steps = ['b1b2']\nnext = 'nowhere'", "has no #nowhere"),
    ] {
        walkthrough(keys).check().fails_with(&[error, "a.md"]);
    }
}

#[test]
fn a_translation_that_has_fallen_behind_is_reported_until_it_takes_the_new_hash() {
    let marked = |hash: &str| format!("+++\ntranslated_from = '{hash}'\n+++\nEins");
    let site = bilingual("One", &marked(""));
    let note = site
        .check()
        .succeeds()
        .reports(&["content/a.md has changed", "a.de.md:2"])
        .err;
    let hash = note
        .split("translated_from = \"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let site = site.page("a.de.md", marked(hash));
    assert_eq!(site.check().succeeds().err, "");
    site.page("a.md", "Two")
        .check()
        .succeeds()
        .reports(&["content/a.md has changed"]);
}

#[test]
fn a_translation_whose_original_is_gone_gets_one_error() {
    let blocks = "```board\ncaption = 'Eins'\n```\n".repeat(2);
    let site = Site::new()
        .with("site.toml", "title = 'T'\n[languages.de]")
        .page(
            "a.de.md",
            format!("+++\ntranslated_from = ''\n+++\n{blocks}"),
        );
    let run = (site.check()).fails_with(&["content/a.md, which is gone", "delete this one too"]);
    assert_eq!(run.err.matches("error:").count(), 1, "{}", run.err);
}

#[test]
fn a_translation_must_have_a_note_for_each_of_the_originals() {
    let original =
        format!("```board\n{OPENED}\nsteps = ['b1b2: One.', 'c1c2', 'd1d2: Three.']\n```");
    bilingual(&original, "```board\nnotes = ['Eins.']\n```")
        .check()
        .fails_with(&["the original has 2 notes, and this has 1", "a.de.md:2"]);
    bilingual(&original, "```board\n```\n```board\n```")
        .check()
        .fails_with(&["`position` is missing", "a.de.md:3"]);
}

building_test! {
    fn a_walkthrough_is_also_a_diagram_for_print() {
        walkthrough("steps = ['b1b2: Take <one>.', '?d1d2: Stop.']\nlevel = 'hard'").build()
            .expect("a/index.html", &["dab-walkthrough", "Bea", "<p>Take &lt;one&gt;.</p></li>", "Done.</figcaption>", "widgets."]);
    }

    fn a_translation_takes_its_positions_and_claims_from_the_original() {
        let replay = "```replay\ngame = '2x1 a1b1 {One \\}.} a1a2 {Two.}'\n[after]\na1a2 = { score = [0, 0] }\n```\n";
        let original = format!("```progress\n```\n{}```board\n{OPENED}\nsteps = ['b1b2: One.']\n```\n{replay}", puzzle("Win."));
        let translation = "```progress\n```\n```puzzle\nprompt = 'Gewinne.'\n```\n```board\nnotes = ['Eins: ja.']\n```\n\
            ```replay\nnotes = ['Erst }.', 'Dann.']\n```";
        let site = bilingual(&original, translation).build()
            .expect("de/a/index.html", &["Gewinne.", "<p>Eins: ja.</p>", "Erst }.", "Dann."]);
        let id = |name| site.output(name).split("puzzles&quot;:").nth(1).unwrap()[..20].to_owned();
        assert_eq!(id("de/a/index.html"), id("a/index.html"));
        assert!(!site.output("de/a/index.html").contains("One"));
        // The original is read even where the translation takes its place.
        site.with("site.toml", "title = 'T'\nlanguage = 'de'\n[languages.de]").build().expect("a/index.html", &["<p>Eins: ja.</p>"]);
    }

    fn only_pages_with_terms_load_their_script() {
        let glossary = "+++\n[glossary]\nchain = ['chain']\n+++\n## Chain\nA run.";
        let site = Site::new().page("words.md", glossary).page("a.md", puzzle("Chain first.")).page("b.md", "[it](words.md#chain)").build()
            .expect("a/index.html", &["<a class=\"term\" href=\"../words/#chain\">Chain</a> first.", "assets/terms."])
            .expect("b/index.html", &["data-glossary=\"../words/\""]);
        assert!(!site.output("index.html").contains("terms."));
        site.page("words.md", glossary.replace("## Chain", "## Run")).check().fails_with(&["has no #chain"]);
    }

    fn cards_can_be_chosen_and_have_a_board_and_a_summary() {
        let site = bilingual(&format!("+++\nsummary = 'Short.'\ndescription = 'Long.'\n+++\n{}", puzzle("Win.")), "# Ah\n```puzzle\n```")
            .page("z.md", "# Z")
            .page("index.md", "```pages\nonly = ['z.md', 'a.md']\n```")
            .page("index.de.md", "```pages\nonly = ['a.md']\n```")
            .build()
            .expect("index.html", &["<li><a href=\"z/\">Z</a></li><li><svg class=\"dab-thumbnail", "</a> Short.</li>", "assets/base."])
            .expect("de/index.html", &["</svg><a href=\"a/\">Ah</a>"]);
        site.page("index.md", "```pages\nonly = ['gone.md']\n```").check().fails_with(&["no page `gone.md`", "index.md:2"]);
    }

    fn the_starter_is_whole_in_each_language() {
        for (tags, word) in [("es", "cadena"), ("fr,de", "chaîne")] {
            let site = Site::empty();
            site.run(&["init", ".", "--language", tags]).succeeds();
            let checked = site.check().succeeds();
            assert_eq!((checked.err.as_str(), checked.out.lines().count()), ("", 1), "{tags}");
            let site = site.build().expect("learn/double-deal/index.html", &[word, "dab-walkthrough"]);
            for (path, text) in site.snapshot("content") {
                assert!(!String::from_utf8(text).unwrap().contains(" the "), "{path:?}");
            }
        }
    }
}
