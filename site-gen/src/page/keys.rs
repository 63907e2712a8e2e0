//! Tells a mistyped key from one that another generator, or the owner's template, has a use for.

use serde_json::{Map, Value};

use crate::fault::Fault;
use crate::source::Fields;

/// Other generators' keys that are only a letter or two from ours.
const REAL_WORDS: [&str; 5] = ["authors", "data", "images", "publisher", "tag"];
/// The keys that hold a page back. Under `extra` they would not.
pub const DRAFT_KEYS: [&str; 2] = ["draft", "published"];

/// The keys that nobody has asked for. A near miss of one that somebody has is an error instead.
pub fn take_foreign(fields: &mut Fields<'_>) -> Map<String, Value> {
    let unknown = fields.take_unknown();
    let known = if unknown.is_empty() {
        Vec::new()
    } else {
        fields.known_keys()
    };
    let mut foreign = Map::new();
    for (key, value) in unknown {
        let Some(meant) = known.iter().find(|known| is_near_miss(&key.value, known)) else {
            foreign.insert(key.value, value);
            continue;
        };
        let way_out = if DRAFT_KEYS.contains(meant) {
            ""
        } else {
            " If not, put it in the `extra` table"
        };
        let fix = format!("did you mean `{meant}`?{way_out}");
        fields.report(
            Fault::new(format!("unknown key `{}`", key.value), fix),
            key.span,
        );
    }
    foreign
}

fn is_near_miss(written: &str, known: &str) -> bool {
    let written = written.to_lowercase();
    let tolerance = if known.len() < 7 { 1 } else { 2 };
    if written.len().abs_diff(known.len()) > tolerance || REAL_WORDS.contains(&written.as_str()) {
        return false;
    }
    // With another first letter it is another word: `height`, `rate`.
    let is_rhyme = written.get(1..) == known.get(1..);
    !is_rhyme && strsim::osa_distance(&written, known) <= tolerance
}
