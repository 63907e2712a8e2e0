//! Cleans the metadata and pictures that are embedded as text in another file, as when a photo is
//! pasted into a drawing or a page.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use memchr::memmem;

use super::picture::{self, Format};
use super::xmp;

const BASE64_MARKER: &[u8] = b";base64,";
/// The character references that drawing programs wrap long attributes with.
const LINE_BREAKS: [&str; 4] = ["&#10;", "&#13;", "&#xA;", "&#xa;"];

pub(super) fn clean_markup(mut bytes: Vec<u8>) -> Vec<u8> {
    xmp::blank(&mut bytes);
    with_clean_pictures(&bytes).unwrap_or(bytes)
}

/// Returns `html` with the metadata removed from each picture in a `data:` URL.
pub fn clean_data_urls(html: String) -> String {
    let cleaned = with_clean_pictures(html.as_bytes());
    cleaned
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .unwrap_or(html)
}

/// Cleans each base64 picture in `text`. Returns `None` if there is nothing to change.
fn with_clean_pictures(text: &[u8]) -> Option<Vec<u8>> {
    let (mut cleaned, mut done) = (Vec::new(), 0);
    for marker in memmem::find_iter(text, BASE64_MARKER) {
        let start = marker + BASE64_MARKER.len();
        let length = text[start..]
            .iter()
            .position(|byte| b"\"')<>`,".contains(byte));
        let end = length.map_or(text.len(), |length| start + length);
        if let Some(picture) = clean_base64(&text[start..end]) {
            cleaned.extend_from_slice(&text[done..start]);
            cleaned.extend_from_slice(picture.as_bytes());
            done = end;
        }
    }
    (done > 0).then(|| [&cleaned, &text[done..]].concat())
}

/// Returns the cleaned picture in base64, or `None` if the data is not a picture that can be
/// cleaned, or is clean already.
fn clean_base64(written: &[u8]) -> Option<String> {
    let mut text: String = str::from_utf8(written).ok()?.split_whitespace().collect();
    for line_break in LINE_BREAKS {
        text = text.replace(line_break, "");
    }
    let bytes = BASE64_STANDARD.decode(&text).ok()?;
    let cleaned = picture::clean(Format::of(&bytes)?, bytes).ok()?;
    Some(BASE64_STANDARD.encode(cleaned)).filter(|cleaned| *cleaned != text)
}
