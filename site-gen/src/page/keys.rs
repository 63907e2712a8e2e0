//! Sorts unknown front matter keys into typos, which are errors, and keys that another generator or
//! the owner's template may use, which go to `page.extra`.

use serde_json::{Map, Value};

use super::visibility::parse_bool;
use crate::diagnostic::{Diagnostic, is_near_miss};
use crate::source::Fields;

/// Other generators' keys that are only a letter or two from site-gen's, and so are not typos.
const REAL_WORDS: [&str; 6] = ["data", "headers", "images", "publisher", "reader", "tag"];
/// The keys that can keep a page unpublished. They would not work under `extra`, so no error
/// suggests moving a typo of one there.
const VISIBILITY_KEYS: [&str; 6] = [
    "draft",
    "published",
    "publishDate",
    "expiryDate",
    "headless",
    "render",
];
/// Keys that site-gen reads and also passes to `extra`, since themes have their own uses for them.
/// These flags mean something to site-gen only when they are true or false.
const SHARED_FLAGS: [&str; 3] = ["embed", "headless", "render"];
const SHARED_DATES: [&str; 2] = ["publishDate", "expiryDate"];
/// The names that Zola, Hugo and Jekyll give the date of a page's last update. They are shared too.
pub const UPDATED_KEYS: [&str; 3] = ["updated", "lastmod", "last_modified_at"];
/// More shared keys, which are too like other words for a near miss to count as a typo.
const OTHER_SHARED_KEYS: [&str; 12] = [
    "course",
    "glossary",
    "summary",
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

/// Returns whether site-gen also reads a key that went to `extra`.
pub fn is_shared(key: &str, value: &Value) -> bool {
    let is_among = |keys: &[&str]| keys.iter().any(|own| own.eq_ignore_ascii_case(key));
    is_among(&SHARED_DATES)
        || is_among(&UPDATED_KEYS)
        || is_among(&["redirect_to"])
        || is_among(&OTHER_SHARED_KEYS)
        || is_among(&SHARED_FLAGS) && parse_bool(value).is_some()
}

/// Removes and returns the keys that were not requested. A near miss of a known key is reported as
/// an error instead.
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
