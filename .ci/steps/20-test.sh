# shellcheck shell=bash
cargo test --workspace
