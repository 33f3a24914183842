"""The package as its users get it."""

import pickle
import sys
import threading
import unittest
from pathlib import Path

import dcss_defense as defense
from dcss_defense.types import Request

ROOT = Path(__file__).parents[3]
MORGUE = ROOT / "examples/morgue.txt"
# The game shows this character AC 14, EV 5 and SH 24 in 0.13, and 14, 8 and 11 in 0.34.
REFERENCE: Request = {
    "character": {
        "str": 20,
        "dex": 15,
        "skills": {"armour": 10, "dodging": 10, "shields": 10},
        "equipment": ["plate armour", "kite shield"],
    },
    "attack": {"monster": "yak"},
}


class Calls(unittest.TestCase):
    def test_it_is_installed_outside_the_checkout(self) -> None:
        self.assertFalse(Path(defense.__file__).is_relative_to(ROOT))
        self.assertTrue(Path(defense.__file__).with_name("py.typed").exists())

    def test_each_call_answers(self) -> None:
        self.assertEqual(defense.calc(REFERENCE, rules="0.13")["sh"], 24)
        blocked = defense.odds(REFERENCE, rules="0.28")["odds"]["blocked"]
        self.assertAlmostEqual(blocked, 7747 / 20539, places=12)
        diff = defense.diff(REFERENCE, "0.13", "0.34")
        self.assertEqual((diff["from"]["ev"], diff["to"]["ev"]), (5, 8))
        releases = [result["ruleset"] for result in defense.history(REFERENCE)]
        self.assertEqual(releases, defense.rulesets()["releases"])
        change = defense.compare(REFERENCE, {"try": ["no shield"]})["trials"][0].get("change")
        self.assertEqual(change and change["sh"], -11)
        self.assertIn("shields", [gain["skill"] for gain in defense.train(REFERENCE)["skills"]])
        sweep = defense.sweep(
            REFERENCE, vary="shields=0..15:5", figures=["shield_penalty"], rulesets=["0.27"]
        )
        self.assertEqual([row["values"] for row in sweep["rows"]], [[3], [2], [1], [0]])
        self.assertEqual(defense.lookup("tower shield", "0.24")[0]["name"], "large shield")
        self.assertIn({"name": "Halfling"}, defense.names("0.13")["species"])
        self.assertEqual(defense.figures()[0]["title"], "AC")

    def test_a_swing_and_a_duel_are_those_of_the_request(self) -> None:
        request: Request = {**REFERENCE, "swing": {"monster": "rat"}, "duel": {"monster": "rat"}}
        whole = defense.calc(request)
        self.assertEqual(defense.swing(request)["swing"], whole["swing"])
        self.assertEqual(defense.duel(request)["duel"], whole["duel"])

    def test_a_duel_needs_no_monster_and_gives_its_errors(self) -> None:
        duel = defense.duel({"morgue": MORGUE.read_text()})["duel"]
        assert duel
        played = duel["simulated"]
        lost = played["hp_lost"]
        assert lost is not None
        self.assertEqual(lost["mean"], duel["hp_lost"])
        # A place's monsters that are not computed take their share of the fights with them.
        self.assertIn(played["fights"], range(9_000, 10_001))
        self.assertGreater(lost["standard_error"], 0)

    def test_a_morgue_is_read_from_text_bytes_or_a_path(self) -> None:
        text = MORGUE.read_text()
        reading = defense.read(MORGUE)
        self.assertEqual(defense.read(text), reading)
        self.assertEqual(defense.read(text.encode("utf-16")), reading)
        answer = defense.calc({"morgue": text})
        self.assertEqual(answer["printed"], {key: answer.get(key) for key in ["ac", "ev", "sh"]})
        self.assertEqual(defense.calc(reading["request"])["exact"], answer["exact"])

    def test_a_what_if_is_given_by_its_text(self) -> None:
        toml = "extends = '0.34'\n[[change]]\nid = 'a'\narmour.robe.ac = 7"
        answer = defense.calc({"character": {"equipment": ["robe"]}}, rules={"toml": toml})
        self.assertEqual(answer["ac"], 7)


class Errors(unittest.TestCase):
    def test_bad_input_raises_with_its_code_and_field(self) -> None:
        with self.assertRaises(defense.DefenseError) as caught:
            defense.calc({"character": {"species": "Trowl"}})
        for error in [caught.exception, pickle.loads(pickle.dumps(caught.exception))]:
            self.assertEqual((error.code, error.field), ("unknown_name", "character.species"))
            self.assertIn("Troll", str(error))

    def test_an_error_in_a_file_has_its_place(self) -> None:
        with self.assertRaisesRegex(defense.DefenseError, "^hero.toml:2:1: "):
            defense.read("xl = 9\nstr = 'high'", "hero.toml")

    def test_a_missing_file_is_an_error_of_ours(self) -> None:
        with self.assertRaises(defense.DefenseError) as caught:
            defense.read(ROOT / "no such file")
        self.assertEqual(caught.exception.code, "io")

    def test_what_is_no_number_does_not_pass_for_one(self) -> None:
        with self.assertRaises(defense.DefenseError) as caught:
            defense.calc({"character": {"skills": {"shields": float("nan")}}})
        self.assertEqual(caught.exception.code, "syntax")

    def test_the_type_checker_and_the_engine_refuse_an_unknown_option(self) -> None:
        with self.assertRaisesRegex(defense.DefenseError, "explain"):
            defense.calc(REFERENCE, explian=True)  # type: ignore[call-arg]


class Threads(unittest.TestCase):
    def test_other_threads_run_while_a_call_works(self) -> None:
        # With no forced switch, this thread runs again only once the worker lets go of the GIL.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        stop, gave_up = threading.Event(), threading.Event()

        def work() -> None:
            for _ in range(1000):
                defense.odds(REFERENCE, simulate=1000)
                if stop.is_set():
                    return
            gave_up.set()

        worker = threading.Thread(target=work)
        worker.start()
        stop.set()
        worker.join()
        self.assertFalse(gave_up.is_set())


class Manual(unittest.TestCase):
    def test_the_examples_are_the_files_that_are_run(self) -> None:
        manual = (ROOT / "docs/embedding.md").read_text()
        for name in ["advice.py", "bot.py"]:
            self.assertIn((ROOT / "examples/embedding" / name).read_text(), manual)
