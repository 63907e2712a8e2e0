//! Advice on a key that nobody asked for.

use super::Placed;
use crate::fault::nearest;

pub struct Stray {
    pub key: Placed<String>,
    /// The keys of the table that it was written in.
    pub beside: Vec<&'static str>,
}

/// The keys that are known at the top of a file, and in the tables there.
pub struct Homes<'a> {
    pub top: &'a [&'static str],
    /// Each key, with its table.
    pub in_tables: &'a [(&'static str, &'static str)],
}

impl Stray {
    pub fn advice(&self, homes: &Homes<'_>) -> String {
        let (key, known) = (self.key.value.as_str(), self.beside.join(", "));
        if homes.top.contains(&key) {
            return "move this line up, above the first heading in square brackets".to_owned();
        }
        if let Some((_, table)) = homes.in_tables.iter().find(|(known, _)| *known == key) {
            return format!("it belongs under a line that says [{table}]");
        }
        match nearest(key, self.beside.iter().copied()) {
            Some(key) => format!("did you mean `{key}`?"),
            None if known.is_empty() => "remove it: nothing can be set here".to_owned(),
            None if self.beside.contains(&"extra") => {
                format!("put keys of your own in the `extra` table; the keys here are {known}")
            }
            None => format!("the keys here are {known}"),
        }
    }
}
