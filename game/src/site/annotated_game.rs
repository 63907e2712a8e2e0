//! A game in any of the formats that are read, for the generator's blocks and commands.

use engine::rules::{self, Line, play_written};

use super::WidgetSpec;
use crate::Position;
use crate::study::{self, NodeId, Study, Tree, annotated};
use crate::view::{standalone_svg, static_diagrams};
use crate::widget::replay::ReplayOptions;

/// A game, with any comments and variations.
pub struct AnnotatedGame(Study);

impl AnnotatedGame {
    /// Reads notation, a picture, a link or Little Golem's record.
    ///
    /// # Errors
    ///
    /// With a message that names the part at fault.
    pub fn read(text: &str) -> Result<Self, String> {
        study::read(text)
            .map(Self)
            .map_err(|error| error.to_string())
    }

    /// At the end of its main line, or where its link points.
    ///
    /// # Errors
    ///
    /// If it has more than two players.
    pub fn position(&self) -> Result<Position, String> {
        self.position_at(self.0.at)
    }

    /// Where a run of lines such as `"c3c4 d4d5"` ends, or with none, the start. A run that is on
    /// the main line means that one.
    ///
    /// # Errors
    ///
    /// If the run is not in the game, or is in several variations.
    pub fn position_after(&self, run: &str) -> Result<Position, String> {
        let tree = &self.0.tree;
        let mut lines: Vec<Line> = Vec::new();
        let mut note = |line| {
            lines.push(line);
            Ok(0)
        };
        play_written(run, &mut note).map_err(|error| error.to_string())?;
        let ends: Vec<_> = tree
            .ids()
            .filter_map(|from| tree.find(from, &lines))
            .collect();
        match (
            ends.iter().find(|&&end| tree.is_on_main_line(end)),
            &ends[..],
        ) {
            (Some(&end), _) | (None, &[end]) => self.position_at(end),
            (None, []) => Err(format!("the game has no “{run}”")),
            (None, _) => Err(format!("“{run}” is in {} variations", ends.len())),
        }
    }

    /// In notation.
    pub fn written(&self) -> String {
        annotated::write(&self.0.tree)
    }

    /// Its [position](Self::position), as an SVG document.
    pub fn to_svg(&self) -> String {
        standalone_svg(&self.0.tree.record(self.0.at), self.0.starts)
    }

    /// Whether there is anything to step through.
    pub fn has_lines(&self) -> bool {
        !self.0.tree.children(Tree::ROOT).is_empty()
    }

    /// The widget that steps through it.
    pub fn replay(&self, title: String, is_tinted: bool) -> WidgetSpec {
        WidgetSpec::Replay(ReplayOptions {
            title,
            tree: self.written(),
            is_tinted,
        })
    }

    /// What stands for that widget on paper, and without a script.
    pub fn static_diagrams(&self, is_tinted: bool) -> String {
        static_diagrams(&self.0.tree, is_tinted).to_string()
    }

    fn position_at(&self, node: NodeId) -> Result<Position, String> {
        rules::Position::of_two(self.0.tree.record(node))
            .map(Position)
            .map_err(|error| error.to_string())
    }
}
