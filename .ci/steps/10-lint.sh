# shellcheck shell=bash
source .ci/tools.sh
need_apt shellcheck

cargo fmt --check
cargo clippy --workspace --all-targets -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps
shellcheck --external-sources .ci/run .ci/tools.sh .ci/steps/*.sh

# A clone with core.autocrlf=true must still get scripts that run.
git -c core.autocrlf=true cat-file --filters HEAD:.ci/run | cmp - <(git show HEAD:.ci/run)
