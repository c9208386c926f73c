"""Huge grids: a whole process on two threads, against a loop or call alone."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import scipy
from grids import count, scattered_file, textbook
from harness import Row, median_seconds, medians, require_agreement, speedup
from scipy.stats import ks_2samp


def scattered() -> Row:
    path = scattered_file(10**7, 8000)
    (baseline,) = medians(lambda: textbook("factorials", path), rounds=3)
    ours = count(path, "--problem", "cses-1078", "--threads", 2)
    require_agreement("scattered", baseline.output, ours.output)
    work = "1e7 x 1e7 with 8,000 blocked cells, against factorial tables"
    row = speedup(work, baseline.seconds, ours.seconds, 2)
    memory = ours.peak_bytes / baseline.peak_bytes
    return replace(
        row,
        result=f"{row.result}, in {memory:.2f} times the memory",
        target=f"{row.target}, in at most 2",
        met=row.met and memory <= 2,
    )


def staircase() -> Row:
    baseline = textbook("staircase", 131072)
    grid = ("--size", "131072x131072", "--within", "c <= r")
    ours = count(*grid, "--mod", 998244353, "--threads", 2, "--method", "band")
    require_agreement("staircase", baseline.output, ours.output)
    work = "131072 x 131072 with `c <= r` by the band method, against the loop over those cells"
    return speedup(work, baseline.seconds, ours.seconds, 30)


def kolmogorov_smirnov() -> Row:
    first, second = np.arange(100000) / 100000, np.arange(90000) / 90000 + 0.009905
    test = ks_2samp(first, second, method="exact")
    seconds = median_seconds(lambda: ks_2samp(first, second, method="exact"), 3)
    bound = round(test.statistic * 900000)
    band = f"-{bound} < 9r - 10c < {bound}"
    ours = count("--size", "100001x90001", "--within", band, "--share", "lost", "--threads", 2)
    if not math.isclose(float(ours.output), test.pvalue, rel_tol=1e-9):
        raise RuntimeError(f"the p-values are {ours.output} and {test.pvalue}")
    work = f"share lost by `{band}` on 100001 x 90001, against SciPy {scipy.__version__}"
    return speedup(work, seconds, ours.seconds, 10)


def rows() -> Iterator[Row]:
    yield scattered()
    yield staircase()
    yield kolmogorov_smirnov()
