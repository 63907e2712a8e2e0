//! The solver's public questions, which are about real boards and lines. Each one is converted into
//! questions about graphs.

use std::cmp::Ordering;

use super::{Proof, Solver};
use crate::rules::{Board, Line, LineSet};
use crate::search::graph::Opening;
use crate::search::graph::Sacrifice;
use crate::theory::{Offer, captures, handback, safe_lines};

impl Solver {
    /// Whether the value of `board` is at least `target`.
    pub fn board_reaches(&mut self, board: Board, target: i8) -> Proof<bool> {
        self.offer_reaches(board, target.into())
    }

    /// Does the work of [`Self::board_reaches`]. The target is an `i32` because, on the largest
    /// boards, a target plus a sacrifice can overflow an `i8`.
    fn offer_reaches(&mut self, board: Board, target: i32) -> Proof<bool> {
        let Offer {
            boxes,
            handback,
            rest,
        } = Offer::on(board);
        let (rest, _) = self.graph.load(rest)?;
        // The boxes on offer are the opponent's sacrifice, so ask the question from their side.
        Ok(!self.sacrifice_reaches(Sacrifice { boxes, handback }, &rest, 1 - target)?)
    }

    /// Returns how the final margin compares with zero for the player to move, who is `lead` boxes
    /// ahead. That is quicker to prove than the value.
    pub fn result(&mut self, board: Board, lead: i8) -> Proof<Ordering> {
        // Where no draw is possible, the table answers the second question at once.
        Ok(if self.board_reaches(board, 1 - lead)? {
            Ordering::Greater
        } else if self.board_reaches(board, -lead)? {
            Ordering::Equal
        } else {
            Ordering::Less
        })
    }

    /// Whether drawing `line` on `board` is worth at least `target`.
    pub fn line_reaches(&mut self, board: Board, line: Line, target: i8) -> Proof<bool> {
        let target = i32::from(target);
        match board.claims(line) {
            0 => Ok(!self.offer_reaches(board.after(line), 1 - target)?),
            boxes => self.offer_reaches(board.after(line), target - i32::from(boxes)),
        }
    }

    /// Replaces the weights that order the openings. `examples/ranks.rs` uses this to fit them.
    pub fn set_ranks(&mut self, ranks: crate::search::Ranks) {
        self.openings.order = crate::search::order::Order::new(ranks);
    }

    /// Returns the exact value of `board` for the player to move.
    pub fn value(&mut self, board: Board) -> Proof<i8> {
        // Most values are near zero, so stepping from there is faster than a binary search.
        let mut value = board.unclaimed() as i8 % 2;
        while !self.board_reaches(board, value)? {
            value -= 2;
        }
        while self.board_reaches(board, value + 2)? {
            value += 2;
        }
        Ok(value)
    }

    /// Returns the exact value of drawing `line`, for the player who draws it.
    pub fn line_value(&mut self, board: Board, line: Line) -> Proof<i8> {
        let rest = self.value(board.after(line))?;
        Ok(if board.claims(line) == 0 {
            -rest
        } else {
            board.claims(line) as i8 + rest
        })
    }

    /// Returns every line that is worth at least `target`.
    pub fn lines_reaching(&mut self, board: Board, target: i8) -> Proof<LineSet> {
        board.open().iter().try_fold(LineSet::EMPTY, |found, line| {
            Ok(if self.line_reaches(board, line, target)? {
                found.with(line)
            } else {
                found
            })
        })
    }

    /// Returns the first of `lines` that is worth at least `target`.
    pub fn first_reaching(
        &mut self,
        board: Board,
        lines: &[Line],
        target: i8,
    ) -> Proof<Option<Line>> {
        for &line in lines {
            if self.line_reaches(board, line, target)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Sorts `lines` with the most promising first: captures, handbacks, safe lines, and then
    /// sacrifices from the smallest. Ties keep their order. Of lines that have the same effect and
    /// lead to the same graph, only the first is kept.
    pub fn ordered_candidates(
        &mut self,
        board: Board,
        lines: impl IntoIterator<Item = Line>,
    ) -> Vec<Line> {
        let offers = captures(board);
        let handbacks: LineSet = offers
            .iter()
            .filter_map(|line| handback(board, line))
            .map(|back| back.line)
            .collect();
        let safe = if offers.is_empty() {
            safe_lines(board)
        } else {
            LineSet::EMPTY
        };
        let safe_ranks = self.safe_line_ranks(board, safe);
        let (mut ranked, mut outcomes) = (Vec::new(), Vec::new());
        for line in lines {
            let offer = Offer::on(board.after(line));
            if let Ok((rest, _)) = self.graph.load(offer.rest) {
                let outcome = (board.claims(line), offer.boxes, offer.handback, rest.key());
                if outcomes.contains(&outcome) {
                    continue;
                }
                outcomes.push(outcome);
            }
            let rank = match line {
                _ if offers.contains(line) => (0, 0),
                _ if handbacks.contains(line) => (1, 0),
                _ if safe.contains(line) => (2, safe_ranks[usize::from(line.index())]),
                _ => (
                    3,
                    2 * i32::from(offer.boxes) + i32::from(offer.handback.is_some()),
                ),
            };
            ranked.insert(
                ranked.partition_point(|&(other, _)| other <= rank),
                (rank, line),
            );
        }
        ranked.into_iter().map(|(_, line)| line).collect()
    }

    /// Returns the rank of each of the `safe` lines, by the line's index. All ranks are equal on a
    /// board that is too large for a graph.
    fn safe_line_ranks(&mut self, board: Board, safe: LineSet) -> [i32; 256] {
        let mut ranks = [0; 256];
        if !safe.is_empty()
            && let Ok((shape, numbers)) = self.graph.load(board)
        {
            let (mut listed, mut by_port) = ([0; 256], [0; 256]);
            let count = self
                .openings
                .order
                .list(&self.graph, &shape, 1, &mut listed);
            for &candidate in &listed[..count] {
                by_port[usize::from(candidate as Opening)] = candidate >> 8;
            }
            for line in safe.iter() {
                let ports = board
                    .size()
                    .beside(line)
                    .filter_map(|square| numbers.port(square, line));
                ranks[usize::from(line.index())] =
                    ports.min().map_or(0, |port| by_port[usize::from(port)]);
            }
        }
        ranks
    }
}
