//! Reads and writes a tree in annotated notation: `3x3 a1b1 {A comment.} (b2c2 c2c3) b1c1`.
//!
//! A comment follows its move. A comment at the start of a variation belongs to the variation's
//! first move. A variation in round brackets is an alternative to the move before it. Inside a
//! comment, `}` and a backslash are escaped with a backslash.

use engine::rules::{Line, NotationError, Record, excerpt, play_written};

use super::{MAX_COMMENT_CHARS, NodeId, Tree};
use crate::catalogue::{Localize, say};

const DELIMITERS: [char; 4] = ['{', '}', '(', ')'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error("{}", .0.localized())]
    Notation(#[from] NotationError),
    #[error("{}", say!(TreeFaultOpenComment, text = .0))]
    OpenComment(String),
    #[error("{}", say!(TreeFaultLongComment, text = .0, most = MAX_COMMENT_CHARS))]
    LongComment(String),
    #[error("{}", say!(TreeFaultOpenVariation))]
    OpenVariation,
    #[error("{}", say!(TreeFaultStrayMark, text = .0))]
    UnexpectedDelimiter(String),
    #[error("{}", say!(TreeFaultNoLineBefore, text = .0))]
    NoLineBefore(String),
    #[error("{}", say!(TreeFaultSameLine, line = .0))]
    SameLine(Line),
    #[error("{}", say!(TreeFaultTooLarge, most = Tree::MAX_MOVES))]
    TooLarge,
}

pub fn write(tree: &Tree) -> String {
    let mut text = tree.state(Tree::ROOT).to_string();
    write_comment(tree.comment(Tree::ROOT), &mut text);
    for node in tree.variation_from(Tree::ROOT).skip(1) {
        text.push(' ');
        write_move(tree, node, &mut text);
    }
    text
}

/// Writes a move, its comment, and the variations that are alternatives to it.
fn write_move(tree: &Tree, node: NodeId, text: &mut String) {
    text.extend(tree.played(node).map(|played| played.line.to_string()));
    write_comment(tree.comment(node), text);
    for &other in tree.variations(node) {
        for step in tree.variation_from(other) {
            *text += if step == other { " (" } else { " " };
            write_move(tree, step, text);
        }
        text.push(')');
    }
}

fn write_comment(comment: &str, text: &mut String) {
    if !comment.is_empty() {
        *text += &format!(" {{{}}}", comment.replace('\\', "\\\\").replace('}', "\\}"));
    }
}

pub fn read(text: &str) -> Result<Tree, TreeError> {
    let (opening, rest) = split_at_delimiter(text);
    read_after(&Record::from_notation(opening)?, rest)
}

/// Parses `text` as a continuation from the end of `opening`.
pub fn read_after(opening: &Record, mut text: &str) -> Result<Tree, TreeError> {
    let tree = Tree::of(opening);
    let mut parser = Parser {
        at: tree.end_of(Tree::ROOT),
        tree,
        open_variations: Vec::new(),
        opening_comment: String::new(),
    };
    loop {
        let (lines, rest) = split_at_delimiter(text);
        parser.play(lines)?;
        if rest.is_empty() {
            break;
        }
        text = parser.parse_delimiter(rest)?;
    }
    match parser.open_variations.is_empty() {
        true => Ok(parser.tree),
        false => Err(TreeError::OpenVariation),
    }
}

fn split_at_delimiter(text: &str) -> (&str, &str) {
    text.split_at(text.find(DELIMITERS).unwrap_or(text.len()))
}

struct Parser {
    tree: Tree,
    /// The node that the next move follows.
    at: NodeId,
    /// For each open variation, the move that it is an alternative to.
    open_variations: Vec<NodeId>,
    /// A comment at the start of a variation, held until the variation's first move is parsed.
    opening_comment: String,
}

impl Parser {
    fn play(&mut self, lines: &str) -> Result<(), TreeError> {
        // A variation that begins with the move that it replaces is an error, because its moves
        // would become the continuation of the game.
        let mut replaces_itself = None;
        let mut first = None;
        play_written(lines, &mut |line| {
            self.at = self.tree.play(self.at, line)?;
            first.get_or_insert(self.at);
            if self.open_variations.contains(&self.at) {
                replaces_itself.get_or_insert(line);
            }
            Ok(0)
        })?;
        if let Some(line) = replaces_itself {
            return Err(TreeError::SameLine(line));
        }
        if let Some(first) = first.filter(|_| !self.opening_comment.is_empty()) {
            let comment = std::mem::take(&mut self.opening_comment);
            self.add_comment(first, &comment)?;
        }
        match self.tree.move_count() > Tree::MAX_MOVES {
            true => Err(TreeError::TooLarge),
            false => Ok(()),
        }
    }

    /// Handles the bracket or brace at the start of `text`, with its comment if it opens one, and
    /// returns the remaining text.
    fn parse_delimiter<'a>(&mut self, text: &'a str) -> Result<&'a str, TreeError> {
        let (delimiter, rest) = text.split_at(1);
        let is_variation_empty = self
            .open_variations
            .last()
            .is_some_and(|&replaced| self.tree.parent(replaced) == Some(self.at));
        let no_line_before = || TreeError::NoLineBefore(excerpt(text));
        match delimiter {
            "{" => {
                let (comment, rest) = split_comment(rest)?;
                match is_variation_empty {
                    true => self.opening_comment += &format!("{} ", comment.trim()),
                    false => self.add_comment(self.at, &comment)?,
                }
                return Ok(rest);
            }
            "(" if is_variation_empty => return Err(no_line_before()),
            ")" if !self.opening_comment.is_empty() => {
                return Err(TreeError::NoLineBefore(excerpt(
                    self.opening_comment.trim(),
                )));
            }
            "(" => {
                self.open_variations.push(self.at);
                self.at = self.tree.parent(self.at).ok_or_else(no_line_before)?;
            }
            _ => {
                let replaced = self.open_variations.pop().filter(|_| delimiter == ")");
                self.at = replaced.ok_or_else(|| TreeError::UnexpectedDelimiter(excerpt(text)))?;
            }
        }
        Ok(rest)
    }

    fn add_comment(&mut self, node: NodeId, more: &str) -> Result<(), TreeError> {
        let comment = format!("{} {more}", self.tree.comment(node));
        if comment.trim().chars().count() > MAX_COMMENT_CHARS {
            return Err(TreeError::LongComment(excerpt(more)));
        }
        self.tree.set_comment(node, comment.trim());
        Ok(())
    }
}

/// Splits `text`, which begins just after a `{`, into the unescaped comment and the text after the
/// closing `}`.
fn split_comment(text: &str) -> Result<(String, &str), TreeError> {
    let (mut comment, mut characters) = (String::new(), text.chars());
    loop {
        let character = match characters.next() {
            Some('}') => return Ok((comment, characters.as_str())),
            Some('\\') if characters.as_str().starts_with(['}', '\\']) => characters.next(),
            other => other,
        };
        comment.push(character.ok_or_else(|| TreeError::OpenComment(excerpt(text)))?);
    }
}
