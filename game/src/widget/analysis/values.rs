//! Presents the evaluator's results, as labels on the board and in words.

use std::cmp::Ordering;

use engine::coach;
use engine::rules::{Line, Position};

use super::evaluator::{Evaluator, Progress};
use crate::catalogue::{list, say};
use crate::session::Roster;
use crate::view::{Cell, Element, ElementRef, Hook, el, text};

pub struct Values<'a> {
    pub position: Position,
    pub roster: Roster<'a>,
    pub evaluator: &'a Evaluator,
}

impl Values<'_> {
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

    fn label(&self, line: Line, element: &mut Element) {
        let value = self
            .proven()
            .iter()
            .find(|(own, _)| *own == line)
            .map(|&(_, value)| value);
        let is_best = value.is_some() && value == self.proven().first().map(|&(_, best)| best);
        let (class, text) = match value.map(|value| self.margin(value)) {
            None => ("unproven", "?".to_owned()),
            Some(0) => ("level", "0".to_owned()),
            Some(margin @ 1..) => ("ahead", format!("+{margin}")),
            Some(margin) => ("behind", format!("−{}", margin.unsigned_abs())),
        };
        for (_, spoken) in element
            .attributes
            .iter_mut()
            .filter(|(name, _)| *name == "aria-label")
        {
            *spoken = match value.map(|value| self.outcome(value)) {
                Some(outcome) if is_best => say!(AnalysisCellBest, cell = spoken, outcome),
                Some(outcome) => say!(AnalysisCellProven, cell = spoken, outcome),
                None => say!(AnalysisCellUnproven, cell = spoken),
            };
        }
        let pill = el("rect", "")
            .attr("x", -24)
            .attr("y", -16)
            .attr("width", 48)
            .attr("height", 32)
            .attr("rx", 16);
        let label = el("g", "dab-value")
            .class(class)
            .class_if(text.chars().count() > 2, "long")
            .class_if(is_best && !self.are_all_equal(), "best")
            .attr("aria-hidden", true)
            .attr_if(line.is_down(), "transform", "rotate(-90)")
            .child(pill)
            .child(el("text", "").child(text));
        element
            .attributes
            .extend(value.map(|value| ("data-value", value.to_string())));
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
