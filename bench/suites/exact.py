"""Exact and approximate counts: a whole process on two threads, against a loop alone."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal

from grids import BLOCKED, count, map_file, textbook
from harness import Row, require_agreement, speedup


def rows() -> Iterator[Row]:
    path = map_file(5000, 5000, BLOCKED)
    baseline, exact = textbook("exact", path), count(path, "--threads", 2)
    require_agreement("exact", baseline.output, exact.output)
    work = "5000 x 5000, 5% blocked, against a row of `mpz_add`"
    yield speedup(work, baseline.seconds, exact.seconds, 8)

    baseline, ours = textbook("long-double", path), count(path, "--approx", "--threads", 2)
    for each in (baseline, ours):
        if abs(Decimal(each.output) / Decimal(exact.output) - 1) > Decimal("1e-9"):
            raise RuntimeError(f"the approximation {each.output} is wrong")
    work = "the same with `--approx`, against a row of `long double`"
    yield speedup(work, baseline.seconds, ours.seconds, 3)
