//! Tests of what a newcomer sees, and of the game's characters and moments.

use engine::opponent::Level;

use super::browser::*;
use crate::session::Setup;
use crate::view::{Direction, character};
use crate::widget::parts::GameAction;
use crate::widget::play::Action;
use crate::widget::{BoardInput, Command, Input, SoundEffect};

const CHAIN_OPENED: &str = "position=3x3,a1b1,b1c1,c1d1,a2b2,b2c2,c2d2,a3b3,b3c3,d2d3,d3d4,a4b4,b4c4,c4d4,a1a2&mode=friend";

#[test]
fn the_first_screen_says_what_to_do_and_the_rest_waits_until_it_is_of_use() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.run_commands();
    assert!(tab.shows("To start, tap") && !tab.shows("Played") && !tab.shows("dab-keys"));
    tab.draw("a1b1");
    assert!(!tab.shows("To start, tap"));
    tab.send(Input::Board(BoardInput::Step(Direction::Down)));
    assert!(tab.shows("dab-keys"));
    tab.play_out();
    assert!(tab.shows("<dt>Played</dt><dd>1</dd>"));
}

#[test]
fn one_tap_changes_between_a_friend_and_the_computer() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.click("Play a friend");
    tab.draw("a1b1");
    assert!(tab.shows("P2’s turn") && tab.shows("Take turns on this screen."));
    tab.click("Play the computer");
    assert!(tab.shows("Mo · Medium"));
}

#[test]
fn each_level_has_its_own_emblem_in_each_box_that_it_wins() {
    let mut outlines = Vec::from_iter(Level::all().map(character::outline));
    for (level, outline) in Level::all().zip(&outlines) {
        let mut tab = Tab::open(&Disk::default(), 1);
        let size = "1x1".parse().unwrap();
        tab.act(GameAction::Choose(Setup {
            size,
            level,
            ..Setup::default()
        }));
        tab.play_out();
        let in_box = format!("</rect><path class=\"dab-emblem\" d=\"{outline}\"");
        assert!(tab.shows(&in_box), "{}", tab.html());
    }
    outlines.sort_unstable();
    outlines.dedup();
    assert_eq!(outlines.len(), Level::all().count());
}

#[test]
fn a_run_of_boxes_and_a_double_deal_are_shown_and_heard() {
    let play = |lines: &str| {
        let mut tab = Tab::at(CHAIN_OPENED, &Disk::default(), 1);
        tab.act(Action::ToggleSound);
        let mut commands = Vec::new();
        for line in lines.split(' ') {
            tab.tap(line.parse().unwrap());
            commands = tab.run_commands();
        }
        (tab, commands)
    };
    assert!(!play("b1b2 c1c2").0.shows("in a row"));
    let (run, commands) = play("b1b2 c1c2 d1d2");
    assert!(run.shows("3 in a row!") && commands.contains(&Command::Sound(SoundEffect::Box(3))));
    let (deal, commands) = play("b1b2 d1d2");
    assert!(
        deal.shows("Double-deal!") && commands.contains(&Command::Sound(SoundEffect::DoubleDeal))
    );
}
