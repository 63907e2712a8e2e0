//! Tests of the replay widget, and of the diagrams that it prints as.

use super::browser::*;
use super::support::*;
use crate::catalogue;
use crate::site::{AnnotatedGame, Bundle};
use crate::widget::replay::Replay;
use crate::widget::{Input, Step};

#[test]
fn a_replay_calls_its_players_by_their_names() {
    set_locale(&english_table(Bundle::Widgets));
    let mut game = AnnotatedGame::read("2x2 a1b1 b1c1").unwrap();
    game.set_names(&["Ada".into(), "Ben".into()]).unwrap();
    let mut tab: Tab<Replay> = Tab::with(game.replay(String::new(), false), &Disk::default(), 1);
    tab.click("Forward");
    assert_eq!(
        tab.live_text(),
        "Line 1: Ada drew a1b1. Score: Ada 0, Ben 0. Ben’s turn."
    );
}

#[test]
fn a_replay_steps_through_its_comments_and_prints_as_few_diagrams() {
    set_locale(&english_table(Bundle::Widgets));
    let game = AnnotatedGame::read("2x2 a1b1 {<Safe>} (b2c2) b1c1").unwrap();
    let mut tab: Tab<Replay> = Tab::with(game.replay(String::new(), false), &Disk::default(), 1);
    tab.click("Forward");
    assert_eq!(
        tab.live_text(),
        "Line 1: P1 drew a1b1. <Safe> Other lines here: b2c2. Score: P1 0, P2 0. P2’s turn."
    );
    tab.send(Input::TreeStep(Step::NextVariation));
    assert_eq!(tab.position().to_string(), "2x2 b2c2");

    set_locale(catalogue::ENGLISH);
    let lines = played_until(position("5x5").size(), 0, 0, 1)
        .record()
        .lines();
    let commented: String = lines
        .iter()
        .map(|line| format!(" {line} {{On {line}.}}"))
        .collect();
    let static_diagrams = AnnotatedGame::read(&format!("5x5{commented}"))
        .unwrap()
        .static_diagrams(false);
    assert_eq!(
        [
            static_diagrams.matches("<svg").count(),
            static_diagrams.matches("On ").count()
        ],
        [9, 60]
    );

    let rest: String = lines[2..].iter().map(|line| format!(" {line}")).collect();
    let (first, second) = (lines[0], lines[1]);
    let few_comments =
        AnnotatedGame::read(&format!("5x5 {first} {{One.}} {second} {{Two.}}{rest}"));
    let static_diagrams = few_comments.unwrap().static_diagrams(false);
    assert_eq!(static_diagrams.matches("<svg").count(), 3);
}
