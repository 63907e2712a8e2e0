//! The public [`Effort`], which limits a search, and its conversion to the engine's budget.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use engine::search::Budget;

/// How long a search may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// At most this many positions, which gives the same answer on every machine. A million take
    /// about a second.
    Nodes(u64),
    /// At most this much time. It needs [`Instant`], which `wasm32-unknown-unknown` lacks.
    Time(Duration),
    /// Until the answer is proven, which early in a large game is longer than anyone can wait.
    Unlimited,
}

impl Effort {
    pub(crate) fn budget(self) -> Budget {
        match self {
            Self::Nodes(nodes) => Budget::Nodes(nodes),
            Self::Time(time) => Budget::Time {
                ms: time.as_secs_f64() * 1000.0,
                clock,
            },
            Self::Unlimited => Budget::Nodes(u64::MAX),
        }
    }
}

fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}
