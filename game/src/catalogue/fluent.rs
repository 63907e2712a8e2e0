//! Parses Fluent files, and flattens each message into a list of complete variants, in the format
//! that `table` describes. The build script uses this for English, and the generator uses it for
//! every other language.

use std::ops::Range;

use fluent_syntax::ast::{
    self, Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::{self, ParserError};
use fluent_syntax::unicode::unescape_unicode_to_string;

/// Each variable is encoded as one of the eight control characters U+0001 to U+0008, which come
/// before the tab.
const MOST_VARIABLES: usize = 8;
/// The limit on a message's flattened variants, whose number multiplies with each selector.
const MOST_WAYS: usize = 256;
/// The limit on a message's opening brackets and braces, since the parser may recurse for each.
const MOST_BRACKETS: usize = 256;

/// A mistake in a file of messages.
#[derive(Debug)]
pub struct MessageError {
    /// The range of bytes in the file that the error points at.
    pub span: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub fix: String,
}

#[derive(Debug)]
pub struct Message<'a> {
    pub id: &'a str,
    pub variables: Vec<Variable<'a>>,
    /// The message's variants, encoded as one line of a table.
    pub line: String,
}

#[derive(Debug)]
pub struct Variable<'a> {
    pub name: &'a str,
    /// Whether the variable's value appears in the text, rather than only selecting a variant.
    pub is_shown: bool,
    /// The keys of the variants that the variable selects between.
    pub keys: Vec<&'a str>,
}

/// The text that results from one choice at each of a message's selectors, with the conditions for
/// making those choices.
#[derive(Clone, Default)]
struct Way {
    conditions: String,
    text: String,
}

/// What is wrong with a message, and how to fix it.
type Refusal = (&'static str, &'static str);

impl MessageError {
    /// Creates an error that points at `part`, which must be a slice of `source`.
    pub(crate) fn at(source: &str, part: &str, message: String, fix: impl Into<String>) -> Self {
        let start = part.as_ptr().addr() - source.as_ptr().addr();
        Self {
            span: start..start + part.len(),
            message,
            fix: fix.into(),
        }
    }

    fn of_syntax(source: &str, error: &ParserError) -> Self {
        let start = source.floor_char_boundary(error.pos.start);
        Self {
            span: start..source.ceil_char_boundary(start + 1),
            message: format!("this is not Fluent: {error}"),
            fix: "write `id = text`, indent any further lines, close each `{`, and mark one variant of a selector with `*`".to_owned(),
        }
    }
}

/// Returns the valid messages of `source`, and an error for each invalid one.
pub fn read(source: &str) -> (Vec<Message<'_>>, Vec<MessageError>) {
    if let Some(line) = too_deep(source) {
        let message = "this message has too many braces".to_owned();
        let error = MessageError::at(source, line, message, "make it simpler");
        return (Vec::new(), vec![error]);
    }
    let (resource, errors) =
        parser::parse(source).map_or_else(|failed| failed, |all| (all, vec![]));
    let of_syntax = |error| MessageError::of_syntax(source, error);
    let (mut messages, mut errors): (Vec<Message<'_>>, Vec<_>) =
        (Vec::new(), errors.iter().map(of_syntax).collect());
    for entry in &resource.body {
        let (id, outcome) = match entry {
            Entry::Message(message) => (message.id.name, flatten(message)),
            Entry::Term(term) => (
                term.id.name,
                Err(("is a term", "write its words in each message")),
            ),
            _ => continue,
        };
        let is_repeated = messages.iter().any(|earlier| earlier.id == id);
        let outcome = match is_repeated {
            true => Err(("is there twice", "remove one of them")),
            false => outcome,
        };
        match outcome {
            Ok(message) => messages.push(message),
            Err((fault, fix)) => {
                errors.push(MessageError::at(source, id, format!("`{id}` {fault}"), fix))
            }
        }
    }
    (messages, errors)
}

/// Returns the first line at which a message exceeds `MAX_BRACKETS`.
fn too_deep(source: &str) -> Option<&str> {
    let mut opened = 0;
    source.lines().find(|line| {
        let starts_a_message = line.starts_with(char::is_alphabetic) && line.contains('=');
        opened = if starts_a_message { 0 } else { opened };
        opened += line.matches(['{', '(']).count();
        opened > MOST_BRACKETS
    })
}

fn flatten<'a>(written: &ast::Message<&'a str>) -> Result<Message<'a>, Refusal> {
    let pattern = written.value.as_ref();
    let pattern = pattern
        .filter(|_| written.attributes.is_empty())
        .ok_or(("has an attribute", "do not start a line with a dot"))?;
    let mut message = Message {
        id: written.id.name,
        variables: Vec::new(),
        line: String::new(),
    };
    let ways = message.follow_pattern(Way::default(), pattern)?;
    if ways.iter().any(|way| way.text.trim().is_empty()) {
        return Err(("has no text", "write some, or remove the message"));
    }
    let variants: Vec<_> = ways
        .into_iter()
        .map(|way| way.conditions + &way.text)
        .collect();
    Ok(Message {
        line: variants.join("\t"),
        ..message
    })
}

