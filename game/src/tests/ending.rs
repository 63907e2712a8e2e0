//! Tests of the card that appears at the end of a game, and of the sound effects.

use engine::Random;
use engine::coach::Lesson;

use super::browser::*;
use super::support::*;
use crate::session::{Controller, Game, Identity, Lineup, Pen, Setup};
use crate::site::{GameOptions, WidgetSpec};
use crate::view::Field;
use crate::widget::parts::GameAction;
use crate::widget::play::Action;
use crate::widget::{Command, Input, Shortcut, SoundEffect, Widget};
use crate::{Level, Size};

/// Plays a game on a board of one box, where whoever starts loses.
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
        tab.shows("headline\">You win!")
            && tab.shows(">Game over<")
            && tab.shows("dab-confetti")
            && tab.shows("your first win against Mo")
    );
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(tab.shows("Play again"));
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(
        tab.shows("You’ve beaten Mo 3 times")
            && tab.shows(">Play Bea (Hard)<")
            && !tab.shows("Play again")
    );
    play_one_box(&mut tab, Level::Hard, Pen::Teal);
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(tab.shows("Mo 4 times") && tab.shows("Play again"));
}

#[test]
fn three_losses_in_a_row_offer_an_easier_level_if_there_is_one() {
    for (level, is_offered) in [(Level::Medium, true), (Level::Easy, false)] {
        let mut tab = Tab::open(&Disk::default(), 1);
        for starts in [Pen::Purple, Pen::Teal, Pen::Purple, Pen::Purple] {
            play_one_box(&mut tab, level, starts);
            assert!(tab.shows("Play again"));
        }
        play_one_box(&mut tab, level, Pen::Purple);
        assert!(tab.shows(" wins!") && !tab.shows("dab-confetti"));
        assert_eq!(
            tab.shows("has won 3 in a row.") && tab.shows(">Play Finn (Casual)<"),
            is_offered
        );
    }
}

#[test]
fn escape_or_undo_closes_the_card_and_a_finished_link_has_none() {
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
fn play_again_on_a_link_keeps_its_board_and_players() {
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
    let mut tab: Tab = Tab::with(WidgetSpec::Game(options.into()), &Disk::default(), 1);
    tab.host.site_path = "/dots/".to_owned();
    let mut without_lessons = Tab::open(&Disk::default(), 1);
    for tab in [&mut tab, &mut without_lessons] {
        tab.send(Input::Link(format!("position={THREE_AND_SIX} a1a2")));
        tab.draw("b1b2 c1c2 d1d2");
        tab.play_out();
    }
    let html = tab.html();
    assert!(
        html.contains(
            r#"was better. <a href="/dots/learn/double-deal/">Lesson: On double-deal</a>"#
        ),
        "{html}"
    );
    assert!(without_lessons.shows("You drew c1c2") && !without_lessons.shows("Lesson"));
}

#[test]
fn the_lesson_fits_the_mistake() {
    let pair_and_loop = "2x3 a1b1 b1c1 a2b2 b2c2 a2a3 a3a4 c2c3 c3c4 a4b4 b4c4";
    let two_taken = format!("{THREE_AND_SIX} a1a2 b1b2");
    for (start, played, better, lesson) in [
        (
            "2x1 a1b1 a1a2 a2b2",
            "c1c2",
            "b1b2",
            Some(Lesson::ClaimingBoxes),
        ),
        ("2x1 a1b1 a1a2", "a2b2", "c1c2", Some(Lesson::SafeLines)),
        (
            "2x1 a1b1 a1a2",
            "c1c2",
            "a2b2",
            Some(Lesson::EarlySacrifice),
        ),
        (
            pair_and_loop,
            "b2b3",
            "b1b2",
            Some(Lesson::CheapestSacrifice),
        ),
        (pair_and_loop, "a1a2", "b1b2", Some(Lesson::Pairs)),
        (pair_and_loop, "a1a2", "b2b3", Some(Lesson::Loops)),
        (&two_taken, "c1c2", "d1d2", Some(Lesson::DoubleDeal)),
        ("3x1 a1b1 b1c1", "a2b2", "c1d1", None),
        (
            "4x1 a1b1 b1c1 c1d1 a2b2 b2c2",
            "d1e1",
            "c2d2",
            Some(Lesson::LongChainRule),
        ),
    ] {
        let board = position(start).board();
        assert_eq!(
            Lesson::for_mistake(board, line(played), line(better)),
            lesson,
            "{start} {played}"
        );
    }
}

fn announced(tab: &Tab) -> String {
    let view = tab.widget.view();
    let mut all = elements(&view).into_iter();
    text_content(
        all.rfind(|element| element.get("aria-live").is_some())
            .unwrap(),
    )
}

/// Returns the advice that the card gives after a loss.
fn advice(tab: &Tab) -> String {
    let view = tab.widget.view();
    let mut all = elements(&view).into_iter();
    let advice = all.find(|element| element.get("class") == Some("dab-lesson"));
    text_content(advice.unwrap()).trim().to_owned()
}

#[test]
fn the_card_names_only_a_mistake_that_the_review_proves() {
    let mut named = 0;
    for seed in 0..30 {
        let (mut tab, mut random) = (Tab::open(&Disk::default(), seed), Random::new(seed));
        tab.nodes = 5_000_000;
        let size = Size::new(3, 2).unwrap();
        tab.act(GameAction::Choose(Setup {
            size,
            level: Level::Hard,
            ..Setup::default()
        }));
        while let Some(line) = random.pick(tab.position().board().open()) {
            tab.draw(&line.to_string());
        }
        if tab.shows("Bea wins!") {
            let advice = advice(&tab);
            assert!(announced(&tab).contains(&advice));
            tab.click("Review");
            tab.run_commands();
            let found_no_mistake = !advice.starts_with("Line") && tab.shows("No mistakes");
            assert!(found_no_mistake || tab.shows(&advice), "{advice}");
            named += usize::from(!found_no_mistake);
        }
    }
    assert!(named > 20, "{named}");
}

#[test]
fn a_game_lost_despite_perfect_play_reports_no_mistake() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.nodes = 50_000_000;
    let (size, level) = (Size::square(3), Level::Expert);
    tab.act(GameAction::Choose(Setup {
        size,
        level,
        ..Setup::default()
    }));
    while !tab.position().is_over() {
        tab.act(Action::Hint);
        tab.run_commands();
        let hint = tab.live_text();
        assert!(hint.contains("Proven best"), "{hint}");
        tab.draw(&hint["Hint: ".len()..][..4]);
    }
    assert!(
        advice(&tab).starts_with("You didn’t put a foot wrong"),
        "{}",
        advice(&tab)
    );
}

