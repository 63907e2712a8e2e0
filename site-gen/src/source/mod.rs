//! Reading what the owner wrote: which files there are, their text, and their settings.

mod fields;
mod file;
mod found;
pub mod front_matter;
pub mod jekyll;
mod region;
mod selection;
mod text;
mod walk;

pub use fields::{Fields, Placed};
pub use file::Source;
pub use found::Found;
pub use region::Region;
pub use selection::{NamePattern, Selection};
pub use walk::{Listing, list, list_by_name};

pub const CONTENT: &str = "content";
pub const TEMPLATES: &str = "templates";
pub const LOCALES: &str = "locales";
