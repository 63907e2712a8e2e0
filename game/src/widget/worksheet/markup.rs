//! Renders the worksheet's controls, its pages of puzzles and its answer key.

use engine::puzzles::{Difficulty, Drill};
use engine::rules::LineSet;

use super::{COUNTS, SheetSettings, Worksheet, WorksheetAction};
use crate::catalogue::say;
use crate::session::{Controller, Lineup, Names, Pen, Roster};
use crate::view::forms::{labelled, select};
use crate::view::{BoardView, Element, Field, Purpose, button, drill_text, el};
use crate::widget::parts::{loading_message, notice};

type Part = Element<WorksheetAction>;

impl Worksheet {
    pub(super) fn markup(&self) -> Part {
        let body = if self.drills.is_empty() {
            let failure = self.bank.failure(WorksheetAction::LoadAgain);
            el("div", "").child(failure.unwrap_or_else(|| loading_message(say!(WorksheetNoScript))))
        } else {
            self.sheets().with_any_action()
        };
        let damage =
            || notice(say!(LinkDamaged, fault = say!(WorksheetNoSuchSheet))).attr("role", "alert");
        el("div", "dab dab-worksheet")
            .child(self.controls())
            .child(self.is_link_damaged.then(damage))
            .child(body)
    }

    fn controls(&self) -> Part {
        let counts = COUNTS.map(|count| (count.to_string(), count.to_string()));
        let difficulties = Difficulty::ALL.map(|difficulty| {
            (
                difficulty.key().to_owned(),
                drill_text::difficulty(difficulty),
            )
        });
        let choice = |label, select: Part| {
            labelled(label, select.attr_if(!self.has_started, "disabled", ""))
        };
        let counts = select(Field::Count, &self.settings.count.to_string(), counts);
        let difficulties = select(Field::Level, self.settings.difficulty.key(), difficulties);
        let print = button(say!(WorksheetPrint), WorksheetAction::Print).class("primary");
        el("div", "dab-row")
            .child(choice(say!(WorksheetCount), counts))
            .child(choice(say!(WorksheetDifficulty), difficulties))
            .child(
                button(say!(WorksheetShuffle), WorksheetAction::Shuffle).enabled(self.has_started),
            )
            .child(print.enabled(!self.drills.is_empty()))
    }

    fn sheets(&self) -> Element {
        let SheetSettings {
            difficulty, seed, ..
        } = self.settings;
        let difficulty = drill_text::difficulty(difficulty);
        let puzzles = self.drills.iter().map(|drill| {
            let needed = drill.position.size().boxes() / 2 + 1;
            el("li", "")
                .child(board(drill, LineSet::EMPTY))
                .child(el("p", "").prose(&say!(
                    WorksheetTask,
                    prompt = drill_text::prompt(drill),
                    needed
                )))
        });
        let answers = self.drills.iter().map(|drill| {
            let marks = drill.winners.iter().chain(drill_text::far_end(drill));
            el("li", "")
                .child(board(drill, marks.collect()))
                .child(el("p", "").prose(&drill_text::explanation(drill)))
        });
        let sheet = el("section", "dab-sheet")
            .child(el("h2", "").child(say!(WorksheetTitle, difficulty, seed)))
            .child(el("p", "dab-blank").child(say!(WorksheetName)))
            .child(el("p", "").child(say!(WorksheetHow, other = say!(WorksheetOpponent))))
            .child(el("ol", "").children(puzzles));
        let key = el("section", "dab-sheet answers")
            .child(el("h2", "").child(say!(WorksheetAnswers, difficulty, seed)))
            .child(el("ol", "").children(answers));
        el("div", "").child(sheet).child(key)
    }
}

/// Renders a puzzle's board. There is no computer on paper, so the other player gets a neutral
/// name.
fn board(drill: &Drill, marks: LineSet) -> Element {
    let record = drill.position.record();
    let mut names = Names::default();
    names.set(Pen::Teal, Controller::Computer, &say!(WorksheetOpponent));
    let lineup = Lineup::of_two(Controller::Computer, Pen::Purple);
    let roster = Roster {
        names: &names,
        ..lineup.with_purple_at(record.state().turn()).into()
    };
    let mut view = BoardView {
        purpose: Purpose::Diagram,
        ..BoardView::coloured_from_move(record, roster, record.moves().len())
    };
    view.marks.lines = marks;
    view.render()
}
