//! Reads what the owner wrote: which files there are, their text, and their settings.
//!
//! `walk` lists a folder as `listed_file`s, leaving out what `selection` and `jekyll` exclude.
//! `text` decodes a file, and `file` holds it as a [`Source`]. `front_matter` finds the settings at
//! the top of a page, `region` holds such a part of a file, and `fields` reads the keys in it.

mod fields;
mod file;
pub mod front_matter;
pub mod jekyll;
mod listed_file;
mod region;
mod selection;
mod text;
mod walk;

pub use fields::{Fields, Spanned, toml_value, yaml_value};
pub use file::Source;
pub use listed_file::ListedFile;
pub use region::Region;
pub use selection::{NamePattern, Selection};
pub use walk::{Listing, list, list_by_name};

pub const CONTENT: &str = "content";
pub const TEMPLATES: &str = "templates";
pub const DATA: &str = "data";
pub const LOCALES: &str = "locales";
