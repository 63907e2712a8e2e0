//! The overlay that marks safe lines, chains and loops on the board. A safe line gives no box away,
//! and chains and loops are runs of boxes that are captured together.

use engine::rules::{Board, State};
use engine::theory::safe_lines;

use crate::catalogue::say;
use crate::view::{Element, ElementRef, Marks, advice, el};
use crate::widget::{Command, Host};

#[derive(Default)]
pub struct Overlay {
    is_on: bool,
}

impl Overlay {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Turns the overlay on or off, and returns the message to speak.
    pub fn toggle(&mut self, board: Board, host: &mut Host) -> String {
        self.is_on = !self.is_on;
        if !self.is_on {
            return say!(OverlayHidden);
        }
        host.commands
            .push(Command::ScrollIntoView(ElementRef::OverlayLegend));
        advice::overlay_summary(board)
    }

    pub fn marks(&self, board: Board) -> Marks {
        let mut marks = Marks::default();
        if self.is_on {
            marks = marks.tinted(board);
            marks.safe = safe_lines(board);
        }
        marks
    }

    /// Renders the legend, which has each count beside a sample of its mark.
    pub fn key<A>(&self, state: &State) -> Option<Element<A>> {
        let board = state.board();
        let is_crowded = state.seats().values().len() > 2;
        let [chains, loops, safe] = self.is_on.then(|| advice::counts(board))?;
        let key = el("ul", "dab-notice dab-legend")
            .is(ElementRef::OverlayLegend)
            .child(el("li", "long").child(chains))
            .child(el("li", "loop").child(loops))
            .child(el("li", "short").child(advice::short_chains(board)))
            .child(el("li", "safe").child(safe))
            .child(is_crowded.then(|| el("li", "note").child(say!(OverlayInCrowd))));
        Some(key)
    }
}
