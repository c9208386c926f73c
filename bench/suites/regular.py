"""Regular questions: closed forms and the staircase method, as whole processes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from grids import MOD, count, textbook
from harness import PATHCOUNT, Arguments, Row, duration, medians, require_agreement, run, speedup

PRIME = 10**9 + 7


def square(n: int) -> Arguments:
    return ("--size", f"{n + 1}x{n + 1}")


def residue(digits: str) -> str:
    """Python refuses to convert so many digits at once."""
    value = 0
    for first in range(0, len(digits), 1000):
        part = digits[first : first + 1000]
        value = (value * 10 ** len(part) + int(part)) % PRIME
    return str(value)


def slowdown(work: str, baseline: float, ours: float, most: float) -> Row:
    ratio = ours / baseline
    result = f"{ratio:.2f} times as long"
    return Row(work, duration(baseline), duration(ours), result, f"at most {most}", ratio <= most)


def exact_terms() -> Iterator[Row]:
    grid = (PATHCOUNT, "count", *square(10**6))
    binomial, catalan, delannoy = medians(
        partial(run, grid),
        partial(run, (*grid, "--within", "c <= r")),
        partial(run, (*grid, "--steps", "0,1 1,0 1,1")),
    )
    # The residues are from the numbers' recurrences.
    for name, ours, right, most in [
        ("Catalan", catalan, "70646122", 2),
        ("Delannoy", delannoy, "290228117", 50),
    ]:
        work = f"exact {name}(1e6), against the open grid's binomial"
        require_agreement(work, residue(ours.output), right)
        yield slowdown(work, binomial.seconds, ours.seconds, most)


def modular_catalan() -> Row:
    work = "Catalan(4e8) modulo 1e9+7, against a loop of factorials"
    baseline = textbook("catalan", 4 * 10**8)
    ours = count(*square(4 * 10**8), "--within", "c <= r", *MOD)
    require_agreement(work, baseline.output, ours.output)
    return speedup(work, baseline.seconds, ours.seconds, 4)


def staircase() -> Row:
    work = "1500001 x 1000001 within `3c <= 2r`, modulo 998244353, against `--method band`"
    question = ("--size", "1500001x1000001", "--within", "3c <= 2r", "--mod", 998244353)
    baseline = count(*question, "--method", "band", repeats=1)
    ours = count(*question)
    require_agreement(work, baseline.output, ours.output)
    return speedup(work, baseline.seconds, ours.seconds, 5)


def walks_in_strip(moves: int, width: int) -> int:
    """From height 0 back to it, by powers of the matrix of one move."""
    heights = range(width)
    matrix = [[int(abs(one - other) == 1) for other in heights] for one in heights]

    def moved(counts: list[int]) -> list[int]:
        return [sum(counts[at] * matrix[at][to] for at in heights) % PRIME for to in heights]

    counts = [int(height == 0) for height in heights]
    for bit in reversed(f"{moves:b}"):
        counts = moved(counts) if bit == "1" else counts
        matrix = [moved(row) for row in matrix]
    return counts[0]


def strip() -> Row:
    work = "a strip 6 wide and 1e9 long, modular, against a 2 x 2 grid"
    start_up, ours = medians(
        partial(run, (PATHCOUNT, "count", *square(1), *MOD)),
        partial(run, (PATHCOUNT, "count", *square(10**9), "--within", "0 <= r - c <= 5", *MOD)),
        rounds=21,
    )
    require_agreement(work, ours.output, str(walks_in_strip(2 * 10**9, 6)))
    return slowdown(work, start_up.seconds, ours.seconds, 10)


def rows() -> Iterator[Row]:
    yield from exact_terms()
    yield modular_catalan()
    yield staircase()
    yield strip()
