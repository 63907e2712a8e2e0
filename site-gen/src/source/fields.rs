//! Keys and values from TOML or YAML, read one by one so that every mistake is reported, not just the first.

use std::fmt;
use std::ops::Range;

use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use toml::de::{DeTable, DeValue};

use super::Region;
use crate::fault::{Fault, Faults, nearest};

struct Field {
    key: String,
    key_span: Range<usize>,
    span: Range<usize>,
    value: Value,
    inner: Vec<Field>,
}

pub struct Fields<'a> {
    region: Region<'a>,
    fields: Vec<Field>,
    asked: Vec<&'static str>,
    faults: Faults,
    /// It is reported alone, since any other fault may only be its echo.
    syntax_error: Option<Fault>,
}

impl<'a> Fields<'a> {
    pub fn toml(region: Region<'a>) -> Self {
        // What can be read around a syntax error is kept, so that its loss causes no false errors elsewhere.
        let (table, errors) = DeTable::parse_recoverable(&region.text);
        let fix = "write TOML: one `key = \"value\"` on each line, in straight quotes";
        let syntax_error =
            errors.first().map(|error| region.fault(error.span().unwrap_or(0..0), error.message(), fix));
        let fields = from_toml(table.get_ref());
        Self::new(region, fields, syntax_error)
    }

    pub fn yaml(region: Region<'a>) -> Self {
        let parsed = serde_saphyr::from_str::<Option<YamlFields>>(&region.text).map_err(|error| {
            let message = error.without_snippet().to_string();
            // The parser counts lines from the start of the front matter, not of the file.
            let message = message.split(" at line ").next().unwrap_or_default();
            let start = error.location().map_or(0..0, |location| byte_span(&region.text, location));
            if matches!(error.without_snippet(), serde_saphyr::Error::DuplicateMappingKey { .. }) {
                return region.fault(start, "this key is given twice", "remove one of the two");
            }
            region.fault(
                start,
                message,
                "write YAML: one `key: value` on each line, with quotes around a value that holds a colon",
            )
        });
        let fields = parsed.map(|parsed| {
            let pairs = parsed.map_or(Vec::new(), |parsed| parsed.0).into_iter();
            let span = |location| byte_span(&region.text, location);
            let field = |(key, value): YamlPair| Field {
                key_span: span(key.referenced),
                span: span(value.referenced),
                key: key.value,
                value: value.value,
                inner: Vec::new(),
            };
            pairs.map(field).collect()
        });
        match fields {
            Ok(fields) => Self::new(region, fields, None),
            Err(fault) => Self::new(region, Vec::new(), Some(fault)),
        }
    }

    fn new(region: Region<'a>, fields: Vec<Field>, syntax_error: Option<Fault>) -> Self {
        Self { region, fields, asked: Vec::new(), faults: Vec::new(), syntax_error }
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    fn find(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key && !field.value.is_null())
    }

    /// The value of `key`, if it is there and right. `example` shows a right one.
    pub fn get<T: DeserializeOwned>(&mut self, key: &'static str, example: &str) -> Option<T> {
        self.asked.push(key);
        let parsed = T::deserialize(&self.find(key)?.value);
        let complaint =
            |error: serde_json::Error| error.to_string().replace("unknown variant", "unknown value");
        parsed
            .map_err(|error| {
                self.refuse(
                    key,
                    format!("`{key}`: {}", complaint(error)),
                    format!("write, for example, {example}"),
                );
            })
            .ok()
    }

    /// Text, which may look like a number: `title: 1.10` is “1.10”.
    pub fn text(&mut self, key: &'static str) -> Option<String> {
        match self.find(key) {
            Some(Field { value: Value::Number(_) | Value::Bool(_), span, .. }) => {
                let written = self.region.text.get(span.clone()).map(str::to_owned);
                self.asked.push(key);
                written
            }
            _ => self.get(key, "\"some text\""),
        }
    }

    pub fn title(&mut self) -> Option<String> {
        let title = self.text("title")?.trim().to_owned();
        if title.is_empty() {
            self.refuse("title", "the title is empty", "write a few words between the quotes");
        }
        Some(title)
    }

