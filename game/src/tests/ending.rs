//! The card at the end of a game, and the sounds on the way.

use crate::coach::Lesson;
use crate::rules::Seat;
use crate::session::{Controller, Lineup, Pen, Setup};
use crate::site::{Blueprint, GameOptions};
use crate::view::Field;
use crate::widget::parts::GameAction;
use crate::widget::play::Action;
use crate::widget::{Command, Cue, Input, Shortcut};
use crate::{Level, Size};

use super::browser::*;
use super::support::*;

/// On one box, whoever starts loses.
fn play_one_box(tab: &mut Tab, level: Level, starts: Pen) {
    let lineup = Lineup::of_two(Controller::Computer, starts);
    tab.act(GameAction::Choose(Setup {
        size: Size::new(1, 1).unwrap(),
        level,
        lineup,
        ..Setup::default()
    }));
    tab.act(GameAction::New);
    tab.play_out();
}

#[test]
fn the_third_win_offers_the_next_level_until_that_is_beaten() {
    let mut tab = Tab::open(&Disk::default(), 1);
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(
        tab.shows("You won!")
            && tab.shows("dab-confetti")
            && tab.shows("Your first win against Medium")
    );
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(!tab.shows("Try "));
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(tab.shows("You have beaten Medium 3 times") && tab.shows(">Try Hard<"));
    play_one_box(&mut tab, Level::Hard, Pen::Teal);
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(tab.shows("Beaten on this board: Medium and Hard.") && !tab.shows("Try "));
}

#[test]
fn three_losses_in_a_row_offer_an_easier_level_if_there_is_one() {
    for (level, is_offered) in [(Level::Medium, true), (Level::Easy, false)] {
        let mut tab = Tab::open(&Disk::default(), 1);
        for starts in [Pen::Purple, Pen::Teal, Pen::Purple, Pen::Purple] {
            play_one_box(&mut tab, level, starts);
            assert!(!tab.shows("Try "));
        }
        play_one_box(&mut tab, level, Pen::Purple);
        assert!(tab.shows("CPU won!") && !tab.shows("dab-confetti"));
        assert_eq!(
            tab.shows("has won 3 in a row.") && tab.shows(">Try Casual<"),
            is_offered
        );
    }
}

#[test]
fn the_card_goes_with_escape_or_undo_and_a_finished_link_has_none() {
    for shortcut in [Shortcut::Escape, Shortcut::Undo] {
        let mut tab = Tab::open(&Disk::default(), 1);
        tab.play_out();
        tab.tap(line("a1b1"));
        assert!(tab.shows("dab-finale"));
        tab.send(Input::Shortcut(shortcut));
        assert!(!tab.shows("dab-finale"));
    }
    assert!(!Tab::at("position=1x1,a1b1,a1a2,a2b2,b1b2", &Disk::default(), 1).shows("dab-finale"));
}

#[test]
fn the_card_comes_back_with_a_reload_but_not_on_a_later_visit() {
    let disk = Disk::default();
    Tab::open(&disk, 1).play_out();
    assert!(Tab::open(&disk, 2).shows("dab-finale"));
    let mut later = Tab::at("position=2x2", &disk, 3);
    later.host.now = 3_600_000;
    later.send(Input::LinkGone);
    assert!(later.position().is_over() && !later.shows("dab-finale"));
}

#[test]
fn play_again_on_a_link_is_that_game_again() {
    let mut tab = Tab::at("position=2x2,3p,swedish&mode=friend", &Disk::default(), 1);
    tab.send(Input::Edited(Field::Name(Pen::Amber), "Cy".to_owned()));
    tab.play_out();
    tab.act(GameAction::Again);
    assert!(tab.record().to_string() == "2x2 3p swedish" && tab.shows("<span>Cy</span>"));
}

#[test]
fn a_loss_links_to_its_lesson_where_the_site_has_it() {
    let mut options = GameOptions::default();
    options.link_lessons(|slug| Some((format!("On {slug}"), format!("/learn/{slug}/"))));
    let mut tab: Tab = Tab::with(Blueprint::Game(options.into()), &Disk::default(), 1);
    tab.host.site_path = "/dots/".to_owned();
    let mut without_lessons = Tab::open(&Disk::default(), 1);
    for tab in [&mut tab, &mut without_lessons] {
        tab.send(Input::Link("position=2x1,a1b1,a1a2".to_owned()));
        tab.draw("a2b2");
        tab.play_out();
    }
    let html = tab.html();
    assert!(
        html.contains(r#"safe lines. <a href="/dots/learn/safe-lines/">Lesson: On safe-lines</a>"#),
        "{html}"
    );
    assert!(!without_lessons.shows("Lesson"));
}

#[test]
fn the_lesson_fits_the_mistake() {
    let pair_and_loop = "2x3 a1b1 b1c1 a2b2 b2c2 a2a3 a3a4 c2c3 c3c4 a4b4 b4c4";
    for (start, then, seat, lesson) in [
        (
            "2x1 a1b1 a1a2 a2b2",
            "c1c2",
            Seat::SECOND,
            Some(Lesson::ClaimingBoxes),
        ),
        (
            "2x1 a1b1 a1a2",
            "a2b2",
            Seat::FIRST,
            Some(Lesson::SafeLines),
        ),
        (
            pair_and_loop,
            "b2b3",
            Seat::FIRST,
            Some(Lesson::CheapestSacrifice),
        ),
        (pair_and_loop, "b1b2", Seat::FIRST, None),
        (
            "4x3 a1b1 b1c1 c1d1 d1e1 a1a2 a2a3 e1e2 e2e3 a3b3 b3c3 c3d3 d3e3 b2c2 c2d2 a4b4 b4c4 c4d4 d4e4",
            "b1b2",
            Seat::FIRST,
            Some(Lesson::LongChainRule),
        ),
        (
            THREE_AND_SIX,
            "a1a2",
            Seat::SECOND,
            Some(Lesson::LongChainRule),
        ),
        (
            THREE_AND_SIX,
            "a1a2 b1b2 c1c2 d1d2 a2a3",
            Seat::FIRST,
            Some(Lesson::DoubleDeal),
        ),
        (THREE_AND_SIX, "a1a2 b1b2 d1d2", Seat::FIRST, None),
    ] {
        let game = position(&format!("{start} {then}"));
        let given = position(start).moves().len();
        assert_eq!(
            Lesson::for_game(game.record(), seat, given),
            lesson,
            "{game}"
        );
    }
}

#[test]
fn there_is_no_sound_until_it_is_turned_on_and_then_it_is_remembered() {
    let cues_of_a_game = |tab: &mut Tab| {
        tab.send(Input::Link("position=2x1,a1b1,b1c1,a2b2".to_owned()));
        tab.act(GameAction::RestartLink);
        tab.settle();
        tab.tap(line("b2c2"));
        let mut commands = tab.settle();
        while let Some(line) = crate::theory::captures(tab.position().board()).first() {
            tab.tap(line);
            commands.extend(tab.settle());
        }
        let cue = |command| {
            if let Command::Sound(cue) = command {
                Some(cue)
            } else {
                None
            }
        };
        commands.into_iter().filter_map(cue).collect::<Vec<_>>()
    };
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    assert_eq!(cues_of_a_game(&mut tab), []);
    tab.act(Action::ToggleSound);
    let cues = cues_of_a_game(&mut Tab::open(&disk, 2));
    assert!(
        cues.starts_with(&[Cue::Line, Cue::Line]) && cues.ends_with(&[Cue::Win]),
        "{cues:?}"
    );
}
