//! A game's moves as a tree of variations, with a comment on each position.

use engine::rules::{Line, Move, MoveError, Record, State};

/// The maximum length of a comment, in characters.
pub const MAX_COMMENT_CHARS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub usize);

/// A starting position and the variations from it. Each node is a position. A node's first child
/// continues its variation, and following first children from the root gives the main line.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    /// The parent and the move that leads here from it, or `None` at the root.
    from: Option<(NodeId, Move)>,
    state: State,
    children: Vec<NodeId>,
    comment: String,
}

impl Node {
    fn new(from: Option<(NodeId, Move)>, state: State) -> Self {
        Self {
            from,
            state,
            children: Vec::new(),
            comment: String::new(),
        }
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);
    /// The maximum number of moves in a tree, chosen so that the tree is still quick to show.
    pub const MAX_MOVES: usize = 1000;

    pub fn of(record: &Record) -> Self {
        let mut tree = Self {
            nodes: vec![Node::new(None, *record.start())],
        };
        let mut at = Self::ROOT;
        for played in record.moves() {
            at = tree.play(at, played.line).unwrap_or(at);
        }
        tree
    }

    /// Counts the moves in all variations together.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    pub fn state(&self, at: NodeId) -> &State {
        &self.nodes[at.0].state
    }

    pub fn parent(&self, at: NodeId) -> Option<NodeId> {
        self.nodes[at.0].from.map(|(parent, _)| parent)
    }

    /// Returns the move that leads to `at`, or `None` for the root.
    pub fn played(&self, at: NodeId) -> Option<Move> {
        self.nodes[at.0].from.map(|(_, played)| played)
    }

    pub fn children(&self, at: NodeId) -> &[NodeId] {
        &self.nodes[at.0].children
    }

    /// Returns all children of the parent of `at`, including `at` itself.
    pub fn siblings(&self, at: NodeId) -> &[NodeId] {
        self.parent(at).map_or(&[], |parent| self.children(parent))
    }

    /// Returns the first nodes of the variations that are alternatives to `at`. Only a first child
    /// has any, so that each variation is listed once.
    pub fn variations(&self, at: NodeId) -> &[NodeId] {
        match self.siblings(at) {
            [first, others @ ..] if *first == at => others,
            _ => &[],
        }
    }

    pub fn comment(&self, at: NodeId) -> &str {
        &self.nodes[at.0].comment
    }

    pub fn set_comment(&mut self, at: NodeId, comment: &str) {
        let spaced = comment.chars().map(|c| if c == '\t' { ' ' } else { c });
        let printable = spaced.filter(|&c| !c.is_control() || c == '\n');
        let kept: String = printable.take(MAX_COMMENT_CHARS).collect();
        kept.trim().clone_into(&mut self.nodes[at.0].comment);
    }

    pub fn child_by(&self, at: NodeId, line: Line) -> Option<NodeId> {
        let leads_there = |child: &NodeId| {
            self.played(*child)
                .is_some_and(|played| played.line == line)
        };
        self.children(at).iter().copied().find(leads_there)
    }

    /// Plays `line` from `at` and returns the resulting node, which is added if it is new.
    pub fn play(&mut self, at: NodeId, line: Line) -> Result<NodeId, MoveError> {
        if let Some(child) = self.child_by(at, line) {
            return Ok(child);
        }
        let mut state = *self.state(at);
        let played = state.play(line)?;
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node::new(Some((at, played)), state));
        self.nodes[at.0].children.push(child);
        Ok(child)
    }

    /// Returns `at`, its first child, that node's first child, and so on.
    pub fn variation_from(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(at), |&node| self.children(node).first().copied())
    }

    pub fn end_of(&self, at: NodeId) -> NodeId {
        self.variation_from(at).last().unwrap_or(at)
    }

    /// Returns `at`, its parent, and so on up to the root.
    pub fn ancestors(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(at), |&node| self.parent(node))
    }

    /// Returns the game from the start up to `at`.
    pub fn record(&self, at: NodeId) -> Record {
        let mut lines: Vec<_> = self
            .ancestors(at)
            .filter_map(|node| Some(self.played(node)?.line))
            .collect();
        lines.reverse();
        let start = *self.state(Self::ROOT);
        Record::replay(start, &lines).unwrap_or_else(|_| Record::new(start))
    }

    /// Returns the node that `lines` lead to from `from`, if the tree has those moves.
    pub fn find(&self, from: NodeId, lines: &[Line]) -> Option<NodeId> {
        lines
            .iter()
            .try_fold(from, |at, &line| self.child_by(at, line))
    }

    pub fn is_on_main_line(&self, at: NodeId) -> bool {
        self.variation_from(Self::ROOT).any(|node| node == at)
    }

    /// Makes the path from the root to `at` part of the main line.
    pub fn promote(&mut self, at: NodeId) {
        let path: Vec<_> = self.ancestors(at).collect();
        for pair in path.windows(2) {
            let children = &mut self.nodes[pair[1].0].children;
            children.retain(|&child| child != pair[0]);
            children.insert(0, pair[0]);
        }
    }

    /// Returns whether this tree has the same start as `other`, and all of its moves and comments.
    pub fn contains(&self, other: &Self) -> bool {
        let mut pending = vec![(Self::ROOT, Self::ROOT)];
        while let Some((theirs, own)) = pending.pop() {
            if !["", self.comment(own)].contains(&other.comment(theirs)) {
                return false;
            }
            for &child in other.children(theirs) {
                match other
                    .played(child)
                    .and_then(|played| self.child_by(own, played.line))
                {
                    Some(same) => pending.push((child, same)),
                    None => return false,
                }
            }
        }
        self.state(Self::ROOT) == other.state(Self::ROOT)
    }

    /// Returns a copy without the node `removed` and its descendants. The copy's nodes have new
    /// ids.
    #[must_use]
    pub fn without(&self, removed: NodeId) -> Self {
        let mut tree = Self::of(&Record::new(*self.state(Self::ROOT)));
        tree.copy_subtree(self, Self::ROOT, Self::ROOT, Some(removed));
        tree
    }

    /// Undoes `before.without(removed)`, and keeps anything that was added since. Returns the new
    /// id of the removed node.
    pub fn restore(&mut self, before: &Self, removed: NodeId) -> Option<NodeId> {
        let lines = before.record(removed).lines();
        let at = (lines.iter()).try_fold(Self::ROOT, |at, &line| self.play(at, line).ok())?;
        self.copy_subtree(before, removed, at, None);
        let index = before
            .siblings(removed)
            .iter()
            .position(|&other| other == removed)?;
        let parent = self.parent(at)?;
        let siblings = &mut self.nodes[parent.0].children;
        siblings.retain(|&other| other != at);
        siblings.insert(index.min(siblings.len()), at);
        Some(at)
    }

    /// Copies the subtree of `other` at `from` into this tree at `to`, leaving out the subtree at
    /// `except`. A different comment is appended to the existing one.
    fn copy_subtree(&mut self, other: &Self, from: NodeId, to: NodeId, except: Option<NodeId>) {
        let mut pending = vec![(from, to)];
        while let Some((theirs, own)) = pending.pop() {
            if !self.comment(own).contains(other.comment(theirs)) {
                self.set_comment(
                    own,
                    &format!("{}\n{}", self.comment(own), other.comment(theirs)),
                );
            }
            for &child in other
                .children(theirs)
                .iter()
                .filter(|&&child| Some(child) != except)
            {
                let copy = other
                    .played(child)
                    .and_then(|played| self.play(own, played.line).ok());
                pending.extend(copy.map(|copy| (child, copy)));
            }
        }
    }
}
