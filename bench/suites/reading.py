"""Reading: ten times the cells in each format, and refusals.

Each grid is counted modulo a prime, which costs little beside reading it.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from harness import DATA, PATHCOUNT, Row, Run, duration, median_run, require_agreement
from numpy.typing import NDArray
from PIL import Image

Walls = NDArray[np.bool_]
Writer = Callable[[Path, Walls], object]

COLS = 2000
ROWS = (2000, 20000)
HUGE = 2_000_000_000


def lines(walls: Walls, symbols: bytes, gap: bytes = b"") -> list[bytes]:
    cells = np.empty((*walls.shape, 1 + len(gap)), np.uint8)
    cells[..., 0] = np.where(walls, symbols[1], symbols[0])
    cells[..., 1:] = np.frombuffer(gap, np.uint8)
    return [row.tobytes().removesuffix(gap) for row in cells]


def text(symbols: bytes, gap: bytes = b"", encoding: str = "ascii") -> Writer:
    return lambda path, walls: path.write_text(
        b"\n".join([*lines(walls, symbols, gap), b""]).decode(), encoding
    )


def write_lists(path: Path, walls: Walls) -> None:
    path.write_bytes(b"[[" + b"],\n [".join(lines(walls, b"01", b", ")) + b"]]\n")


def write_json(path: Path, walls: Walls) -> None:
    path.write_text(json.dumps({"map": [row.decode() for row in lines(walls, b".#")]}, indent=1))


def write_cells(path: Path, walls: Walls) -> None:
    height, width = walls.shape
    path.write_text(
        json.dumps({"rows": height, "cols": width, "blocked": np.argwhere(walls).tolist()})
    )


def write_image(path: Path, walls: Walls) -> None:
    Image.fromarray(~walls).save(path)


#: The name in the report, the file's ending, its writer, and whether it needs a legend.
FORMATS: list[tuple[str, str, Writer, bool]] = [
    ("map", "txt", text(b".#"), False),
    ("map in UTF-16", "utf16", text(b".#", encoding="utf-16"), False),
    ("CSV", "csv", text(b"01", b","), True),
    ("CSV with decimals", "padded.csv", text(b"01", b".0,"), True),
    ("nested lists", "lists", write_lists, True),
    ("JSON", "json", write_json, False),
    ("JSON that lists its blocked cells", "cells.json", write_cells, False),
    (".npy", "npy", np.save, True),
    ("PBM", "pbm", write_image, False),
    ("PNG", "png", write_image, False),
]


def count(ending: str, write: Writer, has_legend: bool, height: int) -> Run:
    path = DATA / f"reading-{height}.{ending}"
    if not path.exists():
        walls = np.random.default_rng(1).random((height, COLS), np.float32) < 0.01
        walls[:, 0] = walls[-1] = False
        unfinished = path.with_name(f"new-{path.name}")
        write(unfinished, walls)
        unfinished.rename(path)
    legend = ["--legend", "obstacles"] if has_legend else []
    return median_run([PATHCOUNT, "count", path, "--mod", "1e9+7", *legend], repeats=3)


def growth() -> Iterator[Row]:
    answers: dict[int, str] = {}
    for name, ending, write, has_legend in FORMATS:
        small, large = runs = [count(ending, write, has_legend, height) for height in ROWS]
        for height, run in zip(ROWS, runs, strict=True):
            require_agreement(name, answers.setdefault(height, run.output), run.output)
        time, memory = large.seconds / small.seconds, large.peak_bytes / small.peak_bytes
        yield Row(
            f"{name}, {ROWS[1]} x {COLS} against {ROWS[0]} x {COLS}",
            f"{duration(small.seconds)}, {small.megabytes:.0f} MB",
            f"{duration(large.seconds)}, {large.megabytes:.0f} MB",
            f"{time:.1f} times the time, {memory:.1f} times the memory",
            "at most 13 of each",
            max(time, memory) <= 13,
        )


def refusals() -> Iterator[Row]:
    image = (DATA / f"reading-{ROWS[0]}.png").read_bytes()
    files = {
        "a map that declares 2e9 x 2e9": f"{HUGE} {HUGE}\n..\n".encode(),
        "a PBM that declares 2e9 x 2e9": f"P4 {HUGE} {HUGE}\nab".encode(),
        "a million `[`": b"[" * 10**6,
        "half of a PNG": image[: len(image) // 2],
    }
    cases: dict[str, list[object]] = {}
    for number, (name, content) in enumerate(files.items()):
        path = DATA / f"refused-{number}"
        path.write_bytes(content)
        cases[name] = [path]
    cases["`--mod 9^9999999999`"] = ["--size", "3x3", "--mod", "9^9999999999"]
    for name, arguments in cases.items():
        run = median_run(["prlimit", f"--as={2**30}", PATHCOUNT, "count", *arguments], status=2)
        yield Row(
            f"refusing {name} under a 1 GiB cap",
            "",
            f"{duration(run.seconds)}, {run.megabytes:.0f} MB",
            "status 2",
            "under 1 s",
            run.seconds < 1,
        )


def rows() -> Iterator[Row]:
    yield from growth()
    yield from refusals()
