//! Parses TOML and YAML into one form, which records where each key and value was written.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use toml::de::{DeTable, DeValue};

use super::{quotes, wording};
use crate::diagnostic::Diagnostic;
use crate::source::Region;
use crate::spaces;

pub struct Field {
    pub key: String,
    pub key_span: Range<usize>,
    pub span: Range<usize>,
    pub value: Value,
    /// A TOML table's own fields.
    pub inner: Vec<Field>,
    /// The span of each item of a TOML list.
    pub items: Vec<Range<usize>>,
}

impl Field {
    /// Creates a field that has no place in the text.
    pub fn unwritten(key: String, value: Value) -> Self {
        let inner = value.as_object().into_iter().flatten();
        Self {
            key,
            key_span: 0..0,
            span: 0..0,
            inner: Vec::from_iter(
                inner.map(|(key, value)| Self::unwritten(key.clone(), value.clone())),
            ),
            items: Vec::new(),
            value,
        }
    }
}

pub struct Parsed<'a> {
    /// The text that the fields' spans refer to.
    pub region: Region<'a>,
    pub fields: Vec<Field>,
    pub syntax_error: Option<Diagnostic>,
}

pub fn toml(region: Region<'_>) -> Parsed<'_> {
    // A no-break space outside a string is always an error, so text that parses is left alone.
    match read_toml(region) {
        Parsed {
            region,
            syntax_error: Some(_),
            ..
        } => read_toml(with_plain_spaces(region, '=', |_| true)),
        parsed => parsed,
    }
}

pub fn yaml(region: Region<'_>) -> Parsed<'_> {
    // YAML takes a no-break space for text, with no error, so they are replaced first. An indented
    // line may really be text, so it is changed only after a syntax error.
    match read_yaml(with_plain_spaces(region, ':', |line| {
        !line.starts_with([' ', '\t'])
    })) {
        Parsed {
            region,
            syntax_error: Some(_),
            ..
        } => read_yaml(with_plain_spaces(region, ':', |_| true)),
        parsed => parsed,
    }
}

/// Parses a whole TOML document, for a caller that takes any keys.
pub fn toml_value(region: Region<'_>) -> Result<Value, Diagnostic> {
    let parsed = toml(region);
    let pairs = parsed
        .fields
        .into_iter()
        .map(|field| (field.key, field.value));
    parsed.syntax_error.map_or_else(|| Ok(pairs.collect()), Err)
}

/// Parses a whole YAML document, which may also be a list. Only `true` and `false` are booleans, so
/// that `no` and `Y` stay text.
pub fn yaml_value(region: &Region<'_>) -> Result<Value, Diagnostic> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        budget: serde_saphyr::budget! { enforce_alias_anchor_ratio: false },
    };
    serde_saphyr::from_str_with_options(&region.text, options)
        .map_err(|error| explain_yaml(&error, region))
}

/// Parses a single `key: list` pair, and returns the list's items as text.
pub fn yaml_texts(pair: &str) -> Option<Vec<String>> {
    serde_saphyr::from_str::<BTreeMap<String, Vec<String>>>(pair)
        .ok()?
        .into_values()
        .next()
}

/// Replaces the no-break spaces around the key of each line that `is_syntax` accepts.
fn with_plain_spaces(
    region: Region<'_>,
    separator: char,
    is_syntax: fn(&str) -> bool,
) -> Region<'_> {
    if region.text.is_ascii() {
        return region;
    }
    let (mut no_break_spaces, mut start) = (Vec::new(), 0);
    for line in region.text.split_inclusive('\n') {
        if is_syntax(line) {
            no_break_spaces.extend(
                spaces::around_key(line, separator)
                    .map(|span| start + span.start..start + span.end),
            );
        }
        start += line.len();
    }
    region.with_spaces_at(no_break_spaces.into_iter())
}

