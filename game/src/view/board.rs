//! The board as SVG.

use super::geometry::{HALF, extent, middle, point};
use super::{Cell, Cursor, Element, Marks, el, words};
use crate::rules::{Line, LineSet, Record, Square, State};
use crate::session::{Lineup, Pen};

/// What makes a board a control rather than a picture.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    /// Makes the cells' ids unique on the page.
    pub id: &'a str,
    pub cursor: Cursor,
    pub by_keyboard: bool,
    pub accepts_lines: bool,
}

pub struct BoardView<'a> {
    pub record: &'a Record,
    pub lineup: Lineup,
    pub focus: Option<Focus<'a>>,
    /// The lines with an outline.
    pub outlined: LineSet,
    /// The moves before this one are plain ink, where it does not matter who drew them.
    pub coloured_from: usize,
    pub marks: Marks,
    pub coordinates: bool,
    /// Leaves out undrawn lines and empty boxes, which a board that never changes has no use for.
    pub is_diagram: bool,
}

impl<'a> BoardView<'a> {
    /// A picture, with the moves from number `first` on in colour and the last of them outlined.
    pub fn since(record: &'a Record, lineup: Lineup, first: usize) -> Self {
        let outlined =
            record.moves().iter().skip(first).last().map(|played| played.line).into_iter().collect();
        Self {
            record,
            lineup,
            focus: None,
            outlined,
            coloured_from: first,
            marks: Marks::default(),
            coordinates: true,
            is_diagram: false,
        }
    }

    pub fn render(&self) -> Element {
        let size = self.state().size();
        let (width, height) = extent(size);
        let rows = (0..=2 * size.rows()).map(|y| {
            let cells = Cursor::row(size, y)
                .filter(|cursor| self.shows(cursor.cell()))
                .map(|cursor| self.cell(cursor));
            el("g", "").attr_if(self.focus.is_some(), "role", "row").children(cells)
        });
        let svg = el("svg", "")
            .attr("viewBox", format_args!("-{HALF} -{HALF} {width} {height}"))
            .child(self.marks.bands())
            .children(rows)
            .child(self.overlay());
        let board = el("div", "dab-board");
        let Some(focus) = self.focus else {
            let description = words::describe(self.state(), self.lineup) + &self.marks.description();
            return board.child(svg.attr("role", "img").attr("aria-label", description));
        };
        board
            .class_if(focus.by_keyboard, "by-keyboard")
            .class_if(focus.accepts_lines, "accepts-lines")
            .attr("role", "grid")
            .attr("tabindex", 0)
            .attr("data-board", size)
            .attr("aria-label", format_args!("Board, {} by {} boxes", size.columns(), size.rows()))
            .attr("aria-activedescendant", cell_id(focus.id, focus.cursor.within(size)))
            .child(svg.attr("role", "presentation"))
    }

    fn state(&self) -> &State {
        self.record.state()
    }

    fn shows(&self, cell: Cell) -> bool {
        match cell {
            _ if !self.is_diagram => true,
            Cell::Line(line) => (self.state().board().drawn() | self.marks.lines).contains(line),
            Cell::Square(square) => {
                self.state().owner(square).is_some() || self.marks.label(square).is_some()
            }
        }
    }

    fn cell(&self, cursor: Cursor) -> Element {
        let cell = match cursor.cell() {
            Cell::Line(line) => self.line(line),
            Cell::Square(square) => self.square(square),
        };
        let Some(focus) = self.focus else { return cell };
        cell.attr("role", "gridcell").attr("id", cell_id(focus.id, cursor)).attr(
            "aria-label",
            words::cell(self.state(), self.lineup, cursor.cell()) + &self.marks.spoken(cursor.cell()),
        )
    }

