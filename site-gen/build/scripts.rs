//! Minifies the scripts that sites publish, by removing their comments and indentation.

use std::fs;
use std::path::Path;

use crate::Result;

/// The service worker's files, in the order that they run in.
const SERVICE_PARTS: [&str; 4] = [
    "service/copy.js",
    "service/version.js",
    "service/range.js",
    "service/offline-worker.js",
];

/// Writes the game's scripts, which start the wasm, to `published`.
pub fn publish_game_scripts(folder: &Path, published: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", folder.display());
    for name in ["loader.js", "page.js", "worker.js"] {
        fs::write(published.join(name), minified(folder, &[name])?)?;
    }
    Ok(())
}

/// Writes the scripts that only some sites have to `out`.
pub fn write_optional(folder: &Path, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", folder.display());
    for name in ["find-home.js", "offline.js"] {
        fs::write(out.join(name), minified(folder, &[name])?)?;
    }
    let worker = minified(folder, &SERVICE_PARTS)?;
    Ok(fs::write(out.join("offline-worker.js"), worker)?)
}

/// Returns the files `names`, concatenated and minified.
pub fn minified(folder: &Path, names: &[&str]) -> Result<String> {
    let text = crate::concatenate(folder, names)?;
    Ok(minifier::js::minify(&text)?.to_string())
}
