# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Whatever is missing goes in .tools/,
# except browsers, which come from the system's package manager.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS=$PWD/.tools
export PATH=$TOOLS/conda/bin:$TOOLS/cargo/bin:$TOOLS/binaryen/bin:$TOOLS/npm/node_modules/.bin:$PATH

say() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# Returns false if there is no conda-forge client, or it cannot install these.
conda_install() {
  local client verb=create
  client=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [ -d "$TOOLS/conda/conda-meta" ] && verb=install
  say "Installing $* from conda-forge into .tools/"
  "$client" "$verb" -q -y -p "$TOOLS/conda" --override-channels -c conda-forge "$@" >&2 && hash -r
}

cargo_install() {
  say "Building $1 into .tools/ (a few minutes, once)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    cargo install --quiet --force --root "$TOOLS/cargo" "$@" && hash -r
}

# prebuilt REPOSITORY TAG PREFIX LIBC: unpacks the programs of a GitHub release's archive for this
# machine. Returns false if its makers publish none, or it cannot be reached.
prebuilt() {
  local chip system scratch status=0
  chip=$(uname -m | sed 's/^arm64$/aarch64/')
  case $(uname -s) in
    Linux) system=unknown-linux-$4 ;;
    Darwin) system=apple-darwin ;;
    *) return 1 ;;
  esac
  scratch=$(mktemp -d)
  mkdir -p "$TOOLS/cargo/bin"
  curl -fsSL --connect-timeout 5 --max-time 120 -o "$scratch/archive" \
    "https://github.com/$1/releases/download/$2/$3-$chip-$system.tar.gz" 2>/dev/null &&
    tar xzf "$scratch/archive" -C "$scratch" &&
    find "$scratch" -type f -perm -100 -exec mv {} "$TOOLS/cargo/bin" \; && hash -r || status=1
  rm -r "$scratch"
  return $status
}

# Returns false if this is not a Debian-like system that we may install on.
apt_install() {
  local as_root=()
  has apt-get || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -o DPkg::Lock::Timeout=300 -y -qq "$@" >/dev/null
}

has_wasm_rust() {
  local wanted found
  wanted=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  has rustc && found=$(rustc --version | cut -d. -f2) && [ "$found" -ge "$wanted" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  has_wasm_rust && return
  if has rustup; then
    say "Adding Rust's wasm32 target with rustup"
    rustup target add wasm32-unknown-unknown 2>/dev/null && has_wasm_rust && return
  fi
  conda_install rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    fail "a current Rust with the wasm32 target is needed: install rustup (https://rustup.rs) or run 'rustup update'"
}

need_site_tools() {
  local bindgen
  need_rust
  # Not --locked: the C library that Trunk's own lock file names does not compile with GCC 16.
  has trunk || conda_install trunk=0.21.14 || prebuilt trunk-rs/trunk v0.21.14 trunk gnu ||
    cargo_install trunk --version 0.21.14
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    prebuilt wasm-bindgen/wasm-bindgen "$bindgen" "wasm-bindgen-$bindgen" musl ||
    cargo_install wasm-bindgen-cli --version "$bindgen"
}

binaryen_from_its_makers() {
  local system=linux release=version_121
  [ "$(uname -s)" = Darwin ] && system=macos
  mkdir -p "$TOOLS/binaryen"
  curl -fsSL --connect-timeout 5 --max-time 300 \
    "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" |
    tar xz -C "$TOOLS/binaryen" --strip-components 1 && hash -r
}

need_release_tools() {
  need_site_tools
  [ -d "$(rustc --print sysroot)/lib/rustlib/src" ] || rustup component add rust-src ||
    conda_install "rust-src=$(rustc --version | cut -d' ' -f2)" || fail "Rust's rust-src component is needed"
  has wasm-opt || conda_install binaryen=121 || binaryen_from_its_makers || fail "install Binaryen's wasm-opt"
  has esbuild || conda_install esbuild=0.28.0 || npm install --silent --prefix "$TOOLS/npm" esbuild@0.28.0 ||
    apt_install esbuild || fail "install esbuild"
}

# need_linter PROGRAM VERSION: another version may object to other things.
need_linter() {
  [[ $("$1" --version 2>/dev/null) == *"$2"* ]] || conda_install "$1=$2" ||
    fail "$1 $2 is needed: install it, or micromamba (https://mamba.readthedocs.io)"
}

LINT_RUST=1.95.0

# The same goes for rustfmt and clippy. This leaves that Rust in use, so call it in a subshell.
use_lint_rust() {
  if [[ $(rustc --version) != "rustc $LINT_RUST "* ]]; then
    if rustup toolchain install "$LINT_RUST" --no-self-update --profile minimal -t wasm32-unknown-unknown; then
      export RUSTUP_TOOLCHAIN=$LINT_RUST
    else
      say "Linting with $(rustc --version), since Rust $LINT_RUST needs rustup. The two may disagree"
    fi
  fi
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
  need_bare_metal_rust
}

need_node_packages() {
  has npm || conda_install nodejs=22 || fail "Node.js 20 or later is needed for the browser tests"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the test packages with npm"
  npm ci --no-audit --no-fund --loglevel=error
}

PYTHON_BIN=$TOOLS/python/bin

need_python_packages() {
  local venv=$TOOLS/python requirements=tests/interop/requirements.txt
  cmp -s "$requirements" "$venv/requirements.txt" && return
  say "Installing the Python test packages into .tools/"
  has python3 || apt_install python3 || conda_install python || fail "install Python 3.10 or later"
  python3 -m venv --clear "$venv" || { apt_install python3-venv && python3 -m venv --clear "$venv"; }
  "$PYTHON_BIN/pip" install --quiet --disable-pip-version-check -r "$requirements"
  cp "$requirements" "$venv/"
}

BARE_METAL=thumbv7em-none-eabihf

need_bare_metal_rust() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/$BARE_METAL" ] ||
    rustup target add "$BARE_METAL" || conda_install "rust-std-$BARE_METAL" ||
    fail "Rust's $BARE_METAL target is needed: install rustup (https://rustup.rs)"
}