/// Returns the control character that stands for a message's variable number `index`.
pub fn mark(index: usize) -> char {
    char::from(index as u8 + 1)
}

impl<'a> Message<'a> {
    fn follow_pattern(
        &mut self,
        start: Way,
        pattern: &Pattern<&'a str>,
    ) -> Result<Vec<Way>, Refusal> {
        let mut ways = vec![start];
        for element in &pattern.elements {
            let mut longer = Vec::new();
            for way in ways {
                longer.extend(match element {
                    PatternElement::TextElement { value } => vec![way.with_text(value)?],
                    PatternElement::Placeable { expression } => {
                        self.follow_expression(way, expression)?
                    }
                });
                if longer.len() > MOST_WAYS {
                    return Err(("has too many variants", "use fewer selectors"));
                }
            }
            ways = longer;
        }
        Ok(ways)
    }

    fn follow_expression(
        &mut self,
        mut way: Way,
        expression: &Expression<&'a str>,
    ) -> Result<Vec<Way>, Refusal> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(vec![way.with_text(&unescape_unicode_to_string(value))?])
            }
            Expression::Inline(variable) => {
                let index = self.index_of(variable)?;
                self.variables[index].is_shown = true;
                way.text.push(mark(index));
                Ok(vec![way])
            }
            Expression::Select { selector, variants } => {
                let index = self.index_of(selector)?;
                self.variables[index].keys.extend(variants.iter().map(key));
                let (default, keyed): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                let mut ways = Vec::new();
                for variant in keyed.into_iter().chain(default) {
                    let chosen = way.with_condition(mark(index), variant);
                    ways.extend(self.follow_pattern(chosen, &variant.value)?);
                }
                Ok(ways)
            }
        }
    }

    fn index_of(&mut self, expression: &InlineExpression<&'a str>) -> Result<usize, Refusal> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err((
                "has something other than a variable in braces",
                "start a variable with $, as in { $count }",
            ));
        };
        let known = self.variables.iter().position(|one| one.name == id.name);
        let index = known.unwrap_or(self.variables.len());
        if index == MOST_VARIABLES {
            return Err(("has too many variables", "use those that English has"));
        }
        if known.is_none() {
            self.variables.push(Variable {
                name: id.name,
                is_shown: false,
                keys: Vec::new(),
            });
        }
        Ok(index)
    }
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    key
}

impl Way {
    fn with_text(mut self, text: &str) -> Result<Self, Refusal> {
        let text = text.replace("\r\n", " ").replace('\n', " ");
        if text.contains(char::is_control) {
            return Err(("holds a tab or another control character", "use spaces"));
        }
        self.text += &text;
        Ok(self)
    }

    fn with_condition(&self, mark: char, variant: &Variant<&str>) -> Self {
        let mut way = self.clone();
        if !variant.default {
            way.conditions += &format!("{mark}{}\x1f", key(variant));
        }
        way
    }
}
