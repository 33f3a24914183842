"""The way into the engine, and its errors on the way out."""

import json
from collections.abc import Mapping
from typing import Any

from . import _native
from .types import ErrorCode, Location


class DefenseError(ValueError):
    """Bad input: what is wrong, where, and what would work."""

    def __init__(
        self,
        message: str,
        code: ErrorCode,
        field: str | None = None,
        location: Location | None = None,
    ) -> None:
        # With all of them in `args`, the error can be sent from one process to another.
        super().__init__(message, code, field, location)
        self.message = message
        """A sentence for people. Its wording may change."""
        self.code = code
        """The kind of error, for programs to act on."""
        self.field = field
        """The path of the input at fault, such as `character.equipment[1]`."""
        self.location = location
        """The place at fault in a file or a what-if."""

    def __str__(self) -> str:
        if self.location is None:
            return self.message
        return "{file}:{line}:{column}: ".format_map(self.location) + self.message


def ask(name: str, arguments: Mapping[str, object]) -> Any:
    """Any question by its name, with all its arguments in one mapping."""
    try:
        text = json.dumps(dict(arguments), allow_nan=False)
    except ValueError as error:
        raise DefenseError(f"the arguments are not JSON: {error}", "syntax") from error
    return value_of(_native.ask(name, text))


def value_of(outcome: str) -> Any:
    parsed = json.loads(outcome)
    if "fault" in parsed:
        fault = parsed["fault"]
        raise DefenseError(fault["message"], fault["code"], fault["field"], fault.get("location"))
    return parsed["value"]
