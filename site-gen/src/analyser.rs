//! Analyses a position for `site-gen analyse`, and formats the result as text or as a JSON reply.
//!
//! A position's value is the margin of boxes that the player to move gets with best play, counting
//! only the unclaimed boxes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use game::site::Nimber;
use game::{Chances, Choice, Computer, Effort, Level, Line, Player, Position, site};
use serde::Serialize;

use crate::english::count;

/// One line of `--json` output.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Move {
        r#move: Line,
        value: Option<i8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        chances: Option<Chances>,
    },
    Error {
        error: String,
    },
}

/// The limit on the search for one position.
#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Nodes(u64),
}

impl Budget {
    pub fn from_ms(ms: u64) -> Self {
        // The search checks the clock only now and then, and the reply still has to be printed.
        let time = Duration::from_millis(ms).mul_f64(0.98);
        Self::Time(time.saturating_sub(Duration::from_millis(2)))
    }

    fn quarter(self) -> Self {
        match self {
            Self::Time(time) => Self::Time(time / 4),
            Self::Nodes(nodes) => Self::Nodes(nodes / 4),
        }
    }

    fn full_effort(self) -> Effort {
        self.remaining(Duration::ZERO, 0)
    }

    /// Returns what remains of the budget after `elapsed` time and `searched` nodes.
    fn remaining(self, elapsed: Duration, searched: u64) -> Effort {
        match self {
            Self::Time(time) => Effort::Time(time.saturating_sub(elapsed)),
            Self::Nodes(nodes) => Effort::Nodes(nodes.saturating_sub(searched)),
        }
    }
}

/// A computer player, with the budget that it gets for each position.
pub struct Analyser {
    level: Level,
    computer: Computer,
    budget: Budget,
}

impl Analyser {
    pub fn new(level: Level, seed: u64, budget: Budget, threads: usize) -> Self {
        let mut computer = Computer::new(level, seed);
        if threads > 1 {
            site::use_threads(computer.solver(), threads);
        }
        Self {
            level,
            computer,
            budget,
        }
    }

    /// Parses `text` as a position, and returns the computer's move or the reason that there is
    /// none.
    pub fn reply(&mut self, text: &str) -> Reply {
        match read_position(text)
            .map(|position| self.computer.choose(&position, self.budget.full_effort()))
        {
            Ok(Some(Choice {
                line,
                value,
                chances,
                ..
            })) => Reply::Move {
                r#move: line,
                value,
                chances,
            },
            Ok(None) => Reply::Error {
                error: "the game is over: there is no line to draw".to_owned(),
            },
            Err(error) => Reply::Error { error },
        }
    }

    /// Returns the text report: the board, the score and the computer's move. Expert adds the value
    /// of every move and the Nimstring values.
    pub fn describe(&mut self, position: &Position) -> String {
        // Nimstring runs first, because on a large board the other searches use all the time.
        let nimstring = (self.level == Level::Expert).then(|| self.nimstring(position));
        let started = Instant::now();
        let [first, second] = [Player::First, Player::Second].map(|player| position.score(player));
        let mut text = format!("{}\nScore: A {first}, B {second}.\n", position.to_picture());
        let Some(choice) = self.computer.choose(position, self.budget.full_effort()) else {
            return text + "The game is over.";
        };
        text += &format!("{} draws {}.", site::level_name(self.level), choice.line);
        if let Some(nimstring) = nimstring {
            let mover = if position.turn() == Player::First {
                'A'
            } else {
                'B'
            };
            text += &format!(
                "\nValue for {mover}, over the unclaimed boxes: {}.\n",
                format_value(choice.value)
            );
            text.extend(choice.chances.map(|chances| {
                format!(
                    "Estimate for {mover}, which is no proof: {}.\n",
                    describe(chances)
                )
            }));
            text += &self.line_values(position, started);
            text += &nimstring;
        }
        text
    }

