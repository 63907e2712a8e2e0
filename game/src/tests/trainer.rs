//! Tests of the trainer: the visitor's rating, repeating missed puzzles, and practising saved
//! mistakes.

use std::collections::BTreeSet;

use engine::puzzles::{Drill, Theme};

use super::browser::*;
use super::support::*;
use crate::session::attempts::FIRST_RATING;
use crate::site::WidgetSpec;
use crate::storage::transfer::{export, import};
use crate::view::Field;
use crate::widget::trainer::Trainer;
use crate::widget::{Command, Input};

pub fn open(disk: &Disk) -> Tab<Trainer> {
    let mut tab = Tab::with(WidgetSpec::Trainer(bank_options()), disk, 1);
    tab.nodes = 5_000_000;
    tab.run_commands();
    tab
}

fn rating(tab: &Tab<Trainer>) -> u16 {
    let html = tab.html();
    let (_, rest) = html.split_once("Your rating: ").unwrap();
    rest.split([',', '<']).next().unwrap().parse().unwrap()
}

fn showing(tab: &Tab<Trainer>) -> Drill {
    let mut drills = banked_drills().into_iter();
    drills
        .find(|drill| drill.position == tab.position())
        .unwrap()
}

fn solve_and_go_on(tab: &mut Tab<Trainer>) -> Drill {
    let drill = showing(tab);
    tab.solve();
    tab.click("Next puzzle");
    tab.run_commands();
    drill
}

#[test]
fn the_trainer_fetches_one_batch_and_a_reload_gives_the_same_puzzle() {
    let disk = Disk::default();
    let mut tab: Tab<Trainer> = Tab::with(WidgetSpec::Trainer(bank_options()), &disk, 5);
    assert!(
        matches!(&tab.run_commands()[..], [Command::Fetch(_, url)] if url.starts_with("/bank/"))
    );
    assert_eq!(tab.position(), open(&disk).position());
    assert!(disk.snapshot().is_empty());
}

#[test]
fn solving_raises_the_rating_and_brings_new_and_harder_puzzles() {
    let disk = Disk::default();
    let mut tab = open(&disk);
    let drills: Vec<_> = (0..30).map(|_| solve_and_go_on(&mut tab)).collect();
    let mean = |some: &[Drill]| some.iter().map(|drill| drill.rating).sum::<u16>() / 5;
    assert!(mean(&drills[..5]) < 1000 && mean(&drills[25..]) > 1200);
    assert_eq!(
        drills
            .iter()
            .map(|drill| drill.position.board())
            .collect::<BTreeSet<_>>()
            .len(),
        30
    );
    assert!(
        rating(&tab) > 1200
            && rating(&open(&disk)) == rating(&tab)
            && tab.shows("30 puzzles solved")
    );
}

#[test]
fn a_miss_counts_once_and_comes_back_after_five_others_without_a_rating() {
    let mut tab = open(&Disk::default());
    tab.miss();
    let after_miss = rating(&tab);
    assert!(after_miss < FIRST_RATING && tab.shows(&format!("down {}", FIRST_RATING - after_miss)));
    tab.click("Retry");
    let missed = solve_and_go_on(&mut tab);
    assert_eq!(rating(&tab), after_miss);
    for _ in 0..5 {
        assert_ne!(solve_and_go_on(&mut tab), missed);
    }
    let before = rating(&tab);
    assert!(tab.shows("One that you missed"));
    assert_eq!(solve_and_go_on(&mut tab), missed);
    assert!(rating(&tab) == before && !tab.shows("One that you missed"));
}

#[test]
fn a_hint_or_the_solution_is_a_miss_which_is_also_due_after_a_night() {
    for help in ["Hint", "Show solution"] {
        let disk = Disk::default();
        let mut tab = open(&disk);
        let first = tab.position();
        tab.click(help);
        assert!(rating(&tab) < FIRST_RATING);
        let mut later = open(&disk);
        assert_ne!(later.position(), first);
        later.host.now = 13 * 60 * 60 * 1000;
        solve_and_go_on(&mut later);
        assert_eq!(later.position(), first);
    }
}

#[test]
fn a_reload_after_a_hint_keeps_the_puzzle_until_it_is_finished_and_it_counts_once() {
    let disk = Disk::default();
    let mut tab = open(&disk);
    tab.click("Hint");
    tab.run_commands();
    let mut reloaded = open(&disk);
    reloaded.send(Input::Link(tab.fragment.clone().unwrap()));
    assert_eq!(reloaded.position(), tab.position());
    reloaded.solve();
    assert_eq!(
        (rating(&reloaded), reloaded.fragment.as_deref()),
        (rating(&tab), Some("theme=any"))
    );
}

#[test]
fn a_theme_comes_from_the_list_or_a_link() {
    let mut tab = open(&Disk::default());
    tab.send(Input::Edited(Field::Theme, "loops".to_owned()));
    tab.run_commands();
    assert_eq!(
        (showing(&tab).theme, tab.fragment.as_deref()),
        (Theme::Loop, Some("theme=loops"))
    );
    tab.send(Input::Link("theme=pairs".to_owned()));
    tab.run_commands();
    assert!((0..3).all(|_| solve_and_go_on(&mut tab).theme == Theme::Pair));
    tab.send(Input::Link("theme=<b>".to_owned()));
    assert!(tab.shows("“&lt;b&gt;” is not a theme"));
}

