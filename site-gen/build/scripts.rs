//! Gets the game's scripts ready to publish.

use std::fs;
use std::path::Path;

use crate::Result;

/// Only some sites, or only the preview, have these.
const OPTIONAL: [&str; 2] = ["analytics.js", "reload.js"];

pub fn publish_all(folder: &Path, published: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", folder.display());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let is_script = path.extension().is_some_and(|extension| extension == "js");
        if is_script && !OPTIONAL.iter().any(|name| path.ends_with(name)) {
            publish(&path, published)?;
        }
    }
    Ok(())
}

/// Copies a script without its indentation and its lines of comment, which every visitor would
/// fetch. So no string in it may run over several lines.
pub fn publish(script: &Path, published: &Path) -> Result<()> {
    let text = fs::read_to_string(script)?;
    let code: String = text
        .lines()
        .map(str::trim)
        .filter(|line| is_code(line))
        .flat_map(|line| [line, "\n"])
        .collect();
    let name = script.file_name().ok_or("a script has no name")?;
    Ok(fs::write(published.join(name), code)?)
}

fn is_code(line: &str) -> bool {
    let is_comment = match line.split_once("*/") {
        Some((_, after)) if line.starts_with("/*") => after.is_empty(),
        _ => {
            line == "*"
                || ["/**", "* ", "*/", "//"]
                    .iter()
                    .any(|start| line.starts_with(start))
        }
    };
    !line.is_empty() && !is_comment
}
