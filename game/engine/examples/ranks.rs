//! Fits the weights that order the solver's openings, so that it searches as few nodes as possible.
//! It prints the value for `FITTED_RANKS` in `src/search/order.rs`.
//!
//!     cargo run --release -p engine --example ranks
//!
//! Each round changes every weight up or down at random, solves one new position with those changes
//! and with their opposites, and moves the weights towards whichever was quicker.

use std::array::from_fn;

use engine::Random;
use engine::rules::{Board, Position};
use engine::search::{Budget, Ranks, Solver};
use engine::theory::safe_lines;

/// The starting weights favour giving few boxes away, staying off the edge, and finishing chains.
const START: Ranks = [
    0, 20, 90, 320, 90, 120, 200, 330, 340, -10, -20, -40, -10, -20, -60, 20, -200, -120,
];
const ROUNDS: usize = 3000;
const PERTURBATION: f32 = 20.0;
const FIRST_STEP: f32 = 6.0;
/// The sizes to train on, each with the number of lines to leave undrawn.
const BOARDS: [(&str, usize); 3] = [("5x5", 37), ("5x5", 38), ("6x6", 44)];
const MAX_NODES: u64 = 100_000;

fn main() {
    let (mut ranks, mut random) = (START.map(f32::from), Random::new(1));
    for round in 0..ROUNDS {
        let board = random_board(BOARDS[round % BOARDS.len()], &mut random);
        let signs = START.map(|_| if random.below(2) == 0 { -1.0 } else { 1.0 });
        let [up, down] = [PERTURBATION, -PERTURBATION].map(|by| {
            nodes(
                board,
                from_fn(|index| (ranks[index] + by * signs[index]) as i16),
            )
        });
        let step = FIRST_STEP * (ROUNDS - round) as f32 / ROUNDS as f32;
        let gain = (down - up) / (down + up + 1.0);
        ranks = from_fn(|index| ranks[index] + step * gain * signs[index]);
        eprint!("\r{round} of {ROUNDS} rounds");
    }
    println!("\n{:?}", ranks.map(|rank| rank as i16));
}

fn random_board((size, undrawn): (&str, usize), random: &mut Random) -> Board {
    let mut board = size.parse::<Position>().expect("it is a size").board();
    while board.open().len() > undrawn
        && let Some(line) = random.pick(safe_lines(board))
    {
        board = board.after(line);
    }
    board
}

/// Returns how many nodes it takes to solve `board` with these weights.
fn nodes(board: Board, ranks: Ranks) -> f32 {
    let mut solver = Solver::with_table_bits(15);
    solver.set_ranks(ranks);
    // A search that runs out of budget simply counts as the maximum.
    let _ = solver.within(Budget::Nodes(MAX_NODES), |solver| solver.value(board));
    solver.nodes() as f32
}
