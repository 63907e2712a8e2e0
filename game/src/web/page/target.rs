//! Works out what an event means to a widget, from the hooks of the elements on the event's path.

use js_sys::Array;

use super::Message;
use super::any_widget::ActionId;
use super::patch::View;
use crate::view::{Cell, Cursor, ElementRef, Field, Hook};
use crate::widget::{BoardInput, Input, Shortcut, Step};

/// What the hooks say about an event's target. If several elements on the path have the same kind
/// of hook, the innermost wins.
#[derive(Default)]
pub struct Target {
    action: Option<ActionId>,
    /// The `Hook::OnLeave` action of the outermost element that is not on the event's path.
    pub leave_action: Option<ActionId>,
    cell: Option<Cursor>,
    pub is_in_board: bool,
    pub is_in_drawing: bool,
    pub is_text_field: bool,
    field: Option<Field>,
    is_in_move_tree: bool,
}

impl Target {
    /// Reads the hooks on `path`, which is the event's composed path. The path still includes any
    /// element that has since been removed.
    pub fn of(view: &View, path: &Array) -> Self {
        let mut target = Self::default();
        for (element, hook) in &view.hooks {
            match (*hook, path.includes(element, 0)) {
                (Hook::OnLeave(action), false) => {
                    target.leave_action = target.leave_action.or(Some(action));
                }
                (Hook::OnClick(action), true) => target.action = Some(action),
                (Hook::Is(element_ref), true) => target.enter(element_ref),
                _ => {}
            }
        }
        target
    }

    fn enter(&mut self, element_ref: ElementRef) {
        match element_ref {
            ElementRef::Cell(cell) => self.cell = Some(cell),
            ElementRef::Board => self.is_in_board = true,
            ElementRef::Drawing(_) => self.is_in_drawing = true,
            ElementRef::TypedLine => self.is_text_field = true,
            ElementRef::Field(field) => (self.is_text_field, self.field) = (true, Some(field)),
            ElementRef::MoveTree => self.is_in_move_tree = true,
            _ => {}
        }
    }

    /// Returns what a click means. A click on a line is handled here because screen readers and
    /// voice control click cells without a pointer.
    pub(super) fn click(&self) -> Option<Message> {
        match self.cell.map(Cursor::cell) {
            Some(Cell::Line(line)) => Some(Message::Input(Input::Board(BoardInput::Tap(line)))),
            _ => self.action.map(Message::Action),
        }
    }

    pub fn focus(&self) -> Option<Input> {
        self.cell
            .map(|cell| Input::Board(BoardInput::FocusCell(cell)))
    }

    pub fn key(&self, key: &str, code: &str) -> Option<Input> {
        let on_board = BoardInput::of_key(key).filter(|_| self.is_in_board);
        let shortcut = Shortcut::of_key(key, code)
            .filter(|&shortcut| !self.is_text_field || shortcut == Shortcut::Escape);
        let step = Step::of_key(key).filter(|_| self.is_in_move_tree);
        on_board
            .map(Input::Board)
            .or(step.map(Input::TreeStep))
            .or(shortcut.map(Input::Shortcut))
    }

    pub fn edit(&self, text: String) -> Option<Input> {
        self.field.map(|field| Input::Edited(field, text))
    }
}
