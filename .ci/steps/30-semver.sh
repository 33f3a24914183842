# shellcheck shell=bash
# No public Rust item of the last release may break, whatever the version number says.
source .ci/tools.sh
released=22e59c4

if ! command -v cargo-semver-checks >/dev/null; then
    # Unoptimised, it builds in a fraction of the time and is still quick enough.
    cargo install --quiet --locked --debug --root "$tools" cargo-semver-checks --version 0.51.0 \
        --config 'profile.dev.package."*".opt-level=0' --config 'profile.dev.debug=false'
fi
cargo semver-checks --package defense --package defense-morgue --all-features \
    --baseline-rev "$released" --release-type patch
