"""Streaming: medians of whole processes, against `wc -l` on the same file in the page cache."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from grids import BLOCKED, MOD, ONE_WAY, STRAIGHT, count, map_file, textbook
from harness import PATHCOUNT, WITH_AVX2, Row, duration, medians, require_agreement, run

WIDE_MOD = ("--mod", "2^61-1")
ONE_JUMP = ("--jump", "10000,10000,5")


def rows() -> Iterator[Row]:
    blocked = map_file(20000, 20000, BLOCKED)
    for work, path, options, kind, most in [
        ("20000 x 20000, 5% blocked, modulo 1e9+7", blocked, MOD, "blocked", 1.5),
        ("with 5% straight too", map_file(20000, 20000, STRAIGHT), MOD, "straight", 1.7),
        ("with one-way cells too", map_file(20000, 20000, ONE_WAY), MOD, None, None),
        ("5% blocked, modulo 2^61-1", blocked, WIDE_MOD, None, None),
        ("5% blocked, with one --jump", blocked, MOD + ONE_JUMP, None, None),
    ]:
        arguments = [PATHCOUNT, "count", path, *options]
        baseline, ours, avx2 = medians(
            partial(run, ["wc", "-l", path]),
            partial(run, arguments),
            partial(run, arguments, environment=WITH_AVX2),
            rounds=7,
        )
        other = textbook(kind, path) if kind else count(path, *options, "--threads", 1, repeats=1)
        require_agreement(work, other.output, ours.output, avx2.output)
        ratio = ours.seconds / baseline.seconds
        yield Row(
            work,
            duration(baseline.seconds),
            f"{duration(ours.seconds)}, {ours.megabytes:.0f} MB",
            f"{ratio:.2f} times as long; {avx2.seconds / baseline.seconds:.2f} with AVX2",
            f"at most {most:g}, in 64 MB" if most else "",
            most is None or (ratio <= most and ours.megabytes <= 64),
        )
