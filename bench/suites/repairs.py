"""Repairing solutions that have one or two ordinary slips."""

from __future__ import annotations

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomllib
from harness import PATHCOUNT, ROOT, Row, duration

LEAST_REPAIRED = 30


def check(problem: str, file: Path, *options: object) -> Any:
    words = [PATHCOUNT, "check", "--problem", problem, "--json", *options, file]
    return json.loads(subprocess.run(list(map(str, words)), capture_output=True).stdout)


def with_slips(source: str, slips: list[list[str]]) -> str:
    for right, wrong in slips:
        if source.count(right) != 1:
            raise RuntimeError(f"'{right}' must occur once")
        source = source.replace(right, wrong)
    return source


def rows() -> Iterator[Row]:
    repaired = wrong = 0
    for solution in tomllib.loads((ROOT / "tests/judge/slips.toml").read_text())["solution"]:
        with tempfile.TemporaryDirectory() as folder:
            problem, file = solution["problem"], Path(folder, solution["file"])
            fixed = file.with_stem("fixed")
            file.write_text(solution["source"])
            if check(problem, file)["verdict"] != "AC":
                raise RuntimeError(f"the right {file.name} is accused")
            for name, slips in solution["wrong"].items():
                file.write_text(with_slips(solution["source"], slips))
                began = time.perf_counter()
                report = check(problem, file, "--fixed", fixed)
                seconds = time.perf_counter() - began
                if report["repair"] and check(problem, fixed, "--seed", 7)["verdict"] != "AC":
                    raise RuntimeError(f"the repair of {file.name}, {name}, fails on another seed")
                wrong += 1
                repaired += bool(report["repair"])
                result = f"{report['verdict']}, {'repaired' if report['repair'] else 'no repair'}"
                yield Row(f"{problem}, {file.name}, {name}", "", duration(seconds), result)
    target = f"at least {LEAST_REPAIRED}"
    yield Row("All", "", "", f"{repaired} of {wrong} repaired", target, repaired >= LEAST_REPAIRED)
