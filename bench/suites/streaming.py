"""Streaming: a whole process, against `wc -l` on the same file in the page cache."""

from __future__ import annotations

from collections.abc import Iterator

from grids import BLOCKED, MOD, ONE_WAY, STRAIGHT, count, map_file, textbook
from harness import Row, duration, fastest, require_agreement

WIDE_MOD = ("--mod", "2^61-1")
ONE_JUMP = ("--jump", "10000,10000,5")


def rows() -> Iterator[Row]:
    blocked = map_file(20000, 20000, BLOCKED)
    for work, path, options, kind, most in [
        ("20000 x 20000, 5% blocked, modulo 1e9+7", blocked, MOD, "blocked", 1.5),
        ("with 5% straight too", map_file(20000, 20000, STRAIGHT), MOD, "straight", 2),
        ("with one-way cells too", map_file(20000, 20000, ONE_WAY), MOD, None, None),
        ("5% blocked, modulo 2^61-1", blocked, WIDE_MOD, None, None),
        ("5% blocked, with one --jump (loaded, not streamed)", blocked, MOD + ONE_JUMP, None, None),
    ]:
        baseline, ours = fastest(["wc", "-l", path], repeats=7), count(path, *options, repeats=7)
        other = textbook(kind, path) if kind else count(path, *options, "--threads", 1, repeats=1)
        require_agreement(work, other.output, ours.output)
        ratio = ours.seconds / baseline.seconds
        yield Row(
            work,
            duration(baseline.seconds),
            duration(ours.seconds),
            f"{ratio:.2f} times as long, in {ours.megabytes:.0f} MB",
            f"at most {most:g}, in 64 MB" if most else "",
            most is None or (ratio <= most and ours.megabytes <= 64),
        )