#[test]
fn the_move_that_lost_is_named_though_it_gave_nothing_away() {
    let mut game = Game::from_record(Identity { id: "a".to_owned(), home: "own".to_owned() }, Setup::default(), "4x4 a4a5 b1c1 d1e1 a1b1 c3d3 b4b5 b3b4 a3b3 d4e4 e1e2 c4c5 b1b2 c4d4 e3e4 b2b3 c2c3 d5e5 e2e3 c1d1 d1d2 d2e2 d2d3 c2d2 d3e3 d3d4 c1c2 c3c4 b2c2 b3c3 b4c4 b5c5 a5b5 a4b4 a3a4 c5d5 d4d5 e4e5 a2a3 a2b2 a1a2".parse().unwrap());
    (game.preset_moves, game.imported_moves) = (0, 0);
    let disk = Disk::default();
    let mut store = disk.store();
    crate::storage::slots::show(&mut store, "own", &game);
    store.flush();
    let mut tab = Tab::open(&disk, 1);
    tab.nodes = 50_000_000;
    tab.run_commands();
    let advice = advice(&tab);
    assert!(
        advice.starts_with("Line 19: You drew c1d1") && advice.contains("lost the game"),
        "{advice}"
    );
}

#[test]
fn the_card_is_announced_and_a_tie_names_those_who_share_it() {
    let mut tab = Tab::open(&Disk::default(), 1);
    play_one_box(&mut tab, Level::Medium, Pen::Teal);
    assert!(announced(&tab).ends_with("on this board. After the board is the button Play again."));
    let mut tab = Tab::at("position=2x1,4p&mode=friend", &Disk::default(), 1);
    tab.draw("a1b1 a1a2 a2b2 b1b2 b1c1 b2c2 c1c2");
    assert!(tab.shows("A tie: P2 and P4"), "{}", tab.live_text());
}

#[test]
fn there_is_no_sound_until_it_is_turned_on_and_then_it_is_remembered() {
    let sounds_of_a_game = |tab: &mut Tab| {
        tab.send(Input::Link("position=2x1,a1b1,b1c1,a2b2".to_owned()));
        tab.act(GameAction::RestartLink);
        tab.run_commands();
        tab.tap(line("b2c2"));
        let mut commands = tab.run_commands();
        while let Some(line) = engine::theory::captures(tab.position().board()).first() {
            tab.tap(line);
            commands.extend(tab.run_commands());
        }
        let effect = |command| {
            if let Command::Sound(effect) = command {
                Some(effect)
            } else {
                None
            }
        };
        commands.into_iter().filter_map(effect).collect::<Vec<_>>()
    };
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    assert_eq!(sounds_of_a_game(&mut tab), []);
    tab.act(Action::ToggleSound);
    let sounds = sounds_of_a_game(&mut Tab::open(&disk, 2));
    assert!(
        sounds.starts_with(&[SoundEffect::Line, SoundEffect::Line])
            && sounds.ends_with(&[SoundEffect::Win]),
        "{sounds:?}"
    );
}
