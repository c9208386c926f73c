"""Pictures and samples.

The baseline for a picture is bench/programs/picture.cpp. Both sides read the same map and write a
PNG with one pixel a cell.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from harness import BUILD, DATA, PATHCOUNT, Row, Run, duration, median_run, require_agreement, run

MEMORY_TARGET_MB = 512


def random_map(side: int) -> Path:
    """One cell in ten is blocked, but none near the corners, so that paths exist."""
    path = DATA / f"explaining-{side}.txt"
    if not path.exists():
        blocked = np.random.default_rng(side).random((side, side)) < 0.1
        blocked[:8, :8] = blocked[-8:, -8:] = False
        glyphs = np.full((side, side + 1), ord("\n"), dtype=np.uint8)
        glyphs[:, :side] = np.where(blocked, ord("#"), ord("."))
        path.write_bytes(glyphs.tobytes())
    return path


def memory_row(work: str, ours: Run) -> Row:
    return Row(
        work,
        "",
        duration(ours.seconds),
        f"{ours.megabytes:.0f} MB",
        f"at most {MEMORY_TARGET_MB} MB",
        ours.megabytes <= MEMORY_TARGET_MB,
    )


def picture_rows() -> Iterator[Row]:
    work = "PNG of a 4000 x 4000 map, 10% blocked"
    grid = random_map(4000)
    baseline = median_run([BUILD / "bench/bench_picture", grid, DATA / "baseline.png"], repeats=3)
    ours = median_run([PATHCOUNT, "draw", grid, "-o", DATA / "ours.png"], repeats=3)

    run([PATHCOUNT, "draw", grid, "-o", DATA / "ours.svg"])
    totals = re.findall(r"(\S+) paths</title>", (DATA / "ours.svg").read_text())
    require_agreement(work, baseline.output, totals[0])

    ratio = ours.seconds / baseline.seconds
    times = (duration(baseline.seconds), duration(ours.seconds))
    yield Row(work, *times, f"{ratio:.1f} times as long", "at most 3", ratio <= 3)
    yield memory_row("The same picture's memory", ours)


def sample_rows() -> Iterator[Row]:
    for name, grid in (
        ("an open 2000 x 2000 grid", ["--size", "2000x2000"]),
        ("a 2000 x 2000 map, 10% blocked", [str(random_map(2000))]),
    ):
        work = f"1000 uniform paths of {name}"
        ours = median_run([PATHCOUNT, "paths", *grid, "--sample", 1000, "--seed", 1], repeats=3)
        whole = {path for path in ours.output.split() if path.count("D") == path.count("R") == 1999}
        require_agreement(work, str(len(whole)), "1000")
        yield memory_row(work, ours)


def rows() -> Iterator[Row]:
    yield from picture_rows()
    yield from sample_rows()
