//! Renders a board as SVG, either as a picture or as a control that can be played on.

use engine::rules::{Dot, Line, LineSet, Record, Size, Square, State};

use super::geometry::{DOT_REACH, HALF, PITCH, extent, middle, point};
use super::{Cell, Cursor, Element, ElementRef, Marks, character, el, text};
use crate::catalogue::{list, paragraph, say};
use crate::session::{Pen, Roster};

const ZOOMED_PITCH_PIXELS: i32 = 54;
const DOT_TO_DOT: &str = "M-50 0H50";
/// The path of an outline in a diagram. That outline is wider than a dot, so at full length it
/// would cut a gap in the lines that meet it.
const SHORT_OF_THE_DOTS: &str = "M-30 0H30";

/// The extra state of a board that is a control rather than a picture.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    /// The prefix that makes the cells' ids unique on the page.
    pub id: &'a str,
    /// What the visitor is asked to do on this board. It starts the board's accessible name,
    /// because tabbing skips over text and the Orca screen reader does not speak a grid's
    /// description.
    pub task: &'a str,
    pub cursor: Cursor,
    pub by_keyboard: bool,
    pub accepts_lines: bool,
    /// Lines that will be drawn as soon as they can be, or as soon as a drag ends.
    pub tapped: LineSet,
    /// The first of a line's two dots, after the visitor has tapped it.
    pub held: Option<Dot>,
}

/// What a board is rendered for, which decides how much markup it needs.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// A picture that never changes, so undrawn lines and empty boxes are left out.
    Diagram,
    /// A board that a widget shows until the wasm has loaded. Its lines already have tap targets,
    /// so that an early tap can be matched to a line.
    Placeholder,
    /// A board that takes input.
    Control(Focus<'a>),
}

/// Everything that is needed to render a board.
pub struct BoardView<'a> {
    pub record: &'a Record,
    pub roster: Roster<'a>,
    pub purpose: Purpose<'a>,
    /// The lines with an outline.
    pub outlined: LineSet,
    /// The index of the first move that is drawn in its player's colour. Earlier moves are drawn in
    /// plain ink, for when it does not matter who made them.
    pub coloured_from: usize,
    pub marks: Marks,
    pub coordinates: bool,
    /// Whether the board asks to be big enough for a finger, however large that makes it on screen.
    pub is_zoomed: bool,
}

impl<'a> BoardView<'a> {
    /// Creates a view in which the moves from index `first` onwards are in colour, and the last of
    /// them is outlined.
    pub fn coloured_from_move(record: &'a Record, roster: Roster<'a>, first: usize) -> Self {
        let last = record.moves().iter().skip(first).last();
        let outlined = last.map(|played| played.line).into_iter().collect();
        Self {
            record,
            roster,
            purpose: Purpose::Placeholder,
            outlined,
            coloured_from: first,
            marks: Marks::default(),
            coordinates: true,
            is_zoomed: false,
        }
    }

    pub fn render(&self) -> Element {
        match self.purpose {
            Purpose::Control(focus) => self.grid(focus),
            Purpose::Diagram | Purpose::Placeholder => el("div", "dab-board").child(self.picture()),
        }
    }

    /// Renders an image with a text alternative. The shapes are hidden from screen readers, some of
    /// which would otherwise also read the labels in the boxes.
    pub(super) fn picture(&self) -> Element {
        let just_drawn = match self.outlined.is_empty() {
            true => String::new(),
            false => say!(DiagramJustDrawn, lines = list(self.outlined.iter())),
        };
        let description = [
            just_drawn,
            text::describe(self.state(), self.roster),
            self.marks.description(),
        ];
        self.svg()
            .attr("role", "img")
            .attr("aria-label", paragraph(&description))
            .child(self.layers(el("g", "").attr("aria-hidden", true)))
    }

