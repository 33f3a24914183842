# shellcheck shell=bash
# The game's Lua loads what `--format lua` prints, and a user's text comes through as text.
# It is Lua 5.4 from 0.34, and 5.1 before.
source .ci/tools.sh

id='"\"}) os.exit(1) --\\\n\u00e91\u0000"'
for lua in lua5.1 lua5.4; do
    need_apt "$lua"
    echo "{\"id\": [null, $id], \"character\": {\"equipment\": [\"+3 robe\"]}}" |
        cargo run --quiet --profile test --bin defense -- calc - --ruleset 0.34 --format lua |
        "$lua" -e 'local result = dofile()
            assert(result.ac == 5 and result.character.equipment[1] == "+3 robe")
            assert(result.id[1] == false and result.id[2] == "\"}) os.exit(1) --\\\né1\0")'
done
