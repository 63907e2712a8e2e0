//! Reading what the owner wrote: which files there are, their text, and their settings.

mod fields;
pub mod front_matter;
mod text;
mod walk;

pub use fields::{Fields, Placed};
pub use text::{Region, Source};
pub use walk::{Found, Listing, list};

pub const CONTENT: &str = "content";
pub const TEMPLATES: &str = "templates";
pub const LOCALES: &str = "locales";
