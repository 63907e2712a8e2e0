//! Tests of reading and writing notation and pictures, and of the error messages.

use proptest::prelude::*;

use crate::rules::picture;
use crate::rules::{Player, Position};
use crate::test_support::*;

#[test]
fn loosely_typed_notation_is_written_in_its_standard_form() {
    for text in [
        "4×4 B1A1,  b2-b3 ",
        " 4X4,a1b1,b3b2",
        "4 x 4 a1 - b1\tB2B3\r\n",
        "\u{feff}4x4 a1b1, b2–b3",
    ] {
        assert_eq!(position(text).to_string(), "4x4 a1b1 b2b3", "{text}");
    }
}

#[test]
fn an_error_names_the_part_that_is_wrong() {
    for (text, message) in [
        ("3x3 a1b2", "a1b2 is diagonal: a line goes across or down"),
        ("3x3 a1b1 a1b1", "a1b1 is already drawn"),
        ("3x3 a1b1 B1A1", "B1A1 repeats a1b1, which is already drawn"),
        ("3x3 d1e1", "d1e1 is off the 3x3 board"),
        ("3x3 e1d1", "e1d1 is off the 3x3 board"),
        ("10x10 k1l1", "k1l1 is off the board"),
        ("3x3 a0a1", "a0a1 is off the board"),
        ("3x3 a1c1", "a1c1 does not join two neighbouring dots"),
        ("3x3 a1a1", "a1a1 does not join two neighbouring dots"),
        ("3x3 x1y1", "x1y1 is off the board"),
        (
            "3x3 hello",
            "“hello” is not a line: write its two dots, such as a1b1",
        ),
        (
            "11x3",
            "“11x3” is out of range: a board has 1 to 10 boxes each way",
        ),
        (
            "a1b1",
            "“a1b1” is not a size: write columns x rows, such as 4x4",
        ),
        (" ", "the position is empty: start with a size, such as 4x4"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_picture_shows_lines_owners_and_turn() {
    let expected = "  a   b   c\n1 +---+   +\n  | B |\n2 +---+   +\nB to move\n";
    assert_eq!(
        picture::draw(&position("2x1 a1b1 a1a2 a2b2 b1b2")),
        expected
    );
}

#[test]
fn a_picture_needs_no_coordinates_and_its_errors_are_explained() {
    let game = position("\n    +---+   +\n    | b |\n    +---+   +\n");
    assert_eq!(
        (
            game.score(Player::Second),
            game.turn(),
            game.legal_lines().count()
        ),
        (1, Player::First, 3)
    );
    for (text, message) in [
        (
            "+---+\n|   |\n+---+",
            "box a1 has four sides, so it needs an owner",
        ),
        (
            "+---+\n| A\n+---+",
            "box a1 has an owner, but not all four sides",
        ),
        (
            "+-- +\n\n+   +",
            "row 1 of the picture has “--” where --- or three spaces belongs",
        ),
        ("+   +\n |\n+   +", "row 2 of the picture has “|”"),
        (
            "+   +\n\n+   +   +",
            "row 3 of the picture has “+” where the end of the row belongs",
        ),
        (
            "+   +\n\n+   +\nC to move",
            "“C to move” is not part of a picture",
        ),
        ("+\n|\n+", "2 to 11 dots each way"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn writing_then_reading_changes_nothing(game in any_position()) {
        prop_assert_eq!(&position(&game.to_string()), &game);
        prop_assert_eq!(&position(&game.to_string().to_uppercase().replace(' ', " , ")), &game);
    }

    #[test]
    fn a_picture_reads_back_as_it_was_drawn(game in any_position()) {
        let read = position(&picture::draw(&game));
        prop_assert_eq!((read.board(), picture::draw(&read)), (game.board(), picture::draw(&game)));
        prop_assert_eq!(position(&read.to_string()), read);
    }

    #[test]
    fn a_damaged_picture_is_read_or_rejected(game in any_position(), at: prop::sample::Index, with in "[-+| AB\né]{0,2}") {
        let mut text = picture::draw(&game);
        let at = at.index(text.len());
        text.replace_range(at..=at, &with);
        if let Ok(read) = text.parse::<Position>() {
            prop_assert_eq!(position(&read.to_string()), read);
        }
    }

    #[test]
    fn any_text_is_read_or_rejected_with_a_short_message(text in "([0-9]{1,3}[x×][0-9])?([a-i][0-9]{1,4}|[ ,x–-]|\\PC){0,30}") {
        match text.parse::<Position>() {
            Ok(game) => prop_assert_eq!(position(&game.to_string()), game),
            Err(error) => prop_assert!(error.to_string().chars().count() < 100),
        }
    }
}
