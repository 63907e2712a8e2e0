//! Tracks a finger or a mouse over a widget's board, and turns each press into a `Stroke`.
//!
//! A tap takes effect at its `click` event, which fires once, and never after a scroll. But touch
//! screens move a click towards the element that they guess was meant, so the tap's position comes
//! from the pointer events.

use engine::rules::{Board, Line};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent, SvgGraphicsElement};

use super::{Page, WidgetId, js};
use crate::view::geometry::Point;
use crate::view::{ElementRef, Hook};
use crate::widget::{BoardInput, Input, Stroke};

pub struct Press {
    /// Where the press began, in the units of the board's drawing.
    from: Point,
    to: Point,
    /// The line that the press would draw if it ended here, as last sent to the widget.
    previewed_line: Option<Line>,
    is_finger: bool,
    /// Whether the touch is being treated as a drag, and so kept from scrolling the page.
    is_dragging: bool,
    is_released: bool,
}

impl Press {
    fn stroke(&self) -> Stroke {
        Stroke::new(self.from, self.to)
    }
}

impl Page {
    /// Starts tracking a press. `event` must be on the board's drawing.
    pub(super) fn press(&mut self, widget: WidgetId, event: &PointerEvent) -> Option<()> {
        let from = self.drawing_point(widget, event)?;
        self.widgets[widget].press = (event.is_primary() && event.button() == 0).then(|| Press {
            from,
            to: from,
            previewed_line: None,
            is_finger: event.pointer_type() == "touch",
            is_dragging: false,
            is_released: false,
        });
        Some(())
    }

    pub(super) fn move_pointer(&mut self, widget: WidgetId, event: &PointerEvent) -> Option<()> {
        self.widgets[widget]
            .press
            .as_ref()
            .filter(|press| !press.is_released)?;
        let (to, (_, board)) = (self.drawing_point(widget, event)?, self.drawing(widget)?);
        let press = self.widgets[widget].press.as_mut()?;
        press.to = to;
        let line = (press.stroke().dragged_line(board.size()))
            .filter(|_| !press.is_finger || press.is_dragging);
        if std::mem::replace(&mut press.previewed_line, line) != line {
            self.send(widget, Input::Board(BoardInput::PreviewDrag(line)));
        }
        Some(())
    }

    /// Lets a touch scroll the page, unless it has set off from a dot along a line. A zoomed board
    /// needs swipes for scrolling, so a touch on it never becomes a drag.
    pub(super) fn move_touch(&mut self, widget: WidgetId, event: &Event) -> Option<()> {
        let (drawing, board) = self.drawing(widget)?;
        let can_drag = event.cancelable() && !drawing.has_attribute("width");
        let press = self.widgets[widget].press.as_mut().filter(|_| can_drag)?;
        press.is_dragging |= press.stroke().may_become_a_drag(board);
        press.is_dragging.then(|| event.prevent_default())
    }

    pub(super) fn release(&mut self, widget: WidgetId, event: &PointerEvent) -> Option<()> {
        let to = self.drawing_point(widget, event)?;
        let press = self.widgets[widget].press.as_mut()?;
        // A finger always wobbles, so its tap counts where it began. Only scrolling cancels the
        // tap.
        let is_fingers_tap = press.is_finger && !press.is_dragging;
        press.to = if is_fingers_tap { press.from } else { to };
        press.is_released = true;
        Some(())
    }

    /// Finishes a drag, because a touch that has moved may not be followed by a click.
    pub(super) fn end_touch(&mut self, widget: WidgetId, event: &Event) -> Option<()> {
        self.widgets[widget]
            .press
            .as_ref()
            .filter(|press| press.is_dragging)?;
        if event.cancelable() {
            event.prevent_default();
        }
        self.finish_stroke(widget)
    }

    pub(super) fn leave(&mut self, widget: WidgetId) -> Option<()> {
        self.widgets[widget]
            .press
            .as_ref()
            .filter(|press| !press.is_released)?;
        self.cancel_stroke(widget)
    }

    /// Sends the finished stroke to the widget, or returns `None` if there was none.
    pub(super) fn finish_stroke(&mut self, widget: WidgetId) -> Option<()> {
        self.leave(widget);
        let press = self.widgets[widget].press.take()?;
        self.send(widget, Input::Board(BoardInput::Stroke(press.stroke())));
        Some(())
    }

    pub(super) fn cancel_stroke(&mut self, widget: WidgetId) -> Option<()> {
        self.widgets[widget].press.take()?.previewed_line?;
        self.send(widget, Input::Board(BoardInput::PreviewDrag(None)));
        Some(())
    }

    /// Returns the board's drawing, and the lines that it shows.
    fn drawing(&self, widget: WidgetId) -> Option<(&SvgGraphicsElement, Board)> {
        self.widgets[widget]
            .view
            .hooks
            .iter()
            .find_map(|(element, hook)| match *hook {
                Hook::Is(ElementRef::Drawing(board)) => Some((element.unchecked_ref(), board)),
                _ => None,
            })
    }

    /// Converts a pointer event's position to the drawing's units. A drawing is only ever
    /// translated and scaled, so the rest of its matrix is ignored.
    fn drawing_point(&self, widget: WidgetId, event: &PointerEvent) -> Option<Point> {
        let to_screen = self.drawing(widget)?.0.get_screen_ctm()?;
        let (x, y) = js::client_position(event);
        let x = (x as f32 - to_screen.e()) / to_screen.a();
        let y = (y as f32 - to_screen.f()) / to_screen.d();
        Some((x.round() as i32, y.round() as i32))
    }
}
