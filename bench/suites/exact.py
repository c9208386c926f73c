"""Exact and approximate counts: a whole process on two threads, against a loop alone."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from grids import BLOCKED, count, map_file, textbook
from harness import Row, medians, require_agreement, speedup


def rows() -> Iterator[Row]:
    path = map_file(5000, 5000, BLOCKED)
    ours_on_two_threads = partial(count, path, "--threads", 2, repeats=1)
    baseline, exact = medians(partial(textbook, "exact", path), ours_on_two_threads)
    require_agreement("exact", baseline.output, exact.output)
    work = "5000 x 5000, 5% blocked, against a row of `mpz_add`"
    yield speedup(work, baseline.seconds, exact.seconds, 8)

    baseline, ours = medians(
        partial(textbook, "long-double", path), partial(ours_on_two_threads, "--approx")
    )
    for each in (baseline, ours):
        if abs(Decimal(each.output) / Decimal(exact.output) - 1) > Decimal("1e-9"):
            raise RuntimeError(f"the approximation {each.output} is wrong")
    work = "the same with `--approx`, against a row of `long double`"
    yield speedup(work, baseline.seconds, ours.seconds, 3)
