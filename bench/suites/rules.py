"""Every rule: medians of whole processes from file to answer, beside a textbook program."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from grids import BLOCKED, JUMPS, MAZE, MOD, map_file, numbers_file
from harness import (
    BUILD,
    PATHCOUNT,
    WITH_AVX2,
    Arguments,
    Row,
    duration,
    medians,
    require_agreement,
    run,
)

MOST_MEGABYTES = 64


def compare(
    work: str, kind: str, path: Path, arguments: Arguments, least: float, *, streams: bool = False
) -> Row:
    ours = [PATHCOUNT, arguments[0], path, *arguments[1:]]
    baseline, widest, avx2 = medians(
        partial(run, [BUILD / "bench/bench_file_textbook", kind, path]),
        partial(run, ours),
        partial(run, ours, environment=WITH_AVX2),
    )
    require_agreement(work, baseline.output, widest.output, avx2.output)
    ratio = baseline.seconds / widest.seconds
    return Row(
        work,
        f"{duration(baseline.seconds)}, {baseline.megabytes:.0f} MB",
        f"{duration(widest.seconds)}, {widest.megabytes:.0f} MB",
        f"{ratio:.1f} times faster; {baseline.seconds / avx2.seconds:.1f} with AVX2",
        f"at least {least:g}" + (f", in {MOST_MEGABYTES} MB" if streams else ""),
        ratio >= least and (not streams or widest.megabytes <= MOST_MEGABYTES),
    )


def window_at_goal() -> Row:
    work = "a one-cell window at the goal of 10000 x 10000, modular, against our own count"
    path = map_file(10000, 10000, BLOCKED)
    count = [PATHCOUNT, "count", path, *MOD]
    table = [PATHCOUNT, "table", path, *MOD, "--window", "9999,9999:9999,9999", "--format", "csv"]
    baseline, ours, baseline_avx2, avx2 = medians(
        partial(run, count),
        partial(run, table),
        partial(run, count, environment=WITH_AVX2),
        partial(run, table, environment=WITH_AVX2),
    )
    require_agreement(work, baseline.output, ours.output, avx2.output)
    ratio = baseline.seconds / ours.seconds
    return Row(
        work,
        duration(baseline.seconds),
        f"{duration(ours.seconds)}, {ours.megabytes:.0f} MB",
        f"{ratio:.2f} times as fast; {baseline_avx2.seconds / avx2.seconds:.2f} with AVX2",
        "at least 0.5",
        ratio >= 0.5,
    )


def rows() -> Iterator[Row]:
    jumps = ("count", "--legend", "jump")
    least_sum = ("best", "--legend", "weights", "--min")
    digits = map_file(10000, 10000, JUMPS)
    work = "jumps 1 to 9, 10000 x 10000, modulo 1e9+7, against a full table"
    yield compare(work, "jumps", digits, (*jumps, *MOD), 10, streams=True)

    work = "the same at 5000 x 5000, exact, against a ring of `mpz_add`"
    yield compare(work, "exact-jumps", map_file(5000, 5000, JUMPS), jumps, 3)

    work = "steps right, down and diagonal, 10000 x 10000, 5% blocked, modular"
    arguments: Arguments = ("count", "--steps", "0,1 1,0 1,1", *MOD)
    yield compare(work, "diagonal", map_file(10000, 10000, BLOCKED), arguments, 5, streams=True)

    work = "least sum of 10000 x 10000 bare digits"
    yield compare(work, "least-digits", digits, least_sum, 3, streams=True)

    work = "least sum of 5000 x 5000 numbers from 0 to 200, against `ifstream >>`"
    yield compare(work, "least-numbers", numbers_file(5000, 200), least_sum, 5, streams=True)

    work = "shortest routes, 4000 x 4000, 25% blocked, modular, against breadth-first search"
    arguments = ("count", "--steps", "four", "--min", *MOD)
    yield compare(work, "routes", map_file(4000, 4000, MAZE), arguments, 1.5)

    yield window_at_goal()
