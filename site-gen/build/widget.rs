//! Compiles the `game` crate to each of its wasm files, with their bindings.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;
use crate::toolchain::TARGET;

/// Each is built with the feature `web-NAME`, as `NAME.wasm` and `NAME.js`.
pub const BUNDLES: [&str; 3] = ["game", "study", "engine"];

/// Given on the command line, because a packaged crate loses its workspace's profiles.
const PROFILE: [&str; 5] = [
    "opt-level=\"z\"",
    "lto=true",
    "codegen-units=1",
    "panic=\"abort\"",
    "strip=\"debuginfo\"",
];

/// Meant for the native build, and wrong for this one.
const NOT_INHERITED: [&str; 4] = [
    "RUSTFLAGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "CLIPPY_ARGS",
    "CARGO_BUILD_TARGET",
];

/// Writes the files into `published`, and TypeScript's declarations into `out/bindings`.
pub fn compile(rustc: &Path, game: &Path, out: &Path, published: &Path) -> Result<()> {
    for input in ["src", "build", "locales", "Cargo.toml"] {
        println!("cargo::rerun-if-changed={}", game.join(input).display());
    }
    // Sharing the outer build's folders would wait for ever on its lock.
    let target_dir = out.join("wasm");
    let bindings = out.join("bindings");
    for bundle in BUNDLES {
        if !cargo(rustc, game, &target_dir, bundle)?.status()?.success() {
            return Err("The game did not compile to wasm: see the compiler's messages.".into());
        }
        Bindgen::new()
            .input_path(target_dir.join(TARGET).join("release/game.wasm"))
            .out_name(bundle)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&bindings)?;
        fs::copy(
            bindings.join(format!("{bundle}_bg.wasm")),
            published.join(format!("{bundle}.wasm")),
        )?;
        crate::scripts::publish(&bindings, &format!("{bundle}.js"), published)?;
    }
    Ok(())
}

fn cargo(rustc: &Path, game: &Path, target_dir: &Path, bundle: &str) -> Result<Command> {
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
        ])
        .args([
            "--no-default-features",
            "--features",
            &format!("web-{bundle}"),
        ])
        .arg("--manifest-path")
        .arg(game.join("Cargo.toml"))
        .env("RUSTC", rustc)
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths(game))
        .stdout(Stdio::null());
    for setting in PROFILE {
        cargo.args(["--config", &format!("profile.release.{setting}")]);
    }
    for name in NOT_INHERITED {
        cargo.env_remove(name);
    }
    Ok(cargo)
}

/// Panic messages hold source paths, and the wasm is published.
fn hide_local_paths(game: &Path) -> String {
    let folders = [
        env::home_dir(),
        env::var_os("CARGO_HOME").map(PathBuf::from),
        Some(game.to_owned()),
    ];
    let flags: Vec<_> = folders
        .iter()
        .flatten()
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .collect();
    flags.join("\x1f")
}
