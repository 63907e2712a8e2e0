//! Traces a bad URL in a finished page back to where it was written.

use std::ops::Range;

use crate::fault::{Fault, Faults};
use crate::source::Source;
use crate::theme::Theme;
use crate::{markdown, route};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Broken {
    written: String,
    message: String,
    fix: String,
}

impl Broken {
    pub fn new(written: &str, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { written: written.to_owned(), message: message.into(), fix: fix.into() }
    }
}

/// A fault at each place where the page, or else a template, has one of the `broken` URLs.
pub fn blame(mut broken: Vec<Broken>, page: &Source, body: usize, theme: &Theme) -> Faults {
    if broken.is_empty() {
        return Faults::new();
    }
    broken.sort_unstable();
    broken.dedup();
    let in_markdown: Vec<_> =
        markdown::destinations(page, body).map(|(url, span)| (route::decode(&url), span)).collect();
    let mut faults = Faults::new();
    for Broken { written, message, fix } in broken {
        let (fault, decoded) = (Fault::new(message, fix), route::decode(&written));
        let links = in_markdown.iter().filter(|(url, _)| *url == decoded).map(|(_, span)| span.clone());
        let mut places: Vec<_> = links.chain(attributes(page, &written)).map(|span| (page, span)).collect();
        if places.is_empty() {
            places.extend(
                theme
                    .sources()
                    .flat_map(|template| attributes(template, &written).map(move |span| (template, span))),
            );
        }
        if places.is_empty() {
            // Put together from parts, or written with character references: its last part may still be found.
            let part = route::file_name(written.trim_end_matches('/'));
            let find = |source: &Source| {
                let start = source.text.find(part).filter(|_| !part.is_empty())?;
                Some(fault.clone().at(&source.name, &source.text, start..start + part.len()))
            };
            faults.push(
                theme
                    .sources()
                    .chain([page])
                    .find_map(find)
                    .unwrap_or_else(|| fault.clone().in_file(&page.name)),
            );
        }
        faults.extend(
            places.into_iter().map(|(source, span)| fault.clone().at(&source.name, &source.text, span)),
        );
    }
    faults
}

/// Where `url` is the value of an HTML attribute or of a style's `url()`.
fn attributes<'a>(source: &'a Source, url: &'a str) -> impl Iterator<Item = Range<usize>> {
    source.text.match_indices(url).map(|(start, _)| start..start + url.len()).filter(|span| {
        let before = source.text[..span.start].trim_end_matches(['"', '\'', ' ']);
        (before.ends_with('=') || before.ends_with("url("))
            && source.text[span.end..].starts_with(['"', '\'', ' ', '>', ')'])
    })
}
