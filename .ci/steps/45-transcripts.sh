# shellcheck shell=bash
cargo xtask transcripts --check
