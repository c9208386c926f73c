"""A busy machine: every core against one thread, beside six processes that never wait."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from harness import PATHCOUNT, WITH_AVX2, Row, duration, medians, require_agreement, run

STAIRCASE = ("--size", "131072x131072", "--within", "c <= r", "--mod", 998244353)


def rows() -> Iterator[Row]:
    together = [PATHCOUNT, "count", *STAIRCASE, "--method", "band"]
    alone = [*together, "--threads", 1]
    others = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(6)]
    try:
        baseline, ours = medians(partial(run, alone), partial(run, together), rounds=3)
        baseline_avx2 = run(alone, environment=WITH_AVX2)
        avx2 = run(together, environment=WITH_AVX2)
    finally:
        for other in others:
            other.kill()
            other.wait()
    work = "the band of a staircase of side 131072, against our own `--threads 1`"
    require_agreement(work, baseline.output, ours.output, avx2.output)
    ratio = baseline.seconds / ours.seconds
    yield Row(
        work,
        duration(baseline.seconds),
        duration(ours.seconds),
        f"{ratio:.2f} times as fast; {baseline_avx2.seconds / avx2.seconds:.2f} with AVX2",
        "at least 0.67",
        ratio >= 2 / 3,
    )
