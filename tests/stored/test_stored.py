"""What release 0.1.0 wrote must still be read. The files in 0.1.0/ are its own: never remake them.

tests/web/test_transfer.py opens its address in the page.
"""

import json
import pickle
from math import comb
from pathlib import Path

import pytest

import pathcount

STORED = Path(__file__).parent / "0.1.0"
SOLUTIONS = Path(__file__).parents[1] / "judge/solutions"

# Two ways reach the via cell, which jumps 10. From (12, 2), Delannoy's D(1, 10) = 21 paths go on,
# and from (12, 12) one; (2, 12) is outside the region.
PATHS_OF_GRID = 2 * (21 + 1)


def paths_of_sparse():
    """40 x 50, without the paths through (3, 4) or that turn on (5, 5)."""

    def between(first, last):
        rows, cols = last[0] - first[0], last[1] - first[1]
        return comb(rows + cols, rows)

    def avoiding(last):
        return between((0, 0), last) - between((0, 0), (3, 4)) * between((3, 4), last)

    goal = (39, 49)
    turning = avoiding((4, 5)) * between((5, 6), goal) + avoiding((5, 4)) * between((6, 5), goal)
    return avoiding(goal) - turning


@pytest.mark.parametrize(
    ("name", "paths"), [("grid.json", PATHS_OF_GRID), ("sparse.json", paths_of_sparse())]
)
def test_a_json_grid_is_counted_and_written_as_it_was(run, name, paths):
    assert run("count", STORED / name).stdout == f"{paths}\n"
    assert pathcount.Grid(STORED / name).to_json() == (STORED / name).read_text()


def test_a_pickle_keeps_its_grids_and_their_problem():
    grid, school = pickle.loads((STORED / "grid.pickle").read_bytes())
    assert (pathcount.count(grid), grid.start, grid.via) == (PATHS_OF_GRID, (0, 1), [(2, 2)])
    assert pathcount.count(school) == paths_of_sparse() % (10**9 + 7)


@pytest.mark.parametrize(
    ("problem", "tests", "solution", "verdict"),
    [
        ("school", 3, "right/school/padded.py", "AC"),
        ("school", 3, "wrong/school/edge-ignores-blocks.py", "WA"),
        ("school", 3, "wrong/school/stale-state.py", "WA"),
        ("jump", 1, "right/jump/single_spaces.py", "AC"),
        ("jump", 1, "wrong/jump/unknown.off_by_one.py", "WA"),
    ],
)
def test_saved_tests_are_replayed(run, problem, tests, solution, verdict):
    replay = ["--problem", problem, "--replay", STORED / problem, "--json"]
    report = json.loads(run("check", *replay, SOLUTIONS / solution).stdout)
    assert (report["verdict"], report["tests"]) == (verdict, tests)
