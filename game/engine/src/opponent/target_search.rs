//! Finds a best line by proving ever higher targets. It starts with a draw, so that the most useful
//! proof comes first if the budget runs out.

use crate::rules::{Board, Line, Position};
use crate::search::{Budget, Proof, Solver};

/// The progress of the search for a best line on one board.
pub struct TargetSearch {
    pub board: Board,
    /// The candidate lines, with the most promising first.
    pub lines: Vec<Line>,
    /// The value with which the player to move would end the game level.
    pub draw: i8,
    /// The best line so far, with a proven lower bound on its value.
    pub best: Option<(Line, i8)>,
    /// A proven upper bound on the value of every candidate.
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

    /// Whether some line is proven to win.
    pub fn has_proven_win(&self) -> bool {
        self.best.is_some_and(|(_, floor)| floor > self.draw)
    }

    /// Returns the next value to try to prove: the one just above the best so far. With no line
    /// proven yet, that is a draw, or the nearest value to a draw that is still possible.
    pub fn next_target(&self) -> i8 {
        let boxes = self.board.unclaimed() as i8;
        match self.best {
            Some((_, floor)) => floor + 2,
            // A value is odd exactly when the number of unclaimed boxes is odd.
            None => (self.draw + ((self.draw ^ boxes) & 1)).clamp(-boxes, self.ceiling),
        }
    }

    /// Finds the best line that the table already proves, without searching. The previous turn's
    /// proof holds the answer for this turn, and a search that began with another line might never
    /// get to it.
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

    /// Returns a best line and its value. After running out of budget, it can be called again to
    /// carry on.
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
