//! Helpers for HTML: `scan` reads it, `write` escapes text for it, and `splice` edits it.

mod scan;
mod splice;
mod write;

pub use self::scan::{
    Reference, Scan, Syntax, scan, split_refresh, tokenize, tokenize_with_errors,
};
pub use self::splice::splice;
pub use self::write::{escape, lang_attribute, prose};
