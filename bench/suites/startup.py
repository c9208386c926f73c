"""Start-up: whole processes at the judge problems' own sizes, against a contestant's program."""

from __future__ import annotations

import statistics
import subprocess
import time
from collections.abc import Iterator

from grids import BLOCKED, JUMPS, MOD, STRAIGHT, map_file
from harness import BUILD, DATA, PATHCOUNT, Arguments, Row, duration, require_agreement

MOST_TIMES_AS_LONG = 2.5
ROUNDS = 200


def timed(arguments: Arguments) -> tuple[float, str]:
    """Without GNU time, whose own start would hide the difference."""
    words = [str(word) for word in arguments]
    began = time.perf_counter()
    done = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=True)
    return time.perf_counter() - began, done.stdout.strip()


def compare(work: str, plain: Arguments, ours: Arguments) -> Row:
    contenders = [BUILD / "bench/bench_plain", *plain], [PATHCOUNT, "count", *ours, *MOD]
    rounds = [[timed(contender) for contender in contenders] for _ in range(ROUNDS)]
    require_agreement(work, *(answer for _, answer in rounds[0]))
    baseline, own = (statistics.median(each[side][0] for each in rounds) for side in (0, 1))
    return Row(
        work,
        duration(baseline),
        duration(own),
        f"{own / baseline:.2f} times as long",
        f"at most {MOST_TIMES_AS_LONG}",
        own / baseline <= MOST_TIMES_AS_LONG,
    )


def rows() -> Iterator[Row]:
    path = map_file(100, 100, BLOCKED)
    yield compare("100 x 100 map", ["map", path], [path])
    path = map_file(500, 500, STRAIGHT)
    yield compare("500 x 500 map with straight cells", ["map", path], [path])

    cells = map_file(100, 100, JUMPS).read_text().rstrip()[:-1] + "0"
    path = DATA / "jump-100.txt"
    path.write_text("100\n" + "".join(" ".join(row) + "\n" for row in cells.split()))
    yield compare("100 x 100 jump board", ["jump", path], [path, "--problem", "jump"])
