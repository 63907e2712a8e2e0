//! Lets the generator's blocks and commands read a game in any supported format, and render it.

use engine::rules::{self, Line, play_written};

use super::WidgetSpec;
use super::game_block::{GameBlockError, read_names};
use crate::Position;
use crate::study::{self, NodeId, Study, Tree, annotated};
use crate::view::{standalone_svg, static_diagrams};
use crate::widget::replay::ReplayOptions;

/// A game, with any comments and variations.
pub struct AnnotatedGame(Study);

impl AnnotatedGame {
    /// Parses notation, a picture, a link or a Little Golem record.
    ///
    /// # Errors
    ///
    /// Fails with a message that names the invalid part.
    pub fn read(text: &str) -> Result<Self, String> {
        study::read(text)
            .map(Self)
            .map_err(|error| error.to_string())
    }

    /// Returns the position at the end of the main line or, for a link, the position that it points
    /// to.
    ///
    /// # Errors
    ///
    /// Fails if the game has more than two players.
    pub fn position(&self) -> Result<Position, String> {
        self.position_at(self.0.at)
    }

    /// Returns the position after `run`, a sequence of consecutive moves such as `"c3c4 d4d5"`. An
    /// empty `run` gives the start. If the sequence occurs more than once, the main line wins.
    ///
    /// # Errors
    ///
    /// Fails if the sequence is not in the game, or is in several variations but not the main line.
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

    /// Returns the game in annotated notation.
    pub fn written(&self) -> String {
        annotated::write(&self.0.tree)
    }

    /// Draws the game's [position](Self::position) as an SVG document.
    pub fn to_svg(&self) -> String {
        standalone_svg(&self.0.tree.record(self.0.at), self.0.starts)
    }

    /// Returns whether the game has any moves to step through.
    pub fn has_lines(&self) -> bool {
        !self.0.tree.children(Tree::ROOT).is_empty()
    }

    /// Names the players, in the order of their colours.
    ///
    /// # Errors
    ///
    /// Fails if there are more names than players, or if a name is too long.
    pub fn set_names(&mut self, written: &[String]) -> Result<(), GameBlockError> {
        self.0.names = read_names(written, self.0.roster().lineup)?;
        Ok(())
    }

    /// Returns the replay widget that steps through the game.
    pub fn replay(&self, title: String, is_tinted: bool) -> WidgetSpec {
        WidgetSpec::Replay(ReplayOptions {
            title,
            tree: self.written(),
            is_tinted,
            names: self.0.names.list().to_vec(),
        })
    }

    /// Returns the HTML that replaces the replay widget in print and when scripts cannot run.
    pub fn static_diagrams(&self, is_tinted: bool) -> String {
        static_diagrams(&self.0.tree, &self.0.names, is_tinted).to_string()
    }

    fn position_at(&self, node: NodeId) -> Result<Position, String> {
        rules::Position::of_two(self.0.tree.record(node))
            .map(Position)
            .map_err(|error| error.to_string())
    }
}
