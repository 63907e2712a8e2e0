//! One language's messages, in the compact form that browsers fetch and the generator uses.
//!
//! The first line is the language's tag, and each later line is a message. Tabs separate a
//! message's variants, and the first variant whose conditions hold is used. The characters U+0001
//! to U+0008 stand for the message's variables. A variant begins with its conditions. Each
//! condition is a variable, then the value or plural category that the variable must have, then
//! U+001F.
//!
//! So `\x01one\x1fa box\t\x01 boxes` is "a box" if its first variable is 1, and "3 boxes" if it is 3.

const VARIABLES: std::ops::RangeInclusive<char> = '\x01'..='\x08';
const END_OF_CONDITION: char = '\x1f';

/// A function that takes a language's tag and a number, and returns the number's plural category,
/// such as `one`.
pub type PluralRule = fn(&str, u32) -> String;

pub struct MessageTable {
    /// The language's tag, followed by the messages.
    lines: Vec<String>,
    plural: PluralRule,
}

impl MessageTable {
    pub fn new(text: &str, plural: PluralRule) -> Self {
        Self {
            lines: text.lines().map(str::to_owned).collect(),
            plural,
        }
    }

    /// Formats the message at `index`. Values are inserted literally, so nothing in them is
    /// read as a variable.
    pub fn text(&self, index: usize, values: &[String]) -> String {
        let message = self.line(index + 1);
        debug_assert!(!message.is_empty(), "this table lacks message {index}");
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

    fn language_tag(&self) -> &str {
        self.line(0)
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
                    .is_ok_and(|count| (self.plural)(self.language_tag(), count) == key)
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
