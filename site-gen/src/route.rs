//! Converts between file names, outputs and URLs.
//!
//! An output is a file's path in the built site, with no leading slash, such as `faq/index.html`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

pub const NOT_FOUND: &str = "404.html";
/// The file that lists what a build wrote.
pub const MANIFEST: &str = ".site-gen-files";
/// The folder that a build writes its files in, until all are complete.
pub const STAGING: &str = ".site-gen-staging";
pub const INDEX: &str = "index.html";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'~');

/// Returns `faq` for `faq.md`, or `None` if the file is not Markdown.
pub fn markdown_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    let is_markdown =
        extension.eq_ignore_ascii_case("md") || extension.eq_ignore_ascii_case("markdown");
    (is_markdown && !matches!(file_name(stem), "" | "." | "..")).then_some(stem)
}

/// Returns the output for a file in `content/`, going only by its name.
pub fn output_of(name: &str) -> String {
    match markdown_stem(name) {
        None => name.to_owned(),
        Some("404") => NOT_FOUND.to_owned(),
        Some(stem) if file_name(stem).eq_ignore_ascii_case("index") => {
            format!("{}{INDEX}", folder(stem))
        }
        Some(stem) => format!("{stem}/{INDEX}"),
    }
}

/// Returns `a/b/` for `a/b/c`, and an empty string for `c`.
pub fn folder(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// Returns `a/` for the folder `a/b/`.
pub fn parent(inner: &str) -> &str {
    folder(inner.trim_end_matches('/'))
}

pub fn file_name(path: &str) -> &str {
    &path[folder(path).len()..]
}

/// Returns an output's URL from the site's root, with no leading slash: `faq/` for
/// `faq/index.html`.
pub fn url(output: &str) -> String {
    let path = if file_name(output) == INDEX {
        folder(output)
    } else {
        output
    };
    utf8_percent_encode(path, ESCAPED).to_string()
}

/// Returns the same as [`url`], with a leading slash.
pub fn url_from_root(output: &str) -> String {
    format!("/{}", url(output))
}

/// Returns the relative URL that leads from the output `from` to the output `to`.
pub fn relative_url(from: &str, to: &str) -> String {
    let (mut from, mut to) = (folder(from), to);
    while let (Some((one, from_rest)), Some((other, to_rest))) =
        (from.split_once('/'), to.split_once('/'))
        && one == other
    {
        (from, to) = (from_rest, to_rest);
    }
    let relative = "../".repeat(from.matches('/').count()) + &url(to);
    if relative.is_empty() {
        "./".to_owned()
    } else {
        relative
    }
}

/// Decodes percent escapes, and composes accents (NFC) to match listed files' names.
pub fn decode(written: &str) -> String {
    let decoded = percent_decode_str(written).decode_utf8_lossy();
    if decoded.is_ascii() {
        decoded.into_owned()
    } else {
        decoded.nfc().collect()
    }
}

/// Resolves `path` against `folder`. Returns a path with no slash at either end, or `None` if it
/// leaves the site.
pub fn resolve(folder: &str, path: &str) -> Option<String> {
    let start = if path.starts_with('/') { "" } else { folder };
    let mut parts = Vec::new();
    for part in start.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Returns the files that a host would try for a path from [`resolve`].
pub fn candidates(path: &str) -> [String; 2] {
    [
        path.to_owned(),
        if path.is_empty() {
            INDEX.to_owned()
        } else {
            format!("{path}/{INDEX}")
        },
    ]
}

/// Returns the scheme of a URL that leads off the site, in lower case.
pub fn scheme(url: &str) -> Option<String> {
    if url.starts_with("//") {
        return Some("https".to_owned());
    }
    let (scheme, _) = url.split_once(':')?;
    let is_scheme = scheme.starts_with(|c: char| c.is_ascii_alphabetic())
        && scheme
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    is_scheme.then(|| scheme.to_ascii_lowercase())
}

/// Returns whether Windows allows a file or folder to have this name.
pub fn is_valid_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let is_device = matches!(
        stem.to_ascii_uppercase().as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'1'..=b'9']
            | [b'L', b'P', b'T', b'1'..=b'9']
    );
    !is_device && !name.contains(['<', '>', ':', '"', '|', '?', '*']) && !name.ends_with(['.', ' '])
}
