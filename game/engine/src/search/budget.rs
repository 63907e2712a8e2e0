//! Limits on how long a search may run, in time or in nodes. A node is one position searched.

/// A function that returns the milliseconds since any fixed moment.
pub type Clock = fn() -> f64;

/// The search stopped before it had a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// How much searching is allowed. A budget of nodes gives the same result on every machine.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    Nodes(u64),
    Time { ms: f64, clock: Clock },
}

/// The node count and the deadline at which a search stops. A [`Budget`] is an amount, and becomes
/// a `Limit` when a search starts to spend it.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    max_nodes: u64,
    deadline: Option<(f64, Clock)>,
}

impl Limit {
    pub const NONE: Self = Self {
        max_nodes: u64::MAX,
        deadline: None,
    };

    /// Returns the stricter of this limit and `budget`. The budget is counted from the current
    /// time, or from the `nodes` that have been searched so far.
    pub fn narrowed(self, budget: Budget, nodes: u64) -> Self {
        match budget {
            Budget::Nodes(more) => Self {
                max_nodes: self.max_nodes.min(nodes.saturating_add(more)),
                ..self
            },
            Budget::Time { ms, clock } => {
                let deadline = self
                    .deadline
                    .map_or(f64::INFINITY, |(deadline, _)| deadline)
                    .min(clock() + ms);
                Self {
                    deadline: Some((deadline, clock)),
                    ..self
                }
            }
        }
    }

    pub fn is_reached(self, nodes: u64) -> bool {
        nodes >= self.max_nodes
            || self
                .deadline
                .is_some_and(|(deadline, clock)| clock() >= deadline)
    }

    /// Whether to call [`Self::is_reached`] at this node. Reading the clock at every node would be
    /// slow.
    #[inline(always)]
    pub fn should_check(self, nodes: u64) -> bool {
        nodes >= self.max_nodes || nodes.is_multiple_of(512)
    }
}

impl Budget {
    /// Estimates how many nodes the budget allows on a laptop.
    pub fn estimated_nodes(self) -> u64 {
        match self {
            Self::Nodes(nodes) => nodes,
            Self::Time { ms, .. } => (ms * 1000.0) as u64,
        }
    }

    /// Returns `share` percent of this budget. The share may be more than 100.
    #[must_use]
    pub fn percent(self, share: u32) -> Self {
        match self {
            Self::Nodes(nodes) => Self::Nodes(nodes / 100 * u64::from(share)),
            Self::Time { ms, clock } => Self::Time {
                ms: ms * f64::from(share) / 100.0,
                clock,
            },
        }
    }
}
