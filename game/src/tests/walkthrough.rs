//! Tests of the walkthrough widget, and of the glossary's links in a text.

use engine::opponent::Level;

use super::browser::*;
use super::support::*;
use crate::site::{Diagram, Glossary, RichText};
use crate::view::{Element, el};
use crate::widget::walkthrough::Walkthrough;

/// Opens an example in which the visitor takes a box, finds a safe line, and takes the rest.
fn open() -> Tab<Walkthrough> {
    let mut diagram = Diagram::new("2x2 a1a2 c2c3 b3c3 a3b3 a1b1 a2b2".parse().unwrap());
    diagram.cast(Level::Easy);
    diagram.caption = Some("The end.".to_owned().into());
    for (lines, note) in [
        ("b1b2", "Take."),
        ("b1c1", "Find."),
        ("c1c2", "Reply."),
        ("b2c2 b2b3 a2a3", "Rest."),
    ] {
        diagram.add_step(lines, note.to_owned().into()).unwrap();
        if note == "Find." {
            diagram.set_key_move(vec![line("b1c1"), line("c1c2")]);
        }
    }
    Tab::with(
        diagram.walkthrough(Some("#on".to_owned())),
        &Disk::default(),
        1,
    )
}

fn is_at(tab: &Tab<Walkthrough>, task: &str) -> bool {
    tab.shows(&format!("aria-label=\"{task} Board"))
}

#[test]
fn the_visitor_draws_one_side_and_the_other_follows() {
    let mut tab = open();
    assert!(is_at(&tab, "Take. Marked: b1b2."));
    tab.draw("b1b2");
    assert!(is_at(&tab, "Find.") && !tab.shows("Keep going"));
    tab.draw("b1c1");
    assert_eq!(tab.live_text(), "Pip drew c1c2. Reply. Rest. Marked: b2c2.");
    tab.draw("b2c2 b2b3");
    tab.click("Show me");
    assert!(is_at(&tab, "The end.") && tab.shows("You win!") && tab.shows("href=\"#on\""));
}

#[test]
fn an_example_can_begin_from_a_picture() {
    let ring = "2x2 set a1b1 b1c1 a1a2 a2a3 c1c2 c2c3 a3b3 b3c3 turn:A";
    let mut diagram = Diagram::new(ring.parse().unwrap());
    diagram.cast(Level::Easy);
    for (lines, note) in [("b1b2", "Open."), ("a2b2 b2b3 b2c2", "Take.")] {
        diagram.add_step(lines, note.to_owned().into()).unwrap();
    }
    let mut tab: Tab<Walkthrough> = Tab::with(diagram.walkthrough(None), &Disk::default(), 1);
    tab.draw("b1b2");
    assert!(tab.shows("Pip wins!"));
}

#[test]
fn a_wrong_line_is_explained_and_not_drawn() {
    let mut tab = open();
    tab.draw("b1b2");
    let before = tab.position();
    tab.draw("a2a3");
    assert_eq!(tab.position(), before);
    assert!(
        tab.shows("That line gives away 2 boxes") && is_at(&tab, "Find. Marked: b1c1."),
        "{}",
        tab.live_text()
    );
}

#[test]
fn another_best_line_is_taken_if_the_example_still_holds() {
    let mut tab = open();
    tab.draw("b1b2 c1c2");
    assert!(tab.position().to_string().ends_with("b1b2 c1c2 b1c1"));
    tab.click("Start again");
    tab.draw("b1b2 b1c1");
    assert!(tab.position().to_string().ends_with("b1b2 b1c1 c1c2"));
}

#[test]
fn starting_again_stops_the_opponents_turn() {
    let mut tab = open();
    let start = tab.position();
    tab.tap(line("b1b2"));
    tab.tap(line("b1c1"));
    tab.click("Start again");
    tab.run_commands();
    assert_eq!(tab.position(), start);
}

#[test]
fn the_first_mention_of_each_whole_term_is_linked() {
    let spellings = [("chain", "chain"), ("long chain", "long"), ("pair", "pair")];
    let glossary = Glossary {
        url: "../g/".to_owned(),
        spellings: spellings
            .map(|(text, id)| (text.to_owned(), id.to_owned()))
            .into(),
    };
    let text = RichText::from("Repair pairs: a long chain, a long chain, «chain».".to_owned());
    let html: Element = el("p", "").rich_text(&glossary.link(text));
    assert_eq!(
        html.to_string(),
        "<p>Repair pairs: a <a class=\"term\" href=\"../g/#long\">long chain</a>, a long chain, \
         «<a class=\"term\" href=\"../g/#chain\">chain</a>».</p>"
    );
}
