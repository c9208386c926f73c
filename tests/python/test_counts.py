"""Counting from every form of grid, and the errors."""

import io
import math
import pickle
import re
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import pathcount

TOWN = ["....", ".#..", "...."]
PRIME = 10**9 + 7


def test_random_maps_agree_with_the_table_method(textbook, random_maps):
    counts = []
    for rows in random_maps(60, 70):
        counts.append(expected := textbook(rows).count)
        assert pathcount.count(rows) == expected
        assert pathcount.count([list(row) for row in rows], mod=PRIME) == expected % PRIME
        assert pathcount.count(rows, mod=2**63 - 1) == expected % (2**63 - 1)
        assert abs(pathcount.count(rows, approx=True) - expected) <= Decimal("1e-9") * expected
        steps = [(1, 1), (0, 1), (2, 0)]
        assert pathcount.count(rows, steps=steps) == textbook(rows, steps).count
    assert max(counts) > 2**64 and 0 in counts


def test_an_int_may_be_longer_than_python_would_parse():
    found = pathcount.count(size=(8001, 8001))
    assert type(found) is int
    assert found == math.comb(16000, 8000) > 10**4300


def test_every_form_of_a_grid(tmp_path):
    text = "\n".join(TOWN)
    numbers = [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]
    (file := tmp_path / "town.txt").write_text(text)
    lines = text.splitlines(keepends=True)
    forms = [TOWN, tuple(TOWN), iter(TOWN), lines, text, text.encode(), text.encode().split()]
    forms += [file, str(file), io.StringIO(text), io.BytesIO(text.encode()), {"map": TOWN}]
    for form in [*forms, pathcount.Grid(TOWN), pickle.loads(pickle.dumps(pathcount.Grid(TOWN)))]:
        assert pathcount.count(form) == 4, form
    assert pathcount.count(numbers, legend="obstacles") == 4
    assert pathcount.count([[not cell for cell in row] for row in numbers], legend="maze") == 4
    assert pathcount.count(text=str(numbers), legend={False: "open", True: "blocked"}) == 4
    assert pathcount.count(["0000", "0100", "0000"], legend="obstacles") == 4
    assert pathcount.count(["□□□□", "□■□□", "□□□□"], legend={"□": ".", "■": "#"}) == 4
    assert pathcount.count(size=(3, 4), blocked={(1, 1)}) == 4


def test_long_jumps_keep_the_markers_of_their_row():
    assert pathcount.count([["#", "S", 12, *"#" * 11, ".", "G", "#"]]) == 1
    assert pathcount.count([["#", "S", 11, *"#" * 11, ".", "G", "#"]]) == 0


def test_options():
    assert pathcount.count(size=(11, 11), within="c <= r") == 16796
    assert pathcount.count(size=(11, 11), row_spans=[(0, row) for row in range(11)]) == 16796
    assert pathcount.count("...\n...\n...", row_spans=[(0, 0), (0, 1), (0, 2)]) == 2
    assert pathcount.count(size=(5, 5), via=[(2, 2)]) == 36
    assert pathcount.count(size=(9, 9), start=(1, 2), goal=(3, 5)) == 10
    assert pathcount.count(size=(3, 3), straight=[(1, 1)]) == 4
    assert pathcount.count(size=(3, 3), jumps={(0, 0): 2}) == 2
    assert pathcount.count(size=(3, 3), jumps=[(0, 0, 0)]) == 0
    for mod in (PRIME, 1e9 + 7, "10^9+7"):
        assert pathcount.count(size=(100, 100), mod=mod, threads=1) == 690285631


def test_a_problem_brings_its_modulus():
    assert "school" in pathcount.problems()
    assert pathcount.count((3, 2, [[1, 2]]), problem="school") == 2
    assert pathcount.count(text="100, 100, []", problem="school") == 690285631
    grid = pathcount.Grid({"m": 100, "n": 100, "puddles": []}, problem="school")
    assert pathcount.count(pickle.loads(pickle.dumps(grid))) == 690285631
    assert pathcount.count(grid, exact=True) == math.comb(198, 99)
    assert pathcount.count(["2", "..", ".."], problem="cses-1638") == 2