    fn line(&self, line: Line) -> Element {
        let drawn = !self.state().board().open().contains(line);
        let played = self.record.moves().iter().skip(self.coloured_from).find(|played| played.line == line);
        let side = played.map(|played| self.lineup.pen(played.seat));
        let marked = self.marks.lines.contains(line);
        let stroke = |class| el("path", class).attr("d", "M-50 0H50");
        el("g", "dab-line")
            .class_if(drawn, "drawn")
            .class_if(side.is_some(), side.map_or("", pen))
            .class_if(self.outlined.contains(line), "last")
            .class_if(marked, "marked")
            .class_if(self.marks.safe.contains(line), "safe")
            .attr("transform", along(line))
            .attr_if(self.focus.is_some(), "data-line", line)
            .child(self.focus.map(|_| el("path", "dab-target").attr("d", "M-50 0 0-50 50 0 0 50Z")))
            .child((self.outlined.contains(line) || marked && drawn).then(|| stroke("dab-outline")))
            .child(stroke("dab-stroke"))
    }

    fn square(&self, square: Square) -> Element {
        let owner = self.state().owner(square);
        let side = owner.map(|seat| self.lineup.pen(seat));
        let group = el("g", "dab-box").attr("transform", centre(square));
        let label = self.marks.label(square);
        let text =
            label.filter(|label| !label.is_empty()).or(owner.map(|seat| words::name(self.lineup, seat)));
        group
            .class_if(side.is_some(), side.map_or("", pen))
            .class_if(label == Some(""), "marked")
            .child(rounded(-39, -39, 10))
            .child(text.map(|text| el("text", "").class_if(text.chars().count() > 3, "long").child(text)))
    }

    /// All that lies over the lines: dots, coordinates and the cursor.
    fn overlay(&self) -> Element {
        let size = self.state().size();
        let dots: String = size.dots().map(point).map(|(x, y)| format!("M{x} {y}h0")).collect();
        // Scaled against the board, so that they are one size on screen whatever the board's.
        let font_size = extent(size).0.max(extent(size).1) / 32 + 2;
        // Two digits must fit in the margin.
        let font_size = font_size.min(27);
        let offset = -(18 + font_size * 2 / 3);
        let text = |x: i32, y: i32, name: String| el("text", "").attr("x", x).attr("y", y).child(name);
        let letters = size
            .dots()
            .filter(|dot| dot.row() == 0)
            .map(|dot| text(point(dot).0, offset, char::from(b'a' + dot.column()).to_string()));
        let numbers = size
            .dots()
            .filter(|dot| dot.column() == 0)
            .map(|dot| text(offset, point(dot).1, (dot.row() + 1).to_string()));
        el("g", "dab-overlay")
            .attr("aria-hidden", true)
            .child(el("path", "dab-dots").attr("d", dots))
            .child(self.coordinates.then(|| {
                el("g", "dab-coordinates").attr("font-size", font_size).children(letters).children(numbers)
            }))
            .child(self.focus.map(|focus| cursor_ring(focus.cursor.within(size))))
    }
}

fn cursor_ring(cursor: Cursor) -> Element {
    let (ring, place) = match cursor.cell() {
        Cell::Line(line) => (rounded(-38, -17, 17), along(line)),
        Cell::Square(square) => (rounded(-36, -36, 12), centre(square)),
    };
    ring.attr("class", "dab-cursor").attr("transform", place)
}

/// A rectangle centred on the origin.
fn rounded(x: i32, y: i32, radius: i32) -> Element {
    el("rect", "").attr("x", x).attr("y", y).attr("width", -2 * x).attr("height", -2 * y).attr("rx", radius)
}

/// Puts the origin at a line's middle, with the x axis along it.
fn along(line: Line) -> String {
    let (x, y) = middle(line);
    format!("translate({x} {y}){}", if line.is_down() { " rotate(90)" } else { "" })
}

fn centre(square: Square) -> String {
    let (x, y) = point(square.corner());
    format!("translate({} {})", x + HALF, y + HALF)
}

fn cell_id(id: &str, cursor: Cursor) -> String {
    format!("{id}-{}-{}", cursor.x, cursor.y)
}

/// The CSS class of a side's colour.
pub(super) fn pen(side: Pen) -> &'static str {
    match side {
        Pen::Purple => "purple",
        Pen::Teal => "teal",
    }
}
