//! The JSON envelope, `{"v":VERSION,"data":…}`, that gives each stored value its version.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// A type that can be stored as text.
pub trait Item: Sized {
    /// Parses the item that is stored under `name`. Returns `None` if `text` is damaged or has an
    /// unknown version.
    fn decode(name: &str, text: &str) -> Option<Self>;
    fn encode(&self) -> String;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    v: u32,
    data: T,
}

/// Returns the data inside the envelope `text`, provided that it has exactly this `version`.
pub fn unwrap<'a, T: Deserialize<'a>>(text: &'a str, version: u32) -> Option<T> {
    serde_json::from_str(data_of(text, version)?).ok()
}

fn data_of(text: &str, version: u32) -> Option<&str> {
    let envelope: Envelope<&RawValue> = serde_json::from_str(text).ok()?;
    (envelope.v == version).then(|| envelope.data.get())
}

pub fn wrap(data: impl Serialize, version: u32) -> String {
    serde_json::to_string(&Envelope { v: version, data }).unwrap_or_default()
}
