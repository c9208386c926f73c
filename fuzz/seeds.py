"""seeds.py FOLDER: writes small valid inputs for each fuzzer into FOLDER/NAME."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
WALLS = np.array([[0, 0, 1], [1, 0, 0]])

PROBLEM_FILES = sorted((Path(__file__).parents[1] / "problems").glob("*.toml"))


def grids() -> Iterator[bytes]:
    """Each ends with the byte that chooses the options: 0 for none, others for a legend."""
    texts = [path.read_bytes() for path in sorted(EXAMPLES.glob("*.*"))]
    texts += [
        b"Title\n\n2 3\n. . #\n# . .\n",
        b",0,1\n0,0,1\n1,0,0\n",
        b",,x\nx,,\n",
        b"int[][] grid = {{0, 1}, {0, 0}};",
        b'{"map": ["S.", "+G"], "row_spans": [[0, 1], [1, 1]], "steps": [[1, 1]]}',
        b'{"weights": [[1, -2], [3, 4]], "starts": ["top", [1, 0]], "keep": "min"}',
        b'{rows: 2, cols: 2, "avoid": ["RD"], "turns": (0, 1), "heading": [0, 1],'
        b' "order": "rising"}',
        b"3\n7\n3 -8\n8 1 10\n",
        b"10, 200, 3\n4, 50, 6\n7, inf, S\n",
        b'id,"a\n""1",b\n"x;1",0,1\n',
        b"> m\n  [,1] [,2]\n[1,] 0 1\n[2,] 0 0\n> ",
        b"A = [0 np.int64(1); % top\n 0 0];",
        b"| | |\n|--|:-:|\n| | x |\n",
        b"type octile\nheight 2\nwidth 2\nmap\n.@\nG.\n",
        b"P1\n# plan\n3 2\n001100\n",
        b"P2 2 1 9 0 9\n",
        "..\r\n.#\r\n".encode("utf-16"),
    ]
    for mode, form in [("1", "PPM"), ("L", "PPM"), ("1", "PNG"), ("P", "PNG"), ("RGBA", "PNG")]:
        saved = io.BytesIO()
        Image.fromarray(WALLS.astype(np.uint8) * 255).convert(mode).save(saved, form)
        texts.append(saved.getvalue())
    for array in (WALLS.astype(bool), WALLS.astype(">f2"), np.asfortranarray(WALLS)):
        saved = io.BytesIO()
        np.save(saved, array)
        texts.append(saved.getvalue())
    for text in texts:
        yield from (text + bytes([choice]) for choice in (0, 1, 2, 5))


def problems() -> Iterator[bytes]:
    for text in (
        b"4, 3, [[2, 2]]",
        b"solution(m = 2, n = 2, city_map = {{0, 2}, {1, 0}})",
        b"[[0,0],[1,0]]",
        b"4\n2 3 3 1\n1 2 1 3\n1 2 3 1\n3 1 1 0\n",
        b"6 6\n2\n0 0 0 1\n6 6 5 6\n",
        b"2\n..\n*.\n",
        b"2 3\n..#\n...\n",
        b"3 4 2\n2 2\n1 4\n",
        b"3 1\n2 2\n",
        b"2 9\n0 3\n8 9\n",
        b"2\n2 1\n..\n..\n2 2\n.H\n..\n",
        b"Sample Input 1\n2\n7\n3 8\nSample Output 1\n15\n",
        b'Input: board = ["E1","XS"]\nOutput: [1,1]',
        b"[[2],[3,-4]], 3",
        b"6 6 3 3\n",
    ):
        yield from (text + bytes([problem]) for problem in range(len(PROBLEM_FILES)))


def problem_files() -> Iterator[bytes]:
    yield from (path.read_bytes() for path in PROBLEM_FILES)


def options() -> Iterator[bytes]:
    yield from (b"1e9+7", b"1,000", b"2,3", b"3x4", b"0,1 1,0", b"-5 < 3r - 5c <= 75", b"1.5GiB")
    yield from (b"a=open,0=#,1=jump 12", b"DRRD", b"0,1 -1,0", b"four", b"bottom", b"1..3")
    yield from (b"|r - c| <= 3 and c > 1", b"2(c - 1)/3 <= 0.37r + abs(-2^3)")


def samples() -> Iterator[bytes]:
    """Each ends with the byte that chooses the options."""
    for text in (
        b"Title\n\nx\n-2.5\n1e3\ninf\n",
        b'"","x"\n"1",2\n"2","1,200.5"\nTotal,3\n',
        b"a;b\n1,5;2\n;1.000,25\n",
        b"| x |\n|---|\n| 1 |\n",
        b"x = np.array([[1.], [2.]], dtype=float32)",
        b"[1] 1 2\n[3] 3\n",
        b"1, 2,\n3\n",
    ):
        yield from (text + bytes([choice]) for choice in (0, 1, 6, 19))


def main(folder: Path) -> None:
    for name, seeds in {
        "grid": grids,
        "problem": problems,
        "problem_file": problem_files,
        "options": options,
        "sample": samples,
    }.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds()):
            (folder / name / f"seed-{number}").write_bytes(seed)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
