//! One language's messages, in the compact form that browsers fetch.
//!
//! The first line is the language's tag, and each later line a message. Tabs part its variants, of
//! which the first whose conditions hold is used. The characters U+0001 to U+0008 stand for its
//! variables. A condition is a variable, then the value or plural category that it must have, then
//! U+001F.

const VARIABLES: std::ops::RangeInclusive<char> = '\x01'..='\x08';
const END_OF_CONDITION: char = '\x1f';

/// Gives a number's plural category in a language, such as `one`.
pub type PluralRule = fn(&str, u32) -> String;

pub struct Table {
    /// The language's tag, and then the messages.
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

    /// Values are put in as they are: nothing in them is read as a variable.
    pub fn text(&self, number: usize, values: &[String]) -> String {
        let message = self.line(number + 1);
        debug_assert!(!message.is_empty(), "this table lacks message {number}");
        let wording = message
            .split('\t')
            .find_map(|variant| self.wording(variant, values));
        let mut text = String::new();
        for character in wording.unwrap_or_default().chars() {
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

    /// What follows the variant's conditions, if they hold.
    fn wording<'a>(&self, mut variant: &'a str, values: &[String]) -> Option<&'a str> {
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
