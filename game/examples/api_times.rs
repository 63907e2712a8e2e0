//! Times the Rust API on a small board and on the largest. `scripts/bench api` runs it.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use game::{Computer, Effort, Estimator, Level, Position, Solver};

const EFFORT: Effort = Effort::Time(Duration::from_millis(50));

/// Returns the mean time of `work`, over a fifth of a second or at least one run.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let (started, mut runs) = (Instant::now(), 0);
    while started.elapsed() < Duration::from_millis(200) {
        black_box(work());
        runs += 1;
    }
    started.elapsed() / runs
}

fn main() -> Result<(), Box<dyn Error>> {
    for size in ["5x5", "10x10"] {
        let (mut game, mut computer): (Position, _) =
            (size.parse()?, Computer::new(Level::Hard, 31));
        let mut positions = Vec::new();
        while let Some(choice) = computer.choose(&game, EFFORT) {
            positions.push(game.clone());
            game.play(choice.line)?;
        }
        let (text, middle) = (game.to_string(), &positions[positions.len() / 4]);
        let choose = |level| time(|| Computer::new(level, 0).choose(middle, EFFORT));
        for (name, duration) in [
            ("Parse a whole game", time(|| text.parse::<Position>())),
            ("`to_svg`", time(|| game.to_svg())),
            ("`choose`, Hard", choose(Level::Hard)),
            ("`choose`, Advanced", choose(Level::Advanced)),
            ("`choose`, Expert", choose(Level::Expert)),
            (
                "`Solver::value`",
                time(|| Solver::new().value(middle, EFFORT)),
            ),
            (
                "`line_chances`",
                time(|| Estimator::new().line_chances(middle, EFFORT)),
            ),
        ] {
            println!("| {name} | {size} | {duration:.1?} |");
        }
    }
    Ok(())
}
