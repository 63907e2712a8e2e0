//! Finds puzzles by a seeded search. Its limits are in nodes, so the seed alone decides.

mod chain_count;
pub mod criteria;
pub mod grade;
pub mod symmetry;

use std::collections::BTreeSet;

use super::{Difficulty, Drill, Theme};
use crate::Random;
use crate::opponent::Level;
use crate::rules::{Board, Position, Size};
use crate::search::{Budget, Solver};

/// For all that is proven of one position. A phone proves as much in about a second.
const NODES: u64 = 400_000;
const TABLE_BITS: u32 = 18;
/// Before a search is given up.
const MAX_GAMES: usize = 6000;
const MAX_WRONG_DIFFICULTY: usize = 60;

pub struct Finder {
    solver: Solver,
    random: Random,
    /// As [`symmetry::canonical`] gives them.
    seen: BTreeSet<Board>,
}

impl Finder {
    pub fn new(seed: u64) -> Self {
        Self {
            solver: Solver::with_table_bits(TABLE_BITS),
            random: Random::new(seed),
            seen: BTreeSet::new(),
        }
    }

    /// It will find no puzzle like this one.
    pub fn avoid(&mut self, position: &Position) {
        self.seen.insert(symmetry::canonical(position.board()));
    }

    /// Watches Hard play itself on each of `sizes` in turn, until a new position shows the theme.
    pub fn find(
        &mut self,
        theme: Theme,
        sizes: &[Size],
        difficulty: Option<Difficulty>,
    ) -> Option<Drill> {
        let mut skipped = 0;
        for _ in 0..MAX_GAMES {
            let size = sizes[self.random.below(sizes.len())];
            let Some(drill) = self.find_in_one_game(theme, size) else {
                continue;
            };
            if difficulty.is_none_or(|wanted| wanted == Difficulty::of(drill.rating)) {
                self.avoid(&drill.position);
                return Some(drill);
            }
            skipped += 1;
            if skipped == MAX_WRONG_DIFFICULTY {
                break;
            }
        }
        None
    }

    /// Only one position of each game is tried, so that no kind of game is favoured.
    fn find_in_one_game(&mut self, theme: Theme, size: Size) -> Option<Drill> {
        let (mut game, mut candidates) = (Position::new(size), Vec::new());
        while let Some(line) = Level::Hard.choose(&game, &mut self.random) {
            let starts_a_turn = game.play(line) == Ok(0);
            if starts_a_turn && criteria::could_be_example(theme, game.board()) {
                candidates.push(game.moves().len());
            }
        }
        game.rewind(*candidates.get(self.random.below(candidates.len().max(1)))?);
        if self.seen.contains(&symmetry::canonical(game.board())) {
            return None;
        }
        let drill = self.solver.within(Budget::Nodes(NODES), |solver| {
            criteria::prove_example(theme, &game, solver)
        })?;
        let rating = grade::rating(&game, &mut self.solver).ok()?;
        Some(Drill { rating, ..drill })
    }
}
