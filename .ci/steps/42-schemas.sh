# shellcheck shell=bash
cargo xtask schemas --check
