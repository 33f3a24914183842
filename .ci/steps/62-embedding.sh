# shellcheck shell=bash
# The transcripts step runs the Python example, and the web step the JavaScript ones.
source .ci/tools.sh
need_conda ruff
need_conda mypy

ruff check --no-cache examples
ruff format --no-cache --check examples
mypy --strict --cache-dir=/dev/null examples
