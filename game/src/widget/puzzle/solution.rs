//! Show solution. It pauses before the key move, and then plays one turn at a time.

use engine::rules::{Line, LineSet};
use engine::theory::{captures, free_captures, long_chain_opened};
use engine::{Reply, Task};

use super::{MS_TO_SOLVE, Puzzle, SCROLL_TO_NOTICE, Stage};
use crate::catalogue::{paragraph, say};
use crate::session::attempts::Outcome;
use crate::view::advice;
use crate::view::text::{self, Person};
use crate::widget::parts::PendingRequest;
use crate::widget::{Command, Host, Ticket};

#[derive(Default)]
pub struct Solution {
    pending: PendingRequest,
    /// The key move, while it is marked on the board but not yet drawn.
    pub key: Option<Line>,
    /// The number of moves before the current step, or `None` before the first step.
    step_from: Option<usize>,
}

impl Solution {
    pub fn clear(&mut self, host: &mut Host) {
        self.pending.cancel(host);
        *self = Self::default();
    }

    pub fn is_waiting(&self) -> bool {
        self.pending.is_waiting()
    }

    pub fn has_begun(&self) -> bool {
        self.step_from.is_some()
    }
}

impl Puzzle {
    /// Starts showing the solution. Free captures need no thought, so they are played at once,
    /// unless they are the whole solution.
    pub(super) fn show_solution(&mut self, host: &mut Host) {
        self.rewind(self.start(), Stage::Revealing, host);
        self.outcomes.push(Outcome::Shown);
        host.commands.push(Command::IgnoreDoubleTap);
        while let Some(capture) = free_captures(self.position.board()).first()
            && self.position.play(capture).is_ok()
        {}
        if self.has_enough() || self.position.is_over() {
            self.position.rewind(self.start());
        }
        self.find_next_move(host);
    }

    pub(super) fn can_step(&self) -> bool {
        self.stage == Stage::Revealing && !self.is_busy() && !self.position.is_over()
    }

    pub(super) fn step_through_solution(&mut self, host: &mut Host) {
        if !self.can_step() {
            return;
        }
        self.solution.step_from = Some(self.position.moves().len());
        match self.solution.key.take() {
            Some(key) if self.position.play(key).is_ok() => self.continue_solution(host),
            _ => self.find_next_move(host),
        }
    }

    /// Continues after each move of the solution: plays the rest of the turn, or describes the turn
    /// if it has ended.
    pub(super) fn continue_solution(&mut self, host: &mut Host) {
        let has_claimed = self
            .position
            .moves()
            .last()
            .is_some_and(|last| last.boxes > 0);
        if has_claimed && !self.position.is_over() {
            return self.find_next_move(host);
        }
        let from = self.solution.step_from.unwrap_or(self.start());
        let (lines, comment) = (self.describe_solution_moves(from), self.comment(from));
        self.announcer
            .say(paragraph(&[lines, comment.clone(), self.standing()]));
        self.announcer.show(comment);
        host.commands.push(SCROLL_TO_NOTICE);
    }

    pub(super) fn on_solution_reply(&mut self, ticket: Ticket, reply: &Reply, host: &mut Host) {
        let Some(reply) = self.solution.pending.accept(ticket, reply, host) else {
            return;
        };
        match reply.line.filter(|_| reply.value.is_some()) {
            Some(line) => self.on_solution_move(line, host),
            None => self.announcer.show_and_say(say!(PuzzleNoSolution)),
        }
    }

    /// Finds the solution's next move. The engine ranks lines in the same way each time, so the
    /// solution is always the same.
    fn find_next_move(&mut self, host: &mut Host) {
        match free_captures(self.position.board()).first() {
            Some(capture) => self.on_solution_move(capture, host),
            None => {
                let task = Task::Rank(LineSet::EMPTY);
                self.solution
                    .pending
                    .ask(task, &self.position, MS_TO_SOLVE, host);
            }
        }
    }

    fn on_solution_move(&mut self, line: Line, host: &mut Host) {
        if self.solution.has_begun() {
            return self
                .computer
                .draw_soon(Some(line), self.position.record(), host);
        }
        let has_taken = self.position.moves().len() > self.start();
        if has_taken && captures(self.position.board()).contains(line) {
            // The key move is just one more capture, so the solution is shown from the first
            // capture.
            self.position.rewind(self.start());
            return self.find_next_move(host);
        }
        self.solution.key = Some(line);
        self.board.move_to(line);
        self.announcer.say(paragraph(&[
            self.describe_solution_moves(self.start()),
            say!(PuzzleKeyLine, line),
            self.options.explanation.plain.clone(),
        ]));
        host.commands.push(SCROLL_TO_NOTICE);
    }

    /// Describes the moves from index `from` on. The visitor only watches them, so they are not
    /// worded as the visitor's own.
    fn describe_solution_moves(&self, from: usize) -> String {
        text::describe_runs(self.position.record(), from, &|seat, lines| {
            say!(
                PuzzleStepDraws,
                who = Person::at(self.roster(), seat).who,
                lines
            )
        })
    }

    /// Explains the turn that has just ended, which began at move index `from`.
    fn comment(&self, from: usize) -> String {
        let moves = &self.position.moves()[from..];
        let Some(last) = moves.last() else {
            return String::new();
        };
        let Person { who, .. } = Person::at(self.roster(), last.seat);
        let count: u8 = moves.iter().map(|played| played.boxes).sum();
        let taking = (count > 0).then(|| say!(PuzzleStepTakes, who, count));
        let mut before = self.position.clone();
        before.undo();
        let (board, subject) = (before.board(), say!(PuzzleStepLine, who, line = last.line));
        let ending = match long_chain_opened(board, last.line) {
            _ if self.position.is_over() => text::status(self.position.record(), self.roster()),
            Some(count) => say!(PuzzleStepOpensChain, subject, count),
            None => advice::reason(board, last.line, &subject),
        };
        paragraph(&[taking.unwrap_or_default(), ending])
    }
}
