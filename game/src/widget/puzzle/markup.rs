//! Renders the puzzle widget.

use engine::rules::{Line, Position, Size};

use super::{Progress, Puzzle, PuzzleAction, Stage};
use crate::catalogue::{paragraph, say};
use crate::session::{Controller, Lineup, Pen};
use crate::view::{BoardView, Element, ElementRef, Focus, Purpose, button, el, scoreboard, text};
use crate::widget::parts::{loading_message, notice};

/// Renders an empty board of a puzzle's size, to show until there is a puzzle. `notice` may say why
/// there is none.
pub fn placeholder<A>(without_script: String, notice: Option<Element<A>>) -> Element<A> {
    let position = Position::new(Size::square(4));
    let roster = Lineup::of_two(Controller::Computer, Pen::Purple).into();
    let board = BoardView {
        purpose: Purpose::Diagram,
        ..BoardView::coloured_from_move(position.record(), roster, 0)
    };
    let status = notice.is_none().then(|| loading_message(without_script));
    let table = el("div", "dab-table")
        .child(scoreboard(position.state(), roster, status.into()))
        .child(board.render());
    let (heading, controls) = (el("div", "dab-heading"), el("div", "dab-controls"));
    el("div", "dab dab-puzzle waiting")
        .child(heading.child(notice))
        .child(table.with_any_action())
        .child(controls)
}

impl Puzzle {
    /// Renders the puzzle. `next_button` is a button that leaves it. That button goes where a new
    /// puzzle has its disabled Retry, so that a second tap there does no harm.
    pub fn layout<A: From<PuzzleAction>>(&self, next_button: Option<Element<A>>) -> Element<A> {
        let is_at_start = self.position == self.options.position && self.marked().is_none();
        let table = el("div", "dab-table")
            .child(self.scoreboard())
            .child(self.board())
            .child((!is_at_start).then(|| self.board_for_print()));
        el("div", "dab dab-puzzle")
            .class_if(self.is_busy(), "thinking")
            .class_if(self.stage == Stage::Solved, "solved")
            .class_if(self.was_solved(), "done")
            .class_if(self.has_failed(), "failed")
            .class_if(!is_at_start, "touched")
            .attr("role", "group")
            .attr("aria-label", &self.options.title)
            // A link to the puzzle focuses it, and may be followed before the puzzle has started.
            .attr("tabindex", -1)
            .attr_if(self.has_started(), "data-position", &self.position)
            .child(self.heading().with_any_action())
            .child(table.with_any_action())
            .child(self.controls(next_button))
            .child(self.announcer.live_region().with_any_action())
    }

    fn has_started(&self) -> bool {
        self.stage != Stage::Static
    }

    fn was_solved(&self) -> bool {
        !matches!(
            self.progress,
            Progress::Unsolved | Progress::Nested { is_solved: false }
        )
    }

    fn goal(&self) -> String {
        let (all, needed) = (self.options.position.size().boxes(), self.options.needed);
        match needed == all / 2 + 1 {
            true => say!(PuzzleGoalWin, needed),
            false => say!(PuzzleGoalBoxes, needed),
        }
    }

    fn heading(&self) -> Element {
        let options = &self.options;
        let badge = self
            .was_solved()
            .then(|| el("span", "dab-badge").child(say!(PuzzleBadge)));
        let prompt = el("p", "dab-prompt")
            .rich_text(&options.prompt)
            .child(" ")
            .child(el("b", "").child(self.goal()));
        let description =
            || el("p", "dab-unseen").child(text::describe(self.position.state(), self.roster()));
        el("div", "dab-heading")
            .is(ElementRef::Task)
            .child(
                el("p", "dab-title")
                    .child(options.title.as_str())
                    .child(badge),
            )
            .child(el("p", "dab-tags").child(options.tags.as_str()))
            .child(prompt)
            .child(self.has_started().then(description))
    }

    fn scoreboard(&self) -> Element {
        let status = match self.stage {
            Stage::Static => loading_message(say!(StatusNoScript)).into(),
            Stage::Trying => text::status(self.position.record(), self.roster()).into(),
            Stage::Refuting(_) | Stage::Missed => say!(PuzzleStatusFailed).into(),
            Stage::Revealing => say!(PuzzleStatusRevealing).into(),
            Stage::Solved => say!(PuzzleStatusSolved).into(),
        };
        scoreboard(self.position.state(), self.roster(), status)
    }

    fn board(&self) -> Element {
        let mut view =
            BoardView::coloured_from_move(self.position.record(), self.roster(), self.start());
        if !self.has_started() {
            return view.render();
        }
        view.marks.lines = self.marked().into_iter().collect();
        let task = &paragraph(&[self.options.prompt.plain.clone(), self.goal()]);
        view.purpose = Purpose::Control(Focus {
            task,
            ..self.board.focus(self.accepts_lines())
        });
        view.render()
    }

    fn marked(&self) -> Option<Line> {
        match self.stage {
            Stage::Refuting(before) => Some(self.position.moves()[before].line),
            _ => self.hint.line().or(self.solution.key),
        }
    }

    /// Renders the board for printing, which shows the starting position whatever has been played.
    fn board_for_print(&self) -> Element {
        let view = BoardView {
            purpose: Purpose::Diagram,
            ..BoardView::coloured_from_move(
                self.options.position.record(),
                self.roster(),
                self.start(),
            )
        };
        el("div", "dab-on-paper").child(view.render())
    }

    fn buttons<A: From<PuzzleAction>>(&self, next_button: Option<Element<A>>) -> Element<A> {
        let can_retry = self.position != self.options.position || self.stage == Stage::Revealing;
        let retry =
            button(say!(PuzzleRetry), PuzzleAction::Retry).class_if(self.has_failed(), "primary");
        let hint = || button(say!(ButtonHint), PuzzleAction::Hint).enabled(self.can_hint());
        let solution = match self.stage {
            Stage::Revealing => button(say!(PuzzleNextStep), PuzzleAction::NextStep)
                .class_if(!self.position.is_over(), "primary")
                .enabled(self.can_step()),
            _ => button(say!(PuzzleShowSolution), PuzzleAction::ShowSolution)
                .enabled(self.has_started()),
        };
        let retry = retry.enabled(can_retry);
        let (first, second, hint) = match next_button {
            Some(next_button) => (next_button, retry, (!self.is_finished()).then(hint)),
            None => (retry, hint(), None),
        };
        el("div", "dab-buttons")
            .child(first)
            .child(second)
            .child(hint)
            .child(solution)
    }

    fn controls<A: From<PuzzleAction>>(&self, next_button: Option<Element<A>>) -> Element<A> {
        let explanation = || {
            let text = el("p", "").rich_text(&self.options.explanation);
            el("div", "dab-notice dab-explanation").child(text)
        };
        let without_script = || {
            let summary = el("summary", "").child(say!(PuzzleSolution));
            el("noscript", "").child(
                el("details", "dab-fold")
                    .child(summary)
                    .child(explanation()),
            )
        };
        let is_between_steps = self.solution.has_begun() && !self.position.is_over();
        let is_unsaved = self.stage == Stage::Solved && self.progress == Progress::SolvedUnsaved;
        el("div", "dab-controls")
            .is(ElementRef::Controls)
            .child(self.buttons(next_button))
            .child(self.announcer.notice().map(Element::with_any_action))
            .child((self.is_finished() && !is_between_steps).then(explanation))
            .child(is_unsaved.then(|| notice(say!(PuzzleNotSaved))))
            .child((!self.has_started()).then(without_script))
    }
}
