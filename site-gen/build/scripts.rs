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
    write_minified(folder, &["loader.js", "page.js", "worker.js"], published)
}

/// Writes the search box's files to a folder in `published`.
pub fn publish_search(browser: &Path, published: &Path) -> Result<()> {
    let (folder, published) = (browser.join("search"), published.join("search"));
    fs::create_dir(&published)?;
    let names = ["box.js", "index.js", "result.js", "words.js"];
    write_minified(&folder, &names, &published)?;
    fs::copy(folder.join("results.css"), published.join("results.css"))?;
    Ok(())
}

/// Writes the scripts that only some sites have to `out`.
pub fn write_optional(folder: &Path, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let names = ["find-home.js", "offline.js", "open-search.js"];
    write_minified(folder, &names, out)?;
    let worker = minified(folder, &SERVICE_PARTS)?;
    Ok(fs::write(out.join("offline-worker.js"), worker)?)
}

/// Minifies each of the files `names` in `folder`, and writes it to `target` under the same name.
pub fn write_minified(folder: &Path, names: &[&str], target: &Path) -> Result<()> {
    for &name in names {
        fs::write(target.join(name), minified(folder, &[name])?)?;
    }
    Ok(())
}

/// Returns the files `names`, concatenated and minified.
pub fn minified(folder: &Path, names: &[&str]) -> Result<String> {
    let text = crate::concatenate(folder, names)?;
    Ok(minifier::js::minify(&text)?.to_string())
}
