# shellcheck shell=bash
source .ci/tools.sh
need_conda actionlint

actionlint .github/workflows/*.yml
