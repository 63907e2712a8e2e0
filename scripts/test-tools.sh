# Installs the tools that only the tests need. Source common.sh first.
# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh sets repo, cache and wasm_rust.

ensure_rust_linters() {
  if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
  say "Adding rustfmt and clippy to your Rust toolchain"
  rustup component add rustfmt clippy || fail "The tests need rustfmt and clippy. Install them with your Rust."
}

# Runs a command with the toolchain that has the wasm target.
with_wasm_toolchain() {
  if has_wasm_target rustc; then "$@"; else PATH=$wasm_rust/bin:$PATH "$@"; fi
}

brew_install() { have brew && say "Installing $1 with Homebrew" && brew install "$1" >&2; }

ensure_shellcheck() {
  PATH=$PATH:$cache/shellcheck/bin
  have shellcheck || conda_install "$cache/shellcheck" shellcheck || brew_install shellcheck || apt_install shellcheck ||
    fail "The tests need shellcheck. Install it, or micromamba, and run this again."
}

# ensure_node MAJOR: puts Node.js of that version or later on the PATH.
ensure_node() {
  local folder=$cache/node
  has_node() { have npm && [ "$(node -p 'parseInt(process.versions.node)' 2>/dev/null || echo 0)" -ge "$1" ]; }
  has_node "$1" && return
  PATH=$folder/bin:$PATH
  has_node "$1" || conda_install "$folder" "nodejs>=22" || brew_install node ||
    fail "The tests need Node.js $1 or later. Get it from https://nodejs.org and run this again."
}

ensure_node_packages() {
  ensure_node 20
  local stamp=$repo/tests/node_modules/.installed-lock
  cmp -s "$repo/tests/package-lock.json" "$stamp" && return
  say "Installing the browser tests' packages into $repo/tests/node_modules"
  (cd "$repo/tests" && npm ci --ignore-scripts --no-audit --no-fund >&2)
  cp "$repo/tests/package-lock.json" "$stamp"
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if [ -n "$name" ] && command -v "$name"; then return; fi
  done
  return 1
}

# Exports CHROMIUM, the browser's path.
ensure_chromium() {
  local found
  if found=$(find_chromium) || { apt_install chromium && found=$(find_chromium); }; then
    export CHROMIUM=$found
    return
  fi
  export PLAYWRIGHT_BROWSERS_PATH=$cache/browsers
  say "Installing Playwright's Chromium into $PLAYWRIGHT_BROWSERS_PATH"
  "$repo/tests/node_modules/.bin/playwright" install --no-shell chromium >&2 ||
    fail "The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path."
  CHROMIUM=$(cd "$repo/tests" && node -p 'require("@playwright/test").chromium.executablePath()')
  export CHROMIUM
}
