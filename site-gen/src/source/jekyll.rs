//! Reads what a Jekyll site's `_config.yml` says about which files to publish.

use std::path::Path;

use serde_json::Value;

use super::{CONTENT, Fields, NamePattern, Region, Selection, Source};
use crate::diagnostic::Diagnostics;

const FILE: &str = "_config.yml";

/// Adds to `selection` the file's `include` and `exclude` lists, the collections that it marks for
/// output, and the pages that its `defaults` leave unpublished.
pub fn add_settings(selection: &mut Selection, root: &Path, diagnostics: &mut Diagnostics) {
    let path = root.join(CONTENT).join(FILE);
    if !path.is_file() {
        return;
    }
    let source = match Source::read(&path, &format!("{CONTENT}/{FILE}")) {
        Ok(source) => source,
        Err(diagnostic) => return diagnostics.push(diagnostic),
    };
    let fields = Fields::yaml(Region::new(&source, 0..source.text.len()));
    // A syntax error fails the build, because without the `exclude` list nothing can safely be
    // published.
    diagnostics.extend(fields.syntax_error().cloned());
    let names = |key| {
        let items = fields
            .peek(key)
            .and_then(Value::as_array)
            .into_iter()
            .flatten();
        items.filter_map(Value::as_str)
    };
    let collections = fields.peek("collections").and_then(Value::as_object);
    let for_output = collections
        .into_iter()
        .flatten()
        .filter(|(_, settings)| settings["output"] == true)
        .map(|(name, _)| format!("_{name}"));
    let included = names("include").map(str::to_owned).chain(for_output);
    // Jekyll's paths start at the top of the folder, but its `*` matches slashes too.
    let excluded = names("exclude").map(|path| match path.starts_with('*') {
        true => path.to_owned(),
        false => format!("/{path}"),
    });
    let pattern = |written: String| NamePattern::new(&written).ok();
    selection.include.extend(included.filter_map(pattern));
    selection.exclude.extend(excluded.filter_map(pattern));
    let defaults = fields.peek("defaults").and_then(Value::as_array);
    let unpublished = (defaults.into_iter().flatten())
        .filter(|default| default["values"]["published"] == false)
        .map(|default| path_of(&default["scope"]));
    selection.drafts.extend(unpublished.filter_map(pattern));
}

fn path_of(scope: &Value) -> String {
    let path = scope["path"].as_str().filter(|path| !path.is_empty());
    match (path, scope["type"].as_str()) {
        (Some(path), _) => format!("/{path}"),
        (None, None | Some("pages")) => "*".to_owned(),
        (None, Some(collection)) => format!("_{collection}"),
    }
}
