//! Reads the front matter that keeps a page unpublished, such as `draft` and `expiryDate`, in the
//! spellings of this generator and others.

use jiff::Timestamp;
use serde_json::Value;

use super::date::Date;
use crate::diagnostic::Diagnostic;
use crate::source::{Fields, NamePattern};

/// Why a page is not published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpublishedReason {
    Draft,
    Future,
    Expired,
}

/// The time that a build compares pages' dates with, and whether `--future` was given.
#[derive(Clone, Copy)]
pub struct BuildTime {
    pub instant: Timestamp,
    pub includes_future: bool,
}

impl BuildTime {
    /// Reads the clock, or `SOURCE_DATE_EPOCH` if that is set, so that a build can be reproduced.
    pub fn read(includes_future: bool) -> Result<Self, Diagnostic> {
        let fixed = std::env::var("SOURCE_DATE_EPOCH").unwrap_or_default();
        let instant = match fixed.trim() {
            "" => Some(Timestamp::now()),
            seconds => seconds
                .parse()
                .ok()
                .and_then(|seconds| Timestamp::from_second(seconds).ok()),
        };
        let instant = instant.ok_or_else(|| {
            let fix = "set it to the seconds since 1970, such as 1767225600, or unset it";
            Diagnostic::new(
                format!("SOURCE_DATE_EPOCH is “{fixed}”, which is not a time"),
                fix,
            )
        })?;
        Ok(Self {
            instant,
            includes_future,
        })
    }
}

/// What a page's front matter says about whether to publish it and the pages under it.
#[derive(Default)]
pub struct Visibility {
    is_draft: bool,
    /// Hugo's `publishDate`.
    pub publish_date: Option<Date>,
    expiry_date: Option<Date>,
    /// Whether the page, if it is its folder's index, also keeps the pages under it unpublished.
    pub hides_folder: bool,
    /// The pages under this one that Hugo's `cascade` key turns into drafts.
    pub cascade: Vec<NamePattern>,
    /// Whether the page says explicitly that it is not a draft, which overrides another file's
    /// default.
    pub is_marked_public: bool,
}

impl Visibility {
    pub fn read(fields: &mut Fields<'_>, is_section: bool) -> Self {
        let published_is_date = fields
            .peek("published")
            .and_then(Value::as_str)
            .is_some_and(|text| text.contains(char::is_numeric));
        let publish_keys = ["publishDate", "pubDate", "published"];
        let publish_keys = &publish_keys[..if published_is_date { 3 } else { 2 }];
        fields.value("published");
        let published = (!published_is_date)
            .then(|| flag(fields, "published"))
            .flatten();
        fields.value("draft");
        let draft = flag(fields, "draft");
        let is_marked = draft == Some(true) || published == Some(false);
        let is_headless = flag(fields, "headless") == Some(true);
        let in_tables = BUILD_KEYS.map(|key| fields.peek(key).map(|build| entry(build, "render")));
        let at_top = ["render", "build.render", "_build.render"].map(|key| fields.peek(key));
        let is_unrendered = in_tables
            .into_iter()
            .chain(at_top)
            .flatten()
            .any(means_never);
        reject_misplaced_keys(fields);
        Self {
            is_draft: is_marked || is_headless || is_unrendered,
            publish_date: date_under(fields, publish_keys),
            expiry_date: date_under(fields, &["expiryDate", "unpublishDate"]),
            // Zola hides all of a draft section, and Hugo all of a headless bundle.
            hides_folder: is_marked && is_section || is_headless && !is_section,
            cascade: fields
                .peek("cascade")
                .map(drafts_by_cascade)
                .unwrap_or_default(),
            is_marked_public: draft == Some(false) || published == Some(true),
        }
    }

    /// Returns why the page is not published, if it is not. `date` is the page's date. As in Hugo,
    /// a `publishDate` overrides it, so that a page can announce an event that is still to come.
    pub fn unpublished_reason(
        &self,
        date: Option<Date>,
        now: BuildTime,
    ) -> Option<UnpublishedReason> {
        let starts = self.publish_date.or(date);
        if self.is_draft {
            Some(UnpublishedReason::Draft)
        } else if self
            .expiry_date
            .is_some_and(|date| date.instant <= now.instant)
        {
            Some(UnpublishedReason::Expired)
        } else {
            let is_future = starts.is_some_and(|date| date.instant > now.instant);
            (is_future && !now.includes_future).then_some(UnpublishedReason::Future)
        }
    }
}

