"""pathcount.exe against the native command, which the other tests hold to the truth."""

import json
import os
import random
import subprocess

import pytest
from random_questions import Question, agree, listed_grid, questions

LARGEST = 2**31 - 1


@pytest.fixture
def compare(run, root):
    def both(arguments, stdin="", instruction_set=""):
        native = subprocess.run(
            [root / "build/release/pathcount", *arguments],
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
        )
        environment = {**os.environ, "PATHCOUNT_INSTRUCTION_SET": instruction_set}
        done = run(*arguments, stdin=stdin, env=environment)
        assert done.returncode == native.returncode, (arguments, stdin, done.stderr)
        assert agree(done.stdout, native.stdout), (arguments, stdin, done.stdout, native.stdout)
        return native.returncode == 0

    return both


@pytest.mark.parametrize("seed", range(6))
def test_a_hundred_random_questions(compare, seed):
    instruction_set = ["", "", "", "avx2", "avx2", "baseline"][seed]
    answered = sum(compare(*each.command(), instruction_set) for each in questions(100, seed))
    assert answered >= 85


@pytest.mark.parametrize("seed", range(10))
def test_approximations_of_the_largest_size(compare, seed):
    chance = random.Random(seed)
    grid = listed_grid(chance, LARGEST) | {"rows": LARGEST, "cols": LARGEST}
    # These leave few of the paths, so that the subtraction loses digits.
    grid["blocked"] += [(1, col) for col in range(seed)]
    assert compare(*Question("count", grid, "approximate").command())
    assert compare(*Question("share", grid, options={"share": "kept"}).command())


def test_every_thread_has_the_whole_long_double(compare):
    """Windows starts a thread with 53 bits, and the bounds rely on MinGW's giving it 64."""
    side = 10**8
    blocked = [(at, at) for at in range(10**5, side, 10**5)]
    grid = json.dumps({"rows": side, "cols": side, "blocked": blocked})
    assert compare(["count", "--share", "lost", "--threads", "2", "-"], grid)


@pytest.mark.parametrize("seed", range(10))
def test_two_samples(compare, tmp_path, seed):
    chance = random.Random(seed)
    for name in "ab":
        values = [round(chance.gauss(0, 3), seed % 3) for _ in range(chance.randint(5, 900))]
        (tmp_path / name).write_text("\n".join(map(str, values)))
    assert compare(["ks", tmp_path / "a", tmp_path / "b"])
