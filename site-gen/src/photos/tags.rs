//! Adds a size, lazy loading and `srcset` to the `<img>` tags of a finished page. An attribute that the
//! owner wrote is never changed.

use std::ops::Range;

use html5gum::emitters::callback::CallbackEvent;

use super::{Photos, version_output};
use crate::links::Linker;
use crate::{html, route};

/// How wide a picture is shown in the built-in theme.
const SIZES: &str = "(max-width: 42rem) 92vw, 39rem";

/// What [`complete`] found and did.
#[derive(Default)]
pub struct Completed<'a> {
    /// The insertions to make in the page's HTML.
    pub edits: Vec<(Range<usize>, String)>,
    /// The outputs of the pictures that the page shows.
    pub shown: Vec<&'a str>,
}

/// An `<img>` tag as it was written.
#[derive(Default)]
struct ImageTag {
    /// The offset just after `<img`.
    after_name: usize,
    attributes: Vec<Vec<u8>>,
    source: String,
    /// The value of `data-sizes`, which says how wide a picture is shown if that is not [`SIZES`].
    sizes: Option<String>,
}

/// `page_output` is where the page is published, which its URLs are relative to.
pub fn complete<'a>(
    html: &str,
    page_output: &str,
    linker: &Linker<'a>,
    photos: &Photos<'_>,
) -> Completed<'a> {
    let (mut completed, mut is_first) = (Completed::default(), true);
    for tag in image_tags(html) {
        let found = linker.find_file(&tag.source);
        let Some((output, header)) =
            found.and_then(|output| Some((output, photos.header(output)?)))
        else {
            continue;
        };
        let has = |name: &str| tag.attributes.iter().any(|own| own == name.as_bytes());
        let mut added = String::new();
        if !has("width") && !has("height") {
            added += &format!(" width=\"{}\" height=\"{}\"", header.width, header.height);
            // The first picture is often in view at once, and would only be held up.
            if !std::mem::take(&mut is_first) && !has("loading") {
                added += " loading=\"lazy\"";
            }
        }
        let candidate = |width| {
            // A comma would end the candidate.
            let url = route::relative_url(page_output, &version_output(output, width))
                .replace(',', "%2C");
            format!("{} {width}w", html::escape(&url))
        };
        let candidates: Vec<_> = header.version_widths().into_iter().map(candidate).collect();
        if !candidates.is_empty() && !has("srcset") && !has("sizes") {
            let sizes = html::escape(tag.sizes.as_deref().unwrap_or(SIZES));
            added += &format!(" srcset=\"{}\" sizes=\"{sizes}\"", candidates.join(", "));
        }
        if !added.is_empty() {
            completed
                .edits
                .push((tag.after_name..tag.after_name, added));
        }
        completed.shown.push(output);
    }
    completed
}

fn image_tags(html: &str) -> Vec<ImageTag> {
    let (mut tags, mut open) = (Vec::new(), None);
    html::tokenize(html, |event, span| match (event, &mut open) {
        (CallbackEvent::OpenStartTag { name: b"img" }, _) => {
            open = Some(ImageTag {
                after_name: span.start + "<img".len(),
                ..ImageTag::default()
            });
        }
        (CallbackEvent::AttributeName { name }, Some(tag)) => tag.attributes.push(name.to_vec()),
        (CallbackEvent::AttributeValue { value }, Some(tag)) => {
            let value = || String::from_utf8_lossy(value).into_owned();
            match tag.attributes.last().map(Vec::as_slice) {
                Some(b"src") => tag.source = value(),
                Some(b"data-sizes") => tag.sizes = Some(value()),
                _ => {}
            }
        }
        (CallbackEvent::CloseStartTag { .. }, _) => tags.extend(open.take()),
        _ => {}
    });
    tags
}