    /// Renders an ARIA grid with a row and a column for each dot, line and box. Dots have no cells.
    fn grid(&self, focus: Focus<'_>) -> Element {
        let size = self.state().size();
        let cursor = focus.cursor.within(size);
        let cell = text::cell(self.state(), self.roster, cursor.cell());
        let label = say!(
            BoardLabel,
            columns = size.columns(),
            rows = size.rows(),
            cell
        );
        let drawing = self
            .svg()
            .attr("role", "presentation")
            .is(ElementRef::Drawing(self.state().board()));
        el("div", "dab-board")
            .is(ElementRef::Board)
            .class_if(focus.by_keyboard, "by-keyboard")
            .class_if(
                focus.accepts_lines && focus.tapped.is_empty(),
                "accepts-lines",
            )
            .attr("role", "grid")
            .attr("tabindex", 0)
            .attr("data-board", size)
            .attr("aria-label", paragraph(&[focus.task.to_owned(), label]))
            .attr("aria-colcount", 2 * size.columns() + 1)
            .attr("aria-activedescendant", cell_id(focus.id, cursor))
            .child(self.layers(drawing))
    }

    fn svg(&self) -> Element {
        let (width, height) = extent(self.state().size());
        el("svg", "")
            .attr("viewBox", format_args!("-{HALF} -{HALF} {width} {height}"))
            .attr_if(self.is_zoomed, "width", width / PITCH * ZOOMED_PITCH_PIXELS)
            .attr_if(
                self.is_zoomed,
                "height",
                height / PITCH * ZOOMED_PITCH_PIXELS,
            )
    }

    fn layers(&self, parent: Element) -> Element {
        let size = self.state().size();
        let rows = (0..=2 * size.rows()).map(|y| {
            let shown = Cursor::row(size, y).filter(|cursor| self.shows(cursor.cell()));
            el("g", "")
                .attr_if(self.focus().is_some(), "role", "row")
                .children(shown.map(|cursor| self.cell(cursor)))
        });
        parent
            .child(self.marks.bands())
            .children(rows)
            .child(self.overlay())
    }

    fn focus(&self) -> Option<Focus<'a>> {
        if let Purpose::Control(focus) = self.purpose {
            Some(focus)
        } else {
            None
        }
    }

    fn state(&self) -> &State {
        self.record.state()
    }

    fn shows(&self, cell: Cell) -> bool {
        match cell {
            _ if !matches!(self.purpose, Purpose::Diagram) => true,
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
        let Some(focus) = self.focus() else {
            return cell;
        };
        let name = text::cell(self.state(), self.roster, cursor.cell());
        cell.is(ElementRef::Cell(cursor))
            .attr("role", "gridcell")
            .attr("id", cell_id(focus.id, cursor))
            .attr(
                "aria-label",
                self.marks.accessible_name(cursor.cell(), name),
            )
            .attr("aria-colindex", cursor.x + 1)
            // This lets a screen reader that browses to a cell focus it, so that the board gets the
            // keys.
            .attr("tabindex", -1)
    }

    fn line(&self, line: Line) -> Element {
        let is_drawn = !self.state().board().open().contains(line);
        let played = self
            .record
            .moves()
            .iter()
            .skip(self.coloured_from)
            .find(|played| played.line == line);
        let pen = played.map(|played| self.roster.pen(played.seat));
        let is_marked = self.marks.lines.contains(line);
        let is_outlined = self.outlined.contains(line);
        let is_target = match self.purpose {
            Purpose::Diagram => false,
            Purpose::Placeholder => !is_drawn,
            Purpose::Control(_) => true,
        };
        let stroke = |class, path| el("path", class).attr("d", path);
        let halo = match self.purpose {
            Purpose::Diagram => SHORT_OF_THE_DOTS,
            _ => DOT_TO_DOT,
        };
        let group = match is_outlined {
            true => el("g", "dab-line").is(ElementRef::LastLine),
            false => el("g", "dab-line"),
        };
        group
            .class_if(is_drawn, "drawn")
            .class_if(pen.is_some(), pen.map_or("", Pen::key))
            .class_if(is_outlined, "last")
            .class_if(is_marked, "marked")
            .class_if(self.marks.played == Some(line), "played")
            .class_if(self.marks.safe.contains(line), "safe")
            .class_if(
                self.focus()
                    .is_some_and(|focus| focus.tapped.contains(line)),
                "tapped",
            )
            .attr("transform", along(line))
            .attr_if(is_target, "data-line", line)
            .child(is_target.then(|| el("path", "dab-target").attr("d", "M-50 0 0-50 50 0 0 50Z")))
            .child((is_outlined || is_marked && is_drawn).then(|| stroke("dab-outline", halo)))
            .child(stroke("dab-stroke", DOT_TO_DOT))
    }

    fn square(&self, square: Square) -> Element {
        let owner = self.state().owner(square);
        let pen = owner.map(|seat| self.roster.pen(seat));
        let group = el("g", "dab-box").attr("transform", centre(square));
        let label = self.marks.label(square);
        let words = |text: String| {
            el("text", "")
                .class_if(text.chars().count() > 3, "long")
                .child(text)
        };
        let sign = match label {
            None | Some("") => owner.map(|seat| match text::emblem(self.roster, seat) {
                Some(outline) => character::emblem(outline),
                None => words(text::short_name(self.roster, seat)),
            }),
            Some(label) => Some(words(label.to_owned())),
        };
        group
            .class_if(pen.is_some(), pen.map_or("", Pen::key))
            .class_if(label == Some(""), "marked")
            .child(rounded_rect(-39, -39, 10))
            .child(sign)
    }

    /// Renders everything that lies over the lines: the dots, the coordinates and the cursor.
    fn overlay(&self) -> Element {
        let size = self.state().size();
        let dots: String = size.dots().map(dot_path).collect();
        // The grips cover the dots, so that a pointer on a dot does not highlight a line.
        let grips = (!matches!(self.purpose, Purpose::Diagram)).then(|| {
            el("path", "dab-grips")
                .attr("stroke-width", 2 * DOT_REACH)
                .attr("d", &dots)
        });
        let held = self.focus().and_then(|focus| focus.held);
        let ring = self
            .focus()
            .map(|focus| cursor_ring(focus.cursor.within(size)));
        el("g", "dab-overlay")
            .attr("aria-hidden", true)
            .child(held.map(|dot| el("path", "dab-held").attr("d", dot_path(dot))))
            .child(grips)
            .child(el("path", "dab-dots").attr("d", dots))
            .child(self.coordinates.then(|| coordinates(size)))
            .child(ring)
    }
}

