//! Ranks the lines of a middle game by Monte Carlo tree search. The result is an estimate.
//!
//! Each sample draws random safe lines until few are left, and then asks the exact solver who wins.
//! That answer depends on the number of long chains. So lines that steer that number, and early
//! sacrifices that fix it, come out ahead without any rule about them.

use super::{Budget, Solver};
use crate::Random;
use crate::rules::{Board, Line};
use crate::theory::{Offer, free_captures, is_safe, safe_lines};

/// A sample calls the solver when this many safe lines are left. An exact answer then takes some
/// tens of nodes.
const SAFE_LINES_AT_LEAF: usize = 6;
/// The solver's budget for each question about a sample. A sample that runs out counts as a draw.
const NODES_AT_LEAF: u64 = 3000;
/// A node gets children only after this many visits, because listing its lines costs as much as
/// several samples.
const VISITS_TO_EXPAND: u32 = 24;
/// This keeps the tree within a few megabytes.
const MAX_NODES: usize = 100_000;
/// How strongly the search favours lines that have had few visits.
const EXPLORATION: f32 = 0.7;
/// A line starts with this many lost samples for each box that it gives away. Otherwise random
/// noise would pick sacrifices.
const PRIOR_LOSSES_PER_BOX: u32 = 6;

/// A move in the tree, with the results of the samples that went through it.
struct Node {
    line: Line,
    visits: u32,
    /// The points of the player who drew the line: one for each win and a half for each draw.
    points: f32,
    /// The children's indices in [`Tree::nodes`].
    children: std::ops::Range<usize>,
}

/// A board, and the lead of the player to move.
#[derive(Clone, Copy)]
struct State {
    board: Board,
    lead: i8,
}

impl State {
    fn after(self, line: Line) -> Self {
        let boxes = self.board.claims(line) as i8;
        Self {
            board: self.board.after(line),
            lead: if boxes == 0 {
                -self.lead
            } else {
                self.lead + boxes
            },
        }
    }
}

struct Tree<'a> {
    nodes: Vec<Node>,
    solver: &'a mut Solver,
    random: &'a mut Random,
}

/// Samples until the solver's budget is spent, and sorts `lines` with the best first. `lead` is the
/// lead of the player to move.
pub fn rank_by_sampling(
    solver: &mut Solver,
    board: Board,
    lead: i8,
    lines: &mut [Line],
    random: &mut Random,
) {
    let mut tree = Tree {
        nodes: Vec::new(),
        solver,
        random,
    };
    let (roots, mut samples) = (tree.add(board, plausible_lines(board, lines)), 0);
    while roots.len() > 1 && tree.solver.spend(1).is_ok() {
        samples += 1;
        tree.descend(State { board, lead }, roots.clone(), samples);
    }
    let points_of = |line: Line| {
        tree.nodes[roots.clone()]
            .iter()
            .find(|node| node.line == line)
            .map_or(-1.0, |node| node.points)
    };
    lines.sort_by(|&one, &other| points_of(other).total_cmp(&points_of(one)));
}

/// Returns `lines` without the moves that are almost never right before the endgame: passing up a
/// free box, or opening a long chain. If that would leave none, it returns them all.
fn plausible_lines(board: Board, lines: &[Line]) -> Vec<Line> {
    let free = free_captures(board);
    let is_plausible = |line: Line| {
        if free.is_empty() {
            board.claims(line) > 0 || Offer::on(board.after(line)).handback.is_none()
        } else {
            free.contains(line)
        }
    };
    let kept: Vec<_> = lines
        .iter()
        .copied()
        .filter(|&line| is_plausible(line))
        .collect();
    if kept.is_empty() {
        lines.to_vec()
    } else {
        kept
    }
}

impl Tree<'_> {
    /// Adds a node for each of `lines`, and returns their indices.
    fn add(&mut self, board: Board, lines: Vec<Line>) -> std::ops::Range<usize> {
        let first = self.nodes.len();
        self.nodes.extend(lines.into_iter().map(|line| {
            let sacrificed = if board.claims(line) > 0 {
                0
            } else {
                Offer::on(board.after(line)).boxes
            };
            Node {
                line,
                visits: 1 + PRIOR_LOSSES_PER_BOX * u32::from(sacrificed),
                points: 0.6,
                children: 0..0,
            }
        }));
        first..self.nodes.len()
    }

    /// Takes one sample through the most promising of `choices`, and returns the points of the
    /// player to move. `visits` is the parent's count.
    fn descend(&mut self, state: State, choices: std::ops::Range<usize>, visits: u32) -> f32 {
        let exploration = EXPLORATION * (visits.ilog2() as f32).sqrt();
        let upper_confidence = |node: &Node| {
            (node.points + exploration * (node.visits as f32).sqrt()) / node.visits as f32
        };
        let Some(index) = choices.max_by(|&one, &other| {
            upper_confidence(&self.nodes[one]).total_cmp(&upper_confidence(&self.nodes[other]))
        }) else {
            return self.sample(state);
        };
        let Node { line, visits, .. } = self.nodes[index];
        let next = state.after(line);
        let is_leaf = safe_lines(next.board).len() <= SAFE_LINES_AT_LEAF;
        if visits >= VISITS_TO_EXPAND
            && self.nodes[index].children.is_empty()
            && !is_leaf
            && self.nodes.len() < MAX_NODES
        {
            let lines = self
                .solver
                .ordered_candidates(next.board, next.board.open().iter());
            self.nodes[index].children = self.add(next.board, plausible_lines(next.board, &lines));
        }
        let points = self.descend(next, self.nodes[index].children.clone(), visits);
        let points = if state.board.claims(line) > 0 {
            points
        } else {
            1.0 - points
        };
        self.nodes[index].visits += 1;
        self.nodes[index].points += points;
        points
    }

    /// Plays one random continuation, and returns the points of the player to move in `state`.
    fn sample(&mut self, mut state: State) -> f32 {
        let offer = Offer::on(state.board);
        // A choice about handing back is left to the solver.
        if offer.handback.is_none() {
            state = State {
                board: offer.rest,
                lead: state.lead + offer.boxes as i8,
            };
        }
        let (mut safe, mut same_mover) = (safe_lines(state.board), true);
        while safe.len() > SAFE_LINES_AT_LEAF
            && offer.handback.is_none()
            && let Some(line) = self.random.pick(safe)
        {
            (state, same_mover) = (state.after(line), !same_mover);
            safe = safe.without(line).filter(|line| is_safe(state.board, line));
        }
        let mut reaches = |target| {
            self.solver.within(Budget::Nodes(NODES_AT_LEAF), |solver| {
                solver.board_reaches(state.board, target)
            })
        };
        let points = match reaches(1 - state.lead) {
            Ok(true) => 1.0,
            Ok(false) if reaches(-state.lead) == Ok(false) => 0.0,
            _ => 0.5,
        };
        if same_mover { points } else { 1.0 - points }
    }
}
