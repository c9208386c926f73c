"""Checking a right solution for each signature in each language."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from pathlib import Path

import tomllib
from harness import PATHCOUNT, ROOT, Row, duration, run


def rows() -> Iterator[Row]:
    for solution in tomllib.loads((ROOT / "tests/judge/signatures.toml").read_text())["solution"]:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, solution["file"])
            file.write_text(solution["source"])
            for problem in solution["problems"] + solution["more"]:
                done = run([PATHCOUNT, "check", "--problem", problem, file])
                yield Row(f"{problem}, {file.name}", "", duration(done.seconds), "AC")
