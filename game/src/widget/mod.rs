//! The interactive parts of a page. A widget receives [`Input`]s and its own actions, pushes
//! [`Command`]s onto the [`Host`], and describes its markup as a tree. No widget touches the
//! browser, so all of them run in native tests.
//!
//! `input`, `stroke`, `command` and `host` are the interface between widgets and the browser.
//! `parts` has the components that widgets are built from, and `practice` has what the daily puzzle
//! and the trainer share. `calendar` is a part of the daily puzzle. Every other module is one widget: start with `replay`, which is the
//! smallest, and then `play`, which is the game.
//!
//! A widget is "live" once it has received [`Input::Start`]. Until then, the page shows the static
//! markup that the generator rendered from the same widget.

pub mod analysis;
pub mod archive;
mod calendar;
mod command;
pub mod correspondence;
pub mod daily;
pub mod data;
mod host;
mod input;
pub mod live;
pub mod parts;
pub mod play;
mod practice;
pub mod progress;
pub mod puzzle;
pub mod replay;
mod stroke;
pub mod trainer;
pub mod walkthrough;
pub mod worksheet;

use serde::de::DeserializeOwned;

use crate::view::Element;
pub use command::{Command, SoundEffect, Ticket};
pub use host::Host;
pub use input::{BoardInput, Input, Shortcut, Step};
pub use stroke::{Stroke, StrokeTarget};

/// Parses the options in a widget spec, which has the form `{"NAME":OPTIONS}`. Returns `None` if
/// the spec is not for the widget `name`.
fn options<T: DeserializeOwned>(spec: &str, name: &str) -> Option<T> {
    let options = spec.strip_prefix(&format!("{{\"{name}\":"))?;
    serde_json::from_str(options.strip_suffix('}')?).ok()
}

/// An interactive block of a page.
pub trait Widget: Sized {
    /// What the widget's own controls ask it to do.
    type Action: Copy;

    /// Creates the widget from the spec that the generator wrote in the root element's
    /// `data-widget`, or returns `None` if the spec is for another widget. `id` is the root
    /// element's id, which is unique on its page.
    fn read(id: &str, spec: &str) -> Option<Self>;

    fn handle(&mut self, input: Input, host: &mut Host);

    fn act(&mut self, action: Self::Action, host: &mut Host);

    /// Returns the root element. Before [`Input::Start`], this is the markup that works without
    /// scripts.
    fn view(&self) -> Element<Self::Action>;
}
