"""Kernels: one thread, modulo 1e9+7, with the grid in memory."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from grids import BLOCKED, STRAIGHT, map_file, textbook
from harness import Row, medians, require_agreement, speedup


def rows() -> Iterator[Row]:
    for work, kind, path, target in [
        ("16384 x 16384, 5% blocked", "blocked", map_file(16384, 16384, BLOCKED), 20),
        ("16384 x 16384, 5% straight too", "straight", map_file(16384, 16384, STRAIGHT), 12),
        ("10,000,000 x 8, 5% blocked", "blocked", map_file(10**7, 8, BLOCKED), None),
        ("2,000,000 x 40, 5% blocked", "blocked", map_file(2 * 10**6, 40, BLOCKED), None),
        ("8 x 10,000,000, 5% blocked", "blocked", map_file(8, 10**7, BLOCKED), None),
        ("40 x 2,000,000, 5% blocked", "blocked", map_file(40, 2 * 10**6, BLOCKED), None),
    ]:
        baseline, ours = medians(
            partial(textbook, kind, path), partial(textbook, "engine", path), rounds=3
        )
        require_agreement(work, baseline.output, ours.output)
        yield speedup(work, baseline.seconds, ours.seconds, target)
