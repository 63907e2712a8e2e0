//! Compiles the `game` crate to `game_bg.wasm` and `game.js`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;
use crate::toolchain::TARGET;

/// Given on the command line, because a packaged crate loses its workspace's profiles.
const PROFILE: [&str; 5] =
    ["opt-level=\"z\"", "lto=true", "codegen-units=1", "panic=\"abort\"", "strip=\"debuginfo\""];

/// Meant for the native build, and wrong for this one.
const NOT_INHERITED: [&str; 4] =
    ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "CARGO_BUILD_TARGET"];

pub fn compile(rustc: &Path, game: &Path, out: &Path) -> Result<()> {
    for input in ["src", "Cargo.toml"] {
        println!("cargo::rerun-if-changed={}", game.join(input).display());
    }
    // Sharing the outer build's folders would wait for ever on its lock.
    let target_dir = out.join("wasm");
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args([
            "rustc",
            "--lib",
            "--release",
            "--crate-type",
            "cdylib",
            "--target",
            TARGET,
            "--manifest-path",
        ])
        .arg(game.join("Cargo.toml"))
        .args(
            PROFILE.iter().flat_map(|setting| ["--config".to_owned(), format!("profile.release.{setting}")]),
        )
        .env("RUSTC", rustc)
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths(game))
        .stdout(Stdio::null());
    for name in NOT_INHERITED {
        cargo.env_remove(name);
    }
    if !cargo.status()?.success() {
        return Err("The game did not compile to wasm: see the compiler's messages.".into());
    }
    Bindgen::new()
        .input_path(target_dir.join(TARGET).join("release/game.wasm"))
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    let bindings = out.join("game.js");
    Ok(fs::write(&bindings, without_layout(&fs::read_to_string(&bindings)?))?)
}

/// Nobody reads the generated bindings, and every visitor fetches them.
fn without_layout(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty()
            && !["/**", "* ", "*/", "//"].iter().any(|start| line.starts_with(start))
            && *line != "*"
    };
    script.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// Panic messages hold source paths, and the wasm is published.
fn hide_local_paths(game: &Path) -> String {
    let folders = [env::home_dir(), env::var_os("CARGO_HOME").map(PathBuf::from), Some(game.to_owned())];
    let flags: Vec<_> =
        folders.iter().flatten().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    flags.join("\x1f")
}