#[test]
fn a_batch_that_does_not_come_is_reported_and_can_be_asked_for_again() {
    let mut tab: Tab<Trainer> = Tab::with(WidgetSpec::Trainer(bank_options()), &Disk::default(), 1);
    let Some(Command::Fetch(ticket, _)) = tab.host.commands.pop() else {
        panic!("it fetched nothing")
    };
    tab.send(Input::Fetched(
        ticket,
        Some("<h1>Not found</h1>".to_owned()),
    ));
    assert!(tab.shows("could not be loaded") && tab.run_commands().is_empty());
    tab.is_online = false;
    tab.click("Try again");
    tab.run_commands();
    assert!(tab.shows("could not be loaded"));
    tab.is_online = true;
    tab.click("Try again");
    tab.run_commands();
    assert!(tab.shows("Your rating: 700"));
}

#[test]
fn a_mistake_that_review_proves_is_practised_until_it_is_put_right() {
    let disk = Disk::default();
    let mut tab = open(&disk);
    tab.send(Input::Link("theme=my-mistakes".to_owned()));
    assert!(tab.shows("Nothing to practise yet"));
    let start = format!("{THREE_AND_SIX} a1a2 b1b2");
    let mut game = Tab::at(&format!("position={}", start.replace(' ', ",")), &disk, 1);
    game.draw("c1c2 d1d2 a2a3");
    game.click("Review");
    game.run_commands();
    tab.deliver_storage_events();
    assert!(
        tab.position() == position(&start) && tab.shows("Here you drew c1c2, which cost 4 boxes.")
    );
    tab.miss();
    tab.click("Retry");
    tab.solve();
    assert!(tab.shows("your boxes come to 7. After c1c2 they came to 3 at most."));
    tab.click("Next puzzle");
    tab.solve();
    tab.click("Next puzzle");
    assert!(tab.shows("Nothing to practise yet"));
    assert_eq!(rating(&open(&disk)), FIRST_RATING);
}

#[test]
fn attempts_are_exported_imported_once_and_erased() {
    let (disk, other) = (Disk::default(), Disk::default());
    let mut tab = open(&disk);
    solve_and_go_on(&mut tab);
    tab.miss();
    let file = export(&mut disk.store()).unwrap();
    let added = [0, 1].map(|_| {
        import(&mut other.store(), file.as_bytes())
            .unwrap()
            .added
            .attempts
    });
    assert_eq!((added, rating(&open(&other))), ([2, 0], rating(&tab)));
    disk.store().erase();
    tab.deliver_storage_events();
    assert!(rating(&tab) == FIRST_RATING && disk.snapshot().is_empty());
}

#[test]
fn with_storage_full_the_trainer_goes_on_and_shows_a_warning() {
    let disk = Disk::default();
    disk.is_full.set(true);
    let mut tab = open(&disk);
    let first = solve_and_go_on(&mut tab);
    assert!(showing(&tab) != first && rating(&tab) > FIRST_RATING && tab.shows("is not saved"));
}

#[test]
fn mistakes_in_a_game_between_friends_are_not_called_the_visitors() {
    let disk = Disk::default();
    let start = format!("{THREE_AND_SIX} a1a2 b1b2").replace(' ', ",");
    let mut game = Tab::at(&format!("position={start}&mode=friend"), &disk, 1);
    game.draw("c1c2 d1d2");
    game.play_out();
    game.click("Review");
    game.run_commands();
    let mut tab = open(&disk);
    tab.send(Input::Link("theme=my-mistakes".to_owned()));
    assert!(game.shows("was better") && tab.shows("Nothing to practise yet"));
}

#[test]
fn next_puzzle_stays_after_retry_and_a_second_tap_on_it_does_nothing() {
    let first_button = |tab: &Tab<Trainer>| {
        let html = tab.html();
        html.split_once("</button>")
            .unwrap()
            .0
            .rsplit('>')
            .next()
            .unwrap()
            .to_owned()
    };
    let mut tab = open(&Disk::default());
    tab.solve();
    tab.click("Retry");
    assert_eq!(first_button(&tab), "Next puzzle");
    tab.click("Next puzzle");
    tab.run_commands();
    assert!(first_button(&tab) == "Retry" && !tab.can("Retry"));
}

#[test]
fn the_seed_alone_decides_which_puzzles_are_found() {
    let found = |seed| -> Vec<_> {
        let puzzles = crate::site::PuzzleGenerator::new(
            seed,
            Some(engine::puzzles::Difficulty::Easy),
            None,
            None,
        );
        puzzles.take(6).map(|puzzle| puzzle.position).collect()
    };
    assert!(found(7).len() == 6 && found(7) == found(7) && found(7) != found(8));
}
