//! The build script, which prepares the game, the built-in theme and the starter site for
//! `src/embedded.rs` to include in the binary.
//!
//! `embed` copies the theme and the starter. `scripts` and `styles` prepare the JavaScript and CSS.
//! `widget` compiles the wasm with the compiler that `toolchain` finds, unless `hash` shows that
//! its sources are unchanged.

mod embed;
mod hash;
mod imports;
mod scripts;
mod styles;
mod toolchain;
mod widget;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use self::widget::Crates;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    if let Err(error) = run() {
        println!(
            "cargo::error={}",
            error.to_string().replace('\n', "\ncargo::error=")
        );
    }
}

fn run() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let here = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    // The folder starts empty, so that a file that has been deleted leaves the binary too.
    let embedded = out.join("embedded");
    if embedded.exists() {
        fs::remove_dir_all(&embedded)?;
    }
    fs::create_dir(&embedded)?;
    embed::copy(&here.join("templates"), &embedded.join("theme"))?;
    embed::copy(&here.join("starter"), &embedded.join("starter"))?;
    let game = PathBuf::from(env::var("DEP_DOTS_AND_BOXES_GAME_DIR")?);
    let engine = PathBuf::from(env::var("DEP_DOTS_AND_BOXES_GAME_ENGINE")?);
    println!(
        "cargo::rustc-env=GAME_SOURCE_HASH={}",
        hash::of(&[game.join("src"), engine.join("src")])?
    );

    let published = embedded.join("game");
    fs::create_dir(&published)?;
    scripts::publish_game_scripts(&game.join("scripts"), &published)?;
    styles::publish(&game.join("styles"), &here.join("browser"), &published)?;
    scripts::publish_search(&here.join("browser"), &published)?;
    scripts::write_minified(
        &here.join("browser"),
        &["copy-code.js", "terms.js"],
        &published,
    )?;
    scripts::write_optional(&here.join("browser"), &out)?;
    build_wasm(&Crates { game, engine }, &out, &published)
}

fn concatenate(folder: &Path, names: &[&str]) -> std::io::Result<String> {
    let read = |name| fs::read_to_string(folder.join(name));
    names.iter().map(read).collect()
}

fn build_wasm(crates: &Crates, out: &Path, published: &Path) -> Result<()> {
    println!("cargo::rustc-check-cfg=cfg(no_widget)");
    if let Some(rustc) = toolchain::rustc_for_wasm() {
        return widget::publish(&rustc, crates, out, published);
    }
    if env::var("PROFILE")? == "release" {
        return Err(toolchain::HOW_TO_INSTALL.into());
    }
    println!(
        "cargo::warning={} Until then, this build cannot write a site.",
        toolchain::HOW_TO_INSTALL
    );
    println!("cargo::rustc-cfg=no_widget");
    // This file never exists, so cargo reruns the script, and the next build looks for the target
    // again.
    println!(
        "cargo::rerun-if-changed={}",
        out.join("look-again").display()
    );
    for widget::Bundle { name, .. } in widget::BUNDLES {
        fs::write(published.join(format!("{name}.js")), "")?;
        fs::write(published.join(format!("{name}.wasm")), "")?;
    }
    Ok(())
}
