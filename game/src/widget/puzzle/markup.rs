use super::{Puzzle, Stage};
use crate::view::{Action, BoardView, Element, Marks, Node, button, el, scoreboard, words};
use crate::widget::controls::{not_ready, notice};

impl Puzzle {
    pub(super) fn markup(&self) -> Element {
        let (live, lineup) = (self.stage != Stage::Static, self.lineup());
        let status: Node = match self.stage {
            Stage::Static => not_ready("Playing").into(),
            Stage::Trying => words::status(self.position.record(), lineup).into(),
            Stage::Refuting => "Not quite".into(),
            Stage::Revealing => "The solution".into(),
            Stage::Solved => "Solved!".into(),
        };
        let mut marks = Marks::default();
        marks.lines = self.marked.into_iter().collect();
        let focus = live.then(|| self.pointer.focus(&self.id, self.accepts_lines()));
        let board = BoardView {
            focus,
            marks,
            ..BoardView::since(self.position.record(), lineup, self.options.position.moves().len())
        };
        let table = el("div", "dab-table")
            .child(scoreboard(self.position.state(), lineup, status))
            .child(board.render());
        el("div", "dab dab-puzzle")
            .class_if(self.is_busy(), "thinking")
            .class_if(self.stage == Stage::Solved, "solved")
            .class_if(self.stage == Stage::Refuting, "failed")
            .attr("role", "group")
            .attr("aria-label", &self.options.title)
            .attr_if(live, "tabindex", -1)
            .attr_if(live, "data-position", &self.position)
            .child(self.heading())
            .child(table)
            .child(self.controls())
            .child(self.voice.view())
    }

    fn heading(&self) -> Element {
        let options = &self.options;
        let goal = format!(
            "Goal: end with {} of the {} boxes, or more.",
            options.needed,
            options.position.size().boxes()
        );
        let title = el("p", "dab-title")
            .child(options.title.as_str())
            .child(self.solved_before.then(|| el("span", "dab-badge").child("Solved")));
        el("div", "dab-heading")
            .child(title)
            .child(el("p", "dab-tags").child(options.tags.as_str()))
            .child(el("p", "dab-prompt").child(format!("{} ", options.prompt)).child(el("b", "").child(goal)))
            .child(
                (self.stage != Stage::Static).then(|| {
                    el("p", "dab-unseen").child(words::describe(self.position.state(), self.lineup()))
                }),
            )
    }

    fn controls(&self) -> Element {
        let has_moved = self.position != self.options.position;
        let buttons = el("div", "dab-buttons")
            .child(
                button("Retry", Action::Retry)
                    .class_if(self.stage == Stage::Refuting, "primary")
                    .enabled(has_moved || self.stage == Stage::Revealing),
            )
            .child(
                button("Hint", Action::Hint).enabled(self.stage == Stage::Refuting || self.accepts_lines()),
            )
            .child(button("Show solution", Action::ShowSolution).enabled(self.stage != Stage::Static));
        let explanation = || notice(&self.options.explanation).class_if(true, "dab-explanation");
        let fold =
            || el("details", "dab-fold").child(el("summary", "").child("Solution")).child(explanation());
        let unsaved = self.stage == Stage::Solved && !self.storage_works;
        el("div", "dab-controls")
            .child(buttons)
            .child((!self.message.is_empty()).then(|| notice(&self.message)))
            .child(matches!(self.stage, Stage::Solved | Stage::Revealing).then(explanation))
            .child(
                unsaved.then(|| {
                    notice("This browser’s storage is blocked or full, so your progress is not saved.")
                }),
            )
            .child((self.stage == Stage::Static).then(|| el("noscript", "").child(fold())))
    }
}
