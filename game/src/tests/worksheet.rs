//! Tests of the printable worksheet of puzzles.

use std::collections::BTreeSet;

use super::browser::*;
use super::support::*;
use crate::site::WidgetSpec;
use crate::view::Field;
use crate::widget::Input;
use crate::widget::worksheet::Worksheet;

fn open(link: &str) -> Tab<Worksheet> {
    let mut tab = Tab::with(WidgetSpec::Worksheet(bank_options()), &Disk::default(), 1);
    tab.send(Input::Link(link.to_owned()));
    tab.run_commands();
    tab
}

/// Returns the description of each diagram on the sheet: the puzzles, and then the answers.
fn diagrams(tab: &Tab<Worksheet>) -> Vec<String> {
    let view = crate::widget::Widget::view(&tab.widget);
    let pictures = elements(&view)
        .into_iter()
        .filter(|element| element.tag == "svg");
    pictures
        .map(|svg| svg.get("aria-label").unwrap().to_owned())
        .collect()
}

#[test]
fn each_puzzle_is_different_and_has_its_answer_in_the_same_place() {
    let diagrams = diagrams(&open("sheet=hard,24,3"));
    let (puzzles, answers) = diagrams.split_at(24);
    assert!(answers.len() == 24 && puzzles.iter().collect::<BTreeSet<_>>().len() == 24);
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        assert!(
            answer
                .strip_prefix(puzzle)
                .unwrap()
                .starts_with(" Marked: ")
        );
    }
}

#[test]
fn its_address_gives_the_same_sheet_again() {
    let mut tab = open("sheet=easy,1000000,1");
    assert!(diagrams(&tab).len() == 12 && tab.shows("Easy, set 1"));
    tab.send(Input::Edited(Field::Count, "12".to_owned()));
    tab.send(Input::Edited(Field::Level, "medium".to_owned()));
    tab.run_commands();
    let before = diagrams(&tab);
    tab.click("Other puzzles");
    tab.run_commands();
    assert!(diagrams(&tab).len() == 24 && diagrams(&tab) != before && tab.shows("Medium"));
    assert_eq!(
        diagrams(&open(tab.fragment.as_ref().unwrap())),
        diagrams(&tab)
    );
}

#[test]
fn a_link_may_end_a_sentence_and_a_damaged_one_says_so() {
    let whole = open("sheet=medium,12,5.");
    assert!(whole.shows("Medium, set 5") && !whole.shows("damaged"));
    assert!(!open("a-heading").shows("damaged"));
    let mut cut_short = open("sheet=medium,1");
    assert!(cut_short.shows("That link is damaged: it names no worksheet"));
    cut_short.click("Other puzzles");
    assert!(!cut_short.shows("damaged"));
}
