# shellcheck shell=bash
cargo xtask install
