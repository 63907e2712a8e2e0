//! Tells `site-gen`, by way of `game`, where this crate's source is, so that it can compile it to
//! wasm.

fn main() {
    println!(
        "cargo::metadata=dir={}",
        std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it")
    );
    println!("cargo::rerun-if-changed=build.rs");
}
