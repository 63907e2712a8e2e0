//! Looks ahead with the model, by the tree search known as PUCT.
//!
//! Each step walks down from the root by the moves that look best, with a bonus for those that have
//! had few visits, and adds the first position that it has not seen. The network judges that
//! position, unless it is simple enough for the solver. Each position on the way back then takes the
//! mean of its moves, weighted towards the good ones.
//!
//! A position that several orders of moves lead to is stored once, and the tree is kept from one
//! search to the next.

use std::collections::HashMap;
use std::sync::Arc;

use super::node::{Branch, Estimate, Node};
use super::state::{Move, State};
use super::{Inputs, Model};
use crate::rules::Line;
use crate::search::{Budget, Solver};

/// The solver tries a position with at most this many safe lines, for about as long as the network
/// would take to judge it twice.
const SAFE_LINES_AT_LEAF: usize = 8;
const NODES_AT_LEAF: u64 = 350;
/// Judging a corridor takes about as long as the solver takes for this many nodes.
const NODES_PER_CORRIDOR: u64 = 4;
/// This keeps the tree within about 40 MB.
const MAX_BRANCHES: usize = 1_200_000;
/// A step that ends in a settled position adds nothing, so a full tree alone may never end a search.
pub const MAX_STEPS: u32 = 200_000;

pub struct Tree {
    model: Arc<Model>,
    nodes: Vec<Node>,
    indices: HashMap<State, u32>,
    branches: usize,
}

impl Tree {
    pub fn new(model: Arc<Model>) -> Self {
        Self {
            model,
            nodes: Vec::new(),
            indices: HashMap::new(),
            branches: 0,
        }
    }

    pub fn model(&self) -> Arc<Model> {
        Arc::clone(&self.model)
    }

    /// Empties the tree if it is half full, so that the next searches have room.
    pub fn make_room(&mut self) {
        if self.branches > MAX_BRANCHES / 2 {
            *self = Self::new(self.model());
        }
    }

    /// Searches `state` for at most `steps`, or until the solver's budget is spent.
    pub fn search(&mut self, solver: &mut Solver, state: State, steps: u32) -> Estimate {
        let root = self.node(state.after_captures(), solver);
        for _ in 0..steps {
            if self.nodes[root].estimate.is_settled
                || self.branches >= MAX_BRANCHES
                || solver.spend(1).is_err()
            {
                break;
            }
            self.descend(root, solver);
        }
        self.nodes[root].estimate
    }

    /// Searches on from each of `lines` for `steps`, and returns the estimates for the player who
    /// draws it. Every line is judged, even with no budget left.
    pub fn search_lines(
        &mut self,
        solver: &mut Solver,
        state: State,
        lines: &[Line],
        steps: u32,
    ) -> Vec<Estimate> {
        let search = |(next, keeps_turn)| self.search(solver, next, steps).for_mover(keeps_turn);
        state.after_each(lines).into_iter().map(search).collect()
    }

    /// Returns the estimate for each of `lines` that a search has tried.
    pub fn tried(&self, state: State, lines: &[Line]) -> Vec<Option<Estimate>> {
        let estimate = |(next, keeps_turn)| {
            let node = &self.nodes[*self.indices.get(&next)? as usize];
            Some(node.estimate.for_mover(keeps_turn))
        };
        state.after_each(lines).into_iter().map(estimate).collect()
    }

    /// Returns the index of the node for `state`, which is added if it is new.
    fn node(&mut self, state: State, solver: &mut Solver) -> usize {
        if let Some(&index) = self.indices.get(&state) {
            return index as usize;
        }
        let node = match state.has_offer() {
            true => self.choice_node(state, solver),
            false => self.judged_node(state, solver),
        };
        self.indices.insert(state, self.nodes.len() as u32);
        // A node takes as much memory as about six branches.
        self.branches += 6 + node.branches.capacity();
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn judged_node(&self, state: State, solver: &mut Solver) -> Node {
        let inputs = Inputs::new(state.board, state.lead);
        let all = &inputs.corridors;
        if all.is_empty() {
            return Node::settled(state, state.lead.cmp(&0));
        }
        let safe_lines = all.iter().filter(|input| input.corridor.boxes == 0).count();
        if safe_lines <= SAFE_LINES_AT_LEAF
            && let Ok(result) = solver.within(Budget::Nodes(NODES_AT_LEAF), |solver| {
                solver.result(state.board, state.lead)
            })
        {
            return Node::settled(state, result);
        }
        // The search checks the budget before its next step.
        let _ = solver.spend(NODES_PER_CORRIDOR * all.len() as u64);
        let judgement = self.model.judge(&inputs);
        let mut branches = Vec::with_capacity(all.len());
        for (input, chances) in all.iter().zip(judgement.moves) {
            let line = state.line_for(input, all);
            branches.extend(line.map(|line| Branch::new(Move::Draw(line), chances)));
        }
        match branches.is_empty() {
            true => Node::settled(state, std::cmp::Ordering::Less),
            false => Node::new(state, judgement.position, branches),
        }
    }

    /// Makes the node of a player who may take all or hand back. The network does not judge such
    /// a position, but the two that it leads to.
    fn choice_node(&mut self, state: State, solver: &mut Solver) -> Node {
        let [take, hand_back] = [Move::TakeAll, Move::HandBack].map(|played| {
            let (next, keeps_turn) = state.after(played);
            let child = self.node(next, solver);
            let mut branch = Branch::new(
                played,
                self.nodes[child].estimate.for_mover(keeps_turn).chances,
            );
            branch.child = Some(child as u32);
            branch
        });
        let better = match take.chances.points() >= hand_back.chances.points() {
            true => take.chances,
            false => hand_back.chances,
        };
        Node::new(state, better, vec![take, hand_back])
    }

    /// Takes one step of the search from the node at `index`.
    fn descend(&mut self, index: usize, solver: &mut Solver) {
        let node = &self.nodes[index];
        if node.estimate.is_settled {
            return;
        }
        let chosen = node.most_promising();
        let Branch { played, child, .. } = node.branches[chosen];
        let child = match child {
            Some(child) => {
                self.descend(child as usize, solver);
                child
            }
            None => self.node(node.state.after(played).0, solver) as u32,
        };
        let mut branches = std::mem::take(&mut self.nodes[index].branches);
        branches[chosen].visits += 1;
        branches[chosen].child = Some(child);
        // Any of the children may have changed, by way of another parent.
        for branch in &mut branches {
            if let Some(child) = branch.child {
                let estimate = self.nodes[child as usize]
                    .estimate
                    .for_mover(branch.played == Move::TakeAll);
                (branch.chances, branch.is_settled) = (estimate.chances, estimate.is_settled);
            }
        }
        let node = &mut self.nodes[index];
        node.branches = branches;
        node.estimate.visits += 1;
        node.update();
    }
}
