# shellcheck shell=bash
# Before the tests, so that a change of rules is reported whole, and not as the first failure.
cargo xtask review --check --base "${REVIEW_BASE:-HEAD}"
cargo xtask docs --check
