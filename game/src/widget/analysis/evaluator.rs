//! Asks the engine to prove the value of each undrawn line in the current position.
//!
//! The work is requested in short slices. A slice is never cancelled, because that would terminate
//! the worker and lose its transposition table. When one slice is not enough, the secondary engine
//! evaluates lines from the other end of the board.

use std::collections::BTreeMap;

use engine::rules::{Board, Line, LineSet, Position};
use engine::search::is_far_from_the_end;
use engine::{Reply, Task};

use crate::widget::{Host, Ticket};

/// The length of a slice, which is the longest that a new position or Stop has to wait.
const SLICE_MS: u32 = 300;
const MAX_CACHED_BOARDS: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Thinking,
    Stopped,
    Complete,
    /// The solver declines a board with this many undrawn lines.
    TooOpen,
    NoEngine,
}

#[derive(Default)]
struct Findings {
    /// The proven values, best first.
    values: Vec<(Line, i8)>,
    /// The last value that the main engine proved, which no line without a value can beat. No value
    /// is shown until there is one, because the first is the best.
    ceiling: Option<i8>,
    is_slow: bool,
    /// The reason that no more values will come, if none will.
    end: Option<Progress>,
}

impl Findings {
    fn known(&self) -> LineSet {
        self.values.iter().map(|&(line, _)| line).collect()
    }

    /// Adds a value, unless the other engine has already proven it.
    fn add(&mut self, line: Line, value: i8) {
        if !self.known().contains(line) {
            let place = self.values.partition_point(|&(_, other)| other >= value);
            self.values.insert(place, (line, value));
        }
    }
}

#[derive(Default)]
pub struct Evaluator {
    /// The findings for each board. A value depends only on which lines are drawn, and not on their
    /// order.
    findings: BTreeMap<Board, Findings>,
    main_request: Option<(Ticket, Board)>,
    secondary_request: Option<(Ticket, Board)>,
    lacks_secondary_engine: bool,
    is_stopped: bool,
    pub is_hidden: bool,
}

impl Evaluator {
    /// Returns the values proven so far, best first.
    pub fn values(&self, board: Board) -> &[(Line, i8)] {
        self.findings
            .get(&board)
            .filter(|findings| findings.ceiling.is_some())
            .map_or(&[], |findings| &findings.values)
    }

    /// Returns the most that a line without a value can be worth, if that is known.
    pub fn ceiling(&self, board: Board) -> Option<i8> {
        self.findings.get(&board)?.ceiling
    }

    /// Whether the proofs for `board` are slow enough for estimates to be worth showing meanwhile.
    pub fn wants_estimates(&self, board: Board) -> bool {
        let is_slow = self
            .findings
            .get(&board)
            .is_some_and(|findings| findings.is_slow);
        let is_waiting = matches!(self.progress(board), Progress::Thinking | Progress::TooOpen);
        !self.is_hidden && is_waiting && (is_slow || is_far_from_the_end(board))
    }

    pub fn progress(&self, board: Board) -> Progress {
        match self.findings.get(&board).and_then(|findings| findings.end) {
            _ if self.values(board).len() == board.open().len() => Progress::Complete,
            Some(end) => end,
            None if self.is_stopped => Progress::Stopped,
            None => Progress::Thinking,
        }
    }

    /// Stops or restarts the evaluation. Restarting also retries an engine that was missing.
    pub fn toggle(&mut self, board: Board) {
        self.is_stopped = self.progress(board) == Progress::Thinking;
        self.findings.entry(board).or_default().end = None;
        self.lacks_secondary_engine = false;
    }

    /// Sends each idle engine a request about `position`, if there is still work to do.
    pub fn resume(&mut self, position: Position, host: &mut Host) {
        let board = position.board();
        if self.is_hidden || self.progress(board) != Progress::Thinking {
            return;
        }
        let findings = self.findings.entry(board).or_default();
        let mut ask = |task| Some((host.ask(task, &position, SLICE_MS, 0), board));
        if self.main_request.is_none() {
            self.main_request = ask(Task::Rank(findings.known()));
        }
        let unknown = board.open() - findings.known();
        let wants_help = findings.is_slow && unknown.len() > 1 && !self.lacks_secondary_engine;
        if let Some(line) = unknown
            .iter()
            .last()
            .filter(|_| wants_help && self.secondary_request.is_none())
        {
            self.secondary_request = ask(Task::LineValue(line));
        }
    }

    /// Records `reply`. Returns the board that it is about, if it came from the main engine or
    /// added a value.
    pub fn on_reply(&mut self, ticket: Ticket, reply: &Reply) -> Option<Board> {
        let is_answered = |(own, _): &mut (Ticket, Board)| *own == ticket;
        let secondary = self.secondary_request.take_if(is_answered);
        let (_, board) = secondary.or_else(|| self.main_request.take_if(is_answered))?;
        if self.findings.len() > MAX_CACHED_BOARDS {
            self.findings.retain(|&other, _| other == board);
        }
        let findings = self.findings.entry(board).or_default();
        let known_before = findings.values.len();
        match (reply.line, reply.value) {
            (Some(line), Some(value)) => {
                findings.add(line, value);
                if secondary.is_none() {
                    findings.ceiling = Some(value);
                }
            }
            (Some(_), None) => findings.is_slow = true,
            (None, _) if secondary.is_some() => self.lacks_secondary_engine = true,
            (None, _) if *reply == Reply::MISSING => findings.end = Some(Progress::NoEngine),
            (None, _) => findings.end = Some(Progress::TooOpen),
        }
        (secondary.is_none() || findings.values.len() > known_before).then_some(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::browser::Disk;
    use crate::tests::support::{played_until, position};
    use crate::widget::Command;
    use engine::Engine;
    use engine::search::{Budget, Solver};

    #[test]
    fn two_engines_value_each_line_once_and_the_best_shows_first() {
        let game = played_until(position("4x4").size(), 24, 0, 3);
        let (board, mut solver) = (game.board(), Solver::default());
        let (mut evaluator, mut host) =
            (Evaluator::default(), Host::new(Disk::default().store(), 1));
        let (mut engines, mut secondary_requests) = ([Engine::full(), Engine::full()], 0);
        while evaluator.progress(board) == Progress::Thinking {
            evaluator.resume(game.clone(), &mut host);
            for command in std::mem::take(&mut host.commands) {
                let Command::SendRequest(ticket, request) = command else {
                    continue;
                };
                // The secondary engine gets more nodes, so that it has values before the best is
                // known.
                let (engine, nodes) = if request.is_optional() {
                    (1, 1_000_000)
                } else {
                    (0, 100)
                };
                secondary_requests += engine;
                evaluator.on_reply(
                    ticket,
                    &engines[engine].answer(&request, Budget::Nodes(nodes)),
                );
                let first = evaluator.values(board).first();
                assert!(first.is_none_or(|&(_, value)| solver.value(board) == Ok(value)));
            }
        }
        let values = evaluator.values(board);
        assert!(
            secondary_requests > 1
                && values.len() == 24
                && values.is_sorted_by_key(|&(_, value)| -value)
        );
        assert!(
            values
                .iter()
                .all(|&(line, value)| solver.line_value(board, line) == Ok(value))
        );
    }
}
