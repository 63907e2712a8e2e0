use engine::coach::Goal;
use engine::puzzles::Drill;
use engine::rules::Position;

use crate::view::drill_words;

/// What a `puzzle` block sets, and what the build proved of it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PuzzleOptions {
    /// Names it in the visitor's progress.
    pub id: String,
    /// The visitor is to move.
    pub position: Position,
    /// The boxes that the visitor must end with.
    pub needed: u8,
    /// The most that they can force.
    pub best: u8,
    /// Its heading.
    pub title: String,
    /// Its difficulty and theme.
    pub tags: String,
    /// What it asks.
    pub prompt: String,
    /// Why the solution works.
    pub explanation: String,
}

impl PuzzleOptions {
    pub(crate) fn of_drill(drill: &Drill, title: String) -> Self {
        let (best, _) = drill.score(drill.value);
        Self {
            id: String::new(),
            position: drill.position.clone(),
            needed: Goal::Win.boxes_needed(&drill.position, best),
            best,
            title,
            tags: String::new(),
            prompt: drill_words::prompt(drill),
            explanation: drill_words::explanation(drill),
        }
    }
}
