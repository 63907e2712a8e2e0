//! Presents the evaluator's proofs and the model's estimates, as labels on the board and in words.
//! The two never look or sound alike: a proof is a margin, and an estimate is a percentage.

use std::cmp::{Ordering, Reverse};

use engine::coach;
use engine::model::Chances;
use engine::rules::{Line, Position};

use super::estimates::Estimates;
use super::evaluator::{Evaluator, Progress};
use crate::catalogue::{list, say};
use crate::session::Roster;
use crate::view::{Cell, Element, ElementRef, Hook, advice, el, text};

/// The list has this many of the lines that look best. The board has them all.
const LISTED_ESTIMATES: usize = 3;

pub struct Values<'a> {
    pub position: Position,
    roster: Roster<'a>,
    evaluator: &'a Evaluator,
    /// The chances of the lines that are not proven, best first.
    estimates: Vec<(Line, Chances)>,
}

impl<'a> Values<'a> {
    pub fn new(
        position: Position,
        roster: Roster<'a>,
        evaluator: &'a Evaluator,
        estimates: &Estimates,
    ) -> Self {
        let mut values = Self {
            position,
            roster,
            evaluator,
            estimates: Vec::new(),
        };
        // Once no other line can win, a chance of winning would contradict the proof.
        let ceiling = evaluator.ceiling(values.position.board());
        if ceiling.is_none_or(|ceiling| values.margin(ceiling) > 0) {
            let unproven = estimates
                .of(&values.position)
                .filter(|&(line, _)| values.value(line).is_none());
            values.estimates = unproven.collect();
            (values.estimates).sort_by_key(|&(_, chances)| Reverse(chances.advantage()));
        }
        values
    }

    fn value(&self, line: Line) -> Option<i8> {
        let proven = self.proven().iter().find(|(own, _)| *own == line);
        proven.map(|&(_, value)| value)
    }

    fn proven(&self) -> &[(Line, i8)] {
        self.evaluator.values(self.position.board())
    }

    /// Converts a value to the final margin of the player to move.
    fn margin(&self, value: i8) -> i8 {
        coach::margin(&self.position, value, self.position.turn())
    }

    pub fn mover(&self) -> String {
        text::name(self.roster, self.position.state().turn())
    }

    /// Describes the final result for a value, such as `P1 wins 6–3`.
    fn outcome(&self, value: i8) -> String {
        let (own, other) = coach::final_score(&self.position, self.margin(value));
        let name = self.mover();
        match own.cmp(&other) {
            Ordering::Greater => say!(AnalysisWins, name, own, other),
            Ordering::Equal => say!(AnalysisDraws, own, other),
            Ordering::Less => say!(AnalysisLoses, name, own, other),
        }
    }

    /// Returns whether every line has the same value, in which case none is highlighted as best.
    fn are_all_equal(&self) -> bool {
        let value = |proven: Option<&(Line, i8)>| proven.map(|&(_, value)| value);
        self.progress() == Progress::Complete
            && value(self.proven().first()) == value(self.proven().last())
    }

    /// Adds a label to each undrawn line of a live board.
    pub fn label_lines(&self, board: &mut Element) {
        board.visit_mut(&mut |element| {
            let line = element.hooks.iter().find_map(|hook| match hook {
                Hook::Is(ElementRef::Cell(cursor)) => Some(cursor.cell()),
                _ => None,
            });
            if let Some(Cell::Line(line)) = line
                && !self.position.board().drawn().contains(line)
            {
                self.label(line, element);
            }
        });
    }

    /// Returns the class and the text of the label for `line`, and what is spoken for its `cell`.
    fn verdict(&self, line: Line, cell: &str) -> (&'static str, String, String) {
        if let Some(value) = self.value(line) {
            let (outcome, margin) = (self.outcome(value), self.margin(value));
            let spoken = match self.is_best(line) {
                true => say!(AnalysisCellBest, cell, outcome),
                false => say!(AnalysisCellProven, cell, outcome),
            };
            return match margin {
                0 => ("level", "0".to_owned(), spoken),
                1.. => ("ahead", format!("+{margin}"), spoken),
                _ => ("behind", format!("−{}", margin.unsigned_abs()), spoken),
            };
        }
        let Some(&(_, chances)) = self.estimates.iter().find(|(own, _)| *own == line) else {
            return ("unproven", "?".to_owned(), say!(AnalysisCellUnproven, cell));
        };
        let is_favourite = self.proven().is_empty() && self.estimates[0].0 == line;
        (
            if is_favourite {
                "estimate favourite"
            } else {
                "estimate"
            },
            // The label has no room for the space that some languages put before the sign.
            format!("{}%", chances.win),
            say!(
                AnalysisCellEstimate,
                cell,
                chances = advice::estimate(chances)
            ),
        )
    }

    fn is_best(&self, line: Line) -> bool {
        (self.proven().first()).is_some_and(|&(_, best)| self.value(line) == Some(best))
    }

    fn label(&self, line: Line, element: &mut Element) {
        let Some((_, name)) = (element.attributes.iter_mut()).find(|(key, _)| *key == "aria-label")
        else {
            return;
        };
        let (class, text, spoken) = self.verdict(line, name);
        *name = spoken;
        let pill = el("rect", "")
            .attr("x", -24)
            .attr("y", -16)
            .attr("width", 48)
            .attr("height", 32)
            .attr("rx", 16);
        let label = el("g", "dab-value")
            .class(class)
            .class_if(text.chars().count() > 2, "long")
            .class_if(self.is_best(line) && !self.are_all_equal(), "best")
            .attr("aria-hidden", true)
            .attr_if(line.is_down(), "transform", "rotate(-90)")
            .child(pill)
            .child(el("text", "").child(text));
        element.attributes.extend(
            self.value(line)
                .map(|value| ("data-value", value.to_string())),
        );
        element.children.push(label.into());
    }

    pub fn progress(&self) -> Progress {
        self.evaluator.progress(self.position.board())
    }

    pub fn status(&self) -> String {
        let (count, all) = (self.proven().len(), self.position.board().open().len());
        match self.progress() {
            _ if all == 0 => say!(GameIsOver),
            Progress::Thinking => say!(AnalysisThinking, count, all),
            Progress::Stopped => say!(AnalysisStopped, count, all),
            Progress::Complete => say!(AnalysisComplete),
            Progress::TooOpen => say!(AnalysisTooOpen),
            Progress::NoEngine => say!(AnalysisNoEngine),
        }
    }

    /// Returns a sentence for each of the lines that look best, until the best is proven.
    pub fn estimate_rows(&self) -> impl Iterator<Item = String> {
        let count = if self.proven().is_empty() {
            LISTED_ESTIMATES
        } else {
            0
        };
        (self.estimates.iter().take(count)).map(|&(line, chances)| {
            say!(
                AnalysisRowEstimate,
                line,
                chances = advice::estimate(chances)
            )
        })
    }

    /// Returns a sentence for each distinct value, best first.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.proven()
            .chunk_by(|one, next| one.1 == next.1)
            .map(|equals| {
                let mut lines: Vec<_> = equals.iter().map(|&(line, _)| line).collect();
                lines.sort_unstable();
                let outcome = self.outcome(equals[0].1);
                match lines.len() > 1 && self.are_all_equal() {
                    true => say!(AnalysisAllEqual, outcome),
                    false => say!(AnalysisRow, outcome, lines = list(lines)),
                }
            })
    }
}
