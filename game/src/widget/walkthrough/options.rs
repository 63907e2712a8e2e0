//! The description of a walkthrough, with what the build proved about it.

use engine::rules::{Line, Position};

use crate::view::RichText;

/// The options of a `walkthrough` block.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct WalkthroughOptions {
    /// The position before the first step.
    pub(crate) start: Position,
    /// The lines of every step.
    pub(crate) lines: Vec<Line>,
    pub(crate) steps: Vec<WalkthroughStep>,
    /// What is said at the end.
    pub(crate) conclusion: RichText,
    pub(crate) is_tinted: bool,
    /// The boxes that are marked at the start, by name, each with its label.
    pub(crate) labels: Vec<(String, String)>,
    /// The key of the level whose character is the opponent.
    pub(crate) level: String,
    /// The fragment that a button leads to at the end.
    pub(crate) next: Option<String>,
}

/// Some lines by one player, and what is said of them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct WalkthroughStep {
    /// The number of lines in the steps before this one.
    pub from: usize,
    pub note: RichText,
    /// For a key move, which the visitor has to find, every line that is proven best there.
    /// Otherwise it is empty.
    pub best: Vec<Line>,
}
