# shellcheck shell=bash
# The game's Lua loads what `--format lua` prints, and a user's text comes through as text.
source .ci/tools.sh
need_apt lua5.1

id='"\"}) os.exit(1) --\\\n\u00e91\u0000"'
echo "{\"id\": [null, $id], \"character\": {\"equipment\": [\"+3 robe\"]}}" |
    cargo run --quiet --package defense-cli -- calc - --ruleset 0.34 --format lua |
    lua5.1 -e 'local result = dofile()
        assert(result.ac == 5 and result.character.equipment[1] == "+3 robe")
        assert(result.id[1] == false and result.id[2] == "\"}) os.exit(1) --\\\né1\0")'