fn read_toml(region: Region<'_>) -> Parsed<'_> {
    // What can be read around a syntax error is kept, so that its loss causes no false errors
    // elsewhere.
    let (table, errors) = DeTable::parse_recoverable(&region.text);
    let syntax_error = errors.first().map(|error| {
        let span = error.span().unwrap_or(0..0);
        let fix = quotes::advice(&region.text, span.start);
        region.error_at(span, error.message(), fix)
    });
    let fields = from_toml(table.get_ref());
    Parsed {
        region,
        fields,
        syntax_error,
    }
}

fn read_yaml(region: Region<'_>) -> Parsed<'_> {
    // This limit is off, since the other limits, on the size of what anchors expand to, are enough.
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! { enforce_alias_anchor_ratio: false },
    };
    let read = serde_saphyr::from_str_with_options::<Option<YamlFields>>(&region.text, options);
    let (pairs, syntax_error) = match read {
        Ok(parsed) => (parsed.map_or(Vec::new(), |parsed| parsed.0), None),
        Err(error) => (Vec::new(), Some(explain_yaml(&error, &region))),
    };
    let field = |(key, value): YamlPair| Field {
        key_span: byte_span(&region.text, key.referenced),
        span: byte_span(&region.text, value.referenced),
        key: key.value,
        value: value.value,
        inner: Vec::new(),
        items: Vec::new(),
    };
    let fields = pairs.into_iter().map(field).collect();
    Parsed {
        region,
        fields,
        syntax_error,
    }
}

fn explain_yaml(error: &serde_saphyr::Error, region: &Region<'_>) -> Diagnostic {
    let span = error
        .location()
        .map_or(0..0, |location| byte_span(&region.text, location));
    if matches!(
        error.without_snippet(),
        serde_saphyr::Error::DuplicateMappingKey { .. }
    ) {
        return region.error_at(span, "this key is given twice", "remove one of the two");
    }
    if error.budget_breach().is_some() {
        let message = "this YAML is too large, or nested too deep";
        return region.error_at(span, message, "use fewer values, levels and anchors");
    }
    let message = wording::reword(&error.without_snippet().to_string());
    // The parser counts lines from the start of the front matter, not of the file.
    let message = message.split(" at line ").next().unwrap_or_default();
    let fix = "write YAML: one `key: value` on each line, with straight quotes around a value that holds a colon";
    region.error_at(span, message, fix)
}

fn from_toml(table: &DeTable<'_>) -> Vec<Field> {
    let fields = table.iter().map(|(key, value)| Field {
        key: key.get_ref().to_string(),
        key_span: key.span(),
        span: value.span(),
        value: toml_to_json(value.get_ref()),
        inner: value.get_ref().as_table().map_or(Vec::new(), from_toml),
        items: value.get_ref().as_array().map_or(Vec::new(), |items| {
            items.iter().map(|item| item.span()).collect()
        }),
    });
    fields.collect()
}

fn toml_to_json(value: &DeValue<'_>) -> Value {
    let or_as_written =
        |number: Option<Value>, written: &str| number.unwrap_or_else(|| written.into());
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(n) => or_as_written(
            i64::from_str_radix(n.as_str(), n.radix())
                .ok()
                .map(Into::into),
            n.as_str(),
        ),
        DeValue::Float(n) => or_as_written(
            n.as_str()
                .parse()
                .ok()
                .and_then(serde_json::Number::from_f64)
                .map(Into::into),
            n.as_str(),
        ),
        DeValue::Boolean(truth) => (*truth).into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Array(items) => items
            .iter()
            .map(|item| toml_to_json(item.get_ref()))
            .collect(),
        DeValue::Table(table) => table
            .iter()
            .map(|(key, item)| (key.get_ref().to_string(), toml_to_json(item.get_ref())))
            .collect(),
    }
}

/// Converts a location to a byte range. Some of the parser's spans count only characters.
fn byte_span(text: &str, location: serde_saphyr::Location) -> Range<usize> {
    let span = location.span();
    if let Some((start, length)) = span.byte_offset().zip(span.byte_len()) {
        return start as usize..(start + length) as usize;
    }
    let byte = |characters: u64| {
        text.char_indices()
            .nth(characters as usize)
            .map_or(text.len(), |(at, _)| at)
    };
    byte(span.offset())..byte(span.offset() + span.len())
}

type YamlPair = (serde_saphyr::Spanned<String>, serde_saphyr::Spanned<Value>);

/// A YAML mapping, in order and with spans.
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
