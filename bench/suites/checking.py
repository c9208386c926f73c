"""Checking a Python solution to the school problem."""

from __future__ import annotations

import json
from collections.abc import Iterator

from harness import PATHCOUNT, ROOT, Row, duration, run

SOLUTIONS = ROOT / "tests/judge/solutions"

#: What is checked, the mistakes that must be named, and the target in seconds.
CASES = [
    ("A right solution", "right/school/padded.py", [], 1),
    ("A wrong solution", "wrong/school/edge-ignores-blocks.py", ["edge-ignores-blocks"], 15),
    ("One that lacks the modulus", "wrong/school/missing-modulus.py", ["missing-modulus"], 15),
    ("A wrong one that fits no model", "wrong/school/unknown.small_table.py", [], 15),
    ("An exponential solution", "wrong/school/exponential.py", ["exponential"], 15),
    ("One that sleeps", "sleeps.py", [], 15),
]


def rows() -> Iterator[Row]:
    for work, file, mistakes, target in CASES:
        done = run(
            [PATHCOUNT, "check", "--problem", "school", "--json", SOLUTIONS / file],
            status=0 if file.startswith("right") else 1,
        )
        report = json.loads(done.output)
        if report["mistakes"] != mistakes:
            raise RuntimeError(f"{work}: the mistakes named are {report['mistakes']}")
        result = " ".join([report["verdict"], *mistakes])
        yield Row(
            work, "", duration(done.seconds), result, f"under {target} s", done.seconds < target
        )
