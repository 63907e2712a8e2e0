//! Tests of the message catalogue: parsing Fluent, plurals, falling back to English, and the
//! shipped translations.

use engine::opponent::Level;
use proptest::prelude::*;

use crate::catalogue::{Localize, MessageTable, PluralRule, english_plural, fluent, list, say};
use crate::session::{Setup, link};
use crate::site::{Bundle, Locale};
use crate::view::character;

fn text(source: &str, plural: PluralRule, values: &[(&str, &str)]) -> String {
    let message = fluent::read(source).0.remove(0);
    let value = |variable: &fluent::Variable| {
        let found = values.iter().find(|(own, _)| *own == variable.name);
        found.unwrap().1.to_owned()
    };
    let values: Vec<_> = message.variables.iter().map(value).collect();
    MessageTable::new(&format!("xx\n{}\n", message.line), plural).text(0, &values)
}

fn locale_with(source: &str) -> Locale {
    let mut locale = Locale::new("xx", false);
    let report = locale.add_messages(source);
    assert!(report.errors.is_empty(), "{report:?}");
    locale
}

#[test]
fn a_number_selects_a_variant_by_its_value_and_then_by_its_plural_category() {
    let fluent = "m = { $n ->\n *[other] { $n } pól\n [0] nic\n [one] pole\n [few] { $n } pola\n}";
    let polish: PluralRule = |_, number| {
        match number {
            1 => "one",
            2..=4 | 22..=24 => "few",
            _ => "many",
        }
        .to_owned()
    };
    let rendered = ["0", "1", "3", "5", "22"].map(|number| text(fluent, polish, &[("n", number)]));
    assert_eq!(rendered, ["nic", "pole", "3 pola", "5 pól", "22 pola"]);
}

#[test]
fn consecutive_selectors_choose_their_variants_independently() {
    let fluent = "m = { $a ->\n [x] X\n *[y] Y\n}-{ $b ->\n [x] x\n *[y] y\n}!";
    for (a, b, rendered) in [
        ("x", "x", "X-x!"),
        ("x", "?", "X-y!"),
        ("?", "x", "Y-x!"),
        ("?", "?", "Y-y!"),
    ] {
        assert_eq!(
            text(fluent, english_plural, &[("a", a), ("b", b)]),
            rendered
        );
    }
}

#[test]
fn a_value_stays_text_whatever_it_holds() {
    let odd = "\u{2}\t\u{1f}{ $b }";
    assert_eq!(
        text(
            "m = { $a }|{ $b }",
            english_plural,
            &[("a", odd), ("b", "B")]
        ),
        format!("{odd}|B")
    );
}

#[test]
fn an_invalid_message_is_rejected_with_its_location() {
    let many_variants = format!(
        "percent = {}",
        "{ $number ->\n [1] a\n *[other] b\n }".repeat(9)
    );
    let deep = format!("menu = {}", "{".repeat(100_000));
    for (source, place, message_part) in [
        ("menu = { $n\n\nplayers = é", "p", "this is not Fluent"),
        ("menu = A\nmenu = B", "menu", "is there twice"),
        ("menu = { b }", "menu", "other than a variable"),
        ("menu = A\tB", "menu", "holds a tab"),
        ("menu = { \"\" }", "menu", "has no text"),
        ("-menu = A", "menu", "is a term"),
        (
            "players = { $zahl } { $count }",
            "zahl",
            "has no variable $zahl",
        ),
        (
            "players = { $count ->\n [eins] A\n *[other] B\n}",
            "eins",
            "never `eins`",
        ),
        (&many_variants, "percent", "too many variants"),
        (&deep, &deep, "too many braces"),
    ] {
        let error = Locale::new("xx", false)
            .add_messages(source)
            .errors
            .remove(0);
        assert_eq!(&source[error.span], place);
        assert!(error.message.contains(message_part), "{}", error.message);
    }
}

#[test]
fn each_shipped_language_has_every_message_with_no_errors_or_warnings() {
    for language in ["en", "de", "es", "fr"] {
        let mut locale = Locale::new(language, false);
        let found = locale.add_messages(Locale::built_in(language).unwrap());
        let is_clean = found.errors.is_empty() && found.warnings.is_empty();
        assert!(
            is_clean && found.unknown_ids.is_empty(),
            "{language}: {found:?}"
        );
        assert_eq!(locale.missing(), [""; 0], "{language}");
        let in_boxes = locale.compile(english_plural).scope(|| {
            [
                say!(NameVisitor),
                say!(NameOneOfTheComputers, name = say!(NameHard), number = 2),
                say!(NamePlayer, number = 2),
                say!(WorksheetOpponent),
            ]
            .into_iter()
            .chain(Level::all().map(character::name))
            .collect::<Vec<_>>()
        });
        assert!(in_boxes.iter().all(|name| name.chars().count() <= 4));
    }
}

