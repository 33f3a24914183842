"""The command line, `batch`, the npm package and this package answer alike.

The questions are in tests/questions.json. `defense` and `node` must be on the path, and the npm
package built.
"""

import json
import os
import shlex
import subprocess
import unittest
from pathlib import Path
from typing import Any

import dcss_defense

ROOT = Path(__file__).parents[3]
NPM_PACKAGE = Path(os.environ.get("DEFENSE_NPM_PACKAGE", ROOT / "target/npm"))
NODE = """
import { readFileSync } from "node:fs";
const defense = await (await import(process.argv[1])).load();
const questions = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(questions.map((it) => defense.ask(it.ask, it.arguments))));
"""


def run(command: list[str], stdin: str = "") -> str:
    return subprocess.check_output(command, input=stdin, cwd=ROOT, encoding="utf-8")


def questions() -> list[Any]:
    morgue = json.dumps((ROOT / "examples/morgue.txt").read_text())
    return list(json.loads((ROOT / "tests/questions.json").read_text().replace('"MORGUE"', morgue)))


def rounded(answer: object) -> Any:
    """WebAssembly has a library of its own for powers and logarithms."""
    return json.loads(json.dumps(answer), parse_float=lambda text: round(float(text), 9))


class Doors(unittest.TestCase):
    def test_every_door_gives_the_same_answers(self) -> None:
        asked = questions()
        lines = "".join(json.dumps({"ask": it["ask"], **it["arguments"]}) + "\n" for it in asked)
        batch = [json.loads(line) for line in run(["defense", "batch"], lines).splitlines()]
        module = (NPM_PACKAGE / "index.js").as_uri()
        npm = json.loads(
            run(["node", "--input-type=module", "-e", NODE, module], json.dumps(asked))
        )
        for question, from_batch, from_npm in zip(asked, batch, npm, strict=True):
            with self.subTest(question["command"]):
                printed = json.loads(run([*shlex.split(question["command"]), "--format", "json"]))
                self.assertEqual(dcss_defense.ask(question["ask"], question["arguments"]), printed)
                self.assertEqual(from_batch["answer"], printed)
                self.assertEqual(rounded(from_npm), rounded(printed))