# The `write!` of later Rusts needs aligned stack slots, which their LLVM does not give an AVR.
AVR_RUST=1.91.1

has_avr_linker() { has avr-gcc && [ -e "$(avr-gcc -mmcu=atmega2560 -print-file-name=libc.a)" ]; }
has_avr_tools() { has_avr_linker && [ -x "$TOOLS/avr-rust/bin/cargo" ]; }

need_avr_tools() {
  local client host
  has_avr_linker || apt_install gcc-avr avr-libc || fail "install avr-gcc and avr-libc"
  has_avr_tools && return
  mkdir -p "$TOOLS"
  say "Installing Rust $AVR_RUST for the firmware"
  if client=$(first_of micromamba mamba conda) && host=$(rustc -vV | sed -n 's/^host: //p'); then
    "$client" create -q -y -p "$TOOLS/avr-rust" --override-channels -c conda-forge --no-deps \
      {rust,rust-src,"rust-std-$host"}="$AVR_RUST" >&2 && "$TOOLS/avr-rust/bin/cargo" --version >/dev/null && return
    rm -rf "$TOOLS/avr-rust"
  fi
  rustup toolchain install "$AVR_RUST" --no-self-update --profile minimal --component rust-src,clippy ||
    fail "Rust $AVR_RUST is needed for the firmware: install rustup (https://rustup.rs)"
  ln -sfn "$(rustc "+$AVR_RUST" --print sysroot)" "$TOOLS/avr-rust"
}

# avr_cargo COMMAND [FLAG…]: Cargo for the Mega, whose settings are in firmware/mega/.cargo/.
avr_cargo() (
  cd firmware/mega &&
    env -u RUSTFLAGS PATH="$TOOLS/avr-rust/bin:$PATH" RUSTC_BOOTSTRAP=1 RUSTC_LOG=error \
      CARGO_TARGET_DIR="$OLDPWD/target/avr" cargo "$1" --ignore-rust-version "${@:2}"
)

need_avr_simulator() {
  has avrdude && [ -e /usr/include/simavr/sim_avr.h ] && [ -d /usr/share/arduino/hardware ] ||
    apt_install --no-install-recommends avrdude libsimavr-dev libelf-dev arduino-core-avr ||
    fail "the firmware's tests need Debian's avrdude, libsimavr-dev and arduino-core-avr"
}

# Prints the path of the first of these programs that is installed.
first_of() {
  local program
  for program; do command -v "$program" && return; done
}

need_chromium() {
  local browsers=(google-chrome chromium chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  first_of "${CHROMIUM:-}" "${browsers[@]}" >/dev/null ||
    apt_install chromium chromium-driver chromium-headless-shell ||
    fail "install Chromium or Chrome, or set CHROMIUM to its path"
  # The headless shell is the same engine without a browser's own windows, and twice as quick.
  CHROMIUM=$(first_of "${CHROMIUM:-}" chromium-headless-shell "${browsers[@]}")
  export CHROMIUM
}

need_test_tools() {
  need_release_tools
  need_node_packages
  need_chromium
  has chromedriver || apt_install chromium-driver || fail "install chromedriver"
  has firefox || has firefox-esr || [ -d /Applications/Firefox.app ] || apt_install firefox-esr ||
    fail "install Firefox"
  has geckodriver || conda_install geckodriver || cargo_install geckodriver
  has safaridriver || { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    fail "install WebKitWebDriver and xvfb-run"
  need_linter shellcheck 0.11.0
  need_linter actionlint 1.7.12
  need_linter cppcheck 2.20
  [ "$(leptosfmt --version 2>/dev/null)" = "leptosfmt 0.1.33" ] || cargo_install leptosfmt --version 0.1.33 --locked
  need_python_packages
}

# run_stages "ALL" PREPARE [STAGE…]: calls PREPARE, then stage_NAME for each stage named, or for all.
run_stages() {
  local all=$1 prepare=$2 stage began
  local stages=("${@:3}")
  [ $# -gt 2 ] || read -ra stages <<<"$all"
  for stage in "${stages[@]}"; do
    declare -F "stage_$stage" >/dev/null || fail "there is no stage called '$stage': use any of $all"
  done
  "$prepare"
  for stage in "${stages[@]}"; do
    say "Stage: $stage"
    began=$SECONDS
    "stage_$stage"
    say "Stage $stage took $((SECONDS - began)) s"
  done
}
