//! Exports this crate's folder as `DEP_DOTS_AND_BOXES_GAME_DIR`, so that site-gen can compile it to
//! wasm whether it came from the workspace, from git or from a package.

fn main() {
    let dir = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets CARGO_MANIFEST_DIR");
    println!("cargo::metadata=dir={dir}");
    println!("cargo::rerun-if-changed=build.rs");
}
