# shellcheck shell=bash
# Sourced by steps that need a program which a fresh machine may lack.

tools=${DEFENSE_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/defense-ci}
PATH=$PATH:$tools/bin

# need_apt PROGRAM [PACKAGE]: installs Debian's package unless PROGRAM is on PATH.
need_apt() {
    command -v "$1" >/dev/null && return
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${2:-$1}"
}

# need_conda PROGRAM: installs conda-forge's package of that name unless it is on PATH.
need_conda() {
    command -v "$1" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "install $1, or micromamba so that this script can" >&2
        return 1
    fi
    micromamba create -q -y -p "$tools/$1" -c conda-forge "$1"
    mkdir -p "$tools/bin"
    ln -sf "$tools/$1/bin/$1" "$tools/bin/$1"
}
