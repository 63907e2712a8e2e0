//! Reads keys and values from TOML or YAML one by one, so that every mistake is reported, and not
//! just the first.
//!
//! `syntax` parses the text. The other files improve errors: `wording` rewords the parsers'
//! messages, `quotes` and `unknown_key` suggest fixes, and `yaml_pitfalls` finds valid YAML that
//! loses text.

mod quotes;
mod syntax;
mod unknown_key;
mod wording;
mod yaml_pitfalls;

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use self::syntax::{Field, Parsed};
pub use self::syntax::{toml_value, yaml_value};
use self::unknown_key::{KnownKeys, UnknownKey};
use super::Region;
use crate::diagnostic::{Diagnostic, Diagnostics, nearest};

/// The keys of `site.toml`, of front matter or of a block.
///
/// Reading a key marks it as requested. [`Self::finish`] must be called last: it reports the keys
/// that were never requested as unknown, along with the other errors.
pub struct Fields<'a> {
    region: Region<'a>,
    fields: Vec<Field>,
    requested: Vec<&'static str>,
    /// The keys that were requested in nested tables, each with its table's name.
    requested_in_tables: Vec<(&'static str, &'static str)>,
    /// The unknown keys that were found in nested tables.
    unknown_keys: Vec<UnknownKey>,
    diagnostics: Diagnostics,
    /// A syntax error is reported alone, since any other error may only be a result of it.
    syntax_error: Option<Diagnostic>,
    ignores_case: bool,
    is_yaml: bool,
}

/// A value, with its span in the source file.
#[derive(Clone)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Range<usize>,
}

impl<'a> Fields<'a> {
    pub fn toml(region: Region<'a>) -> Self {
        Self::new(syntax::toml(region))
    }

    pub fn yaml(region: Region<'a>) -> Self {
        Self {
            is_yaml: true,
            ..Self::new(syntax::yaml(region))
        }
    }

    fn new(
        Parsed {
            region,
            fields,
            syntax_error,
        }: Parsed<'a>,
    ) -> Self {
        Self {
            region,
            fields,
            requested: Vec::new(),
            requested_in_tables: Vec::new(),
            unknown_keys: Vec::new(),
            diagnostics: Vec::new(),
            syntax_error,
            ignores_case: false,
            is_yaml: false,
        }
    }

    pub fn ignoring_case(self) -> Self {
        Self {
            ignores_case: true,
            ..self
        }
    }

    /// Adds each key of `table` that is missing. An error in one is reported at the region's start.
    pub fn add_missing(&mut self, table: toml::Table) {
        for (key, value) in table {
            if !self.has(&key) {
                let value = serde_json::to_value(value).unwrap_or_default();
                self.fields.push(Field::unwritten(key, value));
            }
        }
    }

    pub fn file_name(&self) -> &str {
        &self.region.source.name
    }

    pub fn syntax_error(&self) -> Option<&Diagnostic> {
        self.syntax_error.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    fn is_named(&self, field: &Field, key: &str) -> bool {
        field.key == key || self.ignores_case && field.key.eq_ignore_ascii_case(key)
    }

    fn find(&self, key: &str) -> Option<&Field> {
        self.fields
            .iter()
            .find(|field| self.is_named(field, key) && !field.value.is_null())
    }

    /// Returns the value of `key` without marking the key as requested.
    pub fn peek(&self, key: &str) -> Option<&Value> {
        self.find(key).map(|field| &field.value)
    }

    /// Returns the value of `key`, whatever its type.
    pub fn value(&mut self, key: &'static str) -> Option<Value> {
        self.requested.push(key);
        self.peek(key).cloned()
    }

    /// Returns the value of `key`, if it is present and valid. `example` is a valid value to show
    /// in the error.
    pub fn get_with_example<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        example: &str,
    ) -> Option<T> {
        let value = self.value(key)?;
        self.convert(
            key,
            &Spanned {
                value,
                span: self.span(key),
            },
            example,
        )
    }

