//! Proves ever higher targets, starting with a draw, so that the most useful proof comes first.

use crate::rules::{Board, Line, Position};
use crate::search::{Budget, Proof, Solver};

pub struct TargetSearch {
    pub board: Board,
    /// The most promising first.
    pub lines: Vec<Line>,
    /// The value that levels the score.
    pub draw: i8,
    /// A line, and what it is proven to be worth at least.
    pub best: Option<(Line, i8)>,
    /// No line is worth more.
    ceiling: i8,
}

impl TargetSearch {
    pub fn new(position: &Position, lines: Vec<Line>) -> Self {
        let board = position.board();
        Self {
            board,
            lines,
            draw: -position.lead(position.turn()),
            best: None,
            ceiling: board.unclaimed() as i8,
        }
    }

    pub fn has_proven_draw(&self) -> bool {
        self.best.is_some_and(|(_, floor)| floor >= self.draw)
    }

    /// The next better than the best so far; or with none, a draw, or the nearest to it that is left.
    pub fn next_target(&self) -> i8 {
        let boxes = self.board.unclaimed() as i8;
        match self.best {
            Some((_, floor)) => floor + 2,
            // A value has the parity of the boxes left.
            None => (self.draw + ((self.draw ^ boxes) & 1)).clamp(-boxes, self.ceiling),
        }
    }

    /// Starts from what the table knows. The proof of the last turn holds the answer to this one,
    /// and a search that began with another line might never get to it.
    pub fn start_from_table(&mut self, solver: &mut Solver) {
        solver.within(Budget::Nodes(0), |solver| {
            for &line in &self.lines {
                while self.next_target() <= self.ceiling
                    && solver.line_reaches(self.board, line, self.next_target()) == Ok(true)
                {
                    self.best = Some((line, self.next_target()));
                }
            }
        });
    }

    /// A best line and its value. It can be called again after it runs out of budget.
    pub fn prove_best(&mut self, solver: &mut Solver) -> Proof<(Line, i8)> {
        loop {
            if let Some(best) = self.best.filter(|&(_, floor)| floor >= self.ceiling) {
                return Ok(best);
            }
            let target = self.next_target();
            match solver.first_reaching(self.board, &self.lines, target)? {
                Some(line) => {
                    self.best = Some((line, target));
                    let index = self
                        .lines
                        .iter()
                        .position(|&other| other == line)
                        .unwrap_or(0);
                    self.lines[..=index].rotate_right(1);
                }
                None => self.ceiling = target - 2,
            }
        }
    }
}
