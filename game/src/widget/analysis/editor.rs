//! The position editor: the mode in which the visitor sets up a position, called a draft, on the
//! analysis board.

use engine::rules::{Record, Seat, Size, State};

use super::{Analysis, AnalysisAction, Deleted, EditAction};
use crate::catalogue::{paragraph, say};
use crate::session::{Controller, Lineup, Pen, Roster};
use crate::study::{Draft, Study, Tree};
use crate::view::forms::{labelled, select};
use crate::view::{Cell, Element, ElementRef, Field, button, el, text};
use crate::widget::parts::DrawRequest;
use crate::widget::{BoardInput, Command, Host};

pub fn roster() -> Roster<'static> {
    Lineup::of_two(Controller::Here, Pen::Purple).into()
}

/// Resizes `draft`. `boxes` is the new value of the field for columns or rows.
pub fn resize(draft: &mut Draft, field: Field, boxes: &str) {
    let (old, boxes) = (draft.size(), boxes.parse().unwrap_or(0));
    let new = match field {
        Field::Columns => Size::new(boxes, old.rows()),
        _ => Size::new(old.columns(), boxes),
    };
    draft.resize(new.unwrap_or(old));
}

impl Analysis {
    pub(super) fn edit(&mut self, action: EditAction, host: &mut Host) {
        if matches!(action, EditAction::Turn(_) | EditAction::Clear) {
            self.earlier_drafts.extend(self.draft.clone());
        }
        let lineup = self.study.roster().lineup;
        let untouched = Draft::of(self.study.tree.state(self.study.at), lineup);
        match (action, &mut self.draft) {
            (EditAction::Begin, _) => {
                // The draft is about to replace the study in the URL, so the study must be saved.
                if self.is_from_url {
                    self.save(host);
                }
                self.draft = Some(untouched);
                self.earlier_drafts.clear();
                self.clear_announcements();
                self.announcer.say(say!(EditorHelp));
                host.commands.extend([
                    Command::IgnoreDoubleTap,
                    Command::Focus(ElementRef::Board),
                    Command::ScrollIntoView(ElementRef::GameArea),
                ]);
            }
            (EditAction::Turn(seat), Some(draft)) => draft.turn = seat,
            (EditAction::Clear, Some(draft)) => draft.clear(),
            (EditAction::Undo, Some(draft)) => match self.earlier_drafts.pop() {
                Some(earlier) => {
                    *draft = earlier;
                    self.announcer
                        .say(text::describe(&draft.unchecked_state(), roster()));
                }
                None => self.announcer.say(say!(NothingToUndo)),
            },
            (EditAction::Finish, Some(draft)) => match draft.checked() {
                Ok(state) => self.begin(Study::of(Tree::of(&Record::new(state))), host),
                Err(_) => self.announcer.say(draft.validity_message()),
            },
            (EditAction::Cancel, Some(draft)) if draft.link() != untouched.link() => {
                let deleted = Deleted::Draft(draft.clone());
                self.draft = None;
                self.record_deletion(deleted, host);
            }
            (EditAction::Cancel, _) | (_, None) => {
                self.draft = None;
                host.commands
                    .extend([Command::IgnoreDoubleTap, Command::Focus(ElementRef::Board)]);
            }
        }
    }

    pub(super) fn update_address(&mut self, host: &mut Host) {
        let link = self.draft.as_ref().map(Draft::link);
        if !self.options.opens_links || link == self.draft_link {
            return;
        }
        match &link {
            Some(link) => host.commands.push(Command::SetFragment(link.clone())),
            None if self.is_from_url => {}
            None => host.commands.push(Command::ClearFragment),
        }
        self.draft_link = link;
    }

    pub(super) fn edit_board(&mut self, input: BoardInput, host: &mut Host) {
        let Some(draft) = &mut self.draft else {
            return;
        };
        // Drawn lines can be tapped too, so the board control is given an empty board.
        let blank = State::empty(draft.size(), roster().seats());
        let tapped_box = match input {
            BoardInput::Stroke(stroke) => stroke.tapped_box(blank.size()),
            _ => None,
        };
        let cell = match tapped_box {
            Some(square) => Cell::Square(square),
            None => match self.board.handle(input, &blank, roster(), host) {
                Some(DrawRequest::Tap(line) | DrawRequest::Key(line)) => Cell::Line(line),
                Some(DrawRequest::NoLine(_)) => self.board.cell(blank.size()),
                None => return,
            },
        };
        self.earlier_drafts.push(draft.clone());
        match cell {
            Cell::Line(line) => draft.toggle_line(line),
            Cell::Square(square) => draft.cycle_owner(square),
        }
        let changed = say!(
            EditorChanged,
            cell = text::cell(&draft.unchecked_state(), roster(), cell)
        );
        let error = draft.checked().err().map(|_| draft.validity_message());
        self.announcer
            .say(paragraph(&[changed, error.unwrap_or_default()]));
    }
}

pub fn buttons(draft: &Draft, can_undo: bool) -> Element<AnalysisAction> {
    el("div", "dab-buttons dab-walk")
        .child(
            button(say!(EditorFinish), EditAction::Finish)
                .class("primary")
                .enabled(draft.checked().is_ok()),
        )
        .child(button(say!(ButtonUndo), EditAction::Undo).enabled(can_undo))
        .child(button(say!(EditorClear), EditAction::Clear))
        .child(button(say!(EditorCancel), EditAction::Cancel))
}

pub fn panel(draft: &Draft) -> Element<AnalysisAction> {
    let size = draft.size();
    let side = |label, field, boxes: u8| {
        let options = (1..=Size::MAX).map(|boxes| (boxes.to_string(), boxes.to_string()));
        labelled(label, select(field, &boxes.to_string(), options))
    };
    let turn = |seat| {
        let label = say!(EditorToMove, name = text::name(roster(), seat));
        button(label, EditAction::Turn(seat)).attr("aria-pressed", draft.turn == seat)
    };
    let sides = [
        side(say!(MenuAcross), Field::Columns, size.columns()),
        side(say!(MenuDown), Field::Rows, size.rows()),
    ];
    el("div", "dab-panel")
        .child(
            el("p", "dab-verdict")
                .class_if(draft.checked().is_err(), "faulty")
                .child(draft.validity_message()),
        )
        .child(el("p", "").child(say!(EditorHelp)))
        .child(el("div", "dab-row").children(sides))
        .child(el("div", "dab-buttons").children([Seat::FIRST, Seat::SECOND].map(turn)))
}
