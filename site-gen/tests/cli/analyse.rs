//! Tests `site-gen analyse` and `site-gen diagram`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::fixture::*;

/// This node budget is far more than any position that these tests solve needs.
const PLENTY: &str = "100000000";

#[test]
fn each_line_is_answered_at_once_and_a_bad_one_does_not_stop_the_stream() {
    let mut child = site_gen()
        .args(["analyse", "--json", "--level", "medium"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let long = vec![b'a'; 100_000];
    for (question, answer) in [
        (
            &b"3x3 a1b2"[..],
            r#"{"error":"a1b2 is diagonal: a line goes across or down"}"#,
        ),
        (b"\xff", r#"{"error":"this line is not UTF-8"}"#),
        (
            &long,
            r#"{"error":"this line is too long to be a position"}"#,
        ),
        (
            b"1x1 a1b1 a1a2 a2b2 b1b2",
            r#"{"error":"the game is over: there is no line to draw"}"#,
        ),
        (b"2x2 a1b1 a1a2 a2b2\r", r#"{"move":"b1b2","value":null}"#),
    ] {
        input.write_all(&[question, b"\n"].concat()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_text_form_draws_the_position() {
    let run = Site::empty()
        .run(&["analyse", "2x1 a1b1 a1a2 a2b2", "--level", "hard"])
        .succeeds();
    assert_eq!(
        run.out,
        "  a   b   c\n1 +---+   +\n  |\n2 +---+   +\nB to move\n\nScore: A 0, B 0.\nHard draws b1b2.\n"
    );
    let refused = Site::empty().run(&["analyse", "2x1 a9b9"]);
    assert_eq!(
        (refused.code, refused.err.as_str()),
        (Some(2), "error: a9b9 is off the 2x1 board\n")
    );
    let refused = Site::empty().run(&["analyse", "2x1 a12b12"]);
    assert_eq!(
        (refused.code, refused.err.as_str()),
        (Some(2), "error: a12b12 is off the board\n")
    );
}

#[test]
fn expert_is_the_default_and_gives_only_proven_values() {
    let analyse = |arguments: &[&str]| {
        Site::empty()
            .run(&[&["analyse"], arguments].concat())
            .succeeds()
            .out
    };
    assert!(analyse(&["2x2", "--json", "--nodes", PLENTY]).ends_with("\"value\":2}\n"));
    let early: serde_json::Value =
        serde_json::from_str(&analyse(&["6x6", "--json", "--nodes", "20000"])).unwrap();
    let chances = ["win", "draw", "loss"].map(|key| early["chances"][key].as_u64().unwrap());
    assert!(
        early["value"].is_null() && chances.iter().sum::<u64>() == 100,
        "{early}"
    );
    let text = analyse(&["2x1 a1b1 b1c1 a2b2 b2c2", "--nodes", PLENTY]);
    assert!(
        text.ends_with(
            "boxes: -2.\n\n     -2  a1a2 b1b2 c1c2\n\nNimstring: *1.\n\n     *1  2 boxes from a1\n"
        ),
        "{text}"
    );
    let early = analyse(&["5x5", "--nodes", "20000"]);
    for part in [
        "boxes: unknown.\nEstimate for A, which is no proof: ",
        "\n\nNot proven. The estimated chance",
        " a1b1 a1a2",
    ] {
        assert!(early.contains(part), "{early}");
    }
}

#[test]
fn the_limit_is_time_or_nodes() {
    let analyse = |options: &[&str]| Site::empty().run(&[&["analyse", "6x6"], options].concat());
    let in_no_time = analyse(&["--time-ms", "0"]).succeeds().out;
    assert!(
        in_no_time.contains("Not proven.") && in_no_time.contains(" a1b1 a1a2"),
        "{in_no_time}"
    );
    let by_nodes = || analyse(&["--nodes", "20000"]).succeeds().out;
    assert_eq!(by_nodes(), by_nodes());
    assert_eq!(analyse(&["--nodes", "1", "--time-ms", "1"]).code, Some(2));
}

#[test]
fn every_format_is_read_as_the_same_position() {
    let analyse = |text| {
        Site::empty()
            .run(&["analyse", text, "--json", "--nodes", PLENTY])
            .succeeds()
            .out
    };
    for text in [
        "https://example.org/#position=2x2,a1b1,c2c3",
        "[Size \"2\"]\n\n;b[haa];r[vbc]",
        "+-----+     +\n\n\n+     +     +\n            |\n            |\n+     +     +",
        "2x2 a1b1 {Safe.} (b1c1) c2c3",
    ] {
        assert_eq!(analyse(text), analyse("2x2 a1b1 c2c3"), "{text}");
    }
}

#[test]
fn a_diagram_stands_alone_and_a_bad_position_is_a_mistake_in_the_command() {
    let svg = Site::empty()
        .run(&["diagram", "2x1", "3p", "a1b1 a1a2 a2b2 b1b2"])
        .succeeds()
        .out;
    assert!(
        svg.starts_with("<svg")
            && svg.contains("xmlns=\"http://www.w3.org/2000/svg\"")
            && svg.contains(">P1</text>")
    );
    assert!(!svg.contains("class=") && !svg.contains("var("));
    let run = site_gen()
        .args(["diagram", ";b[haa];b[vaa]"])
        .output()
        .unwrap();
    assert_eq!((run.status.code(), run.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&run.stderr).contains("turn 2, “;b[vaa]”"));
}

#[test]
fn the_board_and_each_region_get_a_nimstring_value() {
    let position = "3x3 b1b2 a2b2 b2c2 c1d1 d1d2 d2d3 c3d3 b3c3 a2a3 a3a4 a4b4 b4c4 c4d4";
    let out = Site::empty()
        .run(&["analyse", position, "--nodes", PLENTY])
        .succeeds()
        .out;
    assert!(
        out.ends_with("Nimstring: *1.\n\n     *1  1 box from a1\n     *0  8 boxes from b1\n"),
        "{out}"
    );
}

#[test]
fn regions_have_their_values_on_a_board_that_is_too_large_to_solve() {
    let position = "6x6 d1d2 d2d3 d3d4 d4d5 d5d6 d6d7 a4b4 b4c4 c4d4 d4e4 e4f4 f4g4 a1b1 b2c2 f1g1 e2e3 a6a7 b5b6 g6g7 e6f6";
    let run = Site::empty().run(&["analyse", position, "--nodes", "4000000"]);
    let out = run.succeeds().out;
    assert!(out.contains("Nimstring: *3."), "{out}");
}

#[test]
fn more_threads_give_the_same_value() {
    let value = |threads| {
        let arguments = [
            "analyse",
            "3x3",
            "--json",
            "--nodes",
            PLENTY,
            "--threads",
            threads,
        ];
        Site::empty().run(&arguments)
    };
    assert!(value("3").succeeds().out.contains("\"value\":-3"));
    assert_eq!(value("0").code, Some(2));
}

fn answers_to(input: &[u8], arguments: &[&str]) -> String {
    let site = Site::empty().with("input", input);
    let input = std::fs::File::open(site.path("input")).unwrap();
    let run = site_gen()
        .arg("analyse")
        .args(arguments)
        .stdin(input)
        .output();
    String::from_utf8(run.unwrap().stdout).unwrap()
}

#[test]
fn a_file_is_read_by_its_name_and_in_utf_16() {
    let position = "2x1 1. a1b1 2. a1a2 3. a2b2\r\n";
    let marked = format!("\u{feff}{position}");
    let answer = "{\"move\":\"b1b2\",\"value\":null}\n";
    for bytes in [
        position.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        let site = Site::empty().with("my game.txt", &bytes);
        let run = site.run(&["analyse", "my game.txt", "--json", "--level", "hard"]);
        assert_eq!(run.succeeds().out, answer);
        assert_eq!(answers_to(&bytes, &["--json", "--level", "hard"]), answer);
        assert!(answers_to(&bytes, &["--level", "hard"]).ends_with("Hard draws b1b2.\n"));
    }
    let missing = Site::empty().run(&["analyse", "gone.txt"]);
    assert_eq!(missing.code, Some(2));
    missing.reports(&["cannot read gone.txt"]);
}

#[test]
fn the_printed_analysis_reads_back_as_the_same_position() {
    for position in ["2x2 a1b1 a1a2", "1x1 a1b1 a1a2 a2b2 b1b2"] {
        let options = ["--nodes", PLENTY];
        let printed = answers_to(position.as_bytes(), &options);
        assert!(printed.contains("Score:"), "{printed}");
        assert_eq!(answers_to(printed.as_bytes(), &options), printed);
    }
}

#[test]
fn a_header_gets_no_move_and_gives_its_size_to_the_turns() {
    let record = "[Event \"a; b\"]\n[Size \"1\"]\n\n;b[haa];r[vaa]\n;b[hba]\n2x2 a9\n";
    let out = answers_to(record.as_bytes(), &["--json", "--nodes", PLENTY]);
    let answers: Vec<_> = out.lines().collect();
    assert!(
        answers[..2]
            .iter()
            .all(|answer| answer.contains("\"error\":\"this is a header"))
    );
    assert!(answers[3].ends_with("\"value\":-1}"), "{out}");
    assert_eq!(answers[4], "{\"move\":\"b1b2\",\"value\":1}");
    assert_eq!(answers.len(), 6);
    let alone = Site::empty().run(&["analyse", "--json", "[Size \"5\"]"]);
    assert!(alone.out.starts_with("{\"error\""), "{}", alone.out);
}
