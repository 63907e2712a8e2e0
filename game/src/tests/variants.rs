//! Tests of boards that begin with edges drawn, and of the largest board.

use engine::Random;
use engine::rules::Position;
use engine::rules::{BySeat, Edges, Record, Seat, State};
use proptest::prelude::*;

use super::browser::*;
use super::support::*;
use crate::Level;
use crate::session::Setup;
use crate::widget::parts::GameAction;

#[test]
fn swedish_has_the_whole_border_and_icelandic_the_left_and_the_bottom() {
    assert_eq!(
        position("2x2 swedish").board().open(),
        lines("a2b2 b2c2 b1b2 b2b3")
    );
    assert_eq!(
        position("2x2 icelandic").board().drawn(),
        lines("a1a2 a2a3 a3b3 b3c3")
    );
}

#[test]
fn edges_and_players_are_read_in_any_order_and_written_in_one() {
    for (typed, written) in [
        ("5x5 swedish b2c2", "5x5 swedish b2c2"),
        ("6x8 3p a1b1", "6x8 3p a1b1"),
        ("2X3 Icelandic, 4P", "2x3 4p icelandic"),
        ("2x2 open a1b1", "2x2 a1b1"),
    ] {
        assert_eq!(typed.parse::<Record>().unwrap().to_string(), written);
    }
    assert_eq!(position("5x5 swedish b2c2").to_string(), "5x5 swedish b2c2");
}

#[test]
fn invalid_edges_are_explained() {
    for (text, message) in [
        (
            "1x1 swedish",
            "a Swedish 1x1 board has no line left to draw",
        ),
        ("2x2 swedish a1b1", "a1b1 is already drawn"),
        (
            "2x2 swedish icelandic",
            "“icelandic” is not a line: write its two dots, such as a1b1",
        ),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), message);
    }
}

#[test]
fn each_kind_of_edges_has_its_own_statistics() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, 1);
    tab.act(GameAction::Choose(Setup {
        edges: Edges::Swedish,
        ..Setup::default()
    }));
    tab.play_out();
    let played = |start| {
        disk.statistics()
            .summary(category(start, Level::Medium))
            .played
    };
    assert_eq!(
        ["4x4", "4x4 swedish", "4x4 icelandic"].map(played),
        [0, 1, 0]
    );
    let mut reloaded = Tab::open(&disk, 2);
    reloaded.act(GameAction::New);
    assert_eq!(reloaded.position().to_string(), "4x4 swedish");
}

#[test]
fn the_largest_board_is_played_to_its_end_against_expert() {
    let mut tab = Tab::open(&Disk::default(), 1);
    tab.act(GameAction::Choose(Setup {
        size: "10x10".parse().unwrap(),
        level: Level::Expert,
        ..Setup::default()
    }));
    tab.play_out();
    let end = tab.record();
    let boxes: u8 = end.state().scores().values().iter().sum();
    assert_eq!((end.moves().len(), boxes), (220, 100));
    assert!(!tab.shows("could not load"));
}

proptest! {
    #![proptest_config(seeded(600))]

    /// This checks the count behind the long chain rule, as the Rules page gives it for each kind
    /// of edges.
    #[test]
    fn who_draws_last_follows_from_the_dots_and_the_double_crosses(size in any_size(), edges in prop::sample::select(&Edges::ALL), seed: u64) {
        prop_assume!(edges.fits(size));
        let mut game = Record::new(State::starting(size, BySeat::two((), ()), edges));
        let mut random = Random::new(seed);
        while let Some(line) = random.pick(game.state().board().open()) {
            game.play(line).unwrap();
        }
        let double_crosses = game.moves().iter().filter(|played| played.boxes == 2).count();
        let is_flipped = edges == Edges::Icelandic && (size.columns() + size.rows()) % 2 == 1;
        let is_odd = (size.dots().count() + double_crosses) % 2 == 1;
        prop_assert_eq!(game.state().turn() == Seat::FIRST, is_odd != is_flipped);
    }
}
