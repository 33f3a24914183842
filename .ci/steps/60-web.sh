# shellcheck shell=bash
source .ci/tools.sh
need_apt chromium
command -v firefox >/dev/null || need_apt firefox-esr

cargo fmt --check --manifest-path xtask/bindgen/Cargo.toml
# This installs the WebAssembly target and the npm packages.
cargo xtask web
# The tests compare the page with the program.
cargo build --quiet --profile test --bin defense
cd crates/defense-web || exit
npm run --silent check
npm test --silent
