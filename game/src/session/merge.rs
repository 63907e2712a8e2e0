//! Merges two copies of a game, with the same result in either order. Other windows' writes,
//! imports and migrated saves all go through this merge, which is why none of them can lose a move
//! or add a second result.

use std::cmp::Reverse;

use engine::rules::Line;

use super::{FromVersion1, Game};

impl Game {
    /// Returns a game with every branch of both copies. Its board comes from the copy that ended
    /// first, or else from the newer copy. Returns `None` if they are not copies of the same game.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        if !self.is_same_game(other) {
            return None;
        }
        let precedence = |game: &Self| {
            (
                game.ending.is_some(),
                // A player can open a correspondence game on several devices, and each counts its
                // own revisions, so the time decides.
                game.lineup.is_by_link().then_some(game.played_at),
                // The board must come from the copy whose ending counts, which is the earlier one.
                (!game.lineup.is_by_link()).then_some(Reverse(game.ending)),
                game.revision,
                game.current_branch(),
                game.record.moves().len(),
                game.names.clone(),
                game.is_unsent,
            )
        };
        let (preferred, remaining) = if precedence(self) >= precedence(other) {
            (self, other)
        } else {
            (other, self)
        };
        let mut merged = Self {
            played_at: self.played_at.max(other.played_at),
            elapsed_ms: self.elapsed_ms.max(other.elapsed_ms),
            imported_moves: self.imported_moves.min(other.imported_moves),
            assisted: self.assisted || other.assisted,
            ending: [self.ending, other.ending].into_iter().flatten().min(),
            from_version_1: [self, other]
                .into_iter()
                .filter_map(|game| game.from_version_1.clone())
                .reduce(merge_version_1),
            ..preferred.clone()
        };
        merged.add_branches(
            remaining
                .other_branches
                .iter()
                .cloned()
                .chain([remaining.current_branch()]),
        );
        Some(merged)
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self.identity == other.identity
            && (self.lineup, self.level, self.preset_moves)
                == (other.lineup, other.level, other.preset_moves)
            && self.record.start() == other.record.start()
            && self.record.moves()[..self.preset_moves]
                == other.record.moves()[..other.preset_moves]
    }

    /// Adds `branches` to the other branches. The list stays sorted, and a branch that is a prefix
    /// of another is dropped.
    pub(crate) fn add_branches(&mut self, branches: impl IntoIterator<Item = Vec<Line>>) {
        for branch in branches {
            if !self.has_prefix(&branch) {
                self.other_branches.retain(|kept| !branch.starts_with(kept));
                self.other_branches.insert(
                    self.other_branches.partition_point(|kept| *kept < branch),
                    branch,
                );
            }
        }
        let current = self.current_branch();
        self.other_branches
            .retain(|kept| !current.starts_with(kept));
    }
}

fn merge_version_1(one: FromVersion1, other: FromVersion1) -> FromVersion1 {
    let is_counted = one.is_counted || other.is_counted;
    let is_longer = (one.lines.len(), &one.lines) > (other.lines.len(), &other.lines);
    FromVersion1 {
        lines: if is_longer { one.lines } else { other.lines },
        is_counted,
    }
}
