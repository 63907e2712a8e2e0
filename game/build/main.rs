//! Checks the catalogue of messages, and turns it into a table and a type for each message.

mod compile;
mod generate;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const ENGLISH: &str = "locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    // site-gen compiles this crate to wasm, and finds it by this.
    println!("cargo::metadata=dir={}", env::var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rerun-if-changed={ENGLISH}");
    let messages = compile::catalogue(&fs::read_to_string(ENGLISH)?)
        .map_err(|fault| format!("{ENGLISH}: {fault}"))?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("en.txt"), generate::table("en", &messages))?;
    fs::write(out.join("messages.rs"), generate::types(&messages))?;
    Ok(())
}
