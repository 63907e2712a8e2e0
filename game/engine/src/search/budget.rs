/// Milliseconds from any fixed moment.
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

/// The point at which a search stops.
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

    /// The sooner of this limit and `budget`, spent from now, when `nodes` have been searched.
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

    /// Whether to ask [`Self::is_reached`] now: reading a clock at every node would be slow.
    #[inline(always)]
    pub fn should_check(self, nodes: u64) -> bool {
        nodes >= self.max_nodes || nodes.is_multiple_of(512)
    }
}

impl Budget {
    /// About how many nodes it allows, on a laptop.
    pub fn estimated_nodes(self) -> u64 {
        match self {
            Self::Nodes(nodes) => nodes,
            Self::Time { ms, .. } => (ms * 1000.0) as u64,
        }
    }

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
