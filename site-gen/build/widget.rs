//! Compiles the `game` crate to each of its wasm files, with their bindings.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;
use crate::toolchain::TARGET;

/// A wasm file with its bindings, published as `NAME.wasm` and `NAME.js`.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub name: &'static str,
    feature: &'static str,
    /// Whether it uses vector instructions, and is compiled for speed rather than size.
    is_fast: bool,
}

/// `engine-scalar` is for the browsers that cannot compile `engine`.
pub const BUNDLES: [Bundle; 5] = [
    Bundle {
        name: "game",
        feature: "web-game",
        is_fast: false,
    },
    Bundle {
        name: "widgets",
        feature: "web-widgets",
        is_fast: false,
    },
    Bundle {
        name: "live",
        feature: "web-live",
        is_fast: false,
    },
    Bundle {
        name: "engine-scalar",
        feature: "web-engine",
        is_fast: false,
    },
    Bundle {
        name: "engine",
        feature: "web-engine",
        is_fast: true,
    },
];

/// Profile settings are given on the command line, because a packaged crate loses its workspace's
/// profiles.
const PROFILE: [&str; 2] = ["panic=\"abort\"", "strip=\"debuginfo\""];
const SMALL: [&str; 3] = ["opt-level=\"z\"", "lto=true", "codegen-units=1"];
/// These settings compile quickly, for trying an edit.
const QUICK: [&str; 3] = ["opt-level=1", "lto=\"off\"", "incremental=true"];

/// These environment variables are meant for the native build, and would be wrong for the wasm.
const NOT_INHERITED: [&str; 4] = [
    "RUSTFLAGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "CLIPPY_ARGS",
    "CARGO_BUILD_TARGET",
];

/// The environment variable that names a folder to compile in, so that builds of several profiles
/// compile the published wasm only once.
const SHARED_FOLDER: &str = "SITE_GEN_WASM_DIR";

/// The folders of the two crates that the wasm is made from.
pub struct Crates {
    pub game: PathBuf,
    pub engine: PathBuf,
}

/// Puts the bundles into `published`, and compiles them only if their sources have changed. Cargo
/// cannot tell that, since each bundle overwrites the last.
pub fn publish(rustc: &Path, crates: &Crates, out: &Path, published: &Path) -> Result<()> {
    println!("cargo::rerun-if-env-changed={SHARED_FOLDER}");
    let work = env::var_os(SHARED_FOLDER).map_or(out.to_owned(), PathBuf::from);
    let bindings = work.join("bindings");
    fs::create_dir_all(&work)?;
    let lock = fs::File::create(work.join("lock"))?;
    lock.lock()?;

    let (stamp, stamp_file) = (stamp(rustc, crates)?, work.join("stamp"));
    if fs::read_to_string(&stamp_file).ok().as_ref() != Some(&stamp) {
        fs::write(&stamp_file, "")?;
        // The wasm has its own target folder, because sharing the outer build's would wait for ever
        // on its lock.
        compile(rustc, crates, &work.join("wasm"), &bindings)?;
        fs::write(&stamp_file, stamp)?;
    }
    for Bundle { name: bundle, .. } in BUNDLES {
        let mut wasm = fs::read(bindings.join(format!("{bundle}_bg.wasm")))?;
        let glue = crate::scripts::minified(&bindings, &[&format!("{bundle}.js")])?;
        let glue = crate::imports::renumber(glue, &mut wasm);
        fs::write(published.join(format!("{bundle}.wasm")), wasm)?;
        fs::write(published.join(format!("{bundle}.js")), glue)?;
    }
    Ok(())
}

/// Returns a value that changes whenever the wasm's sources or the compiler do.
fn stamp(rustc: &Path, crates: &Crates) -> Result<String> {
    let of_game = [
        "src",
        "build",
        "locales/en.ftl",
        "Cargo.toml",
        "../Cargo.lock",
    ];
    let others = [
        crates.engine.join("src"),
        crates.engine.join("Cargo.toml"),
        PathBuf::from("build/widget.rs"),
    ];
    let inputs: Vec<_> = of_game
        .iter()
        .map(|name| crates.game.join(name))
        .chain(others)
        .collect();
    let version = Command::new(rustc).arg("--version").output()?.stdout;
    Ok(crate::hash::of(&inputs)? + &String::from_utf8_lossy(&version))
}

/// Compiles each bundle, and writes its JavaScript bindings and TypeScript declarations to
/// `bindings`.
fn compile(rustc: &Path, crates: &Crates, target_dir: &Path, bindings: &Path) -> Result<()> {
    for bundle in BUNDLES {
        if !cargo(rustc, crates, target_dir, bundle)?
            .status()?
            .success()
        {
            return Err("The game did not compile to wasm: see the compiler's messages.".into());
        }
        let wasm = fs::read(target_dir.join(TARGET).join("release/game.wasm"))?;
        Bindgen::new()
            .input_bytes(bundle.name, wasm)
            .out_name(bundle.name)
            .web(true)?
            .omit_default_module_path(true)
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(bindings)?;
    }
    Ok(())
}

fn cargo(rustc: &Path, crates: &Crates, target_dir: &Path, bundle: Bundle) -> Result<Command> {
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
        .args(["--no-default-features", "--features", bundle.feature])
        .arg("--manifest-path")
        .arg(crates.game.join("Cargo.toml"))
        .env("RUSTC", rustc)
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", compiler_flags(crates, bundle))
        .stdout(Stdio::null());
    let is_published = env::var("PROFILE")? == "release" || env::var_os(SHARED_FOLDER).is_some();
    for setting in PROFILE
        .into_iter()
        .chain(if is_published { SMALL } else { QUICK })
    {
        cargo.args(["--config", &format!("profile.release.{setting}")]);
    }
    if bundle.is_fast {
        cargo.args(["--config", "profile.release.opt-level=3"]);
    }
    // Packaging separates the two crates, but the wasm must still use the same engine as this
    // build.
    if !crates.engine.starts_with(&crates.game) {
        let patch = format!("patch.crates-io.engine.path={:?}", crates.engine);
        cargo.args(["--config", &patch]);
    }
    for name in NOT_INHERITED {
        cargo.env_remove(name);
    }
    Ok(cargo)
}

fn compiler_flags(crates: &Crates, bundle: Bundle) -> String {
    // These are stripped from source paths, which panic messages hold, since the wasm is published.
    let folders = [
        env::home_dir(),
        env::var_os("CARGO_HOME").map(PathBuf::from),
        Some(crates.game.clone()),
        Some(crates.engine.clone()),
    ];
    let flags: Vec<_> = folders
        .iter()
        .flatten()
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .chain(
            bundle
                .is_fast
                .then(|| "-Ctarget-feature=+simd128".to_owned()),
        )
        .collect();
    flags.join("\x1f")
}
