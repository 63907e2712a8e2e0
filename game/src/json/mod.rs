//! JSON as the browser's side reads and writes it. Deriving a reader for each type would add a
//! tenth to the wasm, so values are taken from one tree.

mod read;

use std::str::FromStr;

pub enum Value {
    Null,
    Flag(bool),
    WholeNumber(u64),
    /// Nothing that is stored holds a fraction, or a number below zero.
    OtherNumber,
    Text(String),
    List(Vec<Value>),
    /// In the order written.
    Object(Vec<(String, Value)>),
}

/// `None` if `text` is not JSON, or is nested far more deeply than anything of ours.
pub fn parse(text: &str) -> Option<Value> {
    miniserde::json::from_str(text).ok()
}

/// Each method gives `None` for a value of another type.
impl Value {
    /// Of a repeated key, the last.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries()?
            .iter()
            .rfind(|(own, _)| own == key)
            .map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self {
            Some(text)
        } else {
            None
        }
    }

    pub fn flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self {
            Some(*flag)
        } else {
            None
        }
    }

    pub fn number<T: TryFrom<u64>>(&self) -> Option<T> {
        if let Self::WholeNumber(number) = self {
            (*number).try_into().ok()
        } else {
            None
        }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self {
            Some(items)
        } else {
            None
        }
    }

    /// A list of nothing but text.
    pub fn texts(&self) -> Option<Vec<String>> {
        let mut texts = Vec::new();
        for item in self.items()? {
            texts.push(item.text()?.to_owned());
        }
        Some(texts)
    }

    pub fn entries(&self) -> Option<&[(String, Self)]> {
        if let Self::Object(entries) = self {
            Some(entries)
        } else {
            None
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn parsed<T: FromStr>(&self) -> Option<T> {
        self.text()?.parse().ok()
    }

    /// The values of an object that has these keys and no others.
    pub fn fields<const N: usize>(&self, keys: [&str; N]) -> Option<[&Self; N]> {
        let mut values = [self; N];
        for (value, key) in values.iter_mut().zip(&keys) {
            *value = self.get(key)?;
        }
        (self.entries()?.len() == N).then_some(values)
    }
}

/// `text` as a JSON string.
pub fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => json.extend(['\\', c]),
            ..' ' => json += &format!("\\u{:04x}", u32::from(c)),
            _ => json.push(c),
        }
    }
    json + "\""
}
