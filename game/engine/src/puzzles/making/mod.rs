//! Generates puzzles from games that the computer plays against itself. Every limit is in nodes, so
//! the seed alone decides which puzzles are found.
//!
//! [`Finder`] picks the positions. [`criteria`] checks that one is an example of its theme, with
//! help from `chain_count`. [`grade`] rates it, and [`symmetry`] detects duplicates.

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

/// The budget for everything that is proven about one position. A phone proves as much in about a
/// second.
const NODES: u64 = 400_000;
const TABLE_BITS: u32 = 18;
/// The search for one puzzle gives up after this many games.
const MAX_GAMES: usize = 6000;
/// The search also gives up after finding this many puzzles of the wrong difficulty.
const MAX_WRONG_DIFFICULTY: usize = 60;

/// Finds puzzles, and never the same one twice.
pub struct Finder {
    solver: Solver,
    random: Random,
    /// The boards that must not be used again, in their [`symmetry::canonical`] form.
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

    /// Rules out `position`, and every position equivalent to it, as a future puzzle.
    pub fn avoid(&mut self, position: &Position) {
        self.seen.insert(symmetry::canonical(position.board()));
    }

    /// Has Hard play itself, on sizes picked at random from `sizes`, until a new position is an
    /// example of `theme`. Returns `None` if the search gives up.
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

    /// Plays one game and tests one of its positions. Testing only one means that no kind of game
    /// is favoured.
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
