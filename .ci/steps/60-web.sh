# shellcheck shell=bash
source .ci/tools.sh
need_apt chromium

cargo fmt --check --manifest-path xtask/bindgen/Cargo.toml
# This installs the WebAssembly target and the npm packages.
cargo xtask web
cd crates/defense-web || exit
npm run --silent check
npm test --silent
