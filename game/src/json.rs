//! JSON as the browser's side reads and writes it. Deriving a reader for each type would add a tenth to
//! the wasm, so values are taken from one tree.

use std::str::FromStr;

use miniserde::json::{Number, Value};

/// `None` if `text` is not JSON.
pub fn parse(text: &str) -> Option<Value> {
    miniserde::json::from_str(text).ok()
}

/// Each method gives `None` for a value of another type.
pub trait Json {
    fn get(&self, key: &str) -> Option<&Value>;
    fn text(&self) -> Option<&str>;
    fn flag(&self) -> Option<bool>;
    fn whole_number(&self) -> Option<u64>;
    fn items(&self) -> Option<&[Value]>;
    fn entries(&self) -> Option<Vec<(&str, &Value)>>;
    fn is_null(&self) -> bool;

    fn number<T: TryFrom<u64>>(&self) -> Option<T> {
        self.whole_number()?.try_into().ok()
    }

    fn parsed<T: FromStr>(&self) -> Option<T> {
        self.text()?.parse().ok()
    }

    /// The values of an object that has these keys and no others.
    fn fields<const N: usize>(&self, keys: [&str; N]) -> Option<[&Value; N]> {
        let values: Vec<_> = keys.iter().filter_map(|key| self.get(key)).collect();
        values.try_into().ok().filter(|_| self.entries().is_some_and(|entries| entries.len() == N))
    }
}

impl Json for Value {
    fn get(&self, key: &str) -> Option<&Value> {
        if let Self::Object(object) = self { object.get(key) } else { None }
    }

    fn text(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    fn flag(&self) -> Option<bool> {
        if let Self::Bool(flag) = self { Some(*flag) } else { None }
    }

    fn whole_number(&self) -> Option<u64> {
        if let Self::Number(Number::U64(number)) = self { Some(*number) } else { None }
    }

    fn items(&self) -> Option<&[Value]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    fn entries(&self) -> Option<Vec<(&str, &Value)>> {
        let Self::Object(object) = self else { return None };
        Some(object.iter().map(|(key, value)| (key.as_str(), value)).collect())
    }

    fn is_null(&self) -> bool {
        matches!(self, Self::Null)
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
