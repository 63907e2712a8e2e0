//! Everything that `site-gen` needs beyond the stable API. `site-gen` pins this crate's exact
//! version, so this module may change in any release.
//!
//! `game_block`, `diagram` and `annotated_game` back the fenced blocks, and `widget_spec` renders a
//! widget's initial markup. `locale` and `text` supply messages. `nimstring`, `puzzles` and the
//! functions here expose the engine for checking claims and for the command line.

mod annotated_game;
mod diagram;
mod game_block;
mod locale;
mod nimstring;
mod puzzles;
mod text;
mod widget_spec;

pub use engine::coach::Goal;
pub use engine::model::FILE as MODEL;
pub use engine::opponent::book::FILE as BOOK;
pub use engine::puzzles::bank::published as puzzle_bank;
pub use engine::puzzles::{Difficulty, Theme};
pub use engine::rules::Edges;
pub use engine::search::nimstring::Nimber;
use engine::{coach, theory};

pub use crate::catalogue::fluent::MessageError;
pub use crate::catalogue::page_messages as messages;
pub use crate::live::Relay;
pub use crate::session::Pen;
use crate::session::{Setup, link};
pub use crate::view::{Glossary, RichNode, RichText, split_scores};
pub use crate::widget::analysis::AnalysisOptions;
pub use crate::widget::live::LiveOptions;
pub use crate::widget::parts::{BankOptions, GameOptions, PageUrls};
pub use crate::widget::progress::{Milestone, ProgressOptions};
pub use crate::widget::puzzle::PuzzleOptions;
pub use crate::widget::replay::ReplayOptions;
use crate::widget::{archive, trainer};
use crate::{Effort, Position, SolveError, Solver, study};
pub use annotated_game::AnnotatedGame;
pub use diagram::Diagram;
pub use game_block::{GameBlock, GameBlockError, Mode};
pub use locale::{CompiledLocale, Locale, LocaleReport};
pub use nimstring::{RegionValue, region_values};
pub use puzzles::{GeneratedPuzzle, PuzzleGenerator, themes_of};
pub use text::{caption_html, level_name, list, table_caption_html, theme_messages};
pub use widget_spec::{Bundle, WidgetSpec};

/// Renders the small board on a page's card.
pub fn card_board_html(position: &Position) -> String {
    crate::view::card_board(&position.0).to_string()
}

/// The features of a board that can be counted without searching.
pub struct Counts {
    /// The number of chains of three or more boxes. A chain is a row of boxes that a player can
    /// take one after another, once it is opened.
    pub long_chains: usize,
    /// The number of loops, opened or not. A loop is a chain whose ends meet.
    pub loops: usize,
    /// The number of lines that give no box a third side.
    pub safe_lines: usize,
}

impl Counts {
    /// Counts the features of `position`.
    pub fn of(position: &Position) -> Self {
        let board = position.0.board();
        Self {
            long_chains: theory::long_chains(board),
            loops: theory::loops(board),
            safe_lines: theory::safe_lines(board).len(),
        }
    }
}

/// Returns the number of boxes that the player to move ends with under best play, given the value
/// of `position`.
pub fn best_score(position: &Position, value: i8) -> u8 {
    coach::best_score(&position.0, value, position.turn())
}

/// Returns the fewest boxes with which the player to move reaches `goal`, if best play gets `best`.
pub fn boxes_needed(goal: Goal, position: &Position, best: u8) -> u8 {
    goal.boxes_needed(&position.0, best)
}

/// Returns whether the player to move, who can force a value of `target`, could go wrong and get
/// less.
///
/// # Errors
///
/// Fails if the answer is not proven within `effort`.
pub fn can_be_failed(
    solver: &mut Solver,
    position: &Position,
    target: i8,
    effort: Effort,
) -> Result<bool, SolveError> {
    solver.prove(effort, |solver| {
        coach::can_be_failed(solver, position.0.board(), target)
    })
}

/// The widget that a page must have in order to open a fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkTarget {
    /// A game or an analysis board.
    Board,
    /// An analysis board.
    Analysis,
    /// My games.
    Archive,
    /// A trainer.
    Trainer,
}

/// Returns the widget that `fragment` is for, and whether that widget could open it. Returns `None`
/// if the fragment is not for a widget.
pub fn check_link(fragment: &str) -> Option<(LinkTarget, Result<(), String>)> {
    if link::board(fragment).is_some() {
        let link = link::read(fragment, Setup::default());
        Some((
            LinkTarget::Board,
            link.map(drop).map_err(|error| error.to_string()),
        ))
    } else if study::link::is_study(fragment) {
        Some((
            LinkTarget::Analysis,
            AnnotatedGame::read(fragment).map(drop),
        ))
    } else if let Some(choice) = trainer::Choice::in_link(fragment) {
        Some((LinkTarget::Trainer, choice.map(drop)))
    } else {
        let outcome = archive::check(fragment)?;
        Some((
            LinkTarget::Archive,
            outcome.map_err(|error| error.to_string()),
        ))
    }
}

/// Makes `solver` share each large search among `threads` threads.
pub fn use_threads(solver: &mut crate::Solver, threads: usize) {
    solver.0.use_threads(threads);
}
