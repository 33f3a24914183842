"""Asks one running `defense batch` several questions, as a bot would."""

import json
from subprocess import PIPE, Popen
from typing import Any

with Popen(["defense", "batch"], stdin=PIPE, stdout=PIPE, encoding="utf-8") as defense:

    def ask(request: dict[str, Any]) -> Any:
        assert defense.stdin and defense.stdout
        print(json.dumps(request), file=defense.stdin, flush=True)
        return json.loads(defense.stdout.readline())

    for species in ["Troll", "Spriggan", "Human"]:
        character = {"species": species, "str": 20, "equipment": ["kite shield"]}
        answer = ask({"character": character, "attack": {"monster": "yak"}})
        if "error" in answer:
            print(answer["error"]["message"], flush=True)
        else:
            print(f"{species} blocks {answer['odds']['blocked']:.0%}", flush=True)
