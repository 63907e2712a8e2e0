//! Measures how honest the model's chances are. It solves new positions, has the model judge them
//! as the site does, and counts how often each chance came true.
//!
//!     cargo run --release -p engine --example calibration [POSITIONS [SEED]]

use std::cmp::Ordering;
use std::env;

use engine::Random;
use engine::model::{self, Chances, Tree, estimates};
use engine::opponent::Level;
use engine::rules::Position;
use engine::search::{Budget, Proof, Solver};
use engine::theory::{captures, corridors, safe_lines};

const STARTS: [&str; 8] = [
    "5x5",
    "5x5",
    "5x5",
    "5x5",
    "5x5 swedish",
    "5x5 icelandic",
    "6x6",
    "7x7",
];
/// Positions with this many corridors are at the edge of what the solver proves in a second, which
/// is where the site turns to estimates.
const CORRIDORS: std::ops::RangeInclusive<usize> = 30..=33;
const PROOF: Budget = Budget::Nodes(8_000_000);
/// About what a browser on a laptop does in the analysis board's first slice, and for a position of
/// a review.
const FOR_LINES: Budget = Budget::Nodes(300_000);
const FOR_POSITION: Budget = Budget::Nodes(150_000);
/// How many of the positions after each one's safe lines are judged as a review would.
const FOLLOWERS: usize = 5;

/// For each tenth of the range: how many chances fell in it, and how many of those came true.
#[derive(Default)]
struct Tally([(u32, u32); 10]);

impl Tally {
    fn add(&mut self, percent: u8, came_true: bool) {
        let (count, happened) = &mut self.0[usize::from(percent / 10)];
        *count += 1;
        *happened += u32::from(came_true);
    }

    fn cell(&self, tenth: usize) -> String {
        match self.0[tenth] {
            (0, _) => String::new(),
            (count, happened) => format!(
                "{:.0}% of {count}",
                100.0 * f64::from(happened) / f64::from(count)
            ),
        }
    }
}

fn main() {
    let number = |index, default| {
        env::args()
            .nth(index)
            .map_or(default, |text| text.parse().expect("a number"))
    };
    let (mut random, mut solver) = (Random::new(number(2, 1)), Solver::default());
    let [mut lines, mut positions, mut draws] = [(); 3].map(|()| Tally::default());
    let mut unsolved = 0;
    for start in STARTS.iter().cycle().take(number(1, 240) as usize) {
        let position = middle_game(start, &mut random);
        let Ok(results) = solver.within(PROOF, |solver| results_of_lines(solver, &position)) else {
            unsolved += 1;
            continue;
        };
        let mut add = |wins: &mut Tally, chances: Chances, result: Ordering| {
            wins.add(chances.win, result.is_gt());
            if position.size().boxes().is_multiple_of(2) {
                draws.add(chances.draw, result.is_eq());
            }
        };
        let all = afresh(FOR_LINES, |tree, solver| {
            estimates::of_lines(tree, solver, &position)
        });
        for (&chances, &result) in all.iter().zip(&results) {
            add(&mut lines, chances, result);
        }
        for line in random
            .shuffled(safe_lines(position.board()))
            .into_iter()
            .take(FOLLOWERS)
        {
            let mut next = position.clone();
            next.play(line).expect("it is undrawn");
            let best = afresh(FOR_POSITION, |tree, solver| {
                estimates::best(tree, solver, &next)
            });
            let index = position
                .legal_lines()
                .take_while(|&other| other != line)
                .count();
            let (chances, result) = (best.expect("the game goes on").1, results[index].reverse());
            // A review shows both players' chances.
            add(&mut positions, chances, result);
            add(&mut positions, chances.reversed(), result.reverse());
        }
    }
    println!(
        "| Called | Lines that win | Positions that are won | Draws, on 6×6 |\n|---|---|---|---|"
    );
    for tenth in 0..10 {
        let cells = [&lines, &positions, &draws].map(|tally| tally.cell(tenth));
        println!(
            "| {} to {}% | {} |",
            10 * tenth,
            10 * tenth + 9,
            cells.join(" | ")
        );
    }
    println!("\nLeft out, because they could not be solved: {unsolved}.");
}

/// Plays Hard against itself, with a random line now and then, until the board is small enough.
fn middle_game(start: &str, random: &mut Random) -> Position {
    let mut position: Position = start.parse().expect("it is notation");
    let most = CORRIDORS.start() + random.below(CORRIDORS.count());
    while !captures(position.board()).is_empty() || corridors(position.board()).count() > most {
        let level = if random.below(20) == 0 {
            Level::Easy
        } else {
            Level::Hard
        };
        let line = level.choose(&position, random).expect("the game goes on");
        position.play(line).expect("it is undrawn");
    }
    position
}

fn results_of_lines(solver: &mut Solver, position: &Position) -> Proof<Vec<Ordering>> {
    let (board, lead) = (position.board(), position.lead(position.turn()));
    let result = |line| Ok(solver.result(board.after(line), -lead)?.reverse());
    position.legal_lines().map(result).collect()
}

/// Runs `judge` with a solver that knows none of the proofs.
fn afresh<T>(budget: Budget, judge: impl FnOnce(&mut Tree, &mut Solver) -> T) -> T {
    let mut tree = Tree::new(model::shipped());
    Solver::with_table_bits(16).within(budget, |solver| judge(&mut tree, solver))
}