def test_a_grid_is_not_changed_by_a_question():
    grid = pathcount.Grid(["S.+.", ".#2G"], via=[(0, 1)])
    assert pathcount.count(grid, blocked=[(0, 1)]) == 0
    assert (grid.shape, grid.start, grid.goal, grid.via) == ((2, 4), (0, 0), (1, 3), [(0, 1)])
    assert [grid[0, 1], grid[0, 2], grid[1, 1], grid[1, 2]] == [".", "+", "#", "2"]
    assert pathcount.Grid(TOWN).to_map().split() == TOWN
    with pytest.raises(IndexError):
        grid[2, 0]


def test_shares():
    assert abs(pathcount.share(TOWN) - Decimal("0.4")) < 1e-9
    lost = pathcount.share(size=(1001, 1001), blocked=[(0, 1000)], which="lost")
    assert abs(Fraction(lost) * math.comb(2000, 1000) - 1) < 1e-9


def test_why_zero():
    assert pathcount.why_zero(TOWN) is None
    assert "(1, 1) is blocked" in pathcount.why_zero(["..", ".#"])


@pytest.mark.parametrize("factor", [0, -1])
def test_factors_do_not_hide_that_there_is_a_path(factor):
    assert pathcount.why_zero(size=(2, 2), factor={"D": factor}) is None


def test_simple_paths_with_factors_are_listed_but_not_sampled():
    paths = pathcount.Paths(size=(2, 2), steps="four", simple=True, factor={"D": 2})
    assert list(paths) == ["DR", "RD"]
    for ask in (paths.total, paths.sample):
        with pytest.raises(ValueError, match="no ranks"):
            ask()


def test_a_sum_that_doubles_cannot_hold_to_nine_digits_is_refused():
    def length(weight):
        weights = [[weight] * 2] * 2
        return pathcount.best(weights, "min", legend="weights", steps="eight", distance=True).sum

    assert abs(length(1e-300) / 1e-300 - math.sqrt(2)) < 1e-9
    with pytest.raises(pathcount.LimitError):
        length(1e-320)


def test_a_rounded_sum_is_0_only_if_the_true_one_is():
    thirds = {"D": "1/3", "R": "-1/3"}
    assert pathcount.best(size=(3, 3), which="min", cost=thirds).sum == 0
    with pytest.raises(pathcount.LimitError):  # The sum is 1.
        pathcount.best([[2**62 + 1], [-(2**62)]], "min", legend="weights", cost={"R": "1/3"})


def test_what_a_reader_skips_is_a_warning_at_the_callers_line():
    with pytest.warns(pathcount.SkippedInputWarning, match="line 1|:1") as caught:
        assert pathcount.count("The town plan\n" + "\n".join(TOWN)) == 4
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("grid", "options", "message"),
    [
        (["..", "."], {}, "row 1 has 1 cells"),
        (["..", ".?"], {}, "(1, 1)"),
        (["..", ".é"], {}, "(1, 1)"),
        (["..", ".\0"], {}, "(1, 1)"),
        ([], {}, "no rows"),
        ([""], {}, "1 x 0"),
        ((3, 4), {}, "size="),
        ([[0, 0], [0, 1]], {}, "legend="),
        (["01", "00"], {}, "legend="),
        ([[0, 0], [0, 2]], {"legend": "obstacles"}, "(1, 1)"),
        ([[0, 0.5]], {"legend": "obstacles"}, "0.5"),
        ([[0, None]], {"legend": "obstacles"}, "None"),
        ([[0, 2**64]], {"legend": "jump"}, "(0, 1)"),
        (b"..\n.\xff\n", {}, "2"),
        (None, {}, "exactly one"),
        (TOWN, {"size": (2, 2)}, "exactly one"),
        (TOWN, {"header": True}, "header="),
        (TOWN, {"mod": 0}, "mod"),
        (TOWN, {"mod": 2**63}, "mod"),
        (TOWN, {"mod": 1e18 + 9}, "write an int"),
        (TOWN, {"mod": 7, "approx": True}, "keep one"),
        (TOWN, {"start": (-1, 0)}, "outside"),
        (TOWN, {"start": (2**70, 0)}, "start"),
        (TOWN, {"blocked": (1, 1)}, "each of blocked"),
        (TOWN, {"steps": []}, "step"),
        (TOWN, {"within": "r * c < 3"}, "r * c"),
        (TOWN, {"method": "guess"}, "sweep"),
        (TOWN, {"problem": "skool"}, "school"),
        (None, {"size": (3, 4), "problem": "skool", "mod": 5}, "school"),
    ],
)
def test_bad_input_is_a_value_error(grid, options, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        pathcount.count(grid, **options)


def test_other_errors_are_those_that_python_users_expect():
    with pytest.raises(FileNotFoundError, match="text="):
        pathcount.count("....")
    with pytest.raises(TypeError, match="did you mean 'blocked'"):
        pathcount.count(TOWN, block=[(1, 1)])
    with pytest.raises(TypeError, match="int is not a grid"):
        pathcount.count(5)
    with pytest.raises(TypeError, match="legend: expected"):
        pathcount.count(TOWN, legend=5)


def test_limits():
    job = {"size": (300, 300), "method": "reference", "max_seconds": 1e-9}
    assert not pathcount.plan(**job).allowed
    with pytest.raises(pathcount.LimitError, match="force=True"):
        pathcount.count(**job)
    assert pathcount.count(**job, force=True) == math.comb(598, 299)
    assert not issubclass(pathcount.LimitError, ValueError)


def python(code):
    folder = Path(pathcount.__file__).parent.parent
    words = [sys.executable, "-c", code]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=120)