/// Returns the path of a dot: a stroke of no length, of which only the round cap shows.
fn dot_path(dot: Dot) -> String {
    let (x, y) = point(dot);
    format!("M{x} {y}h0")
}

fn coordinates(size: Size) -> Element {
    let (width, height) = extent(size);
    // The font grows with the board, so that it has the same size on screen for every board.
    let font_size = width.max(height) / 32 + 2;
    // Two digits must fit in the margin.
    let font_size = font_size.min(27);
    let margin = -(18 + font_size * 2 / 3);
    let text = |x: i32, y: i32, name: String| el("text", "").attr("x", x).attr("y", y).child(name);
    let along = |index: u8| i32::from(index) * PITCH;
    let letter = |column: u8| text(along(column), margin, char::from(b'a' + column).to_string());
    let number = |row: u8| text(margin, along(row), (row + 1).to_string());
    el("g", "dab-coordinates")
        .attr("font-size", font_size)
        .children((0..=size.columns()).map(letter))
        .children((0..=size.rows()).map(number))
}

fn cursor_ring(cursor: Cursor) -> Element {
    let (ring, place) = match cursor.cell() {
        Cell::Line(line) => (rounded_rect(-38, -17, 17), along(line)),
        Cell::Square(square) => (rounded_rect(-36, -36, 12), centre(square)),
    };
    ring.class("dab-cursor")
        .is(ElementRef::CursorRing)
        .attr("transform", place)
}

/// Returns a rounded rectangle that is centred on the origin and has a corner at `(x, y)`.
fn rounded_rect(x: i32, y: i32, radius: i32) -> Element {
    el("rect", "")
        .attr("x", x)
        .attr("y", y)
        .attr("width", -2 * x)
        .attr("height", -2 * y)
        .attr("rx", radius)
}

/// Returns a transform that puts the origin at the middle of `line`, with the x axis along it.
fn along(line: Line) -> String {
    let (x, y) = middle(line);
    format!(
        "translate({x} {y}){}",
        if line.is_down() { " rotate(90)" } else { "" }
    )
}

fn centre(square: Square) -> String {
    let (x, y) = point(square.corner());
    format!("translate({} {})", x + HALF, y + HALF)
}

fn cell_id(id: &str, cursor: Cursor) -> String {
    format!("{id}-{}-{}", cursor.x, cursor.y)
}
