//! Makes the names of the wasm's imports compress well. wasm-bindgen ends each in a hash, which both
//! the wasm and its bindings hold, and those come to 3 KB of the home page.

use memchr::memmem;

const HASH_DIGITS: usize = 16;

/// Replaces the hash of each import with its number, in `wasm` and in the `bindings`. The names keep
/// their lengths, so nothing else in the wasm changes.
pub fn renumber(bindings: String, wasm: &mut [u8]) -> String {
    let words = bindings.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let imports = words.filter(|word| word.starts_with("__wbg_"));
    let mut renumbered = bindings.clone();
    for (number, name) in imports.enumerate() {
        let (stem, hash) = name.rsplit_once('_').unwrap_or_default();
        let place = memmem::find(wasm, name.as_bytes()).filter(|_| hash.len() == HASH_DIGITS);
        if let Some(at) = place {
            let new_name = format!("{stem}_{number:0HASH_DIGITS$}");
            wasm[at..at + name.len()].copy_from_slice(new_name.as_bytes());
            renumbered = renumbered.replace(name, &new_name);
        }
    }
    renumbered
}
