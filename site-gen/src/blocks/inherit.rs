//! Lets a translation's block take its position and its claims from the original page, so that those
//! are written once. A block with no position of its own is paired with the original's block of the
//! same kind and number.

use toml::{Table, Value};

use super::board::split_step;

/// The blocks that have a position.
pub const NAMES: [&str; 4] = ["board", "puzzle", "replay", "walkthrough"];
const POSITION_KEYS: [&str; 3] = ["position", "picture", "game"];
/// The translation's key for the texts that stand among the original's lines, in order.
pub const NOTES: &str = "notes";

/// Returns the translation's keys with those that it takes from the original, or `None` if it has
/// a position of its own or either block cannot be parsed. The error is a message.
pub fn merge(original: &str, translation: &str) -> Option<Result<Table, String>> {
    let mut own: Table = translation.parse().ok()?;
    if has_position(&own) {
        return None;
    }
    let mut merged: Table = original.parse().ok()?;
    let outcome = own.remove(NOTES).map_or(Ok(()), |notes| {
        let notes = notes
            .try_into()
            .map_err(|_| format!("`{NOTES}` is not a list of texts"));
        replace_notes(&mut merged, notes?)
    });
    merged.extend(own);
    Some(outcome.map(|()| merged))
}

pub fn lacks_position(block: &str) -> bool {
    block.parse().is_ok_and(|keys| !has_position(&keys))
}

fn has_position(keys: &Table) -> bool {
    POSITION_KEYS.iter().any(|key| keys.contains_key(*key))
}

fn replace_notes(block: &mut Table, notes: Vec<String>) -> Result<(), String> {
    let mut places = 0;
    let mut next_note = || {
        places += 1;
        notes.get(places - 1).cloned().unwrap_or_default()
    };
    if let Some(Value::Array(steps)) = block.get_mut("steps") {
        for step in steps {
            if let Value::String(step) = step
                && let (lines, old) = split_step(step)
                && !old.is_empty()
            {
                *step = format!("{lines}: {}", next_note());
            }
        }
    }
    if let Some(Value::String(record)) = block.get_mut("game") {
        *record = with_comments(record, &mut next_note);
    }
    match places == notes.len() {
        true => Ok(()),
        false => Err(format!(
            "the original has {places} notes, and this has {}",
            notes.len()
        )),
    }
}

/// Replaces each `{comment}` of a record.
fn with_comments(record: &str, mut next_comment: impl FnMut() -> String) -> String {
    let (mut replaced, mut letters) = (String::new(), record.chars());
    while let Some(letter) = letters.next() {
        replaced.push(letter);
        if letter != '{' {
            continue;
        }
        while let Some(inside) = letters.next().filter(|&inside| inside != '}') {
            if inside == '\\' {
                letters.next();
            }
        }
        replaced += &next_comment().replace('\\', "\\\\").replace('}', "\\}");
        replaced.push('}');
    }
    replaced
}
