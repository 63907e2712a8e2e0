//! Tests that each puzzle's prompt and explanation are true. They read the text as a visitor would,
//! and compare its claims with the moves that Show solution plays.

use std::fs;
use std::path::Path;

use engine::coach;
use engine::coach::Goal;
use engine::rules::{Move, Position};
use engine::search::Solver;
use engine::theory::{Offer, captures, pieces, safe_lines};

use super::browser::*;
use super::support::*;
use crate::Line;
use crate::view::drill_text;
use crate::widget::puzzle::Puzzle;

fn open_puzzle(start: &Position) -> Tab<Puzzle> {
    let value = Solver::with_table_bits(16).value(start.board()).unwrap();
    let best = coach::best_score(start, value, start.turn());
    let needed = Goal::Win.boxes_needed(start, best).min(best);
    let mut tab = super::puzzle::open(&Disk::default(), start.clone(), needed, best);
    tab.nodes = 20_000_000;
    tab
}

/// The game that Show solution plays for one puzzle.
struct Solution {
    start: Position,
    key: Line,
    end: Position,
}

impl Solution {
    fn of(start: &Position) -> Self {
        let mut tab = open_puzzle(start);
        tab.click("Show solution");
        tab.run_commands();
        let key = line(&after(&tab.live_text(), "The key line is ").unwrap()[..4]);
        while tab.can("Next step") {
            tab.click("Next step");
            tab.run_commands();
        }
        Self {
            start: start.clone(),
            key,
            end: tab.position(),
        }
    }

    fn turns(&self) -> Vec<&[Move]> {
        let moves = &self.end.moves()[self.start.moves().len()..];
        moves.chunk_by(|one, next| one.seat == next.seat).collect()
    }

    fn taken_in_turn(&self, turn: usize) -> usize {
        self.turns()[turn]
            .iter()
            .map(|played| usize::from(played.boxes))
            .sum()
    }

    /// Returns the position after the first `turns` turns of the solution.
    fn after_turns(&self, turns: usize) -> Position {
        let mut position = self.start.clone();
        for played in self.turns()[..turns].concat() {
            position.play(played.line).unwrap();
        }
        position
    }

    /// Returns, for each long chain in the order opened, whether the visitor opened it.
    fn long_chains(&self) -> Vec<bool> {
        let (mut board, mut openers) = (self.start.board(), Vec::new());
        for played in self.turns().concat() {
            let is_in_one = pieces(board)
                .iter()
                .any(|piece| piece.is_long_chain() && piece.lines.contains(played.line));
            if is_in_one && captures(board).is_empty() {
                openers.push(played.seat == self.start.turn().seat());
            }
            board = board.after(played.line);
        }
        openers
    }
}

fn after<'a>(text: &'a str, lead: &str) -> Option<&'a str> {
    Some(text.split_once(lead)?.1)
}

