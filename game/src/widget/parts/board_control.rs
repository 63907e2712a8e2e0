//! Turns taps, drags and keys on a board into requests to draw a line, and tracks the cursor.

use engine::rules::{Dot, Line, Size, State};

use crate::catalogue::say;
use crate::session::Roster;
use crate::view::{Cell, Cursor, ElementRef, Focus, text};
use crate::widget::{BoardInput, Command, Host, Stroke, StrokeTarget};

/// The visitor's attempt to draw a line.
pub enum DrawRequest {
    /// A line was tapped. If it cannot be drawn, the board shows why, so no announcement is needed.
    Tap(Line),
    /// A line was chosen with the keyboard. If it cannot be drawn, the reason must be spoken.
    Key(Line),
    /// The key was pressed on a box rather than a line. The text is the message to speak.
    NoLine(String),
}

pub struct BoardControl {
    /// The widget's id, which makes the cells' ids unique on the page.
    id: String,
    cursor: Cursor,
    by_keyboard: bool,
    /// The lines that were tapped before the board could accept them, oldest first.
    queued_taps: Vec<Line>,
    /// The first dot of a line that is being drawn by tapping its two dots.
    selected_dot: Option<Dot>,
    /// The line that the drag in progress would draw.
    previewed_line: Option<Line>,
}

impl BoardControl {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            cursor: Cursor::default(),
            by_keyboard: false,
            queued_taps: Vec::new(),
            selected_dot: None,
            previewed_line: None,
        }
    }

    pub fn handle(
        &mut self,
        input: BoardInput,
        state: &State,
        roster: Roster<'_>,
        host: &mut Host,
    ) -> Option<DrawRequest> {
        let cursor = self.cursor.within(state.size());
        self.by_keyboard = matches!(
            input,
            BoardInput::FocusCell(_) | BoardInput::Step(_) | BoardInput::Draw
        );
        let selected_dot = self.selected_dot.take();
        self.previewed_line = None;
        match input {
            BoardInput::Tap(line) => return self.tap(line, state),
            BoardInput::Stroke(stroke) => {
                let line = self.resolve_stroke(stroke, selected_dot, state)?;
                let request = self.tap(line, state)?;
                // Double taps are only ignored for a tap on a line. After a drag or a tap on a dot,
                // the next line may well start at the same place.
                if stroke.is_tap_on_line(state.size(), selected_dot) {
                    host.commands.push(Command::IgnoreNearbyDoubleTap);
                }
                return Some(request);
            }
            BoardInput::PreviewDrag(line) => self.previewed_line = line,
            BoardInput::Draw => {
                return Some(match cursor.cell() {
                    Cell::Line(line) => DrawRequest::Key(line),
                    square => DrawRequest::NoLine(say!(
                        CellIsNoLine,
                        cell = text::cell(state, roster, square)
                    )),
                });
            }
            BoardInput::FocusCell(cell) => self.cursor = cell,
            BoardInput::Step(direction) => {
                self.cursor = cursor.moved(direction, state.size());
                // A screen reader may have left the focus on one cell, so it is moved back to the
                // board.
                host.commands.push(Command::Focus(ElementRef::Board));
                host.commands
                    .push(Command::ScrollIntoView(ElementRef::CursorRing));
            }
        }
        None
    }

    /// Returns the line or box under the cursor.
    pub fn cell(&self, size: Size) -> Cell {
        self.cursor.within(size).cell()
    }

    pub fn move_to(&mut self, line: Line) {
        self.cursor = Cursor::on(line);
    }

    /// Queues the lines of `strokes`, to be drawn when the board can accept them.
    pub fn queue_taps(&mut self, strokes: &[Stroke], state: &State) {
        for &stroke in strokes {
            let selected_dot = self.selected_dot.take();
            let line = self.resolve_stroke(stroke, selected_dot, state);
            self.queued_taps.extend(line);
        }
    }

    /// Removes and returns the oldest queued tap whose line can still be drawn.
    pub fn next_queued_tap(&mut self, state: &State) -> Option<Line> {
        self.queued_taps
            .retain(|&line| state.board().open().contains(line));
        let line = (!self.queued_taps.is_empty()).then(|| self.queued_taps.remove(0))?;
        self.move_to(line);
        Some(line)
    }

    /// Forgets the queued taps and the selected dot.
    pub fn clear_queued_taps(&mut self) {
        self.queued_taps.clear();
        self.selected_dot = None;
    }

    pub fn focus(&self, accepts_lines: bool) -> Focus<'_> {
        Focus {
            id: &self.id,
            task: "",
            cursor: self.cursor,
            by_keyboard: self.by_keyboard,
            accepts_lines,
            tapped: self
                .queued_taps
                .iter()
                .copied()
                .chain(self.previewed_line)
                .collect(),
            held: self.selected_dot,
        }
    }

    fn tap(&mut self, line: Line, state: &State) -> Option<DrawRequest> {
        self.move_to(line);
        state
            .board()
            .open()
            .contains(line)
            .then_some(DrawRequest::Tap(line))
    }

    /// Returns the line that `stroke` asks for. A tap on a dot that completes no line selects that
    /// dot, or deselects it if it was already selected.
    fn resolve_stroke(
        &mut self,
        stroke: Stroke,
        selected_dot: Option<Dot>,
        state: &State,
    ) -> Option<Line> {
        let dot = match stroke.target(state.size(), selected_dot)? {
            StrokeTarget::Line(line) => return Some(line),
            StrokeTarget::Dot(dot) => dot,
        };
        let line = selected_dot
            .and_then(|selected_dot| Line::between(selected_dot, dot))
            .filter(|&line| state.board().open().contains(line));
        if line.is_none() && selected_dot != Some(dot) && !state.is_over() {
            self.selected_dot = Some(dot);
        }
        line
    }
}
