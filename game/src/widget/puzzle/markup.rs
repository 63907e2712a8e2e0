//! Lays out the puzzle widget's parts.

use super::{Progress, Puzzle, PuzzleAction, Stage};
use crate::catalogue::{paragraph, say};
use crate::view::{BoardView, Element, Focus, Landmark, Purpose, button, el, scoreboard, words};
use crate::widget::parts::{not_ready, notice};

impl Puzzle {
    pub(super) fn markup(&self) -> Element<PuzzleAction> {
        let table = el("div", "dab-table")
            .child(self.scoreboard())
            .child(self.board());
        el("div", "dab dab-puzzle")
            .class_if(self.is_busy(), "thinking")
            .class_if(self.stage == Stage::Solved, "solved")
            .class_if(self.has_failed(), "failed")
            .attr("role", "group")
            .attr("aria-label", &self.options.title)
            .attr_if(self.is_live(), "tabindex", -1)
            .attr_if(self.is_live(), "data-position", &self.position)
            .child(self.heading().embedded())
            .child(table.embedded())
            .child(self.controls())
            .child(self.remarks.live_region())
    }

    fn is_live(&self) -> bool {
        self.stage != Stage::Static
    }

    fn goal(&self) -> String {
        let all = self.options.position.size().boxes();
        say!(PuzzleGoal, needed = self.options.needed, all)
    }

    fn heading(&self) -> Element {
        let options = &self.options;
        let badge = (self.progress != Progress::Unsolved)
            .then(|| el("span", "dab-badge").child(say!(PuzzleBadge)));
        let prompt = el("p", "dab-prompt")
            .child(format!("{} ", options.prompt))
            .child(el("b", "").child(self.goal()));
        let description =
            || el("p", "dab-unseen").child(words::describe(self.position.state(), self.lineup()));
        el("div", "dab-heading")
            .child(
                el("p", "dab-title")
                    .child(options.title.as_str())
                    .child(badge),
            )
            .child(el("p", "dab-tags").child(options.tags.as_str()))
            .child(prompt)
            .child(self.is_live().then(description))
    }

    fn scoreboard(&self) -> Element {
        let status = match self.stage {
            Stage::Static => not_ready(say!(StatusNoScript)).into(),
            Stage::Trying => words::status(self.position.record(), self.lineup()).into(),
            Stage::Refuting(_) | Stage::Missed => say!(PuzzleStatusFailed).into(),
            Stage::Revealing => say!(PuzzleStatusRevealing).into(),
            Stage::Solved => say!(PuzzleStatusSolved).into(),
        };
        scoreboard(self.position.state(), self.lineup(), status)
    }

    fn board(&self) -> Element {
        let mut view = BoardView::since(self.position.record(), self.lineup(), self.start());
        if !self.is_live() {
            return view.render();
        }
        let wrong = match self.stage {
            Stage::Refuting(before) => Some(self.position.moves()[before].line),
            _ => None,
        };
        view.marks.lines = wrong.or(self.hint.line()).into_iter().collect();
        let task = &paragraph(&[self.options.prompt.clone(), self.goal()]);
        view.purpose = Purpose::Control(Focus {
            task,
            ..self.board.focus(self.accepts_lines())
        });
        view.render()
    }

    fn controls(&self) -> Element<PuzzleAction> {
        let can_retry = self.position != self.options.position || self.stage == Stage::Revealing;
        let retry =
            button(say!(PuzzleRetry), PuzzleAction::Retry).class_if(self.has_failed(), "primary");
        let buttons = el("div", "dab-buttons")
            .child(retry.enabled(can_retry))
            .child(button(say!(ButtonHint), PuzzleAction::Hint).enabled(self.can_hint()))
            .child(
                button(say!(PuzzleShowSolution), PuzzleAction::ShowSolution)
                    .enabled(self.is_live()),
            );
        let explanation = || {
            notice(self.options.explanation.clone())
                .class("dab-explanation")
                .is(Landmark::Notice)
        };
        let without_script = || {
            let summary = el("summary", "").child(say!(PuzzleSolution));
            el("noscript", "").child(
                el("details", "dab-fold")
                    .child(summary)
                    .child(explanation()),
            )
        };
        let is_unsaved = self.stage == Stage::Solved && self.progress == Progress::SolvedUnsaved;
        el("div", "dab-controls")
            .child(buttons)
            .child(self.remarks.notice())
            .child(matches!(self.stage, Stage::Solved | Stage::Revealing).then(explanation))
            .child(is_unsaved.then(|| notice(say!(PuzzleNotSaved))))
            .child((!self.is_live()).then(without_script))
    }
}
