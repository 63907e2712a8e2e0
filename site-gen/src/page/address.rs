//! Decides where a page is published: by its file's name, by `slug` or `permalink`, or as the index
//! of its folder.

use std::collections::HashSet;

use super::Page;
use crate::diagnostic::Diagnostic;
use crate::route;

const MAX_NAME_BYTES: usize = 200;
const MAX_PATH_PARTS: usize = 32;

/// Returns the output for a URL's path, which is relative to `folder` unless it starts with `/`.
pub fn output_for(folder: &str, written: &str) -> Result<String, Diagnostic> {
    let reject = |reason: &str| {
        Err(Diagnostic::new(
            format!("“{written}” {reason}"),
            "write a path within this site, such as /about/",
        ))
    };
    let decoded = route::decode(written);
    if route::scheme(written).is_some() {
        return reject("is on another site");
    }
    if written.contains(['?', '#']) || decoded.contains(|c: char| c.is_control() || c == '\\') {
        return reject("holds a `?`, a `#`, a backslash or a control character");
    }
    let Some(path) = route::resolve(folder, &decoded) else {
        return reject("leads out of the site");
    };
    if path.split('/').any(|part| part.len() > MAX_NAME_BYTES)
        || path.split('/').count() > MAX_PATH_PARTS
    {
        return reject("is too long");
    }
    if path
        .split('/')
        .any(|part| part.eq_ignore_ascii_case(".git"))
    {
        return reject("would be written among version control's files");
    }
    let is_file =
        !decoded.ends_with('/') && [".html", ".htm"].iter().any(|end| path.ends_with(end));
    let [file, index] = route::candidates(&path);
    Ok(if is_file { file } else { index })
}

/// Returns the output for the page `name`, with the last part of its URL replaced by `slug`.
pub fn with_slug(name: &str, slug: &str) -> Result<String, Diagnostic> {
    let folder = route::folder(name);
    output_for(
        if is_index(name) {
            route::parent(folder)
        } else {
            folder
        },
        slug,
    )
}

/// Returns the file's name with no folder and no Markdown extension.
pub fn stem(name: &str) -> &str {
    route::file_name(route::markdown_stem(name).unwrap_or(name))
}

/// Returns whether the file is an `_index.md`, which Hugo and Zola call a section.
pub fn is_section(name: &str) -> bool {
    stem(name).eq_ignore_ascii_case("_index")
}

pub fn is_index(name: &str) -> bool {
    stem(name).eq_ignore_ascii_case("index") || is_section(name)
}

pub fn is_readme(name: &str) -> bool {
    stem(name).eq_ignore_ascii_case("readme")
}

/// Returns the name that sets the page apart from its siblings: its file's stem, or its folder's
/// name if it is an index or a README.
pub fn own_name(name: &str) -> &str {
    if is_index(name) || is_readme(name) {
        route::file_name(route::folder(name).trim_end_matches('/'))
    } else {
        stem(name)
    }
}

/// Gives each folder's URL to its `_index.md`, or else its `README.md`, if nothing else has that
/// URL. `others` are the outputs of the files that are not among `pages`.
pub fn promote_fallback_indexes(pages: &mut [Page], others: impl Iterator<Item = String>) {
    let is_candidate = |page: &Page| {
        let is_named_so = is_section(page.name()) || is_readme(page.name());
        is_named_so && page.settings.address.is_none()
    };
    if !pages.iter().any(is_candidate) {
        return;
    }
    let outputs = pages
        .iter()
        .flat_map(|page| [page.output.clone(), page.output_by_name()])
        .chain(others);
    let mut taken: HashSet<String> = outputs.map(|output| output.to_lowercase()).collect();
    let mut candidates: Vec<_> = pages.iter_mut().filter(|page| is_candidate(page)).collect();
    candidates.sort_by_key(|page| !is_section(page.name()));
    for page in candidates {
        let index = format!("{}{}", route::folder(page.name()), route::INDEX);
        let has_older_index = taken.contains(&format!(
            "{}index.htm",
            route::folder(page.name()).to_lowercase()
        ));
        if !has_older_index && taken.insert(index.to_lowercase()) {
            (page.output, page.is_fallback_index) = (index, true);
        }
    }
}