    /// Formats the legal moves in rows, best first: those with a proven value, and then the others
    /// by their estimated chances.
    fn line_values(&mut self, position: &Position, started: Instant) -> String {
        let mut by_value: BTreeMap<i8, Vec<Line>> = BTreeMap::new();
        let solver = self.computer.solver();
        let nodes_before = solver.nodes();
        let mut unproven = Vec::new();
        for line in position.legal_lines() {
            let rest = self
                .budget
                .remaining(started.elapsed(), solver.nodes() - nodes_before);
            match solver.line_value(position, line, rest) {
                Ok(value) => by_value.entry(value).or_default().push(line),
                Err(_) => unproven.push(line),
            }
        }
        let proven = by_value.iter().rev();
        let mut text: String = proven
            .map(|(&value, lines)| rows(&format_value(Some(value)), lines))
            .collect();
        if !unproven.is_empty() {
            text += if text.is_empty() { "\n" } else { "\n\n" };
            text += &self.line_chances(position, &unproven);
        }
        text
    }

    fn line_chances(&mut self, position: &Position, unproven: &[Line]) -> String {
        let effort = self.budget.quarter().full_effort();
        let mut all = self.computer.estimator().line_chances(position, effort);
        all.retain(|(line, _)| unproven.contains(line));
        all.sort_by_key(|&(_, chances)| Reverse((chances.advantage(), chances.win)));
        let mut text = "Not proven. The estimated chance of winning after each line:\n".to_owned();
        for equals in all.chunk_by(|one, next| one.1 == next.1) {
            let label = match equals[0].1 {
                Chances { win, draw: 0, .. } => format!("{win}%"),
                Chances { win, draw, .. } => format!("{win:>6}%, draw {draw:>2}%"),
            };
            let lines: Vec<_> = equals.iter().map(|&(line, _)| line).collect();
            text += &rows(&label, &lines);
        }
        text
    }

    /// Formats the Nimstring value of the whole board, and then a row for each region.
    /// `blocks::nimstring` explains these values.
    fn nimstring(&mut self, position: &Position) -> String {
        let (started, allowed) = (Instant::now(), self.budget.quarter());
        // The regions share a time budget. Their nodes cannot be counted from here, so each region
        // gets the full node budget.
        let rest = || allowed.remaining(started.elapsed(), 0);
        let regions = site::region_values(position, self.computer.solver(), rest);
        let parts: Option<Vec<_>> = regions.iter().map(|one| one.value.clone().ok()).collect();
        let total = parts.map_or_else(
            || "not worked out in time".to_owned(),
            |parts| format_nimber(Some(Nimber::total(parts))),
        );
        let mut text = format!("\n\nNimstring: {total}.\n");
        for region in regions {
            let (value, boxes) = (
                format_nimber(region.value.ok()),
                count(region.boxes, "box", "boxes"),
            );
            text += &format!("\n{value:>7}  {boxes} from {}", region.first_box);
        }
        text
    }
}

/// Parses a position in any of the formats that the analysis board reads.
pub fn read_position(text: &str) -> Result<Position, String> {
    site::AnnotatedGame::read(text)?.position()
}

/// Formats `lines` in rows of twelve, each of which begins with `label`.
fn rows(label: &str, lines: &[Line]) -> String {
    let row = |lines: &[Line]| {
        let names: Vec<_> = lines.iter().map(Line::to_string).collect();
        format!("\n{label:>7}  {}", names.join(" "))
    };
    lines.chunks(12).map(row).collect()
}

fn describe(chances: Chances) -> String {
    match chances {
        Chances {
            win, draw: 0, loss, ..
        } => format!("{win}% to win, {loss}% to lose"),
        Chances {
            win, draw, loss, ..
        } => format!("{win}% to win, {draw}% to draw, {loss}% to lose"),
    }
}

fn format_value(value: Option<i8>) -> String {
    match value {
        None => "unknown".to_owned(),
        Some(0) => "0".to_owned(),
        Some(value) => format!("{value:+}"),
    }
}

fn format_nimber(value: Option<Nimber>) -> String {
    match value {
        None => "unknown".to_owned(),
        Some(Nimber::Loony) => "loony".to_owned(),
        Some(Nimber::Value(value)) => format!("*{value}"),
    }
}
