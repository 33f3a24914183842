"""The defences of Dungeon Crawl Stone Soup, under the rules of any release from 0.13.

Requests and results are plain dictionaries, whose types are in `dcss_defense.types`. Bad input
raises a `DefenseError`. Each call lets other threads run while it works.
"""

import os
from collections.abc import Mapping
from typing import TypeAlias, Unpack, cast

from . import _native, types
from ._call import DefenseError, ask, value_of

__version__ = _native.VERSION
__all__ = [
    "DefenseError",
    "ask",
    "calc",
    "compare",
    "diff",
    "duel",
    "figures",
    "history",
    "line",
    "lookup",
    "names",
    "odds",
    "read",
    "rulesets",
    "sweep",
    "swing",
    "train",
    "types",
]

_Request: TypeAlias = types.Request | types.MorgueRequest
_MOST_BYTES = 16 << 20


def calc(request: _Request, **options: Unpack[types.CalcOptions]) -> types.Calculation:
    """A request's figures: what `defense batch` answers."""
    return cast(types.Calculation, ask("calc", {**options, "request": request}))


def odds(request: _Request, **options: Unpack[types.OddsOptions]) -> types.Outlook:
    """A request's attack in full: blow by blow, the spread of damage and the chance of dying."""
    return cast(types.Outlook, ask("odds", {**options, "request": request}))


def swing(request: _Request, **options: Unpack[types.SwingOptions]) -> types.Calculation:
    """The character's own attack on the request's `swing`, or else on a typical monster."""
    return cast(types.Calculation, ask("swing", {**options, "request": request}))


def duel(request: _Request, **options: Unpack[types.DuelOptions]) -> types.Calculation:
    """Fights to the death, played with dice, with the request's `duel` or a place's monsters."""
    return cast(types.Calculation, ask("duel", {**options, "request": request}))


def diff(
    request: _Request, from_: types.Rules, to: types.Rules, **options: Unpack[types.DiffOptions]
) -> types.Diff:
    """A request under two rule sets, and the changes that explain the difference."""
    return cast(types.Diff, ask("diff", {**options, "request": request, "from": from_, "to": to}))


def history(
    request: _Request, **options: Unpack[types.HistoryOptions]
) -> list[types.ReleaseResult]:
    """A request in each release, oldest first."""
    return cast(list[types.ReleaseResult], ask("history", {**options, "request": request}))


def compare(
    request: _Request, gear: types.Gear | None = None, **options: Unpack[types.CompareOptions]
) -> types.Comparison:
    """Gear side by side, the best first. With no `gear`, it is that of the pack."""
    return cast(types.Comparison, ask("compare", {**options, "request": request, "gear": gear}))


def train(request: _Request, **options: Unpack[types.TrainOptions]) -> types.Training:
    """Which skill buys most for its skill points."""
    return cast(types.Training, ask("train", {**options, "request": request}))


def sweep(request: _Request, **options: Unpack[types.SweepOptions]) -> types.SweepTable:
    """Figures over a range of a skill, a stat, the level or an enchantment."""
    return cast(types.SweepTable, ask("sweep", {**options, "request": request}))


def read(file: str | bytes | os.PathLike[str], name: str | None = None) -> types.Reading:
    """Reads a morgue, or a character in TOML or JSON: its text, its bytes, or a `Path` to it.

    `name` is for messages.
    """
    if isinstance(file, os.PathLike):
        name = name or os.fspath(file)
        try:
            with open(file, "rb") as stream:
                # One byte over the limit is enough for the engine to refuse it.
                file = stream.read(_MOST_BYTES + 1)
        except OSError as error:
            raise DefenseError(f"cannot read {name}: {error.strerror}", "io") from error
    content = file.encode(errors="replace") if isinstance(file, str) else file
    name = (name or "the file").encode(errors="replace").decode()
    return cast(types.Reading, value_of(_native.read(name, content)))


def line(name: str, arguments: Mapping[str, object]) -> str:
    """As `ask`, answered in one line for a chat."""
    return cast(str, ask(name, {**arguments, "format": "line"}))


def lookup(name: str, rules: types.Rules | None = None) -> list[types.Entry]:
    """Every species, item, monster or spell of that name."""
    return cast(types.Found, ask("lookup", {"name": name, "rules": rules}))["entries"]


def names(rules: types.Rules | None = None) -> types.Names:
    """The names that a rule set has."""
    return cast(types.Names, ask("names", {"rules": rules}))


def rulesets() -> types.Rulesets:
    """The names of the built-in rule sets."""
    return cast(types.Rulesets, ask("rulesets", {}))


def figures() -> list[types.FigureInfo]:
    """The table of figures: what each is called, how it is shown, and where a result has it."""
    return cast(list[types.FigureInfo], ask("figures", {}))
