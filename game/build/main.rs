//! The build script. It checks the English messages, and generates their table and a type for each
//! message. `generate` produces the text of both files.

#[path = "../src/catalogue/fluent.rs"]
mod fluent;
mod generate;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const ENGLISH: &str = "locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    // site-gen compiles this crate and the engine to wasm, and finds their folders through this
    // metadata.
    println!(
        "cargo::metadata=engine={}",
        env::var("DEP_DOTS_AND_BOXES_ENGINE_DIR")?
    );
    println!("cargo::metadata=dir={}", env::var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rerun-if-changed={ENGLISH}");
    let source = fs::read_to_string(ENGLISH)?;
    let (messages, errors) = fluent::read(&source);
    if let Some(fluent::MessageError { span, message, fix }) = errors.first() {
        let line = source[..span.start].matches('\n').count() + 1;
        return Err(format!("{ENGLISH}:{line}: {message}: {fix}").into());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("en.txt"), generate::table("en", &messages))?;
    fs::write(out.join("messages.rs"), generate::types(&messages))?;
    Ok(())
}
