#[path = "../../build/compile.rs"]
mod compile;

use crate::catalogue::{Table, english_plural, list};
use crate::site::Bundle;

fn text(fluent: &str, plural: fn(u32) -> String, values: &[(&str, &str)]) -> String {
    let message = compile::catalogue(fluent).unwrap().remove(0);
    let value = |name: &String| {
        values
            .iter()
            .find(|(own, _)| own == name)
            .unwrap()
            .1
            .to_owned()
    };
    let values: Vec<_> = message.variables.iter().map(value).collect();
    Table::new(&format!("xx\n{}\n", message.line), plural).text(0, &values)
}

#[test]
fn a_number_chooses_by_its_value_and_then_by_the_languages_category() {
    let fluent = "m = { $n ->\n *[other] { $n } pól\n [0] nic\n [one] pole\n [few] { $n } pola\n}";
    let polish = |number| {
        match number {
            1 => "one",
            2..=4 | 22..=24 => "few",
            _ => "many",
        }
        .to_owned()
    };
    let said = ["0", "1", "3", "5", "22"].map(|number| text(fluent, polish, &[("n", number)]));
    assert_eq!(said, ["nic", "pole", "3 pola", "5 pól", "22 pola"]);
}

#[test]
fn selectors_in_a_row_each_choose_for_themselves() {
    let fluent = "m = { $a ->\n [x] X\n *[y] Y\n}-{ $b ->\n [x] x\n *[y] y\n}!";
    for (a, b, said) in [
        ("x", "x", "X-x!"),
        ("x", "?", "X-y!"),
        ("?", "x", "Y-x!"),
        ("?", "?", "Y-y!"),
    ] {
        assert_eq!(text(fluent, english_plural, &[("a", a), ("b", b)]), said);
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
fn a_faulty_catalogue_is_refused_with_its_place() {
    for (fluent, fault) in [
        ("a = A\nb = { $n\n\nc = C", "line 4: "),
        ("a = A\na = B", "a is there twice"),
        ("a = { b }", "a: only a variable"),
        ("a = A\tB", "a: a message cannot hold a tab"),
        ("a = { $n ->\n [one] A\n}", "default variant"),
        ("-a = A", "terms are not supported"),
    ] {
        let found = compile::catalogue(fluent).unwrap_err();
        assert!(found.contains(fault), "{found}");
    }
}

#[test]
fn a_bundle_has_only_the_messages_that_it_says() {
    let has = |bundle: Bundle| {
        ["New game", "Show solution", "Skip to content"].map(|text| bundle.words().contains(text))
    };
    assert_eq!(
        [has(Bundle::Game), has(Bundle::Study)],
        [[true, false, false], [true, true, false]]
    );
}

#[test]
fn lists_have_commas_and_one_and() {
    let lists = [0, 1, 2, 4].map(|length| list(1..=length));
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2, 3 and 4"]);
}
