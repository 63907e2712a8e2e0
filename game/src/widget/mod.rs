//! The interactive parts of a page. Each takes [`Input`] and its own actions, asks for [`Command`]s
//! and describes its markup. None touches the browser, so all of them run in native tests.

pub mod analysis;
pub mod archive;
mod command;
pub mod correspondence;
pub mod daily;
pub mod data;
mod host;
mod input;
pub mod parts;
pub mod play;
mod practice;
pub mod progress;
pub mod puzzle;
pub mod replay;
mod stroke;
pub mod trainer;
pub mod worksheet;

use serde::de::DeserializeOwned;

use crate::view::Element;
pub use command::{Command, SoundEffect, Ticket};
pub use host::Host;
pub use input::{BoardInput, Input, Shortcut, Step};
pub use stroke::{Meaning, Stroke};

/// The options in a blueprint, which is `{"NAME":OPTIONS}`, if it is for the widget `name`.
fn options<T: DeserializeOwned>(spec: &str, name: &str) -> Option<T> {
    let options = spec.strip_prefix(&format!("{{\"{name}\":"))?;
    serde_json::from_str(options.strip_suffix('}')?).ok()
}

pub trait Widget: Sized {
    /// What its controls ask for.
    type Action: Copy;

    /// From what the generator wrote in the root's `data-widget`. `None` if that is for another
    /// widget. `id` is the root's id, unique on its page.
    fn read(id: &str, spec: &str) -> Option<Self>;

    fn handle(&mut self, input: Input, host: &mut Host);

    fn act(&mut self, action: Self::Action, host: &mut Host);

    /// The root element. Before [`Input::Start`], this is the markup that works without scripts.
    fn view(&self) -> Element<Self::Action>;
}
