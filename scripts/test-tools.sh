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

# ensure_node_packages FOLDER
ensure_node_packages() {
  ensure_node 20
  local folder=$repo/$1
  local stamp=$folder/node_modules/.installed-lock
  cmp -s "$folder/package-lock.json" "$stamp" && return
  say "Installing npm packages into $folder/node_modules"
  (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund >&2)
  cp "$folder/package-lock.json" "$stamp"
}

# Exports PYTHON_LINTERS, the folder of Ruff and mypy. NumPy is there for its types.
ensure_python_linters() {
  local folder=$cache/python-linters
  export PYTHON_LINTERS=$folder/bin
  [ -x "$folder/bin/mypy" ] && return
  conda_install "$folder" ruff mypy numpy || {
    say "Installing Ruff, mypy and NumPy with pip into $folder"
    python3 -m venv "$folder" && "$folder/bin/pip" install --quiet ruff mypy numpy
  } || fail "The tests need Python 3.11 or later. Install it, or micromamba, and run this again."
}

# For the Nu HTML validator.
ensure_java() {
  has_java() { java -version 2>&1 | grep -E 'version "(1[7-9]|[2-9][0-9])' >/dev/null; }
  has_java && return
  PATH=$cache/java/bin:$PATH
  has_java || conda_install "$cache/java" "openjdk>=17" || apt_install default-jre-headless ||
    { brew_install openjdk && PATH=$(brew --prefix openjdk)/bin:$PATH; } ||
    fail "The tests need Java 17 or later. Install it, or micromamba, and run this again."
}

# Prints the path of the first of these programs that exists.
find_program() {
  local name
  for name in "$@"; do
    if [ -n "$name" ] && command -v "$name"; then return; fi
  done
  return 1
}

# Exports MOSQUITTO, the path of the broker that live games are tested through. conda-forge's has no
# WebSockets.
ensure_mosquitto() {
  find_mosquitto() { find_program "${MOSQUITTO:-}" {/usr,/usr/local,/opt/homebrew}/sbin/mosquitto mosquitto; }
  find_mosquitto >/dev/null || brew_install mosquitto || apt_install mosquitto || true
  MOSQUITTO=$(find_mosquitto) || fail "The tests need Mosquitto, with WebSockets. Install it, or set MOSQUITTO to its path."
  export MOSQUITTO
}

find_chromium() {
  find_program "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# Exports FIREFOX, the browser's path.
ensure_firefox() {
  FIREFOX=$(find_program "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox) ||
    { apt_install firefox-esr && FIREFOX=$(find_program firefox-esr); } ||
    fail "This needs Firefox. Install it, or set FIREFOX to its path."
  export FIREFOX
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
  "$repo/tests/node_modules/.bin/playwright" install chromium >&2 ||
    fail "The tests need Chromium or Chrome. Install one, or set CHROMIUM to its path."
  CHROMIUM=$(cd "$repo/tests" && node -p 'require("@playwright/test").chromium.executablePath()')
  export CHROMIUM
}

# Exports CHROMIUM_SHELL, the headless shell's path. Without one, the tests only take longer.
prefer_chromium_shell() {
  find_shell() {
    find_program "${CHROMIUM_SHELL:-}" chromium-headless-shell chrome-headless-shell \
      "$cache"/browsers/chromium_headless_shell-*/*/chrome-headless-shell
  }
  CHROMIUM_SHELL=$(find_shell || { apt_install chromium-headless-shell && find_shell; } || true)
  export CHROMIUM_SHELL
}

# ensure_debian_program PROGRAM PACKAGE...
ensure_debian_program() {
  have "$1" || apt_install --no-install-recommends "${@:2}" || fail "This needs Linux, with the Debian packages ${*:2}."
}

ensure_desktop() {
  ensure_debian_program Xvfb xvfb
  ensure_debian_program dbus-daemon dbus-x11
  ensure_debian_program openbox openbox
}

ensure_orca() {
  ensure_debian_program orca orca at-spi2-core gsettings-desktop-schemas
  ensure_debian_program speech-dispatcher speech-dispatcher speech-dispatcher-espeak-ng
  ensure_debian_program xdotool xdotool
}

# Exports MINI_BROWSER, the path of WebKitGTK's own browser.
ensure_webkit() {
  ensure_debian_program WebKitWebDriver webkit2gtk-driver
  MINI_BROWSER=$(find_program "${MINI_BROWSER:-}" /usr/lib/*/webkit2gtk-*/MiniBrowser) ||
    fail "This needs WebKitGTK's MiniBrowser. Set MINI_BROWSER to its path."
  export MINI_BROWSER
}
