"""Whole solutions, right and wrong, through the real toolchains."""

import json
import re
from pathlib import Path

import pytest

SOLUTIONS = Path(__file__).resolve().parents[1] / "judge/solutions"
RIGHT = sorted(path for path in SOLUTIONS.glob("right/*/*") if path.is_file())
WRONG = sorted(path for path in SOLUTIONS.glob("wrong/*/*") if path.is_file())

# The fewest cells on which each of these fails, worked out from the mistake itself.
FEWEST_CELLS = {
    "school/swapped-axes.index_error.py": 3,
    "school/swapped-axes.vector.cpp": 3,
    "school/zero-based.js": 3,
    "school/edge-ignores-blocks.py": 3,
    "school/marker-leak.py": 3,
    "school/marker-leak.edges.js": 3,
    "school/four-directions.py": 10,
    "school/single-line.py": 2,
    "school/unknown.diagonal.js": 4,
    "school/unknown.small_table.py": 100,
    "pedestrian/straight-as-open.js": 4,
    "pedestrian/double-count.cpp": 1,
    "pedestrian/unknown.must_turn.js": 3,
    "jump/goal-self-jump.py": 16,
    "jump/overflow-32.cpp": 18 * 18,
    "jump/unknown.off_by_one.py": 16,
}


def name_of(path):
    return f"{path.parent.name}/{path.name}"


def mistakes_of(path):
    return set(path.name.split(".")[0].split("+")) - {"unknown"}


def test_every_language_and_every_documented_mistake_is_covered(root):
    for problem in ("school", "pedestrian", "jump"):
        suffixes = {path.suffix for path in RIGHT if path.parent.name == problem}
        assert suffixes == {".cpp", ".py", ".java", ".js", ".kt"}
    section = (root / "docs/check.md").read_text().split("## Mistakes")[1].split("\n## ")[0]
    documented = set(re.findall(r"^\| `([\w-]+)`", section, re.MULTILINE))
    assert documented == set().union(*map(mistakes_of, WRONG))


@pytest.mark.parametrize("path", RIGHT, ids=name_of)
def test_a_right_solution_is_accepted(run, path):
    done = run("check", "--problem", path.parent.name, "--json", path, timeout=600)
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"]) == (0, "AC"), report
    assert [report[key] for key in ("input", "expected", "got", "message")] == [None] * 4
    assert report["mistakes"] == report["failures"] == []
    assert report["passed"] == report["tests"] > 20


@pytest.mark.parametrize("path", WRONG, ids=name_of)
def test_a_wrong_solution_is_caught_shrunk_and_named(run, path):
    problem, mistakes = path.parent.name, mistakes_of(path)
    limit = ["--time-limit", "1"] if "exponential" in mistakes else []
    done = run("check", "--problem", problem, "--json", *limit, path, timeout=600)
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert set(report["mistakes"]) == mistakes, report
    assert len(report["failures"]) == max(len(mistakes), 1), report

    cells = []
    for failure in report["failures"]:
        text = failure["input"]
        assert run("validate", "--problem", problem, "-", stdin=text).returncode == 0
        counted = json.loads(run("count", "--problem", problem, "--json", stdin=text).stdout)
        assert counted["count"] == failure["expected"] != failure["got"]
        assert (failure["verdict"] == "TLE") == (failure["mistake"] == "exponential")
        assert ("previous_input" in failure) == (failure["mistake"] == "stale-state")
        assert bool(failure["fix"]) == bool(failure["mistake"])
        assert failure["mistake"] != "goal-self-jump" or failure["expected"] != "0"
        cells.append(counted["rows"] * counted["cols"])
    assert report["input"] == report["failures"][cells.index(min(cells))]["input"]
    assert min(cells) == FEWEST_CELLS.get(name_of(path), min(cells))
    assert max(cells) <= 40 * 40
    if not mistakes:
        assert "cause is unknown" in report["message"]
