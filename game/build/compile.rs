//! Reads Fluent, and flattens each message into whole variants. `src/catalogue` describes the
//! result.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

/// A variable is written as one of the control characters before the tab.
const MOST_VARIABLES: usize = 8;

#[derive(Debug)]
pub struct Message {
    pub id: String,
    pub variables: Vec<String>,
    /// Its line in the table.
    pub line: String,
}

/// One way through a message's selectors.
#[derive(Clone, Default)]
struct Way {
    conditions: String,
    text: String,
}

pub fn catalogue(source: &str) -> Result<Vec<Message>, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("line {line}: {}", errors[0])
    })?;
    let mut messages: Vec<Message> = Vec::new();
    for entry in &resource.body {
        let message = match entry {
            Entry::Message(message) => message,
            Entry::Term(term) => return Err(format!("-{}: terms are not supported", term.id.name)),
            _ => continue,
        };
        let id = message.id.name;
        if messages.iter().any(|earlier| earlier.id == id) {
            return Err(format!("{id} is there twice"));
        }
        let pattern = message
            .value
            .as_ref()
            .filter(|_| message.attributes.is_empty());
        let pattern = pattern.ok_or_else(|| format!("{id}: attributes are not supported"))?;
        messages.push(flatten(id, pattern).map_err(|fault| format!("{id}: {fault}"))?);
    }
    Ok(messages)
}

fn flatten(id: &str, pattern: &Pattern<&str>) -> Result<Message, String> {
    let mut message = Message {
        id: id.to_owned(),
        variables: Vec::new(),
        line: String::new(),
    };
    let ways = message.follow_pattern(Way::default(), pattern)?;
    let variants: Vec<_> = ways
        .into_iter()
        .map(|way| way.conditions + &way.text)
        .collect();
    Ok(Message {
        line: variants.join("\t"),
        ..message
    })
}

impl Message {
    fn follow_pattern(&mut self, start: Way, pattern: &Pattern<&str>) -> Result<Vec<Way>, String> {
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
            }
            ways = longer;
        }
        Ok(ways)
    }

    fn follow_expression(
        &mut self,
        mut way: Way,
        expression: &Expression<&str>,
    ) -> Result<Vec<Way>, String> {
        match expression {
            Expression::Inline(variable) => {
                way.text.push(self.mark_of(variable)?);
                Ok(vec![way])
            }
            Expression::Select { selector, variants } => {
                let mark = self.mark_of(selector)?;
                let (default, keyed): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|variant| variant.default);
                let mut ways = Vec::new();
                for variant in keyed.into_iter().chain(default) {
                    ways.extend(
                        self.follow_pattern(way.with_condition(mark, variant), &variant.value)?,
                    );
                }
                Ok(ways)
            }
        }
    }

    /// The character that stands for a variable.
    fn mark_of(&mut self, expression: &InlineExpression<&str>) -> Result<char, String> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err("only a variable, such as { $count }, may stand in braces".to_owned());
        };
        let known = self.variables.iter().position(|name| name == id.name);
        let index = known.unwrap_or(self.variables.len());
        if index == MOST_VARIABLES {
            return Err(format!("a message has {MOST_VARIABLES} variables at most"));
        }
        if known.is_none() {
            self.variables.push(id.name.to_owned());
        }
        Ok(char::from(index as u8 + 1))
    }
}

impl Way {
    fn with_text(mut self, text: &str) -> Result<Self, String> {
        let text = text.replace('\n', " ");
        if text.contains(char::is_control) {
            return Err("a message cannot hold a tab or another control character".to_owned());
        }
        self.text += &text;
        Ok(self)
    }

    fn with_condition(&self, mark: char, variant: &Variant<&str>) -> Self {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        let mut way = self.clone();
        if !variant.default {
            way.conditions += &format!("{mark}{key}\x1f");
        }
        way
    }
}
