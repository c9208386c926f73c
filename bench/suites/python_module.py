"""The Python module against the textbook Python loop: a 1000 x 1000 array, modulo 1e9+7.

The loop is timed twice: on the array that pathcount is given, and on nested lists, which it reads
faster. Making the lists is not timed.
"""

from __future__ import annotations

import importlib
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from harness import BUILD, Row, median_seconds, require_agreement, speedup

PRIME = 1_000_000_007
SIDE = 1000
TARGET = 200


def textbook(grid: Any) -> int:
    rows, cols = len(grid), len(grid[0])
    ways = [[0] * (cols + 1) for _ in range(rows + 1)]
    ways[0][1] = 1
    for row in range(rows):
        for col in range(cols):
            if not grid[row][col]:
                ways[row + 1][col + 1] = (ways[row][col + 1] + ways[row + 1][col]) % PRIME
    return ways[rows][cols]


def rows() -> Iterator[Row]:
    sys.path.insert(0, str(BUILD / "python"))
    count = partial(importlib.import_module("pathcount").count, legend="obstacles", mod=PRIME)
    walls = np.random.default_rng(1).random((SIDE, SIDE)) < 0.05
    walls[:2, :2] = walls[-2:, -2:] = False
    lists = walls.astype(int).tolist()
    expected = str(textbook(lists))
    on_lists = median_seconds(partial(textbook, lists), 3)

    for name, array, on_array_target, on_lists_target in [
        ("bool", walls, TARGET, TARGET),
        ("int64", walls.astype(np.int64), TARGET, None),
        ("float64", walls.astype(np.float64), None, None),
        ("bool in Fortran order", np.asfortranarray(walls), None, None),
    ]:
        require_agreement(name, expected, str(count(array)))
        ours = median_seconds(partial(count, array), 200)
        on_array = median_seconds(partial(textbook, array), 3)
        yield speedup(f"{name}, the loop reading the array", on_array, ours, on_array_target)
        yield speedup(f"{name}, the loop reading lists", on_lists, ours, on_lists_target)
    require_agreement("lists", expected, str(count(lists)))
    yield speedup("nested lists for both", on_lists, median_seconds(partial(count, lists), 10))
