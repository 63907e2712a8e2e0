//! Reading what the owner wrote: which files there are, their text, and their settings.

mod fields;
mod found;
pub mod front_matter;
pub mod jekyll;
mod selection;
mod text;
mod walk;

pub use fields::{Fields, Placed};
pub use found::Found;
pub use selection::{NamePattern, Selection};
pub use text::{Region, Source};
pub use walk::{Listing, list, list_by_name};

pub const CONTENT: &str = "content";
pub const TEMPLATES: &str = "templates";
pub const LOCALES: &str = "locales";
