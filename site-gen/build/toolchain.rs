//! Finds a compiler that has the wasm target.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";

pub const HOW_TO_INSTALL: &str = "The game needs Rust's wasm target, which is not installed. \
    Run `rustup target add wasm32-unknown-unknown`, or `scripts/setup` in a checkout.";

/// Returns the compiler in use if it has the wasm target, or else the one that `scripts/setup` put
/// in the cache folder.
pub fn rustc_for_wasm() -> Option<PathBuf> {
    let variable = |name: &str| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    };
    let cache = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
    let installed = cache.map(|cache| cache.join("dots-and-boxes/rust-wasm/bin/rustc"));
    env::var_os("RUSTC")
        .map(PathBuf::from)
        .into_iter()
        .chain(installed)
        .find(|rustc| has_target(rustc))
}

fn has_target(rustc: &Path) -> bool {
    let printed = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output();
    printed.is_ok_and(|printed| Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir())
}
