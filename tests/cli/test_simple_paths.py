"""Simple paths through the command, and through pathcount-mpi where that is built."""

import json
import os
import random
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

KNOWN = Path(__file__).parents[3] / "shared/questions/simple-paths.json"
FOUR = ["--steps", "four"]
ASKING = {
    "simple_paths": ["count", "--simple"],
    "hamiltonian_paths": ["count", "--cover"],
    "simple_cycles": ["count", "--simple", "--loops"],
    "hamiltonian_cycles": ["count", "--cover", "--loops"],
    "paths_by_moves": ["count", "--simple", "--by", "moves"],
    "longest_path_moves": ["best", "--simple", "--max"],
}
#: OEIS A007764.
PATHS_OF_14 = "69450664761521361664274701548907358996488"


def known_answers():
    for index, case in enumerate(json.loads(KNOWN.read_text()) if KNOWN.exists() else []):
        is_large = "".join(case["map"]).count(".") > 200 and "#" not in "".join(case["map"])
        marks = [pytest.mark.release] * is_large
        yield pytest.param(case, id=f"{index}-{case['kind']}", marks=marks)


@pytest.mark.parametrize("case", list(known_answers()))
def test_a_known_answer(run, case):
    ends = [f"--{end}={case[end][0]},{case[end][1]}" for end in ("start", "goal") if case[end]]
    rows = "\n".join(case["map"]) + "\n"
    done = run(*ASKING[case["kind"]], "-", *FOUR, *ends, stdin=rows, timeout=3600)
    if case["kind"] == "paths_by_moves":
        assert dict(line.split() for line in done.stdout.splitlines()) == case["answer"]
    else:
        # The sum of a path is its cells, which are one more than its moves.
        assert int(done.stdout) == int(case["answer"]) + (case["kind"] == "longest_path_moves")


def test_a_large_maze_is_answered_from_its_loops(run):
    """Rings round one blocked cell each, in a row, with a thicket of dead ends below."""
    rings, chance = 35, random.Random(1)
    rows = ["...#" * rings + "#", ".#.." * rings + ".", "...#" * rings + "#"]
    rows += ["#.##" * rings + "#", "#.##" * rings + "#"]
    rows += ["".join(f"#.{chance.choice('.#') if row % 2 else '#'}#" for _ in range(rings)) + "#"
             for row in range(136)]  # fmt: skip
    ends = ["--start", "1,0", "--goal", "1,140"]
    done = run("count", "-", *FOUR, "--simple", *ends, "--max-memory", "20M", stdin="\n".join(rows))
    assert done.stdout == f"{2**rings}\n"


@pytest.mark.parametrize("size", ["28x28", "40x40", "1e9x1e9"])
def test_a_wide_grid_is_refused_with_its_estimate(run, size):
    done = run("count", "--size", size, *FOUR, "--simple")
    assert (done.returncode, done.stdout) == (3, "")
    assert "needs" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["table", "--simple"], "no table"),
        (["paths", "--simple", "--nth", "0"], "no table, picture or rank"),
        (["count", "--loops"], "add --simple or --cover"),
        (["count", "--simple", "--loops", "--start", "1,1"], "a loop has no start"),
        (["count", "--simple", "--loops", "--start", "0,0"], "a loop has no start"),
        (["count", "--cover", "--loops", "--heading", "0,1"], "a loop has no start"),
        (["count", "--simple", "--method", "sweep"], "may meet themselves"),
        (["count", "--simple", "--straight", "1,1", "--method", "frontier"], "open and blocked"),
    ],
)
def test_what_has_no_meaning_says_why(run, arguments, cause):
    done = run(*arguments, "--size", "3x3", *FOUR)
    assert done.returncode == 2
    assert cause in done.stderr


def test_simple_asks_nothing_where_no_path_would_return(run):
    assert run("count", "--size", "41x41", "--simple").stdout == "107507208733336176461620\n"
    shortest = run("count", "--size", "41x41", "--simple", *FOUR, "--min")
    assert shortest.stdout == "107507208733336176461620\n"


def test_self_avoiding_walks_are_searched_on_a_wide_grid(run):
    """OEIS A001411."""
    walks = ["--size", "41x41", "--start", "20,20", "--goal", "any", "--moves", "..7"]
    done = run("count", *walks, *FOUR, "--simple", "--by", "moves")
    assert done.stdout.split()[1::2] == ["1", "4", "12", "36", "100", "284", "780", "2172"]


@pytest.fixture
def mpirun(command):
    program = command.with_name("pathcount-mpi")
    if not program.exists() or not shutil.which("mpirun") or "ASAN_OPTIONS" in os.environ:
        pytest.skip("it needs MPI")
    return ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "4", program, "count", *FOUR]


@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["--size", "14x14", "--simple"], 0, PATHS_OF_14 + "\n"),
        (["--size", "3x3", "--min"], 0, "6\n"),
        (["--size", "40x40", "--simple"], 3, ""),
    ],
)
def test_ranks_answer_as_the_command_does(mpirun, arguments, status, output):
    done = subprocess.run(
        mpirun + arguments, capture_output=True, text=True, check=False, timeout=120
    )
    assert (done.returncode, done.stdout) == (status, output)


def test_a_rank_that_dies_ends_the_job_with_no_number(mpirun):
    long_count = ["--size", "300x16", "--simple", "--mod", "1e9+7"]
    with subprocess.Popen(mpirun + long_count, stdout=subprocess.PIPE, text=True) as job:
        children = Path(f"/proc/{job.pid}/task/{job.pid}/children")
        while len(ranks := children.read_text().split()) < 4:
            time.sleep(0.05)
        time.sleep(1.5)
        os.kill(int(ranks[-1]), signal.SIGKILL)
        output = job.communicate(timeout=60)[0]
    assert job.returncode != 0
    assert not any(line.strip().isdigit() for line in output.splitlines())