    /// The owner's own keys, which are not checked.
    pub fn extra(&mut self) -> serde_json::Map<String, Value> {
        self.get("extra", "a table of your own keys").unwrap_or_default()
    }

    /// Reads the table `key` with `read`, checking its keys like any others.
    pub fn table<T>(&mut self, key: &'static str, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.get::<serde_json::Map<String, Value>>(key, &format!("[{key}] on a line of its own"))?;
        let inner = std::mem::take(&mut self.fields.iter_mut().find(|field| field.key == key)?.inner);
        let mut table = Self::new(self.region.clone(), inner, None);
        let value = read(&mut table);
        table.finish(&mut self.faults);
        Some(value)
    }

    /// Reports a fault at the value of `key`, or at the start if there is no such key.
    pub fn refuse(&mut self, key: &str, message: impl Into<String>, fix: impl Into<String>) {
        let span = self.find(key).map_or(0..self.region.text.len(), |field| field.span.clone());
        self.faults.push(self.region.fault(span, message, fix));
    }

    /// Reports a missing `key`, unless a mistyped key explains it.
    pub fn require(&mut self, key: &'static str, example: &str) {
        let mistyped =
            self.fields.iter().any(|field| nearest(&field.key, [key]).is_some() && !field.value.is_null());
        if !mistyped {
            self.refuse(key, format!("`{key}` is missing"), format!("add {key} = {example}"));
        }
    }

    /// Reports the keys that nobody asked for, with every other fault found.
    pub fn finish(mut self, faults: &mut Faults) {
        if let Some(fault) = self.syntax_error {
            return faults.push(fault);
        }
        self.asked.sort_unstable();
        self.asked.dedup();
        for field in self.fields.iter().filter(|field| !self.asked.contains(&field.key.as_str())) {
            let fix = match nearest(&field.key, self.asked.iter().copied()) {
                Some(key) => format!("did you mean `{key}`?"),
                None if self.asked.is_empty() => "remove it: nothing can be set here".to_owned(),
                None if self.asked.contains(&"extra") => {
                    format!(
                        "put keys of your own in the `extra` table; the keys here are {}",
                        self.asked.join(", ")
                    )
                }
                None => format!("the keys here are {}", self.asked.join(", ")),
            };
            self.faults.push(self.region.fault(
                field.key_span.clone(),
                format!("unknown key `{}`", field.key),
                fix,
            ));
        }
        faults.append(&mut self.faults);
    }
}

fn from_toml(table: &DeTable<'_>) -> Vec<Field> {
    let fields = table.iter().map(|(key, value)| Field {
        key: key.get_ref().to_string(),
        key_span: key.span(),
        span: value.span(),
        value: toml_to_json(value.get_ref()),
        inner: value.get_ref().as_table().map_or(Vec::new(), from_toml),
    });
    fields.collect()
}

fn toml_to_json(value: &DeValue<'_>) -> Value {
    let or_as_written = |number: Option<Value>, written: &str| number.unwrap_or_else(|| written.into());
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(n) => {
            or_as_written(i64::from_str_radix(n.as_str(), n.radix()).ok().map(Into::into), n.as_str())
        }
        DeValue::Float(n) => or_as_written(
            n.as_str().parse().ok().and_then(serde_json::Number::from_f64).map(Into::into),
            n.as_str(),
        ),
        DeValue::Boolean(truth) => (*truth).into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Array(items) => items.iter().map(|item| toml_to_json(item.get_ref())).collect(),
        DeValue::Table(table) => table
            .iter()
            .map(|(key, item)| (key.get_ref().to_string(), toml_to_json(item.get_ref())))
            .collect(),
    }
}

/// YAML's spans count characters.
fn byte_span(text: &str, location: serde_saphyr::Location) -> Range<usize> {
    let byte =
        |characters: u64| text.char_indices().nth(characters as usize).map_or(text.len(), |(at, _)| at);
    let span = location.span();
    byte(span.offset())..byte(span.offset() + span.len())
}

type YamlPair = (serde_saphyr::Spanned<String>, serde_saphyr::Spanned<Value>);

/// A mapping, in order and with spans.
struct YamlFields(Vec<YamlPair>);

impl<'de> serde::Deserialize<'de> for YamlFields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for YamlFields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("keys and values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}
