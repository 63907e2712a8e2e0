use engine::rules::{Line, Move, MoveError, Record, State};

/// In characters.
pub const LONGEST_COMMENT: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub usize);

/// A start and its variations. Each node is a position, and its first child carries on its line.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    /// `None` at the root.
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
    /// As many lines as are still quick to show.
    pub const MOST_LINES: usize = 1000;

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

    /// In all of its variations together.
    pub fn lines(&self) -> usize {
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

    /// The move that leads here.
    pub fn played(&self, at: NodeId) -> Option<Move> {
        self.nodes[at.0].from.map(|(_, played)| played)
    }

    pub fn children(&self, at: NodeId) -> &[NodeId] {
        &self.nodes[at.0].children
    }

    /// It and the other lines that were tried in its place.
    pub fn siblings(&self, at: NodeId) -> &[NodeId] {
        self.parent(at).map_or(&[], |parent| self.children(parent))
    }

    /// The first nodes of the variations that stand in its place. They are listed with the first of
    /// their siblings alone.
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
        let kept: String = printable.take(LONGEST_COMMENT).collect();
        kept.trim().clone_into(&mut self.nodes[at.0].comment);
    }

    pub fn child_by(&self, at: NodeId, line: Line) -> Option<NodeId> {
        let leads_there = |child: &NodeId| {
            self.played(*child)
                .is_some_and(|played| played.line == line)
        };
        self.children(at).iter().copied().find(leads_there)
    }

    /// Goes on from `at`, by a new variation unless there is one.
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

    /// `at` and its first children, one after another.
    pub fn line_from(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(at), |&node| self.children(node).first().copied())
    }

    pub fn end_of(&self, at: NodeId) -> NodeId {
        self.line_from(at).last().unwrap_or(at)
    }

    /// `at` and its parents, as far as the root.
    pub fn ancestors(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(at), |&node| self.parent(node))
    }

    /// The game as far as `at`.
    pub fn record(&self, at: NodeId) -> Record {
        let mut lines: Vec<_> = self
            .ancestors(at)
            .filter_map(|node| Some(self.played(node)?.line))
            .collect();
        lines.reverse();
        let start = *self.state(Self::ROOT);
        Record::replay(start, &lines).unwrap_or_else(|_| Record::new(start))
    }

    /// Where `lines` lead from `from`, if they are in the tree.
    pub fn find(&self, from: NodeId, lines: &[Line]) -> Option<NodeId> {
        lines
            .iter()
            .try_fold(from, |at, &line| self.child_by(at, line))
    }

    pub fn is_on_main_line(&self, at: NodeId) -> bool {
        self.line_from(Self::ROOT).any(|node| node == at)
    }

    /// Makes the way to `at` the main line.
    pub fn promote(&mut self, at: NodeId) {
        let way: Vec<_> = self.ancestors(at).collect();
        for pair in way.windows(2) {
            let children = &mut self.nodes[pair[1].0].children;
            children.retain(|&child| child != pair[0]);
            children.insert(0, pair[0]);
        }
    }

    /// Whether it has every line of `other`, and every comment.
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

    /// Without `gone` and all that follows it. Its nodes have new ids.
    #[must_use]
    pub fn without(&self, gone: NodeId) -> Self {
        let mut tree = Self::of(&Record::new(*self.state(Self::ROOT)));
        tree.copy(self, Self::ROOT, Self::ROOT, Some(gone));
        tree
    }

    /// Undoes `before.without(gone)`, and keeps what was added since. Returns where `gone` now is.
    pub fn put_back(&mut self, before: &Self, gone: NodeId) -> Option<NodeId> {
        let lines = before.record(gone).lines();
        let at = (lines.iter()).try_fold(Self::ROOT, |at, &line| self.play(at, line).ok())?;
        self.copy(before, gone, at, None);
        let place = before
            .siblings(gone)
            .iter()
            .position(|&other| other == gone)?;
        let parent = self.parent(at)?;
        let siblings = &mut self.nodes[parent.0].children;
        siblings.retain(|&other| other != at);
        siblings.insert(place.min(siblings.len()), at);
        Some(at)
    }

    /// Adds at `to` all that `other` has from `from` on, apart from what begins at `except`.
    fn copy(&mut self, other: &Self, from: NodeId, to: NodeId, except: Option<NodeId>) {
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
