//! Tests of trees of variations, and of every format that a game can be read from.

use engine::Random;
use engine::rules::{Record, picture};
use proptest::prelude::*;

use super::support::*;
use crate::session::Pen;
use crate::study::{self, NodeId, Study, Tree, annotated, golem};

fn read(text: &str) -> String {
    match study::read(text) {
        Ok(study) => annotated::write(&study.tree),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_variation_is_an_alternative_to_the_move_before_it() {
    let text = r"3x3 {Go.} a1b1 {A \} and a \\} (b2c2 c2c3 (c2d2)) (a1a2) b1c1";
    let Study { tree, at, .. } = study::read(text).unwrap();
    assert_eq!(annotated::write(&tree), text);
    assert_eq!(tree.record(at).to_string(), "3x3 a1b1 b1c1");
    assert!(tree.find(Tree::ROOT, &["b2c2", "c2d2"].map(line)).is_some());
    assert_eq!(tree.comment(tree.children(Tree::ROOT)[0]), r"A } and a \");
}

#[test]
fn a_position_link_keeps_the_colours_that_its_sender_saw() {
    let starts = |link| study::read(link).unwrap().starts;
    assert_eq!(starts("#position=2x2,a1b1"), Pen::Purple);
    assert_eq!(starts("#position=2x2,a1b1&starts=teal"), Pen::Teal);
}

#[test]
fn the_editors_address_reads_as_the_position_that_was_being_set_up() {
    let set_up = read("2x1 set a1b1 a1a2 a2b2 b1b2 a1:B turn:B");
    assert!(set_up.starts_with("2x1 set"), "{set_up}");
    let fragment = "edit=2x1,turn:B,a1b1,a1a2,a2b2,b1b2,a1:B";
    assert_eq!(read(fragment), set_up);
    assert_eq!(
        read(&format!("https://example.org/analyse/#{fragment}")),
        set_up
    );
    assert_eq!(read("#edit=2x1,turn:A,a1:B"), read("2x1 set a1:B turn:A"));
}

#[test]
fn an_invalid_tree_is_explained() {
    let long_comment = format!("2x2 {{{}}}", "x".repeat(2001));
    for (text, cause) in [
        ("2x2 a1b1 {open", "the comment “open” is never closed"),
        ("2x2 a1b1 (b1c1", "a variation is never closed"),
        ("2x2 a1b1) b1c1", "“) b1c1” closes something"),
        ("2x2 (a1b1)", "“(a1b1)” must come after the line"),
        ("2x2 a1b1 ({x})", "“x” must come after the line"),
        ("[Event \"Club night\"]", "no size and no turns"),
        ("2x2 a1b1 b1c1 (a1b1)", "a1b1 is already drawn"),
        ("2x2 a1b1 (a1b1 b2c2) b1c1", "starts with a1b1 too"),
        ("2x2 a1b1 (b2c2 (a1b1 c1c2)) b1c1", "starts with a1b1 too"),
        (&long_comment, "more than 2000 characters"),
        (&" ".repeat(9 << 20), "longer than 8 MB"),
        ("https://example.org/faq/", "the link holds no position"),
        ("#study=2x2+a1b1", "the link was cut short"),
    ] {
        assert!(read(text).contains(cause), "{}", read(text));
    }
}

#[test]
fn a_tree_has_a_limit_and_the_deepest_one_within_it_can_be_written() {
    let lines: Vec<_> = position("10x10").legal_lines().collect();
    let nested: String = lines
        .windows(2)
        .map(|pair| format!(" {} ({}", pair[1], pair[0]))
        .collect();
    let text = format!("10x10{nested}{}", ")".repeat(lines.len() - 1));
    assert_eq!(read(&text), text);
    let game = |first: usize| {
        lines[first..]
            .iter()
            .map(|line| format!(" {line}"))
            .collect::<String>()
    };
    let variations: String = (1..6).map(|first| format!(" ({})", game(first))).collect();
    assert_eq!(
        read(&format!("10x10 a1b1{variations}")),
        "there are more than 1000 lines in all"
    );
}

#[test]
fn a_link_is_read_whole_or_as_its_fragment() {
    for link in [
        "https://example.org/dots/?x=1#position=2x2,a1b1,b2c2&mode=friend).",
        "position=2x2,a1b1,b2c2",
        " example.org/#position=2x2%2Ca1b1%20b2c2\n",
        "#study=2x2+a1b1+b2c2&at=0",
    ] {
        assert_eq!(read(link), "2x2 a1b1 b2c2", "{link}");
    }
    assert_eq!(
        read("2x2 a1b1 {See #3 +\nhttps://x}"),
        "2x2 a1b1 {See #3 +\nhttps://x}"
    );
}

#[test]
fn a_picture_may_have_any_spacing() {
    for picture in [
        "+-----+     +\n|     |\n|  B  |\n|     |\n+-----+     +\nB to move",
        "    a       b       c\n 1  + ----- +       +\n    |   B   |\n 2  + ----- +       +\n\nB to move",
        "+-+ +\r\n|B|\r\n+-+ +\r\nB to move",
        "+-+ +\r|B|\r+-+ +\rB to move",
    ] {
        assert_eq!(
            read(picture),
            "2x1 set a1b1 a1a2 b1b2 a2b2 a1:B turn:B",
            "{picture}"
        );
    }
    assert!(read("+-----+\n   |\n+     +").contains("has “|” where A, B or nothing belongs"));
}

const FIVE: &str = "[Event \"a; [b]\"]\r\n[Size \"5\"]\r\n[Yellow \"Ada\"]\r\n\r\n";

#[test]
fn moves_and_comments_may_follow_a_picture() {
    let picture = "+---+\n\n+   +\nB to move\n";
    let start = read(picture);
    assert_eq!(read(&format!("{picture}Score: A 0, B 0")), start);
    assert_eq!(
        read(&format!("{picture}a1a2 {{1 + 1}}")),
        format!("{start} a1a2 {{1 + 1}}")
    );
    for (after, expected) in [
        ("a1a2, b1b2", format!("{start} a1a2 b1b2")),
        ("a1a2{x} b1b2", format!("{start} a1a2 {{x}} b1b2")),
        ("1. a1a2 2. b1b2", format!("{start} a1a2 b1b2")),
        (
            "\nScore: A 0, B 0.\nHard draws a1a2.\nb1b2",
            format!("{start} b1b2"),
        ),
    ] {
        assert_eq!(read(&format!("{picture}{after}")), expected);
    }
    assert!(read(&format!("{picture}a1b2 a1a2")).contains("a1b2 is diagonal"));
}

#[test]
fn no_text_around_a_picture_is_dropped() {
    let picture = "+---+\n\n+   +\nB to move";
    let played = position(&format!("{picture}\n1. a1a2"));
    assert_eq!(played.legal_lines().count(), 2);
    for (text, cause) in [
        (
            format!("{picture}\na1 is the only box."),
            "“a1” is not a line",
        ),
        (
            format!("{picture}\nScore: A 0, B 0.\nWhy?"),
            "“Why?” is not a line",
        ),
        (
            format!("A to move\n{picture}"),
            "“A to move” is not part of a picture",
        ),
    ] {
        assert!(read(&text).contains(cause), "{}", read(&text));
        let in_a_block = text.parse::<crate::Position>().unwrap_err().to_string();
        assert!(in_a_block.contains(cause), "{in_a_block}");
    }
}

#[test]
fn moves_may_be_numbered_and_a_comment_may_open_a_variation() {
    for (text, expected) in [
        ("3x3 1. a1b1 2. b2b3", "3x3 a1b1 b2b3"),
        ("3x3 1.a1b1 1... b2b3 (1…c2c3)", "3x3 a1b1 b2b3 (c2c3)"),
        (
            "2x2 a1b1 ({Or:} b1c1 {Safe.} c1c2)",
            "2x2 a1b1 (b1c1 {Or: Safe.} c1c2)",
        ),
    ] {
        assert_eq!(read(text), expected);
    }
}

#[test]
fn an_error_quotes_the_move_that_caused_it() {
    let on_seven_by_seven = read(";b[hgg];r[haa];b[haa]");
    assert!(on_seven_by_seven.contains("b[haa]"), "{on_seven_by_seven}");
    let game_link = read("#game=0123456789abcdef&lines=2x2,a1b1,a1b1");
    assert!(game_link.contains("a1b1"), "{game_link}");
}

#[test]
fn little_golems_lines_are_a_row_and_then_a_column() {
    for (text, game) in [
        (format!("{FIVE};b[hdb];r[vce]\r\n"), "5x5 b4c4 e3e4"),
        (
            format!("\u{feff}{FIVE};B[HDB]\n;R[vce];b[resign]"),
            "5x5 b4c4 e3e4",
        ),
        (FIVE.to_owned(), "5x5"),
        ("(;FF[4]SZ[3];b[haa])".to_owned(), "3x3 a1b1"),
        (
            format!("{FIVE};b[haa]\nr[hab]b[vaa]C[x]"),
            "5x5 a1b1 b1c1 a1a2",
        ),
        (";b[hdb]".to_owned(), "5x5 b4c4"),
        (";b[hga]".to_owned(), "6x6 a7b7"),
        (
            ";b[haa];r[vaa];b[hba];r[vab]".to_owned(),
            "1x1 a1b1 a1a2 a2b2 b1b2",
        ),
        (
            format!("{FIVE};b[haa];r[vaa];b[hba];r[vab]"),
            "5x5 a1b1 a1a2 a2b2 b1b2",
        ),
    ] {
        assert_eq!(read(&text), game, "{text}");
    }
}

#[test]
fn a_turn_that_breaks_the_rules_is_quoted() {
    for (turns, message) in [
        (
            ";b[haavaa]",
            "turn 1, “;b[haavaa]”: a1b1 claims no box, so the turn ends there",
        ),
        (
            ";b[haa];b[vaa]",
            "turn 2, “;b[vaa]”: it is the other player’s turn",
        ),
        (";b[haa];r[haa]", "turn 2, “;r[haa]”: a1b1 is already drawn"),
        (";b[haf]", "turn 1, “;b[haf]”: f1g1 is off the 5x5 board"),
        (
            ";b[haa];r[vaa];b[hba];r[vab];b[hcc]",
            "turn 4, “;r[vab]”: b1b2 claims a box, so the turn must go on",
        ),
        (
            ";b[xaa]",
            "turn 1, “;b[xaa]”: “xaa” is not a line: write h or v, a row and a column, such as hdb",
        ),
        (
            ";b[haa",
            "turn 1, “;b[haa”: write a turn as ;b[hdb] or ;r[vce]",
        ),
        (
            ";b[haa]r[vaa",
            "turn 2, “;r[vaa”: write a turn as ;b[hdb] or ;r[vce]",
        ),
        (
            ";b[haa][vaa]",
            "turn 2, “;[vaa]”: write a turn as ;b[hdb] or ;r[vce]",
        ),
        (
            ";b[resign];r[haa]",
            "turn 1, “;b[resign]”: the game goes on after it was given up",
        ),
    ] {
        assert_eq!(read(&format!("{FIVE}{turns}")), message);
    }
    assert!(read("[Size \"11\"]\n\n;b[haa]").contains("out of range"));
    assert!(read("[Size \"5\"]\n\nhaa").contains("write a turn as"));
    assert_eq!(read("[Size \"5\"]\n\nb[haa]"), "5x5 a1b1");
}

fn any_study() -> impl Strategy<Value = Study> {
    let comments = prop::collection::vec("[{}()\\\\&#%_+ \n]{0,4}\\PC{0,8}", 0..60);
    (any_position(), comments, any::<u64>()).prop_map(|(position, comments, seed)| {
        let (mut tree, mut random) = (Tree::of(position.record()), Random::new(seed));
        let mut at = Tree::ROOT;
        for comment in comments {
            let from = NodeId(random.below(tree.move_count() + 1));
            at = random
                .pick(tree.state(from).board().open())
                .map_or(from, |line| tree.play(from, line).unwrap());
            tree.set_comment(at, &comment);
        }
        tree.promote(NodeId(random.below(tree.move_count() + 1)));
        Study {
            at,
            ..Study::of(tree)
        }
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_study_reads_back_from_its_text_and_its_link(study in any_study()) {
        let (text, link) = (annotated::write(&study.tree), study::link::write(&study));
        prop_assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"=&+_".contains(&byte)));
        for written in [&text, &link] {
            let copy = study::read(written).unwrap().tree;
            prop_assert_eq!(copy.move_count(), study.tree.move_count());
            for node in study.tree.ids() {
                let same = copy.find(Tree::ROOT, &study.tree.record(node).lines()).unwrap();
                prop_assert_eq!(copy.comment(same), study.tree.comment(node));
            }
        }
        let linked = study::read(&link).unwrap();
        prop_assert_eq!(linked.tree.record(linked.at), study.tree.record(study.at));
    }

    #[test]
    fn any_square_game_reads_back_from_little_golems_format(side in 1..=10u8, undrawn in 0..60usize, seed: u64) {
        let game = played_until(crate::Size::square(side), undrawn, 30, seed);
        prop_assert_eq!(&golem::read(&golem::write(game.record()).unwrap()).unwrap(), game.record());
    }

    #[test]
    fn any_picture_reads_the_same_when_it_is_stretched(game in any_position(), wider in 1..4usize, taller in 0..3usize) {
        let drawn = picture::draw(&game);
        let stretch = |row: &str| {
            let margin = drawn.lines().nth(1).unwrap().find('+').unwrap();
            let widen = |(x, c): (usize, char)| c.to_string().repeat(if x > margin && (x - margin) % 4 == 1 { 1 + wider } else { 1 });
            let wide: String = row.chars().enumerate().map(widen).collect();
            match row {
                _ if row.ends_with("to move") => row.to_owned(),
                _ if row.contains('+') => wide + "\n",
                _ => wide.replace(['A', 'B'], " ").lines().map(|row| format!("{row}\n")).collect::<String>().repeat(taller) + &wide + "\n",
            }
        };
        let stretched: String = drawn.lines().map(stretch).collect();
        prop_assert_eq!(stretched.parse::<Record>(), drawn.parse::<Record>());
    }

    #[test]
    fn no_text_panics(text in "(2x2|#study=|\\[Size |;[br]\\[|[hv][a-c]{2}|\\]|a1b1|[(){}+|\\\\\n\"_%-]| |\\PC){0,24}") {
        let _ = study::read(&text);
    }
}

#[test]
fn an_escape_with_a_sign_is_not_read_as_a_byte() {
    let decode = |text| crate::session::escape::decode_hex_escapes('%', text);
    assert_eq!((decode("%41"), decode("%+1")), (Some("A".to_owned()), None));
}
