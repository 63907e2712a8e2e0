//! Parts that the widgets share: the keyboard on a board, the live region, typed moves.

use super::{Command, Host};
use crate::rules::{Line, State};
use crate::session::Lineup;
use crate::view::{Action, Cell, Cursor, Direction, Element, Focus, button, el, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Draw,
    Escape,
    Shortcut(Action),
}

impl Key {
    /// Reads a `KeyboardEvent.key`. Arrows, Enter and Space count only `on_board`.
    pub fn named(name: &str, on_board: bool) -> Option<Self> {
        Some(match (name, on_board) {
            ("ArrowLeft", true) => Self::Arrow(Direction::Left),
            ("ArrowRight", true) => Self::Arrow(Direction::Right),
            ("ArrowUp", true) => Self::Arrow(Direction::Up),
            ("ArrowDown", true) => Self::Arrow(Direction::Down),
            ("Enter" | " ", true) => Self::Draw,
            ("Escape", _) => Self::Escape,
            ("n" | "N", _) => Self::Shortcut(Action::NewGame),
            ("f" | "F", _) => Self::Shortcut(Action::FullScreen),
            ("u" | "U", _) => Self::Shortcut(Action::Undo),
            ("h" | "H", _) => Self::Shortcut(Action::Hint),
            ("t" | "T", _) => Self::Shortcut(Action::ListOffers),
            _ => return None,
        })
    }
}

/// Where the visitor is on a board, and whether they got there by keyboard.
#[derive(Default)]
pub struct Pointer {
    cursor: Cursor,
    by_keyboard: bool,
}

impl Pointer {
    pub fn tap(&mut self, line: Line) {
        *self = Self { cursor: Cursor::on(line), by_keyboard: false };
    }

    pub fn move_to(&mut self, line: Line) {
        self.cursor = Cursor::on(line);
    }

    pub fn step(&mut self, direction: Direction, state: &State, host: &mut Host) {
        let size = state.size();
        *self = Self { cursor: self.cursor.within(size).moved(direction, size), by_keyboard: true };
        host.commands.push(Command::Reveal(".dab-cursor"));
    }

    /// The line under the cursor, or what to say when it is on a box.
    pub fn line(&mut self, state: &State, lineup: Lineup) -> Result<Line, String> {
        self.by_keyboard = true;
        match self.cursor.within(state.size()).cell() {
            Cell::Line(line) => Ok(line),
            square => Err(format!("{}. Move to a line to draw.", words::cell(state, lineup, square))),
        }
    }

    pub fn focus<'a>(&self, id: &'a str, accepts_lines: bool) -> Focus<'a> {
        Focus { id, cursor: self.cursor, by_keyboard: self.by_keyboard, accepts_lines }
    }
}

/// A live region.
#[derive(Default)]
pub struct Voice(String);

impl Voice {
    pub fn say(&mut self, text: &str) {
        // Screen readers speak only changes, so a repeat differs by a space.
        self.0 = if self.0 == text { format!("{text}\u{a0}") } else { text.to_owned() };
    }

    pub fn view(&self) -> Element {
        el("p", "dab-unseen").attr("role", "status").attr("aria-live", "polite").child(self.0.as_str())
    }
}

/// A field for typing a line, with the answer to what was last asked there.
pub fn typed_moves(id: &str, answer: &str) -> Element {
    let field_id = format!("{id}-typed");
    let field = el("input", "")
        .attr("id", &field_id)
        .attr("type", "text")
        .attr("placeholder", "b2c2")
        .attr("autocomplete", "off")
        .attr("autocapitalize", "none")
        .attr("spellcheck", false);
    el("form", "dab-typed")
        .child(el("label", "").attr("for", field_id).child("Type a line"))
        .child(field)
        .child(el("button", "dab-button").attr("type", "submit").child("Draw"))
        .child(button("Boxes with three sides", Action::ListOffers))
        .child(el("p", "dab-answer").child(answer))
}

/// A remark in a tinted box. Any buttons that act on it are added as children.
pub fn notice(text: &str) -> Element {
    el("div", "dab-notice").child(el("p", "").child(text))
}

/// What stands in a widget until the wasm arrives, or for good without it.
pub fn not_ready(what: &str) -> Element {
    el("span", "dab-not-ready")
        .child(el("span", "dab-loading").child("Loading…"))
        .child(el("noscript", "").child(format!("{what} needs JavaScript.")))
}
