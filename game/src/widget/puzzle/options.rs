//! The description of one puzzle, from a `puzzle` block or from the puzzle bank.

use engine::coach::Goal;
use engine::puzzles::Drill;
use engine::rules::Position;

use crate::view::{Glossary, RichText, drill_text};

/// The options of a `puzzle` block, with what the build proved about its position.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PuzzleOptions {
    /// The id under which the puzzle is stored as solved.
    pub id: String,
    /// The starting position, with the visitor to move.
    pub position: Position,
    /// The number of boxes that the visitor must end with.
    pub needed: u8,
    /// The most boxes that the visitor can force.
    pub best: u8,
    /// The puzzle's heading.
    pub title: String,
    /// The puzzle's difficulty and theme.
    pub tags: String,
    /// The task that the visitor is set.
    pub prompt: RichText,
    /// Why the solution works.
    pub explanation: RichText,
}

impl PuzzleOptions {
    /// Links the glossary's terms in the prompt and the explanation.
    #[must_use]
    pub fn with_terms(self, glossary: &Glossary) -> Self {
        Self {
            prompt: glossary.link(self.prompt),
            explanation: glossary.link(self.explanation),
            ..self
        }
    }

    pub(crate) fn of_drill(drill: &Drill, title: String) -> Self {
        let (best, _) = drill.score(drill.value);
        Self {
            id: String::new(),
            position: drill.position.clone(),
            needed: Goal::Win.boxes_needed(&drill.position, best),
            best,
            title,
            tags: String::new(),
            prompt: drill_text::prompt(drill).into(),
            explanation: drill_text::explanation(drill).into(),
        }
    }
}
