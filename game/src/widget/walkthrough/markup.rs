//! Renders the walkthrough widget.

use engine::opponent::Level;
use engine::rules::{Line, Square};

use super::{Walkthrough, WalkthroughAction};
use crate::catalogue::{paragraph, say};
use crate::session::{Controller, Lineup, Pen, Roster};
use crate::view::forms::link;
use crate::view::{
    BoardView, Element, ElementRef, Focus, Purpose, RichText, button, el, scoreboard, text,
};
use crate::widget::parts::loading_message;

impl Walkthrough {
    pub(super) fn markup(&self) -> Element<WalkthroughAction> {
        let (record, is_done) = (self.position.record(), self.next_line().is_none());
        let status = match self.has_started {
            false => loading_message(String::new()).into(),
            true if is_done && !self.position.is_over() => say!(WalkthroughDone).into(),
            true => text::status(record, self.roster()).into(),
        };
        let table = el("div", "dab-table")
            .child(scoreboard(record.state(), self.roster(), status))
            .child(self.board());
        let show_me = button(say!(WalkthroughShowMe), WalkthroughAction::ShowMe);
        let start_again = button(say!(WalkthroughStartAgain), WalkthroughAction::StartAgain);
        let onward = (self.options.next.as_ref().filter(|_| is_done))
            .map(|fragment| link(say!(WalkthroughOnward), fragment).class("dab-button primary"));
        let buttons = el("div", "dab-buttons")
            .child(show_me.enabled(self.accepts_lines()))
            .child(start_again.enabled(self.played() > self.start()))
            .child(onward);
        let controls = el("div", "dab-controls")
            .is(ElementRef::Controls)
            .child(buttons)
            .child(self.announcer.notice().map(Element::with_any_action));
        el("div", "dab dab-walkthrough")
            .class_if(is_done, "solved")
            .attr("role", "group")
            .attr("aria-label", say!(WalkthroughLabel))
            .attr_if(self.has_started, "tabindex", -1)
            .attr_if(self.has_started, "data-position", &self.position)
            .child(self.notes().with_any_action())
            .child(table.with_any_action())
            .child(controls)
            .child(self.announcer.live_region().with_any_action())
    }

    pub(crate) fn roster(&self) -> Roster<'static> {
        let lineup = Lineup::of_two(Controller::Computer, Pen::Purple);
        let level = Level::all().find(|level| level.key() == self.options.level);
        Roster {
            level: level.unwrap_or(Level::Expert),
            ..lineup.with_purple_at(self.visitor()).into()
        }
    }

    /// Returns what is said at a step, or past the last, at the end. The opponent's step is over
    /// too soon to be read, so its note stays through the next.
    fn texts_at(&self, index: usize) -> (Option<&RichText>, &RichText) {
        let steps = &self.options.steps;
        let before = index.checked_sub(1).map(|index| &steps[index]);
        let opponents = before.filter(|step| !self.is_visitors(step));
        let own = steps
            .get(index)
            .map_or(&self.options.conclusion, |step| &step.note);
        (opponents.map(|step| &step.note), own)
    }

    /// Renders every step's text in one place with all but one hidden, so that the board never moves.
    fn notes(&self) -> Element {
        let note = |index| {
            let (before, own) = self.texts_at(index);
            el("div", "")
                .class_if(index == self.step_index(), "now")
                .child(before.map(|text| el("p", "").rich_text(text)))
                .child(el("p", "dab-task").rich_text(own))
        };
        el("div", "dab-notes").children((0..=self.options.steps.len()).map(note))
    }

    /// Returns the line that the visitor is shown, which is any of theirs but a key move.
    fn marked(&self) -> Option<Line> {
        let step = self.options.steps.get(self.step_index())?;
        let is_shown = self.is_visitors(step) && (self.has_missed || self.best_lines().is_empty());
        self.next_line().filter(|_| is_shown)
    }

    pub(super) fn spoken_task(&self) -> String {
        let (before, own) = self.texts_at(self.step_index());
        let marked = self.marked().map(|lines| say!(DiagramMarkedLines, lines));
        paragraph(&[
            before.map(|text| text.plain.clone()).unwrap_or_default(),
            own.plain.clone(),
            marked.unwrap_or_default(),
        ])
    }

    fn board(&self) -> Element {
        let mut view =
            BoardView::coloured_from_move(self.position.record(), self.roster(), self.start());
        if self.options.is_tinted {
            view.marks = view.marks.tinted(self.position.board());
        }
        view.marks.lines = self.marked().into_iter().collect();
        if self.played() == self.start() {
            let size = self.position.size();
            let labels = self.options.labels.iter();
            let on_board = labels
                .filter_map(|(name, label)| Some((Square::named(name, size)?, label.clone())));
            view.marks.squares = on_board.collect();
        }
        let task = &self.spoken_task();
        if self.has_started {
            let focus = self.board.focus(self.accepts_lines());
            view.purpose = Purpose::Control(Focus { task, ..focus });
        }
        view.render()
    }
}
