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
const MAX_VARIABLES: usize = 8;
/// The limit on a message's flattened variants, whose number multiplies with each selector.
const MAX_VARIANTS: usize = 256;
/// The limit on a message's opening brackets and braces, since the parser may recurse for each.
const MAX_BRACKETS: usize = 256;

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
struct FlatVariant {
    conditions: String,
    text: String,
}

/// What is wrong with a message, and how to fix it.
type Rejection = (&'static str, &'static str);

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

    fn from_parser_error(source: &str, error: &ParserError) -> Self {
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
    if let Some(line) = find_excess_brackets(source) {
        let message = "this message has too many braces".to_owned();
        let error = MessageError::at(source, line, message, "make it simpler");
        return (Vec::new(), vec![error]);
    }
    let (resource, errors) =
        parser::parse(source).map_or_else(|failed| failed, |all| (all, vec![]));
    let from_parser_error = |error| MessageError::from_parser_error(source, error);
    let (mut messages, mut errors): (Vec<Message<'_>>, Vec<_>) =
        (Vec::new(), errors.iter().map(from_parser_error).collect());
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
            Err((problem, fix)) => {
                errors.push(MessageError::at(
                    source,
                    id,
                    format!("`{id}` {problem}"),
                    fix,
                ));
            }
        }
    }
    (messages, errors)
}

/// Returns the first line at which a message exceeds `MAX_BRACKETS`.
fn find_excess_brackets(source: &str) -> Option<&str> {
    let mut opened = 0;
    source.lines().find(|line| {
        let starts_a_message = line.starts_with(char::is_alphabetic) && line.contains('=');
        opened = if starts_a_message { 0 } else { opened };
        opened += line.matches(['{', '(']).count();
        opened > MAX_BRACKETS
    })
}

fn flatten<'a>(written: &ast::Message<&'a str>) -> Result<Message<'a>, Rejection> {
    let pattern = written.value.as_ref();
    let pattern = pattern
        .filter(|_| written.attributes.is_empty())
        .ok_or(("has an attribute", "do not start a line with a dot"))?;
    let mut message = Message {
        id: written.id.name,
        variables: Vec::new(),
        line: String::new(),
    };
    let flattened = message.flatten_pattern(FlatVariant::default(), pattern)?;
    if flattened.iter().any(|flat| flat.text.trim().is_empty()) {
        return Err(("has no text", "write some, or remove the message"));
    }
    let variants: Vec<_> = flattened
        .into_iter()
        .map(|flat| flat.conditions + &flat.text)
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
    fn flatten_pattern(
        &mut self,
        start: FlatVariant,
        pattern: &Pattern<&'a str>,
    ) -> Result<Vec<FlatVariant>, Rejection> {
        let mut flattened = vec![start];
        for element in &pattern.elements {
            let mut longer = Vec::new();
            for flat in flattened {
                longer.extend(match element {
                    PatternElement::TextElement { value } => vec![flat.with_text(value)?],
                    PatternElement::Placeable { expression } => {
                        self.flatten_expression(flat, expression)?
                    }
                });
                if longer.len() > MAX_VARIANTS {
                    return Err(("has too many variants", "use fewer selectors"));
                }
            }
            flattened = longer;
        }
        Ok(flattened)
    }

    fn flatten_expression(
        &mut self,
        mut flat: FlatVariant,
        expression: &Expression<&'a str>,
    ) -> Result<Vec<FlatVariant>, Rejection> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(vec![flat.with_text(&unescape_unicode_to_string(value))?])
            }
            Expression::Inline(variable) => {
                let index = self.index_of(variable)?;
                self.variables[index].is_shown = true;
                flat.text.push(mark(index));
                Ok(vec![flat])
            }
            Expression::Select { selector, variants } => {
                let index = self.index_of(selector)?;
                self.variables[index].keys.extend(variants.iter().map(key));
                let (default, keyed): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                let mut flattened = Vec::new();
                for variant in keyed.into_iter().chain(default) {
                    let chosen = flat.with_condition(mark(index), variant);
                    flattened.extend(self.flatten_pattern(chosen, &variant.value)?);
                }
                Ok(flattened)
            }
        }
    }

    fn index_of(&mut self, expression: &InlineExpression<&'a str>) -> Result<usize, Rejection> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err((
                "has something other than a variable in braces",
                "start a variable with $, as in { $count }",
            ));
        };
        let known = self.variables.iter().position(|one| one.name == id.name);
        let index = known.unwrap_or(self.variables.len());
        if index == MAX_VARIABLES {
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

impl FlatVariant {
    fn with_text(mut self, text: &str) -> Result<Self, Rejection> {
        let text = text.replace("\r\n", " ").replace('\n', " ");
        if text.contains(char::is_control) {
            return Err(("holds a tab or another control character", "use spaces"));
        }
        self.text += &text;
        Ok(self)
    }

    fn with_condition(&self, mark: char, variant: &Variant<&str>) -> Self {
        let mut flat = self.clone();
        if !variant.default {
            flat.conditions += &format!("{mark}{}\x1f", key(variant));
        }
        flat
    }
}
