//! Suggests a fix for an unknown key: a known key with a similar name, or the table where it
//! belongs.

use super::Spanned;
use crate::diagnostic::nearest;

pub struct UnknownKey {
    pub key: Spanned<String>,
    /// The known keys of the table that this key was written in.
    pub siblings: Vec<&'static str>,
}

/// The keys that are known at the top level of a file, and in its tables.
pub struct KnownKeys<'a> {
    pub top: &'a [&'static str],
    /// Each key, with its table's name.
    pub in_tables: &'a [(&'static str, &'static str)],
}

impl UnknownKey {
    pub fn advice(&self, known_keys: &KnownKeys<'_>) -> String {
        let (key, known) = (self.key.value.as_str(), self.siblings.join(", "));
        if known_keys.top.contains(&key) {
            return "move this line up, above the first heading in square brackets".to_owned();
        }
        if let Some((_, table)) = known_keys.in_tables.iter().find(|(known, _)| *known == key) {
            return format!("it belongs under a line that says [{table}]");
        }
        match nearest(key, self.siblings.iter().copied()) {
            Some(key) => format!("did you mean `{key}`?"),
            None if known.is_empty() => "remove it: nothing can be set here".to_owned(),
            None if self.siblings.contains(&"extra") => {
                format!("put keys of your own in the `extra` table; the keys here are {known}")
            }
            None => format!("the keys here are {known}"),
        }
    }
}
