//! Chooses the small board on a page's card, from the page's blocks.

use game::Position;
use game::site::AnnotatedGame;

use super::walkthrough::KEY_MARK;
use super::{Kind, SiteContext, board, claims};
use crate::page::Page;
use crate::source::Fields;

/// Returns the page's first example or puzzle, halfway through any steps, or else a board that stands
/// for its first tool.
pub(super) fn of(site: &SiteContext<'_>, page: &Page) -> Option<Position> {
    let mut blocks = site.fields_of(page);
    let own = blocks.iter_mut().find_map(|(kind, fields)| match kind {
        Kind::Board | Kind::Puzzle | Kind::Walkthrough => halfway(fields),
        Kind::Replay => AnnotatedGame::read(&fields.text("game")?)
            .ok()?
            .position()
            .ok(),
        _ => None,
    });
    own.or_else(|| {
        blocks
            .iter()
            .find_map(|(kind, fields)| for_tool(*kind, fields)?.parse().ok())
    })
}

fn halfway(fields: &mut Fields<'_>) -> Option<Position> {
    let mut position = claims::position(fields)?;
    let steps: Vec<String> = fields.get_with_example("steps", "").unwrap_or_default();
    for step in &steps[..steps.len().div_ceil(2)] {
        for line in board::split_step(step)
            .0
            .replace(KEY_MARK, "")
            .split_whitespace()
        {
            position.play(line.parse().ok()?).ok()?;
        }
    }
    Some(position)
}

fn for_tool(kind: Kind, fields: &Fields<'_>) -> Option<&'static str> {
    Some(match kind {
        Kind::Daily => "3x3 a2b2 c2d2 a3b3 b1b2 c3c4 b2c2 b3c3 b2b3 c2c3",
        Kind::Trainer => "3x3 a4b4 b3b4 b3c3 c2c3 a3a4 a3b3 c2d2 b2b3 b2c2 d1d2 c1c2 c1d1",
        Kind::Worksheet => "4x4 a1b1 b1c1 a1a2 e1e2 e2e3 b3c3 c3c4 a4a5 a5b5 d5e5 d2d3",
        Kind::Analysis => "3x3 a1b1 b1c1 c1d1 a2b2 b2c2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4",
        Kind::Archive => "2x2 a1b1 a1a2 a2b2 b1b2 b1c1 c1c2 b2c2 a2a3 a3b3 b2b3 b3c3 c2c3",
        Kind::Progress if fields.has("folder") => {
            "3x2 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a1a2 b1b2 d1d2"
        }
        _ => return None,
    })
}
