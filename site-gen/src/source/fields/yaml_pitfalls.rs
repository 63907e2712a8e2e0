//! Finds YAML that is valid, but does not say what its author most likely meant.

use std::ops::Range;

use serde_json::Value;

use super::quotes::CURLY;
use crate::diagnostic::Diagnostic;

/// The keys whose values are prose, in which a `#` may well be meant as text.
const PROSE_KEYS: [&str; 6] = [
    "title",
    "nav_title",
    "description",
    "author",
    "authors",
    "tags",
];

/// Returns the first pitfall in a field. `written` is the text of `key` and its value, and the
/// returned span is within it.
pub(super) fn find(key: &str, value: &Value, written: &str) -> Option<(Diagnostic, Range<usize>)> {
    let is_prose = PROSE_KEYS
        .iter()
        .any(|prose| prose.eq_ignore_ascii_case(key));
    let dropped = || mistaken_comment(written).or_else(|| mistaken_tag_or_anchor(written));
    is_prose
        .then(dropped)
        .flatten()
        .or_else(|| curly_quotes(value, written))
}

/// Finds a `#` that starts a comment but was meant as text, as in `Round #3` and `Round # 3`.
fn mistaken_comment(written: &str) -> Option<(Diagnostic, Range<usize>)> {
    let mut start = written.find(':')? + 1;
    if written[start..]
        .trim_start()
        .starts_with(['"', '\'', '|', '>'])
    {
        return None;
    }
    for (number, line) in written[start..].split_inclusive('\n').enumerate() {
        let item = line.trim_start().trim_start_matches("- ").trim_start();
        let is_comment = number > 0 && line.trim_start().starts_with('#');
        let is_quoted =
            item.starts_with(['"', '\'']) || item.starts_with('[') && item.contains(['"', '\'']);
        let hash = line.find(" #").map(|space| space + 1).filter(|&hash| {
            let after = &line[hash + 1..];
            after.starts_with(|c: char| !c.is_whitespace() && c != '#')
                || after.trim_start().starts_with(char::is_numeric)
        });
        if let Some(hash) = hash.filter(|_| !is_comment && !is_quoted) {
            let message =
                "YAML takes this `#` for the start of a comment, and drops the rest of the line";
            let fix = format!(
                "put the text in quotes, as {}; for a comment, write `# ` and a word",
                Value::from(item.trim_end())
            );
            return Some((
                Diagnostic::new(message, fix),
                start + hash..start + line.len(),
            ));
        }
        start += line.len();
    }
    None
}

/// Finds a first word that starts with `!` or `&`, which YAML takes for a tag or an anchor.
fn mistaken_tag_or_anchor(written: &str) -> Option<(Diagnostic, Range<usize>)> {
    let text = written.split_once(':')?.1.lines().next()?.trim();
    let word = text.split(' ').next()?;
    let is_type = word.starts_with('!') && !word.starts_with("!!");
    let is_name = word.starts_with('&') && !text[word.len()..].trim().starts_with(['"', '\'']);
    let start = written.find(word).filter(|_| is_type || is_name)?;
    let message = format!("YAML takes `{word}` for a mark of its own, and drops it");
    let fix = format!("put the text in quotes, as {}", Value::from(text));
    Some((Diagnostic::new(message, fix), start..start + word.len()))
}

/// Finds curly quotes around a whole value, or around an item of a list.
fn curly_quotes(value: &Value, written: &str) -> Option<(Diagnostic, Range<usize>)> {
    let texts = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    texts.iter().filter_map(Value::as_str).find_map(|text| {
        let is_quote = |c: char| c == '"' || CURLY.contains(&c);
        let words = text.strip_prefix(CURLY)?.strip_suffix(is_quote)?;
        let start = written.find(text)?;
        let is_bare = written[..start]
            .trim_end_matches(' ')
            .ends_with([':', '-', '[', ',']);
        // A ’ inside is an apostrophe. Any other quote inside means that the text has real
        // quotations in it.
        (is_bare && !words.contains(|c| is_quote(c) && c != '’')).then(|| {
            let message = "YAML takes curly quotes for part of the text";
            let fix = format!(
                "use straight ones, as {}, or to show the curly ones, write {}",
                Value::from(words),
                Value::from(text)
            );
            (Diagnostic::new(message, fix), start..start + text.len())
        })
    })
}
