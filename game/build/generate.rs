//! Generates the table and the Rust source that `src/catalogue` includes.

use crate::fluent::Message;

/// Returns a table of messages: the language's tag, followed by a line for each message.
pub fn table(language: &str, messages: &[Message<'_>]) -> String {
    let lines = messages.iter().map(|message| message.line.as_str());
    [language]
        .into_iter()
        .chain(lines)
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Returns Rust source with a struct for each message, whose fields are the message's variables. A
/// misspelt or forgotten variable then fails to compile, and an unused message is dead code.
pub fn types(messages: &[Message<'_>]) -> String {
    let (mut in_game, mut in_pages) = (String::new(), String::new());
    for (number, message) in messages.iter().enumerate() {
        match message.id.split_once('-') {
            Some(("theme", _)) => {}
            Some(("page", name)) => in_pages += &message_struct(name, number, message),
            _ => in_game += &message_struct(message.id, number, message),
        }
    }
    let ids: Vec<_> = messages.iter().map(|message| message.id).collect();
    let about_pages = "/// A type for each `page-` message, which the generator writes into pages.";
    format!(
        "pub const IDS: &[&str] = &{ids:?};\n\
         pub mod messages {{\n{in_game}}}\n\
         {about_pages}\npub mod page_messages {{\n{in_pages}}}\n"
    )
}

fn message_struct(name: &str, number: usize, message: &Message<'_>) -> String {
    let name: String = name.split('-').map(capitalised).collect();
    let (mut fields, mut values) = (String::new(), String::new());
    for variable in message.variables.iter().map(|variable| variable.name) {
        // The field is a raw identifier, because one variable is called `box`, which is a keyword.
        fields += &format!("/// Its variable.\npub r#{variable}: &'a dyn std::fmt::Display,\n");
        values += &format!("self.r#{variable},");
    }
    let (body, lifetime, call) = if message.variables.is_empty() {
        (";".to_owned(), "", format!("plain({number})"))
    } else {
        (
            format!("<'a> {{\n{fields}}}"),
            "<'_>",
            format!("fill({number}, &[{values}])"),
        )
    };
    let method = format!("#[inline(always)]\npub fn text(self) -> String {{ super::{call} }}");
    let declaration = format!("/// `{}`\npub struct {name}{body}", message.id);
    format!("{declaration}\nimpl {name}{lifetime} {{\n/// In the current language.\n{method}\n}}\n")
}

fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at(word.len().min(1));
    first.to_ascii_uppercase() + rest
}