fn number_after(text: &str, lead: &str) -> Option<usize> {
    after(text, lead)?
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// Asserts that the claims in `text` match the solution, and returns how many could be checked.
fn check(start: &Position, text: &str) -> usize {
    let solution = Solution::of(start);
    let (visitor, chains) = (start.turn(), solution.long_chains());
    let on_offer = |turns| usize::from(Offer::on(solution.after_turns(turns).board()).boxes);
    let score = format!(
        "{}–{}",
        solution.end.score(visitor),
        solution.end.score(!visitor)
    );
    let named: Vec<Line> = text
        .split([' ', ',', '.', ':'])
        .filter_map(|word| word.parse().ok())
        .collect();
    let uses_message = |words: &str| text.contains(words).then_some(());
    let is_even = chains.len().is_multiple_of(2);
    let claims = [
        after(text, "best play you ").map(|rest| rest.contains(&format!(" {score}."))),
        (!named.is_empty()).then(|| named.contains(&solution.key)),
        number_after(text, "Take ").map(|count| solution.taken_in_turn(0) == count),
        number_after(text, "Take all ").map(|count| solution.taken_in_turn(0) == count),
        number_after(text, "so all ").map(|count| solution.taken_in_turn(0) == count),
        uses_message("hand back the last two").map(|()| on_offer(1) == 2),
        uses_message("split the last four").map(|()| on_offer(1) == 4),
        uses_message("a single box").map(|()| on_offer(1) == 1),
        uses_message("a pair by its middle").map(|()| on_offer(1) == 2),
        number_after(text, "Give away ").map(|count| on_offer(1) == count),
        uses_message("must then give you more")
            .map(|()| solution.taken_in_turn(1) == 1 && on_offer(2) > 1),
        uses_message("who has to give")
            .map(|()| on_offer(1) == 0 && safe_lines(solution.after_turns(1).board()).is_empty()),
        number_after(text, "leads to ").map(|count| chains.len() == count),
        uses_message("want an even number")
            .or(uses_message("to an even number"))
            .map(|()| is_even),
        uses_message("want an odd number")
            .or(uses_message("to an odd number"))
            .map(|()| !is_even),
        uses_message("opponent opens").map(|()| chains.first() == Some(&false)),
    ];
    assert!(
        !claims.contains(&Some(false)),
        "{text}\n{claims:?}\n{start}\n{}",
        solution.end
    );
    claims.iter().flatten().count()
}

fn puzzles_on_pages() -> Vec<(Position, String)> {
    let blocks = blocks_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../content"));
    assert!(blocks.len() >= 60);
    blocks
}

/// Returns the position and the text of each `puzzle` block in a folder.
fn blocks_in(folder: &Path) -> Vec<(Position, String)> {
    let mut blocks = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            blocks.extend(blocks_in(&path));
            continue;
        }
        // A translation, such as `puzzles.de.md`, has no positions of its own.
        if path.file_stem().unwrap().to_str().unwrap().contains('.') {
            continue;
        }
        for block in fs::read_to_string(path).unwrap().split("```puzzle").skip(1) {
            let value = |key: &str| {
                after(block, &format!("\n{key} = \""))
                    .unwrap()
                    .split('"')
                    .next()
                    .unwrap()
            };
            blocks.push((
                position(value("position")),
                format!("{} {}", value("prompt"), value("explanation")),
            ));
        }
    }
    blocks
}

#[test]
fn each_puzzle_on_a_page_says_what_its_solution_shows() {
    for (position, text) in puzzles_on_pages() {
        assert!(check(&position, &text) >= 2, "{text}");
    }
}

#[test]
fn each_puzzle_on_a_page_can_be_solved_with_best_play() {
    let mut solver = Solver::with_table_bits(16);
    for (start, _) in puzzles_on_pages() {
        let mut tab = open_puzzle(&start);
        while !tab.shows("Solved!") {
            let board = tab.position().board();
            let value = solver.value(board).unwrap();
            let best = solver.lines_reaching(board, value).unwrap();
            tab.draw(&best.first().unwrap().to_string());
            assert!(!tab.shows("Not that one"), "{start}");
        }
        assert!(tab.shows("Because."), "{start}");
    }
}

#[test]
#[ignore = "slow: scripts/test slow runs it"]
fn each_puzzle_in_the_bank_says_what_its_solution_shows() {
    for drill in banked_drills() {
        let text = format!(
            "{} {}",
            drill_text::prompt(&drill),
            drill_text::explanation(&drill)
        );
        assert!(check(&drill.position, &text) >= 2, "{text}");
    }
}

#[test]
#[should_panic(expected = "leads to 3 long chains")]
fn a_wrong_count_of_chains_is_caught() {
    let start = position("3x3 a1b1 b1c1 c1d1 a2b2 b2c2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4");
    check(&start, "Draw c2d2. Best play then leads to 3 long chains.");
}

#[test]
fn a_hint_counts_long_chains_only_where_the_count_supports_its_move() {
    let mut counted = 0;
    for drill in super::support::banked_drills() {
        for line in drill.winners.iter() {
            let hint = crate::view::advice::hint(&drill.position, line, &engine::Reply::MISSING);
            if let Some((_, rest)) = hint.split_once("That leaves ") {
                let count: u8 = rest.split(' ').next().unwrap().parse().unwrap();
                assert_eq!(count.is_multiple_of(2), rest.contains("an even"), "{hint}");
                counted += 1;
            }
        }
    }
    assert!(counted > 20, "{counted}");
}
