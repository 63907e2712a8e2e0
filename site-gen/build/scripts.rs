//! Gets scripts ready to publish, with no comments or indentation.

use std::fs;
use std::path::Path;

use crate::Result;

/// The service worker's, in the order that they run in.
const SERVICE_PARTS: [&str; 4] = [
    "service/copy.js",
    "service/version.js",
    "service/range.js",
    "service/offline-worker.js",
];

/// Those that start the wasm.
pub fn publish_game_scripts(folder: &Path, published: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", folder.display());
    for name in ["loader.js", "page.js", "worker.js"] {
        fs::write(published.join(name), minified(folder, &[name])?)?;
    }
    Ok(())
}

/// Those that only some sites have.
pub fn write_optional(folder: &Path, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", folder.display());
    for name in ["find-home.js", "offline.js"] {
        fs::write(out.join(name), minified(folder, &[name])?)?;
    }
    let worker = minified(folder, &SERVICE_PARTS)?;
    Ok(fs::write(out.join("offline-worker.js"), worker)?)
}

/// The files `names`, end to end.
pub fn minified(folder: &Path, names: &[&str]) -> Result<String> {
    let text = crate::concatenate(folder, names)?;
    Ok(minifier::js::minify(&text)?.to_string())
}
