//! Renders a `board` block as a figure that needs no script: one board, or a strip of steps.

use engine::opponent::Level;
use engine::rules::{Line, NotationError, Position, Square};

use super::WidgetSpec;
use crate::catalogue::page_messages;
use crate::session::{Controller, Lineup, Pen, Roster};
use crate::view::text::Person;
use crate::view::{BoardView, Element, Marks, Purpose, RichText, el, figure_caption, text};
use crate::widget::walkthrough::{WalkthroughOptions, WalkthroughStep};

/// The contents of a `board` block.
pub struct Diagram {
    /// The text under the figure.
    pub caption: Option<RichText>,
    /// Whether chains and loops are highlighted with bands.
    pub is_tinted: bool,
    /// Whether the dots' letters and numbers are shown.
    pub has_coordinates: bool,
    start: Position,
    marks: Marks,
    steps: Vec<Step>,
    roster: Roster<'static>,
}

struct Step {
    position: Position,
    /// The number of moves that were played before this step.
    from: usize,
    note: RichText,
    /// The best lines, if the step's first line is a key move.
    best: Vec<Line>,
}

impl Diagram {
    /// Creates a diagram with coordinates, and with no caption, marks or steps.
    pub fn new(start: crate::Position) -> Self {
        Self {
            caption: None,
            is_tinted: false,
            has_coordinates: true,
            start: start.0,
            marks: Marks::default(),
            steps: Vec::new(),
            roster: Lineup::of_two(Controller::Here, Pen::Purple).into(),
        }
    }

    /// Marks `line`, and returns whether the board has that line.
    pub fn mark_line(&mut self, line: Line) -> bool {
        let exists = self.start.size().lines().contains(line);
        if exists {
            self.marks.lines = self.marks.lines.with(line);
        }
        exists
    }

    /// Labels a box, or rings it if `label` is empty. Returns whether the board has that box.
    pub fn mark_box(&mut self, name: &str, label: &str) -> bool {
        let square = Square::named(name, self.start.size());
        self.marks
            .squares
            .extend(square.map(|square| (square, label.to_owned())));
        square.is_some()
    }

    /// Adds a board on which `lines` have been drawn. If `note` is empty, the step's note says who
    /// drew them.
    ///
    /// # Errors
    ///
    /// Fails if one of the lines cannot be parsed or drawn.
    pub fn add_step(&mut self, lines: &str, note: RichText) -> Result<(), NotationError> {
        let mut position = self.last_position().0;
        let from = position.moves().len();
        position.play_written(lines)?;
        let note = match note.plain.is_empty() {
            true => text::moves_since(position.record(), self.roster, from).into(),
            false => note,
        };
        self.steps.push(Step {
            position,
            from,
            note,
            best: Vec::new(),
        });
        Ok(())
    }

    /// Returns the position after the last step.
    pub fn last_position(&self) -> crate::Position {
        let last = self.steps.last().map_or(&self.start, |step| &step.position);
        crate::Position(last.clone())
    }

    /// Makes the player to move at the start the visitor, and the other the character of `level`.
    /// Call this before adding steps.
    pub fn cast(&mut self, level: Level) {
        let lineup = Lineup::of_two(Controller::Computer, Pen::Purple);
        let lineup = lineup.with_purple_at(self.start.state().turn());
        self.roster = Roster {
            level,
            ..lineup.into()
        };
    }

    /// Returns the lines of the last step, if one player drew them all, and whether that is the
    /// player to move at the start.
    pub fn last_turn(&self) -> Option<(Vec<Line>, bool)> {
        let step = self.steps.last()?;
        let moves = &step.position.moves()[step.from..];
        let seat = moves.first()?.seat;
        let lines = moves.iter().map(|played| played.line).collect();
        (moves.iter().all(|played| played.seat == seat))
            .then(|| (lines, seat == self.start.state().turn()))
    }

    /// Makes the first line of the last step a key move. `best` has every best line there.
    pub fn set_key_move(&mut self, best: Vec<Line>) {
        if let Some(step) = self.steps.last_mut() {
            step.best = best;
        }
    }

    /// Returns the widget that plays the steps through. `next` is a fragment to lead on to.
    pub fn walkthrough(&self, next: Option<String>) -> WidgetSpec {
        let before = self.start.moves().len();
        let game = self.last_position().0;
        let moves = game.moves()[before..].iter();
        let step = |step: &Step| WalkthroughStep {
            from: step.from - before,
            note: step.note.clone(),
            best: step.best.clone(),
        };
        let labels = self.marks.squares.iter();
        WidgetSpec::Walkthrough(WalkthroughOptions {
            start: self.start.clone(),
            lines: moves.map(|played| played.line).collect(),
            steps: self.steps.iter().map(step).collect(),
            conclusion: self.caption.clone().unwrap_or_default(),
            is_tinted: self.is_tinted,
            labels: labels
                .map(|(square, label)| (square.to_string(), label.clone()))
                .collect(),
            level: self.roster.level.key().to_owned(),
            next,
        })
    }

    /// Renders the diagram as a `<figure>`.
    pub fn to_html(&self) -> String {
        let first = self.board(&self.start, self.start.moves().len(), self.marks.clone());
        let body = if self.steps.is_empty() {
            first
        } else {
            self.strip(first)
        };
        let caption = self.caption.as_ref().map(figure_caption);
        let figure = el("figure", "dab dab-diagram")
            .class_if(!self.steps.is_empty(), "in-steps")
            .class_if(self.start.size().columns() > 4, "large")
            .attr("aria-label", page_messages::Diagram.text());
        figure.child(body).child(caption).to_string()
    }

    fn strip(&self, first: Element) -> Element {
        let frame = |board: Element, note: &RichText| {
            el("li", "").child(board).child(el("p", "").rich_text(note))
        };
        let Person { name, who } = Person::at(self.roster, self.start.state().turn());
        let later = self.steps.iter().map(|step| {
            frame(
                self.board(&step.position, step.from, Marks::default()),
                &step.note,
            )
        });
        el("ol", "dab-frames")
            .class_if(self.steps.len() == 3, "four")
            .child(frame(
                first,
                &page_messages::ToMove {
                    name: &name,
                    who: &who,
                }
                .text()
                .into(),
            ))
            .children(later)
    }

    /// Renders one board, and outlines the moves from index `from` onwards.
    fn board(&self, position: &Position, from: usize, marks: Marks) -> Element {
        let view = BoardView {
            purpose: Purpose::Diagram,
            outlined: position.moves()[from..]
                .iter()
                .map(|played| played.line)
                .collect(),
            marks: if self.is_tinted {
                marks.tinted(position.board())
            } else {
                marks
            },
            coordinates: self.has_coordinates,
            ..BoardView::coloured_from_move(
                position.record(),
                self.roster,
                self.start.moves().len(),
            )
        };
        view.render()
    }
}
