"""The planner: its choice against the fastest forced method, as whole processes."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterator

from grids import BLOCKED, JUMPS, MOD, count, map_file, scattered_file
from harness import PATHCOUNT, Arguments, Row, duration, median_run, require_agreement

#: A forced method that is estimated above this is left out. Every choice here takes under 2 s.
LONGEST_SECONDS = 4


def plan(arguments: Arguments) -> tuple[str, float] | None:
    words = [str(word) for word in (PATHCOUNT, "count", *arguments, "--plan", "--json")]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode != 0 or (found := json.loads(done.stdout))["refusal"]:
        return None
    return found["method"], found["seconds"]


def compare(work: str, *arguments: object) -> Row:
    chosen = count(*arguments, repeats=3)
    times = {}
    for method in ("reference", "sweep", "sparse", "band", "closed", "staircase"):
        forced = (*arguments, "--method", method)
        if (estimate := plan(forced)) and estimate[1] < LONGEST_SECONDS:
            done = count(*forced, repeats=3 if estimate[1] < 1 else 1)
            require_agreement(work, chosen.output[:9], done.output[:9])
            times[method] = done.seconds
    best = min(times, key=times.__getitem__)
    ratio = chosen.seconds / times[best]
    return Row(
        work,
        f"{best}, {duration(times[best])}",
        f"{(plan(arguments) or '?')[0]}, {duration(chosen.seconds)}",
        f"{ratio:.2f} times as long",
        "at most 2",
        ratio <= 2,
    )


def scattered(side: int, cells: int) -> Arguments:
    return (scattered_file(side, cells), "--problem", "cses-1078")


def regular_questions() -> Iterator[Row]:
    """Each lies near where two of the band, the closed forms and the staircase method meet."""
    for side, within, modulus in [
        (30_000, "2c <= 3r", 998244353),
        (30_000, "2c <= 3r", 10**9 + 7),
        (100_000, "2c <= 3r", 2**61 - 1),
        (1_000_000, "c <= 3r", 998244353),
        (1_000_000, "-2000000 < 10000r - 10001c < 2000000", 998244353),
        (1_000_000, "-300 < r - c < 300", 10**9),
        (1_000_000, "-5000 < r - c < 5000", 10**9 + 7),
    ]:
        work = f"side {side:,} within `{within}`, modulo {modulus}"
        yield compare(work, "--size", f"{side}x{side}", "--within", within, "--mod", modulus)
    diagonal = ("--steps", "0,1 1,0 1,1")
    for side, width in [(30_000, 3), (10_000, 100)]:
        strip = ("--size", f"{side}x{side}", "--within", f"0 <= r - c <= {width}", *diagonal)
        yield compare(f"side {side:,}, three steps, a strip {width + 1} wide, exact", *strip)
        yield compare("the same, modular", *strip, *MOD)
        yield compare("the same, approximate", *strip, "--approx")
    for cells in (300, 1500):
        arguments = (*scattered(60000, cells), "--within", "c <= r + 100")
        yield compare(f"side 60,000, {cells:,} blocked, one wall, modular", *arguments)


def rows() -> Iterator[Row]:
    dense = map_file(5000, 5000, BLOCKED)
    yield compare("5000 x 5000, 5% blocked, modular", dense, *MOD)
    yield compare("the same, exact", dense)
    yield compare("10000 x 10000 of jumps", map_file(10000, 10000, JUMPS), "--legend", "jump", *MOD)
    for side, cells in [(10**7, 8000), (60000, 6000), (60000, 15000), (60000, 40000)]:
        yield compare(f"side {side:,}, {cells:,} blocked, modular", *scattered(side, cells))
    for cells in (100, 300, 1000):
        yield compare(f"side 8,000, {cells:,} blocked, exact", *scattered(8000, cells), "--exact")
    for cells in (1000, 3000):
        arguments = (*scattered(30000, cells), "--approx")
        yield compare(f"side 30,000, {cells:,} blocked, approximate", *arguments)
    staircase = ("--size", "131072x131072", "--within", "c <= r")
    yield compare("131072 x 131072 staircase, modular", *staircase, *MOD)
    yield from regular_questions()
    band = ("--size", "100001x90001", "--within", "-8920 < 9r - 10c < 8920")
    yield compare("100001 x 90001 band, share lost", *band, "--share", "lost")

    hopeless = ("--size", "2e9x2e9", "--within", "2c <= 3r")
    seconds = median_run([PATHCOUNT, "count", *hopeless], status=3).seconds
    yield Row("refusing a 2e9 x 2e9 staircase", "", duration(seconds), "", "under 1 s", seconds < 1)
