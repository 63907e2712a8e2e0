# Shared by the scripts here: where things go, and how missing ones are installed.
# shellcheck shell=bash

repo=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/dots-and-boxes
wasm_target=wasm32-unknown-unknown
# site-gen/build/toolchain.rs looks here too.
wasm_rust=$cache/rust-wasm
wasm_rust_version=1.96.0
# One wasm for the release build, the tests and the lints.
export SITE_GEN_WASM_DIR=$repo/target/widget

say() { printf '%s\n' "$*" >&2; }
fail() { say "error: $*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# conda_install FOLDER PACKAGE...: fails if there is no conda client.
conda_install() {
  local folder=$1 client
  shift
  for client in micromamba mamba conda; do
    if have "$client"; then
      say "Installing $* from conda-forge into $folder"
      rm -rf "$folder"
      mkdir -p "$cache"
      MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/conda} \
        "$client" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
      return
    fi
  done
  return 1
}

# as_root COMMAND...: fails rather than ask for a password that nobody is there to type.
as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"
  elif have sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; }; then sudo "$@"
  else return 1
  fi
}

apt_install() {
  have apt-get && as_root true || return 1
  say "Installing the Debian package $*, for all users"
  as_root apt-get update -qq >&2 && as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() { [ -d "$("$1" --print target-libdir --target "$wasm_target" 2>/dev/null)" ]; }

ensure_wasm_target() {
  have cargo || fail "Rust is not installed. Get it from https://rustup.rs and run this again."
  if has_wasm_target rustc || has_wasm_target "$wasm_rust/bin/rustc"; then return; fi
  if have rustup; then
    say "Adding the $wasm_target target to your Rust toolchain"
    if rustup target add "$wasm_target" && has_wasm_target rustc; then return; fi
    say "rustup could not add it, so a second toolchain will build the game."
  fi
  conda_install "$wasm_rust" "rust=$wasm_rust_version" "rust-std-$wasm_target=$wasm_rust_version" ||
    fail "The game needs Rust's $wasm_target target. Install rustup (https://rustup.rs) or micromamba, and run this again."
}

# Builds target/release/site-gen, and prints its path.
build_site_gen() {
  ensure_wasm_target
  cargo build --release --locked --manifest-path "$repo/Cargo.toml" --target-dir "$repo/target" -p site-gen >&2 &&
    printf '%s\n' "$repo/target/release/site-gen"
}