    /// Returns the valid items of a list. Each invalid item gets an error of its own.
    pub fn list<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        example: &str,
    ) -> Option<Vec<Spanned<T>>> {
        let values: Vec<Value> = self.get_with_example(key, example)?;
        let spans = self.item_spans(key, &values);
        let items = values.into_iter().zip(spans).filter_map(|(value, span)| {
            let item = Spanned { value, span };
            Some(Spanned {
                value: self.convert(key, &item, example)?,
                span: item.span,
            })
        });
        Some(items.collect())
    }

    fn convert<T: DeserializeOwned>(
        &mut self,
        key: &str,
        written: &Spanned<Value>,
        example: &str,
    ) -> Option<T> {
        // A number, true or false may have been put in quotes.
        let unquoted = || {
            let value: Value = written.value.as_str()?.trim().parse().ok()?;
            T::deserialize(Some(value).filter(|value| value.is_number() || value.is_boolean())?)
                .ok()
        };
        match T::deserialize(&written.value).or_else(|error| unquoted().ok_or(error)) {
            Ok(value) => Some(value),
            Err(error) => {
                let complaint = wording::reword(&error.to_string());
                let fix = format!("write, for example, {example}");
                self.report(
                    Diagnostic::new(format!("`{key}`: {complaint}"), fix),
                    written.span.clone(),
                );
                None
            }
        }
    }

    fn item_spans(&self, key: &str, values: &[Value]) -> Vec<Range<usize>> {
        let Some(field) = self.find(key) else {
            return Vec::new();
        };
        if field.items.len() == values.len() {
            return field
                .items
                .iter()
                .map(|span| self.region.source_span(span.clone()))
                .collect();
        }
        // YAML's list items have no spans, so each is searched for after the one before.
        let mut from = Some(field.span.start);
        let mut locate = |value: &Value| {
            let written = value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned);
            let start =
                from.and_then(|from| Some(from + self.region.text.get(from..)?.find(&written)?));
            from = start.map(|start| start + written.len());
            self.region.source_span(
                start
                    .zip(from)
                    .map_or(field.span.clone(), |(start, end)| start..end),
            )
        };
        values.iter().map(&mut locate).collect()
    }

    /// Returns the value of `key` as text, even if it looks like a number: `title: 1.10` is “1.10”.
    pub fn text(&mut self, key: &'static str) -> Option<String> {
        match self.find(key) {
            Some(Field {
                value: Value::Number(_) | Value::Bool(_),
                span,
                ..
            }) => {
                let written = self.region.text.get(span.clone()).map(str::to_owned);
                self.requested.push(key);
                written
            }
            _ => self.get_with_example(key, "\"some text\""),
        }
    }

    /// Returns a YAML list's items as they were written. The parser would turn `no` into false, and
    /// `1.10` into 1.1.
    pub fn texts(&self, key: &str) -> Option<Vec<String>> {
        syntax::yaml_texts(self.as_written(self.find(key)?))
    }

    /// Returns a TOML value, or each item of a list, as it was written, with its quotes.
    pub fn written_values(&self, key: &str) -> Vec<&str> {
        let spans = self
            .find(key)
            .map_or(&[][..], |field| match field.items.is_empty() {
                true => std::slice::from_ref(&field.span),
                false => &field.items,
            });
        let written = spans.iter().map(|span| self.region.text.get(span.clone()));
        written.flatten().collect()
    }

    /// Returns the text from a field's key to the next key.
    fn as_written(&self, field: &Field) -> &str {
        let (start, text) = (field.key_span.start, &self.region.text);
        let mut starts = self.fields.iter().map(|other| other.key_span.start);
        let end = starts.find(|&other| other > start).unwrap_or(text.len());
        text.get(start..end).unwrap_or_default()
    }

    /// Reports values that YAML reads differently from how people do. This checks the keys
    /// requested so far, and the keys in `also`.
    pub fn check_yaml(&mut self, also: &[&'static str]) {
        let keys = || self.requested.iter().chain(also);
        let is_requested = |field: &&Field| keys().any(|key| self.is_named(field, key));
        let requested = self
            .fields
            .iter()
            .filter(|_| self.is_yaml)
            .filter(is_requested);
        let pitfalls = requested.filter_map(|field| {
            let (diagnostic, span) =
                yaml_pitfalls::find(&field.key, &field.value, self.as_written(field))?;
            let start = field.key_span.start;
            Some((
                diagnostic,
                self.region
                    .source_span(start + span.start..start + span.end),
            ))
        });
        for (diagnostic, span) in pitfalls.collect::<Vec<_>>() {
            self.report(diagnostic, span);
        }
    }

    /// Calls `find` on each table. Returns the name of each table where it finds something, with
    /// what it finds.
    pub fn tables_where<T>(
        &self,
        find: impl Fn(&Map<String, Value>) -> Option<T>,
    ) -> Vec<(String, T)> {
        self.fields
            .iter()
            .filter_map(|field| Some((field.key.clone(), find(field.value.as_object()?)?)))
            .collect()
    }

    /// Returns the trimmed text of `key` with its span, or `None` if it is missing or empty.
    pub fn spanned_text(&mut self, key: &'static str) -> Option<Spanned<String>> {
        let value = self.text(key)?.trim().to_owned();
        (!value.is_empty()).then(|| Spanned {
            value,
            span: self.span(key),
        })
    }

    pub fn title(&mut self) -> Option<String> {
        let title = self.text("title")?.trim().to_owned();
        if title.is_empty() {
            self.reject(
                "title",
                "the title is empty",
                "write a few words between the quotes",
            );
        }
        Some(title)
    }

    /// Returns the `extra` table, which holds the owner's own keys and is not checked.
    pub fn extra(&mut self) -> Map<String, Value> {
        self.get_with_example("extra", "a table of your own keys")
            .unwrap_or_default()
    }

    /// Reads the table `key` with `read`, checking its keys like any others.
    pub fn table<T>(&mut self, key: &'static str, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let written = self
            .get_with_example::<Map<String, Value>>(key, &format!("[{key}] on a line of its own"));
        let field = self.fields.iter_mut().find(|field| field.key == key);
        let fields = field.map(|field| std::mem::take(&mut field.inner));
        let mut table = self.inner(fields.unwrap_or_default());
        // Even a missing table is read, to learn which keys would belong in it.
        let value = read(&mut table);
        self.requested_in_tables
            .extend(table.requested.iter().map(|&requested| (requested, key)));
        written?;
        self.merge_table(table);
        Some(value)
    }

    fn inner(&self, fields: Vec<Field>) -> Self {
        Self::new(Parsed {
            region: self.region.clone(),
            fields,
            syntax_error: None,
        })
    }

    fn merge_table(&mut self, mut table: Self) {
        self.unknown_keys.append(&mut table.take_all_unknown());
        self.diagnostics.append(&mut table.diagnostics);
    }

    /// Reads every key as a table, whatever its name. `read` may reject the name by returning a
    /// message and a fix.
    pub fn each_table(
        &mut self,
        mut read: impl FnMut(&str, &mut Self) -> Result<(), (String, &'static str)>,
    ) {
        for field in std::mem::take(&mut self.fields) {
            let mut table = self.inner(field.inner);
            let outcome = match field.value.is_object() {
                true => read(&field.key, &mut table),
                false => Err((
                    format!("`{}` is not a table", field.key),
                    "put its keys between { and }",
                )),
            };
            if let Err((message, fix)) = outcome {
                self.report(
                    Diagnostic::new(message, fix),
                    self.region.source_span(field.key_span),
                );
            }
            self.merge_table(table);
        }
    }

    /// Returns the span of the value of `key` in the source file, or of the whole region if there
    /// is no such key.
    pub fn span(&self, key: &str) -> Range<usize> {
        self.region.source_span(
            self.find(key)
                .map_or(0..self.region.text.len(), |field| field.span.clone()),
        )
    }

    /// Reports a diagnostic at a span of the source file.
    pub fn report(&mut self, diagnostic: Diagnostic, span: Range<usize>) {
        self.diagnostics
            .push(self.region.source.locate(diagnostic, span));
    }

    /// Reports an error at the value of `key`.
    pub fn reject(&mut self, key: &str, message: impl Into<String>, fix: impl Into<String>) {
        self.report(Diagnostic::new(message, fix), self.span(key));
    }

    /// Reports a missing `key`, unless a mistyped key explains it. This does not read the key.
    pub fn require(&mut self, key: &'static str, example: &str) {
        let is_present_or_mistyped = self
            .fields
            .iter()
            .any(|field| nearest(&field.key, [key]).is_some() && !field.value.is_null());
        if !is_present_or_mistyped {
            self.reject(
                key,
                format!("`{key}` is missing"),
                format!("add {key} = {example}"),
            );
        }
    }

    /// Returns the keys that have been requested, in alphabetical order.
    pub fn known_keys(&self) -> Vec<&'static str> {
        let mut keys = self.requested.clone();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Removes and returns the keys that were not requested, with their values.
    pub fn take_unknown(&mut self) -> Vec<(Spanned<String>, Value)> {
        let is_known = |field: &Field| self.requested.iter().any(|key| self.is_named(field, key));
        let is_known: Vec<bool> = self.fields.iter().map(is_known).collect();
        let mut is_known = is_known.into_iter();
        let unknown = self
            .fields
            .extract_if(.., |_| is_known.next() == Some(false));
        let place = |field: Field| {
            (
                Spanned {
                    value: field.key,
                    span: self.region.source_span(field.key_span),
                },
                field.value,
            )
        };
        unknown.map(place).collect()
    }

    /// Removes and returns the keys that were not requested, both here and in nested tables.
    fn take_all_unknown(&mut self) -> Vec<UnknownKey> {
        let mut unknown_keys = std::mem::take(&mut self.unknown_keys);
        for (key, _) in self.take_unknown() {
            let siblings = self.known_keys();
            unknown_keys.push(UnknownKey { key, siblings });
        }
        unknown_keys
    }

    /// Adds an error for each key that was not requested, and every other diagnostic found, to
    /// `diagnostics`.
    pub fn finish(mut self, diagnostics: &mut Diagnostics) {
        if let Some(diagnostic) = self.syntax_error {
            return diagnostics.push(diagnostic);
        }
        for unknown in self.take_all_unknown() {
            let fix = unknown.advice(&KnownKeys {
                top: &self.requested,
                in_tables: &self.requested_in_tables,
            });
            let message = format!("unknown key `{}`", unknown.key.value);
            self.report(Diagnostic::new(message, fix), unknown.key.span);
        }
        diagnostics.append(&mut self.diagnostics);
    }
}
