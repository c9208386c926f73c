"""pathcount.ks against SciPy's exact method, on samples of 100,000 and 90,000 in no order."""

from __future__ import annotations

import importlib
import math
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np
import scipy
from harness import BUILD, Row, median_seconds, speedup
from scipy.stats import ks_2samp


def rows() -> Iterator[Row]:
    sys.path.insert(0, str(BUILD / "python"))
    ks = importlib.import_module("pathcount").ks
    random = np.random.default_rng(1)
    x, unshifted = random.normal(size=100_000), random.normal(size=90_000)
    against = f"against SciPy {scipy.__version__}"
    for y in (unshifted, unshifted + 0.01):
        theirs = partial(ks_2samp, x, y, method="exact")
        pvalue = ks(x, y).pvalue
        if not math.isclose(pvalue, theirs().pvalue, rel_tol=1e-9):
            raise RuntimeError(f"the p-values are {pvalue} and {theirs().pvalue}")
        baseline, untied = median_seconds(theirs, 3), median_seconds(partial(ks, x, y), 15)
        yield speedup(f"no ties, p = {pvalue:.2g}, {against}", baseline, untied, 12)

    # SciPy ignores ties, so it has no answer to compare, and the baselines are the untied times.
    for decimals in (0, 1, 2, 3):
        tied = median_seconds(partial(ks, x.round(decimals), y.round(decimals)), 15)
        work = f"those rounded to {decimals} decimals"
        yield speedup(f"{work}, {against} on no ties", baseline, tied, 12)
        yield speedup(f"{work}, against our own time on no ties", untied, tied, 1)
