# shellcheck shell=bash
# The Python package as its users get it: a wheel, installed afresh outside the checkout.
root=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
python3 -m venv "$outside/venv"
PATH=$outside/venv/bin:$root/target/debug:$PATH
pip install --quiet --disable-pip-version-check maturin mypy ruff

cargo clippy --package defense-py --features python -- -D warnings
maturin build --quiet --manifest-path crates/defense-py/Cargo.toml --out "$outside/wheels"
pip install --quiet --disable-pip-version-check --no-index "$outside"/wheels/*.whl
cargo build --quiet --profile test --bin defense
[[ -d ${DEFENSE_NPM_PACKAGE:-target/npm} ]] || cargo xtask web --debug

cd "$outside" || exit
python -B -m unittest discover --start-directory "$root/crates/defense-py/tests"
printed=$(python "$root/examples/embedding/advice.py" "$root/examples/morgue.txt")
[[ -n $printed && $(<"$root/docs/embedding.md") == *"$printed"* ]] || {
    echo "docs/embedding.md does not show what advice.py prints: $printed" >&2
    exit 1
}

sources=("$root/crates/defense-py" "$root/examples")
ruff check --no-cache "${sources[@]}"
ruff format --no-cache --check "${sources[@]}"
mypy --strict --cache-dir=/dev/null "$root/crates/defense-py/tests" "$root/examples"
mypy --strict --cache-dir=/dev/null --package dcss_defense
