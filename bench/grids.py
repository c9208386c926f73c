"""Seeded inputs for the counting suites, and the textbook programs to time beside them."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
from harness import BUILD, DATA, PATHCOUNT, Run, median_run, run

MOD = ("--mod", "1e9+7")

BLOCKED = "." * 19 + "#"
STRAIGHT = "." * 18 + "#+"
ONE_WAY = "." * 96 + "#+>v"
JUMPS = "123456789"
MAZE = "...#"
NAMES = {BLOCKED: "blocked", STRAIGHT: "straight", ONE_WAY: "one-way", JUMPS: "jumps", MAZE: "maze"}


def map_file(rows: int, cols: int, glyphs: str) -> Path:
    """Each cell is drawn from `glyphs`, except that a path is kept open."""
    path = DATA / f"{NAMES[glyphs]}-{rows}x{cols}.txt"
    if path.exists():
        return path
    random = np.random.default_rng(1)
    table = np.frombuffer(glyphs.encode(), np.uint8)
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        height = max(1, 2**24 // cols)
        for first in range(0, rows, height):
            count = min(height, rows - first)
            block = table[random.integers(0, len(table), (count, cols + 1), np.uint8)]
            block[:, -1] = ord("\n")
            # Thin grids need a whole edge; others only their corners.
            corner = max(rows, cols) if min(rows, cols) < 100 else 30
            if first == 0:
                block[0, : min(corner, cols)] = table[0]
                block[:30, : min(30, cols)] = table[0]
            block[max(0, rows - corner - first) :, cols - 1] = table[0]
            block[max(0, rows - 30 - first) :, max(0, cols - 30) : cols] = table[0]
            file.write(block.tobytes())
    return partial.rename(path)


def numbers_file(side: int, greatest: int) -> Path:
    """A line with the size, and then rows of numbers from 0 to `greatest`."""
    path = DATA / f"numbers-{side}-{greatest}.txt"
    if path.exists():
        return path
    random = np.random.default_rng(1)
    words = np.array([str(number) for number in range(greatest + 1)], object)
    partial = path.with_suffix(".partial")
    with partial.open("w") as file:
        file.write(f"{side} {side}\n")
        for _ in range(side):
            file.write(" ".join(words[random.integers(0, len(words), side)]) + "\n")
    return partial.rename(path)


def scattered_file(side: int, cells: int) -> Path:
    """Blocked cells as the input of `cses-1078`."""
    path = DATA / f"scattered-{side}-{cells}.txt"
    places = np.random.default_rng(1).choice(side * side - 2, cells, replace=False) + 1
    lines = [f"{place // side + 1} {place % side + 1}\n" for place in places]
    path.write_text(f"{side} {cells}\n{''.join(lines)}")
    return path


def textbook(kind: str, argument: object) -> Run:
    """The time is that of the loop alone, without reading or starting.

    The kind "engine" is the library, which is taken from the same build as the command.
    """
    build = PATHCOUNT.parent if kind == "engine" else BUILD
    done = run([build / "bench/bench_textbook", kind, argument])
    seconds, answer = done.output.split()
    return replace(done, seconds=float(seconds), output=answer)


def count(*arguments: object, repeats: int = 5) -> Run:
    return median_run([PATHCOUNT, "count", *arguments], repeats=repeats)