const BUILD_KEYS: [&str; 2] = ["build", "_build"];

/// Returns the value under `key`, ignoring case.
fn entry<'a>(table: &'a Value, key: &str) -> &'a Value {
    let mut entries = table.as_object().into_iter().flatten();
    let found = entries.find(|(own, _)| own.eq_ignore_ascii_case(key));
    found.map_or(&Value::Null, |(_, value)| value)
}

/// Returns whether Hugo's `render` value means that the page is not written. With `link`, the page
/// has an address but is not written either.
fn means_never(render: &Value) -> bool {
    let word = render.as_str().map(str::to_lowercase);
    parse_bool(render) == Some(false) || matches!(word.as_deref(), Some("never" | "link"))
}

/// Returns the patterns of the pages that Hugo's `cascade` turns into drafts. A `cascade` is a
/// table of keys for the pages below, or a list of such tables.
fn drafts_by_cascade(cascade: &Value) -> Vec<NamePattern> {
    let holds_back = |table: &&Value| {
        let renders = BUILD_KEYS.map(|key| entry(entry(table, key), "render"));
        parse_bool(entry(table, "draft")) == Some(true) || renders.into_iter().any(means_never)
    };
    let target = |table: &Value| {
        let paths = ["target", "_target"].map(|key| entry(entry(table, key), "path").as_str());
        // If the target cannot be understood, it is safer to hide too many pages than too few.
        let path = paths.into_iter().flatten().find(|path| !path.contains('{'));
        let pattern = path.and_then(|path| NamePattern::new(path).ok());
        pattern.or_else(|| NamePattern::new("*").ok())
    };
    let tables = (cascade.as_array()).map_or(std::slice::from_ref(cascade), Vec::as_slice);
    tables
        .iter()
        .filter(holds_back)
        .filter_map(target)
        .collect()
}

pub fn parse_bool(value: &Value) -> Option<bool> {
    let word = value.as_str().map(|word| word.trim().to_lowercase());
    match word.as_deref() {
        Some("true" | "yes" | "on") => Some(true),
        Some("false" | "no" | "off") => Some(false),
        _ => value.as_bool(),
    }
}

fn flag(fields: &mut Fields<'_>, key: &str) -> Option<bool> {
    let answer = parse_bool(fields.peek(key)?);
    if answer.is_none() {
        let message = format!("`{key}` is neither true nor false");
        fields.reject(key, message, "write true or false");
    }
    answer
}

/// Parses the date under the first of `keys` that the page has.
fn date_under(fields: &mut Fields<'_>, keys: &[&str]) -> Option<Date> {
    let (key, value) = keys.iter().find_map(|key| Some((key, fields.peek(key)?)))?;
    let written = value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned);
    let date = Date::parse(Some(written.trim()).filter(|text| !text.is_empty())?);
    date.map_err(|diagnostic| fields.report(diagnostic, fields.span(key)))
        .ok()
}

/// Reports a key such as `draft` inside a table, where it has no effect. That happens easily in
/// TOML, where a key at the end of the front matter belongs to whichever table is above it.
fn reject_misplaced_keys(fields: &mut Fields<'_>) {
    let misplaced = fields.tables_where(|table| {
        let mut marks = [("draft", true), ("published", false), ("headless", true)].into_iter();
        let mark = marks
            .find(|&(key, holds_back)| table.get(key).and_then(parse_bool) == Some(holds_back));
        let date = ["expiryDate", "publishDate"]
            .into_iter()
            .find(|key| table.contains_key(*key));
        mark.map(|(key, _)| key).or(date)
    });
    for (table, key) in misplaced
        .into_iter()
        .filter(|(table, _)| table != "cascade")
    {
        let message = format!("`{key}` is inside `{table}`, so it does not hold this page back");
        let fix = format!("move it above `{table}`, or if it means something else, rename it");
        fields.reject(&table, message, fix);
    }
}
