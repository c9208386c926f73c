"""`pathcount count` as a user runs it."""

import json
import math
import os
import pty
import signal
import subprocess
from fractions import Fraction

import pytest

P = 10**9 + 7


def answer(done):
    assert done.returncode == 0, done.stderr
    return done.stdout.removesuffix("\n")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--size 3x4 --block 1,1", 4),
        ("--size 1x1", 1),
        ("--size 1x1 --mod 1", 0),
        ("--size 35x35", math.comb(68, 34)),
        ("--size 100x100 --mod 1,000,000,007", math.comb(198, 99) % P),
        ("--size 100x100 --mod 2^61-1", math.comb(198, 99) % (2**61 - 1)),
        ("--size 2x2 --straight 1,0", 1),
        ("--size 4x4 --jump 0,0,3", 2),
        ("--size 9x9 --start 2,3 --goal 5,7", math.comb(7, 3)),
        ("--size 9x9 --via 6,6 --via 2,3", math.comb(5, 2) * math.comb(7, 3) * math.comb(4, 2)),
        ("--size 6x6 --within c<=r", 42),
        ("--size 6x6 --within c<=r --method closed", 42),
        ("--size 6x6 --within c<=r --method staircase --mod 40", 2),
        ("--size 1e5x1e5 --mod 1e9", math.comb(199998, 99999) % 10**9),
    ],
)
def test_prints_the_bare_count(run, options, expected):
    done = run("count", *options.split())
    assert (answer(done), done.stderr) == (str(expected), "")


def test_approximation_and_shares(run):
    assert answer(run("count", "--size", "1001x1001", "--approx")) == "2.048151626989e+600"
    options = ["count", "--size", "3x4", "--block", "1,1", "--share"]
    assert float(answer(run(*options, "kept"))) == pytest.approx(0.4, rel=1e-9)
    assert float(answer(run(*options, "lost"))) == pytest.approx(0.6, rel=1e-9)
    assert answer(run("count", "--size", "3x4", "--share", "lost")) == "0"
    tiny = answer(run("count", "--size", "701x701", "--block", "0,700", "--share", "lost"))
    assert abs(Fraction(tiny) * math.comb(1400, 700) - 1) < 1e-9


def test_json_plan_and_verbose(run):
    done = run("count", "--size", "3x4", "--mod", "7", "--json", "--method", "sweep", "--verbose")
    assert json.loads(answer(done)) == {
        "count": "3",
        "rows": 3,
        "cols": 4,
        "method": "sweep",
        "numbers": "modular",
        "modulus": "7",
    }
    assert "method sweep; instruction set" in done.stderr
    plan = json.loads(answer(run("count", "--size", "2e9x2e9", "--plan", "--json")))
    assert plan["method"] == "sparse"
    assert plan["seconds"] > 10


def test_says_why_only_when_there_is_no_path(run):
    done = run("count", "--size", "3x3", "--block", "2,2")
    assert answer(done) == "0"
    assert "(2, 2) is blocked" in done.stderr
    done = run("count", "--size", "3x3", "--mod", "6")
    assert (answer(done), done.stderr) == ("0", "")


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--size 3x4 --block 3,0", 2, "outside the 3 x 4 grid"),
        ("--size 3x4 --block 1,1 --straight 1,1", 2, "both blocked and straight"),
        ("--size 3x4 --mod 0", 2, "--mod"),
        ("--size 3x4 --mod 2^63", 2, "2^63 - 1"),
        ("--size 3x4 --mod 7 --approx", 2, "cannot be used together"),
        ("--size 3x4 --share kept --mod 7", 2, "cannot be used together"),
        ("--size 3x4 --share kept --jump 0,1,1", 2, "jump"),
        ("--size 3x4 --share kept --start 2,2 --goal 1,1", 2, "no share"),
        ("--size 3x4 --method quick", 2, "choose reference"),
        ("--size 3x4 --within c<=r --method sparse", 2, "region"),
        ("--size 9x9 --within 2c<=3r --method closed", 2, "no closed form"),
        ("--size 9x9 --within 2c<=3r --method staircase", 2, "needs a modulus"),
        ("--size 3x4 --threads 0", 2, "--threads"),
        ("--size 3x4 --blocks 1,1", 2, "--blocks"),
        ("no-such-file", 2, "no-such-file"),
        ("--size 5e5x5e5 --within 2c<=3r", 3, "--approx"),
        ("--size 2e9x2e9 --within 2c<=3r --mod 7", 3, "needs about"),
        ("--size 2e9x2e9 --within 2c<=3r", 3, "over the limit of 1 h"),
        ("--size 3000x3000 --method sweep --max-memory 1K", 3, "--max-memory"),
    ],
)
def test_refusals_give_no_number(run, options, status, words):
    done = run("count", *options.split())
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr


def large_map(changes):
    """An open 1500 x 3000 map, which is too large to be read whole."""
    rows = [bytearray(b"." * 3000) for _ in range(1500)]
    for (row, col), glyph in changes.items():
        rows[row][col] = ord(glyph)
    return b"\n".join(rows) + b"\n"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({(1200, 40): "S"}, math.comb(299 + 2959, 299)),
        ({(700, 900): "G"}, math.comb(1600, 700)),
        ({(1200, 40): "S", (700, 900): "G"}, 0),
        # The paths that stop on the jump leave the grid.
        ({(1499, 2995): "9"}, math.comb(1499 + 2999, 1499) - math.comb(1499 + 2995, 1499)),
        # The paths that stop on the jump pass over the wall.
        (
            {(1499, 2995): "2", (1499, 2996): "#"},
            math.comb(1499 + 2999, 1499) - math.comb(1498 + 2996, 1498),
        ),
    ],
    ids=["start", "goal", "goal-first", "jump-out", "jump-over"],
)
def test_markers_and_a_late_jump_through_a_pipe(run, changes, expected):
    done = run("count", "--mod", P, "--json", stdin=large_map(changes))
    result = json.loads(answer(done))
    assert (result["count"], result["rows"], result["cols"]) == (str(expected % P), 1500, 3000)


def test_a_bad_byte_after_the_goal_is_still_an_error(run):
    done = run("count", "--mod", P, stdin=large_map({(5, 5): "G", (1400, 7): "?"}))
    assert (done.returncode, done.stdout) == (2, "")
    assert "line 1401, column 8" in done.stderr


@pytest.mark.parametrize("size", ["3x4", "300x300"])
def test_a_full_disk_is_an_error_and_a_closed_pipe_is_quiet(command, size):
    arguments = [command, "count", "--size", size]
    with open("/dev/full", "wb") as full:
        done = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, check=False)
    assert done.returncode == 2
    assert b"cannot write" in done.stderr
    assert b"No space left" in done.stderr
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(arguments, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")


def test_long_work_shows_a_bar_on_a_terminal_and_ctrl_c_stops_it(command):
    screen, terminal = pty.openpty()
    process = subprocess.Popen(
        [
            command,
            "count",
            "--size",
            "2e6x2e6",
            "--mod",
            "7",
            "--method",
            "sweep",
            "--threads",
            "1",
        ],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    try:
        shown = b""
        while b" left" not in shown:
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        output, _ = process.communicate(timeout=30)
        assert (process.returncode, output) == (-signal.SIGINT, b"")
    finally:
        process.kill()
        os.close(screen)
