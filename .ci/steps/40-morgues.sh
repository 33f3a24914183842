# shellcheck shell=bash
# Players' morgues and the game's own dumps cannot be kept in the repository.
if [[ -d ../shared/morgues ]]; then
    cargo xtask morgues ../shared/morgues --at-least 90 --everywhere
else
    echo "There is no ../shared/morgues, so no real morgue is checked."
fi
if [[ -d ../shared/measured/dumps ]]; then
    cargo xtask morgues ../shared/measured/dumps --all-but-assumed
fi
if [[ -d ../shared/measured/swaps ]]; then
    cargo xtask swaps ../shared/measured/swaps
fi
