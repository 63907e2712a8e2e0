//! One language's messages, in the compact form that browsers fetch.
//!
//! The first line is the language's tag, and each later line is a message. Tabs separate a
//! message's variants, and the first variant whose conditions hold is used. The characters U+0001
//! to U+0008 stand for the message's variables. A variant begins with its conditions. Each
//! condition is a variable, then the value or plural category that the variable must have, then
//! U+001F.

const VARIABLES: std::ops::RangeInclusive<char> = '\x01'..='\x08';
const END_OF_CONDITION: char = '\x1f';

/// A function that takes a language's tag and a number, and returns the number's plural category,
/// such as `one`.
pub type PluralRule = fn(&str, u32) -> String;

pub struct Table {
    /// The language's tag, followed by the messages.
    lines: Vec<String>,
    plural: PluralRule,
}

impl Table {
    pub fn new(text: &str, plural: PluralRule) -> Self {
        Self {
            lines: text.lines().map(str::to_owned).collect(),
            plural,
        }
    }

    /// Formats the message at index `number`. Values are inserted literally, so nothing in them is
    /// read as a variable.
    pub fn text(&self, number: usize, values: &[String]) -> String {
        let message = self.line(number + 1);
        debug_assert!(!message.is_empty(), "this table lacks message {number}");
        let variant_text = message
            .split('\t')
            .find_map(|variant| self.variant_text(variant, values));
        let mut text = String::new();
        for character in variant_text.unwrap_or_default().chars() {
            match value_of(character, values) {
                Some(value) => text += value,
                None => text.push(character),
            }
        }
        text
    }

    fn line(&self, index: usize) -> &str {
        self.lines.get(index).map_or("", String::as_str)
    }

    /// Returns the text that follows the variant's conditions, or `None` if they do not hold.
    fn variant_text<'a>(&self, mut variant: &'a str, values: &[String]) -> Option<&'a str> {
        while let Some((condition, rest)) = variant.split_once(END_OF_CONDITION) {
            let mut condition = condition.chars();
            let value = value_of(condition.next()?, values)?;
            let key = condition.as_str();
            let is_category = || {
                value
                    .parse()
                    .is_ok_and(|number| (self.plural)(self.line(0), number) == key)
            };
            if value != key && !is_category() {
                return None;
            }
            variant = rest;
        }
        Some(variant)
    }
}

fn value_of(character: char, values: &[String]) -> Option<&str> {
    let index = VARIABLES
        .contains(&character)
        .then(|| character as usize - 1)?;
    values.get(index).map(String::as_str)
}
