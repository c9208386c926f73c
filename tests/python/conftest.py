"""A plain Python table method and enumeration, which the module is compared with."""

import functools
import random

import pytest

DEFAULT_STEPS = ((1, 0), (0, 1))


class Textbook:
    """The paths of rows of glyphs. A row may also be a list, with an int for a jump."""

    def __init__(self, rows, steps=DEFAULT_STEPS):
        self.rows, self.steps = rows, steps
        self.height, self.width = len(rows), len(rows[0])

    def moves(self, row, col, heading):
        glyph = str(self.rows[row][col])
        for step in self.steps:
            only = {"+": heading or step, ">": (0, 1), "v": (1, 0)}.get(glyph, step)
            length = int(glyph) if glyph.isdigit() else 1
            r, c = row + step[0] * length, col + step[1] * length
            inside = r < self.height and c < self.width
            if step == only and length and inside and self.rows[r][c] != "#":
                yield r, c, step

    @functools.cached_property
    def table(self):
        arrivals = [[{} for _ in row] for row in self.rows]
        arrivals[0][0] = {} if self.rows[0][0] == "#" else {None: 1}
        for row in range(self.height):
            for col in range(self.width):
                for heading, ways in arrivals[row][col].items():
                    for r, c, step in self.moves(row, col, heading):
                        arrivals[r][c][step] = arrivals[r][c].get(step, 0) + ways
        return [[sum(cell.values()) for cell in row] for row in arrivals]

    @property
    def count(self):
        return self.table[-1][-1]

    def paths(self, row=0, col=0, heading=None):
        if self.rows[row][col] == "#":
            return []
        if (row, col) == (self.height - 1, self.width - 1):
            return [""]
        return [
            "DR"[step[1]] + rest
            for r, c, step in self.moves(row, col, heading)
            for rest in self.paths(r, c, step)
        ]


@pytest.fixture(scope="session")
def textbook():
    return Textbook


@pytest.fixture(scope="session")
def random_maps():
    """random_maps(n, longest_side) gives seeded maps with every rule, most of which have paths."""

    def make(count, longest_side):
        chance = random.Random(longest_side)
        for _ in range(count):
            height, width = chance.randint(1, longest_side), chance.randint(2, longest_side)
            rows = [chance.choices("." * 30 + "##++123>v0", k=width) for _ in range(height)]
            rows[0][0] = "."
            yield ["".join(row) for row in rows]

    return make
