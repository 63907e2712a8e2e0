use game::Position;
use game::rules::picture;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn loose_forms_are_written_plain() {
    for text in ["4×4 B1A1,  b2-b3 ", " 4X4,a1b1,b3b2", "4 x 4 a1 - b1\tB2B3\r\n", "\u{feff}4x4 a1b1, b2–b3"]
    {
        assert_eq!(position(text).to_string(), "4x4 a1b1 b2b3", "{text}");
    }
}

#[test]
fn errors_name_the_part_at_fault() {
    for (text, message) in [
        ("3x3 a1b2", "a1b2 is diagonal: a line goes across or down"),
        ("3x3 a1b1 a1b1", "a1b1 is already drawn"),
        ("3x3 a1b1 B1A1", "B1A1 repeats a1b1, which is already drawn"),
        ("3x3 d1e1", "d1e1 is off the 3x3 board"),
        ("3x3 e1d1", "e1d1 is off the 3x3 board"),
        ("7x7 h1i1", "h1i1 is off the board"),
        ("3x3 a0a1", "a0a1 is off the board"),
        ("3x3 a1c1", "a1c1 does not join two neighbouring dots"),
        ("3x3 a1a1", "a1a1 does not join two neighbouring dots"),
        ("3x3 x1y1", "x1y1 is off the board"),
        ("3x3 hello", "“hello” is not a line: write its two dots, such as a1b1"),
        ("8x3", "“8x3” is out of range: a board has 1 to 7 boxes each way"),
        ("a1b1", "“a1b1” is not a size: write columns x rows, such as 4x4"),
        (" ", "the position is empty: start with a size, such as 4x4"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_picture_shows_lines_owners_and_turn() {
    let expected = "  a   b   c\n1 +---+   +\n  | B |\n2 +---+   +\nB to move\n";
    assert_eq!(picture::draw(&position("2x1 a1b1 a1a2 a2b2 b1b2")), expected);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn writing_then_reading_changes_nothing(game in any_position()) {
        prop_assert_eq!(&position(&game.to_string()), &game);
        prop_assert_eq!(&position(&game.to_string().to_uppercase().replace(' ', " , ")), &game);
    }

    #[test]
    fn any_text_is_read_or_briefly_refused(text in "([0-9]{1,3}[x×][0-9])?([a-i][0-9]{1,4}|[ ,x–-]|\\PC){0,30}") {
        match text.parse::<Position>() {
            Ok(game) => prop_assert_eq!(position(&game.to_string()), game),
            Err(error) => prop_assert!(error.to_string().chars().count() < 100),
        }
    }
}
