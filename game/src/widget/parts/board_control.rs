//! The visitor's hold on a board: the cursor, and which line a tap or a key means.

use crate::catalogue::say;
use crate::rules::{Line, State};
use crate::session::Lineup;
use crate::view::{Cell, Cursor, Focus, Landmark, words};
use crate::widget::{BoardInput, Command, Host};

/// What the visitor tried to do.
pub enum Attempt {
    /// Where it cannot draw, the board shows why, so nothing need be said.
    Tap(Line),
    /// Where it cannot draw, the reason must be spoken.
    Key(Line),
    /// The key was pressed on a box. This is what to say.
    NoLine(String),
}

pub struct BoardControl {
    /// Makes the cells' ids unique on the page.
    id: String,
    cursor: Cursor,
    by_keyboard: bool,
    /// Taps that came before the board could take them, oldest first.
    kept: Vec<Line>,
}

impl BoardControl {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            cursor: Cursor::default(),
            by_keyboard: false,
            kept: Vec::new(),
        }
    }

    pub fn handle(
        &mut self,
        input: BoardInput,
        state: &State,
        lineup: Lineup,
        host: &mut Host,
    ) -> Option<Attempt> {
        let cursor = self.cursor.within(state.size());
        self.by_keyboard = !matches!(input, BoardInput::Tap(_));
        match input {
            BoardInput::Tap(line) => {
                self.move_to(line);
                return state
                    .board()
                    .open()
                    .contains(line)
                    .then_some(Attempt::Tap(line));
            }
            BoardInput::Draw => {
                return Some(match cursor.cell() {
                    Cell::Line(line) => Attempt::Key(line),
                    square => Attempt::NoLine(say!(
                        CellIsNoLine,
                        cell = words::cell(state, lineup, square)
                    )),
                });
            }
            BoardInput::Visit(cell) => self.cursor = cell,
            BoardInput::Step(direction) => {
                self.cursor = cursor.moved(direction, state.size());
                // The focus may be on the cell that a screen reader went to.
                host.commands.push(Command::Focus(Landmark::Board));
                host.commands.push(Command::Reveal(Landmark::CursorRing));
            }
        }
        None
    }

    pub fn move_to(&mut self, line: Line) {
        self.cursor = Cursor::on(line);
    }

    pub fn keep(&mut self, taps: Vec<Line>) {
        self.kept = taps;
    }

    /// The oldest kept tap whose line can still be drawn.
    pub fn take_kept(&mut self, state: &State) -> Option<Line> {
        self.kept
            .retain(|&line| state.board().open().contains(line));
        let line = (!self.kept.is_empty()).then(|| self.kept.remove(0))?;
        self.move_to(line);
        Some(line)
    }

    pub fn drop_kept(&mut self) {
        self.kept.clear();
    }

    pub fn focus(&self, accepts_lines: bool) -> Focus<'_> {
        Focus {
            id: &self.id,
            task: "",
            cursor: self.cursor,
            by_keyboard: self.by_keyboard,
            accepts_lines,
            tapped: self.kept.iter().copied().collect(),
        }
    }
}
