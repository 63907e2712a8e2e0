//! For what the command line says. Visitors' words are in the `game` crate's catalogue.

/// `1 page`, `2 pages`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
