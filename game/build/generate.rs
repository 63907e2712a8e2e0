//! Writes what `src/catalogue` includes.

use crate::compile::Message;

/// The language's tag, and then a line for each message.
pub fn table(language: &str, messages: &[Message]) -> String {
    let lines = messages.iter().map(|message| message.line.as_str());
    [language].into_iter().chain(lines).flat_map(|line| [line, "\n"]).collect()
}

/// A struct for each message, whose fields are its variables. So a misspelt or forgotten variable does not
/// compile, and a message that nothing uses is dead code.
pub fn types(messages: &[Message]) -> String {
    let (mut in_game, mut in_pages) = (String::new(), String::new());
    for (number, message) in messages.iter().enumerate() {
        match message.id.split_once('-') {
            Some(("theme", _)) => {}
            Some(("page", name)) => in_pages += &structure(name, number, message),
            _ => in_game += &structure(&message.id, number, message),
        }
    }
    let ids: Vec<_> = messages.iter().map(|message| &message.id).collect();
    format!(
        "pub const IDS: &[&str] = &{ids:?};\n\
         pub mod messages {{\n{in_game}}}\n\
         /// What the generator itself writes into pages: a type for each `page-` message of the catalogue.\n\
         pub mod page_messages {{\n{in_pages}}}\n"
    )
}

fn structure(name: &str, number: usize, message: &Message) -> String {
    let name: String = name.split('-').map(capitalised).collect();
    // `box` is a keyword.
    let fields = message.variables.iter().map(|variable| format!("r#{variable}"));
    let declared: String = fields
        .clone()
        .map(|field| format!("/// Its variable.\npub {field}: &'a dyn std::fmt::Display,\n"))
        .collect();
    let values: String = fields.map(|field| format!("self.{field},")).collect();
    let (declaration, generics, call) = if message.variables.is_empty() {
        (";".to_owned(), "", format!("plain({number})"))
    } else {
        (format!("<'a> {{\n{declared}}}"), "<'_>", format!("fill({number}, &[{values}])"))
    };
    format!(
        "/// `{id}`\npub struct {name}{declaration}\n\
         impl {name}{generics} {{\n\
         /// In the current language.\n#[inline(always)]\npub fn text(self) -> String {{ super::{call} }}\n}}\n",
        id = message.id
    )
}

fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at(word.len().min(1));
    first.to_ascii_uppercase() + rest
}