def test_another_thread_runs_during_a_count_and_ctrl_c_ends_it():
    """The count would take hours, and with this interval no thread gets the GIL by waiting."""
    done = python(
        "import os, signal, sys, threading, pathcount\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.setswitchinterval(1000)\n"
        "threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()\n"
        "pathcount.count(size=(10**9, 10**5), mod=7, method='sweep', force=True)\n"
    )
    assert "count(known._cells)" in done.stderr
    assert done.stderr.endswith("KeyboardInterrupt\n")


def test_ctrl_c_ends_a_huge_exact_binomial():
    """The binomial would take many minutes, and the timeout of the process ends the test first."""
    done = python(
        "import os, signal, threading, pathcount\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()\n"
        "pathcount.count(size=(2 * 10**9, 2 * 10**9), force=True)\n"
    )
    assert "count(known._cells)" in done.stderr
    assert done.stderr.endswith("KeyboardInterrupt\n")


def test_an_exception_from_progress_ends_the_job():
    def progress(share):
        if share:
            raise ZeroDivisionError(share)

    with pytest.raises(ZeroDivisionError) as caught:
        pathcount.count(size=(10**6, 10**5), mod=7, method="sweep", progress=progress)
    assert 0 < caught.value.args[0] < 1


def test_numpy_is_optional():
    done = python(
        "import sys; sys.modules['numpy'] = sys.modules['typing_extensions'] = None\n"
        "import pathcount\n"
        "print(pathcount.count([[0, 0], [0, 0]], legend='city'), *pathcount.paths(['..']))\n"
        "pathcount.table(['..'])\n"
    )
    assert done.stdout == "2 R\n"
    assert "pip install numpy" in done.stderr


def test_the_version_is_the_commands(run):
    assert run("--version").stdout == f"pathcount {pathcount.__version__}\n"


def test_a_grid_keeps_its_problem_when_the_file_changes_or_goes(tmp_path, root, monkeypatch):
    school = (root / "problems/school.toml").read_text()
    (tmp_path / "own.toml").write_text(school)
    monkeypatch.chdir(tmp_path)
    grid = pathcount.Grid(size=(40, 40), problem="own.toml")
    stored = pickle.dumps(grid)
    (tmp_path / "own.toml").write_text("no problem")
    assert pathcount.count(grid) == math.comb(78, 39) % 1_000_000_007
    assert pathcount.explain(grid, (1, 2)).total == 3
    (tmp_path / "own.toml").unlink()
    assert pathcount.count(pickle.loads(stored)) == math.comb(78, 39) % 1_000_000_007
