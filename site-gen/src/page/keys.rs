//! Tells a mistyped key from one that another generator, or the owner's template, has a use for.

use serde_json::{Map, Value};

use super::visibility::parse_bool;
use crate::diagnostic::{Diagnostic, is_near_miss};
use crate::source::Fields;

/// Other generators' keys that are only a letter or two from ours.
const REAL_WORDS: [&str; 6] = ["data", "headers", "images", "publisher", "reader", "tag"];
/// The keys that hold a page back. Under `extra` they would not.
const VISIBILITY_KEYS: [&str; 6] = [
    "draft",
    "published",
    "publishDate",
    "expiryDate",
    "headless",
    "render",
];
/// Keys that are read here, and also go to `extra`, since themes have their own uses for them. These
/// mean something here only when they are true or false.
const SHARED_FLAGS: [&str; 3] = ["embed", "headless", "render"];
const SHARED_DATES: [&str; 2] = ["publishDate", "expiryDate"];
/// These are too like other words for a near miss to count as a slip.
const OTHER_SHARED_KEYS: [&str; 9] = [
    "pubDate",
    "unpublishDate",
    "build",
    "_build",
    "build.render",
    "_build.render",
    "cascade",
    "lang",
    "authors",
];

/// Whether a key that went to `extra` is read here too.
pub fn is_shared(key: &str, value: &Value) -> bool {
    let is_among = |keys: &[&str]| keys.iter().any(|own| own.eq_ignore_ascii_case(key));
    is_among(&SHARED_DATES)
        || is_among(&OTHER_SHARED_KEYS)
        || is_among(&SHARED_FLAGS) && parse_bool(value).is_some()
}

/// The keys that nobody has asked for. A near miss of one that somebody has is an error instead.
pub fn take_extra(fields: &mut Fields<'_>) -> Map<String, Value> {
    let unknown = fields.take_unknown();
    let known = if unknown.is_empty() {
        Vec::new()
    } else {
        fields.known_keys()
    };
    let mut extra = Map::new();
    for (key, value) in unknown {
        let flags = SHARED_FLAGS.iter().filter(|_| parse_bool(&value).is_some());
        let mut candidates = known.iter().chain(flags).chain(&SHARED_DATES);
        let meant = candidates.find(|known| is_near_miss(&key.value, known));
        let is_own = is_shared(&key.value, &value)
            || REAL_WORDS.contains(&key.value.to_lowercase().as_str());
        let Some(meant) = meant.filter(|_| !is_own) else {
            extra.insert(key.value, value);
            continue;
        };
        let way_out = if VISIBILITY_KEYS.contains(meant) {
            ""
        } else {
            " If not, put it in the `extra` table"
        };
        let fix = format!("did you mean `{meant}`?{way_out}");
        fields.report(
            Diagnostic::new(format!("unknown key `{}`", key.value), fix),
            key.span,
        );
    }
    extra
}