#[test]
fn a_translation_may_put_the_variables_in_its_own_order() {
    let compile = locale_with("line-in-words = { $to } from { $from }").compile(english_plural);
    let rendered = || say!(LineInWords, from = "a1", to = "b1");
    assert_eq!(
        [compile.scope(rendered), rendered()],
        ["b1 from a1", "a1 to b1"]
    );
}

#[test]
fn a_message_that_falls_back_to_english_uses_english_plurals() {
    let always_one: PluralRule = |_, _| "one".to_owned();
    let rendered = locale_with("")
        .compile(always_one)
        .scope(|| [1, 21].map(|count| say!(CountLoops, count)));
    assert_eq!(rendered, ["1 loop", "21 loops"]);
}

#[test]
fn the_missing_messages_are_listed_in_english_and_complete_the_locale() {
    let mut locale = locale_with("menu = Menü");
    let missing = locale.missing_in_english();
    assert!(!missing.contains("\nmenu ="));
    assert!(locale.add_messages(&missing).errors.is_empty());
    assert_eq!(locale.missing(), [""; 0]);
}

proptest! {
    #![proptest_config(super::support::seeded(2000))]

    #[test]
    fn no_file_of_messages_panics(source in "(players|menu| = |\\{|\\}|\\$count| ->|\n |\n|\\*?\\[one\\]|\"|\\\\u?|[-.#(]|é|\\PC){0,24}") {
        let found = Locale::new("xx", true).add_messages(&source);
        for error in found.errors.iter().chain(&found.warnings) {
            prop_assert!(source.get(error.span.clone()).is_some());
        }
    }
}

#[test]
fn a_bundle_has_only_the_messages_that_it_uses() {
    let has = |bundle: Bundle| {
        ["New game", "Show solution", "Skip to content"]
            .map(|text| locale_with("").table(bundle).contains(text))
    };
    assert_eq!(
        [has(Bundle::Game), has(Bundle::Widgets)],
        [[true, false, false], [true, true, false]]
    );
}

#[test]
fn lists_have_commas_and_one_and() {
    let lists = [0, 1, 2, 4].map(|length| list(1..=length));
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2, 3 and 4"]);
}

/// The engine has its own English error messages, and the catalogue repeats them for translators.
#[test]
fn each_error_of_the_rules_has_the_same_english_in_the_catalogue() {
    let invalid_texts = [
        "",
        "a1b1",
        "11x3",
        "3x3 hello",
        "3x3 a1b2",
        "3x3 a1c1",
        "3x3 a0a1",
        "3x3 a1b1 a1b1",
        "3x3 a1b1 B1A1",
        "3x3 d1e1",
        "3x3 e1d1",
        "2x2 5p",
        "2x2 3p",
        "1x1 swedish",
        "2x2 set a1b1",
        "2x2 set c3:A turn:A",
        "2x2 set a1b1 turn:C",
        "2x2 set a1:A turn:A",
        "1x1 set a1b1 a1a2 b1b2 a2b2 a1:A a1:B turn:A",
        "+---+\n|   |\n+---+",
        "+\n|\n+",
        "+-- +\n\n+   +",
        "+   +\n\n+   x",
        "+   +\nx\n+   +",
        "+   +\n |\n+   +",
        "+   +\n\n+   +   +",
        "+   +\n\n+   +\nC to move",
        "title\n+   +\n\n+   +",
    ];
    for text in invalid_texts {
        let error = text.parse::<crate::Position>().unwrap_err();
        assert_eq!(error.localized(), error.to_string());
    }
}

#[test]
fn an_error_in_a_link_is_shown_in_the_visitors_language() {
    let german = locale_with(include_str!("../../locales/de.ftl"));
    super::support::set_locale(&german.table(Bundle::Game));
    let error = link::read("position=3x3,a1b1,a1b1", Setup::default()).err();
    assert!(
        error
            .unwrap()
            .to_string()
            .contains("a1b1 ist schon gezogen")
    );
}
