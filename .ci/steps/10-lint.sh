# shellcheck shell=bash
source .ci/tools.sh
need_apt shellcheck

cargo fmt --check
cargo clippy --workspace --all-targets -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps
shellcheck --external-sources .ci/run .ci/tools.sh .ci/steps/*.sh
