//! Rates a puzzle by how often the computer's own levels fail it.

use crate::opponent::{Level, limited_search};
use crate::rules::{Board, Line, Position};
use crate::search::{Proof, Solver};
use crate::theory::free_captures;
use crate::{Random, model};

const LEVELS: [Level; 4] = [Level::Casual, Level::Medium, Level::Hard, Level::Skilled];
/// How many times each level attempts the puzzle.
const ATTEMPTS: u16 = 14;
/// The rating of a puzzle that every level always solves.
const LOWEST_RATING: u16 = 500;
const POINTS_FOR_A_FAILURE: u16 = 25;

/// Rates `position`, in which the player to move must be able to win. The same position always gets
/// the same rating.
pub fn rating(position: &Position, solver: &mut Solver) -> Proof<u16> {
    let mut random = Random::new(0);
    let mut failures = 0;
    for level in LEVELS {
        for _ in 0..ATTEMPTS {
            failures += u16::from(!wins(level, position, solver, &mut random)?);
        }
    }
    Ok(LOWEST_RATING + POINTS_FOR_A_FAILURE * failures)
}

/// Whether `level` wins one game from `start` against perfect defence.
fn wins(level: Level, start: &Position, solver: &mut Solver, random: &mut Random) -> Proof<bool> {
    let (mut game, player) = (start.clone(), start.turn());
    while 2 * game.score(player) <= game.size().boxes() {
        let board = game.board();
        let line = if game.turn() != player {
            best_line(board, solver, random)?
        } else if level.searches() {
            limited_search::choose(level, &game, random.seed() as u32, Some(model::shipped()))
        } else {
            level.choose(&game, random)
        };
        let Some(line) = line else {
            return Ok(false);
        };
        let loses_the_win =
            game.turn() == player && !solver.line_reaches(board, line, 1 - game.lead(player))?;
        if loses_the_win || game.play(line).is_err() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn best_line(board: Board, solver: &mut Solver, random: &mut Random) -> Proof<Option<Line>> {
    if let Some(capture) = free_captures(board).first() {
        return Ok(Some(capture));
    }
    let value = solver.value(board)?;
    solver.first_reaching(board, &random.shuffled(board.open()), value)
}
