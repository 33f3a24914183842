"""Reads a morgue, and weighs going without a shield against a pack of yaks."""

import sys
from pathlib import Path

import dcss_defense as defense

try:
    request = defense.read(Path(sys.argv[1]))["request"]
    answer = defense.calc(request)
    print(f"AC {answer['ac']}, EV {answer['ev']}, SH {answer['sh']}")
    comparison = defense.compare(request, {"try": ["no shield"]}, monsters=["yak:3"])
    if change := comparison["trials"][0].get("change"):
        print(f"With no shield: EV {change['ev']:+}, SH {change['sh']:+}")
except defense.DefenseError as error:
    sys.exit(f"{error.code}: {error}")
