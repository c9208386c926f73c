"""Scaling: the second thread, and ten times the cells. All grids are 5% blocked."""

from __future__ import annotations

from collections.abc import Iterator

from grids import BLOCKED, MOD, count, map_file
from harness import Row, duration, require_agreement, speedup

#: Each side is that of a grid with a tenth of the cells, and of the whole one.
JOBS = [
    ("modulo 1e9+7", MOD, 6325, 20000),
    ("exact", (), 5000, 15811),
    ("`--approx`", ("--approx",), 5000, 15811),
]


def rows() -> Iterator[Row]:
    for name, options, small_side, large_side in JOBS:
        path = map_file(large_side, large_side, BLOCKED)
        alone = count(path, *options, "--threads", 1, repeats=3)
        large = count(path, *options, "--threads", 2, repeats=3)
        require_agreement(name, alone.output, large.output)
        work = f"{name}, side {large_side}: two threads against one"
        yield speedup(work, alone.seconds, large.seconds)

        small = count(map_file(small_side, small_side, BLOCKED), *options, "--threads", 2)
        yield Row(
            f"{name}: side {large_side} against {small_side}",
            f"{duration(small.seconds)}, {small.megabytes:.0f} MB",
            f"{duration(large.seconds)}, {large.megabytes:.0f} MB",
            f"{large.seconds / small.seconds:.1f} times the time, "
            f"{large.peak_bytes / small.peak_bytes:.1f} times the memory",
        )
