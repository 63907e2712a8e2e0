//! Tests of records with any start, up to four seats and up to 10×10 boxes.

use proptest::prelude::*;

use crate::Random;
use crate::rules::Position;
use crate::rules::{BySeat, Record, Seat, State, picture};
use crate::test_support::*;

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

#[test]
fn four_seats_take_turns_and_a_box_earns_another() {
    let mut game = record("2x1 4p a1b1 a1a2 a2b2");
    assert_eq!(
        (game.play(line("b1b2")), game.state().turn()),
        (Ok(1), Seat::from_letter("D").unwrap())
    );
    assert_eq!(
        (game.play(line("b1c1")), game.state().turn()),
        (Ok(0), Seat::FIRST)
    );
    assert_eq!(game.state().scores().values(), [0, 0, 0, 1]);
}

#[test]
fn a_shared_lead_is_a_draw() {
    let leader = |scores: &[u8]| BySeat::new(scores).unwrap().leader();
    assert_eq!(
        [leader(&[3, 3, 1]), leader(&[3, 4, 3])],
        [None, Some(Seat::SECOND)]
    );
}

#[test]
fn only_two_seats_make_a_position_for_the_engine() {
    assert_eq!(Position::checked(record("2x2 3p")), None);
    assert_eq!(
        "2x2 3p".parse::<Position>().unwrap_err().to_string(),
        "this is a game of more than two players"
    );
    assert_eq!(position("2x2 2p a1b1").to_string(), "2x2 a1b1");
}

#[test]
fn a_set_up_start_displays_as_notation_in_a_record_and_as_a_picture_in_a_position() {
    let drawn = "  a   b   c\n1 +---+   +\n  | B |\n2 +---+   +\nB to move\n";
    let written = "2x1 set a1b1 a1a2 b1b2 a2b2 a1:B turn:B";
    assert_eq!(
        (
            record(drawn).to_string().as_str(),
            position(written).to_string().as_str()
        ),
        (written, drawn)
    );
}

#[test]
fn the_largest_board_has_its_lines_and_its_picture() {
    let game = position("10x10 j11k11 a9a10");
    assert_eq!(
        (game.legal_lines().count(), game.to_string().as_str()),
        (218, "10x10 j11k11 a9a10")
    );
    let drawn = picture::draw(&game);
    assert!(
        drawn.starts_with("   a   b")
            && drawn.contains("\n 9 +   +")
            && drawn.contains("\n11 +   +"),
        "{drawn}"
    );
}

#[test]
fn an_invalid_start_is_explained() {
    for (text, message) in [
        ("2x2 5p", "“5p” is out of range: a game has 2 to 4 players"),
        (
            "2x2 set a1b1",
            "“set” needs the turn after it, such as turn:A",
        ),
        ("2x2 set a1b1 turn:C", "this game has no player C"),
        (
            "2x2 set a1:A turn:A",
            "box a1 has an owner, but not all four sides",
        ),
        (
            "1x1 set a1b1 a1a2 b1b2 a2b2 turn:A",
            "box a1 has four sides, so it needs an owner",
        ),
        (
            "1x1 set a1b1 a1a2 b1b2 a2b2 a1:A a1:B turn:A",
            "box a1 has two owners",
        ),
        (
            "2x2 set c3:A turn:A",
            "“c3:A” is not a box or the turn with its player, such as b2:A or turn:B",
        ),
        ("2x2 set a1b1 turn:A a1b1", "a1b1 is already drawn"),
    ] {
        assert_eq!(text.parse::<Record>().unwrap_err().to_string(), message);
    }
}

fn played_on(start: State, lines: usize, random: &mut Random) -> Record {
    let mut game = Record::new(start);
    while game.moves().len() < lines
        && let Some(line) = random.pick(game.state().board().open())
    {
        game.play(line).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_record_reads_back_and_undoes_to_its_start(size in any_size(), seats in 2..=4usize, before in 0..200usize, after in 0..200usize, seed: u64) {
        let mut random = Random::new(seed);
        let empty = State::empty(size, BySeat::new(&vec![(); seats]).unwrap());
        let start = *played_on(empty, before, &mut random).state();
        let mut game = played_on(start, after, &mut random);
        prop_assert_eq!(&record(&game.to_string()), &game);
        let claimed: u8 = game.state().scores().values().iter().sum();
        prop_assert_eq!(claimed + game.state().board().unclaimed(), size.columns() * size.rows());
        game.rewind(0);
        prop_assert_eq!(game.state(), &start);
    }
}
