//! Reads `aliases` and `redirect_from`: a page's old addresses, which get redirects.
//!
//! Generators interpret them differently. With no `/` in front, Hugo's start from the page, and
//! Zola's and Jekyll's from the root. For a translation, Hugo's root is its language's folder, and
//! Zola's is the site's. A page does not say which generator it was written for, so each
//! interpretation gets a redirect.

use std::ops::Range;

use serde_json::Value;

use super::address;
use crate::diagnostic::Diagnostic;
use crate::route;
use crate::source::{Fields, Spanned};

pub struct Alias {
    /// The output for the likeliest interpretation. It is an error if another file has this output.
    pub output: String,
    /// The outputs for the other interpretations. Each is skipped if another file has it.
    pub other_outputs: Vec<String>,
    pub span: Range<usize>,
}

/// Reads a page's aliases. `output` is the page's own output, and `root` is its language's folder.
pub fn read(fields: &mut Fields<'_>, output: &str, root: &str) -> Vec<Alias> {
    let mut aliases = Vec::new();
    for key in ["aliases", "redirect_from"] {
        let written = if fields.peek(key).is_some_and(Value::is_string) {
            fields.spanned_text(key).into_iter().collect()
        } else {
            fields
                .list::<String>(key, "[\"/old-address/\"]")
                .unwrap_or_default()
        };
        let folder = (key == "aliases").then(|| folder_of_page(output, root));
        for Spanned { value, span } in written
            .into_iter()
            .filter(|path| !path.value.trim().is_empty())
        {
            match interpretations(value.trim(), folder, root) {
                Ok((output, other_outputs)) => aliases.push(Alias {
                    output,
                    other_outputs,
                    span,
                }),
                Err(diagnostic) => fields.report(diagnostic, span),
            }
        }
    }
    aliases
}

/// Returns the parent folder of the page's address. A home page has no parent, so it gets its own
/// folder.
fn folder_of_page<'a>(output: &'a str, root: &str) -> &'a str {
    let folder = route::folder(output);
    match route::file_name(output) == route::INDEX && folder != root {
        true => route::parent(folder),
        false => folder,
    }
}

/// Returns the likeliest output for `path`, and the other possible outputs. A path with no `/` in
/// front may be relative to `folder`, if that is given, as well as to the root.
fn interpretations(
    path: &str,
    folder: Option<&str>,
    root: &str,
) -> Result<(String, Vec<String>), Diagnostic> {
    let beside = folder.map(|folder| address::output_for(folder, path));
    let beside = beside.filter(|_| !path.starts_with('/'));
    if let Some(beside) = beside.clone().filter(|_| path.starts_with('.')) {
        return Ok((beside?, Vec::new()));
    }
    let from_root = address::output_for("", path)?;
    let in_language = match from_root.starts_with(root) {
        true => from_root.clone(),
        false => format!("{root}{from_root}"),
    };
    let is_one_name = !path.trim_end_matches('/').contains('/');
    Ok(match beside.transpose()? {
        Some(beside) if is_one_name => (beside, vec![in_language, from_root]),
        beside => (in_language, beside.into_iter().chain([from_root]).collect()),
    })
}
