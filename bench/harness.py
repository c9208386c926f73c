"""What the benchmark suites share: where things are, timing a process, and a row of the report."""

from __future__ import annotations

import os
import statistics
import subprocess
import tempfile
import time
import timeit
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
#: The environment variable of this name can choose another build of the command.
PATHCOUNT = Path(os.environ.get("PATHCOUNT", BUILD / "pathcount")).resolve()
WITH_AVX2 = {"PATHCOUNT_INSTRUCTION_SET": "avx2"}
#: Generated inputs, kept between runs.
DATA = ROOT / "build/bench-data"

Arguments = Sequence[object]


@dataclass(frozen=True)
class Run:
    """One whole process."""

    seconds: float
    peak_bytes: int
    output: str

    @property
    def megabytes(self) -> float:
        return self.peak_bytes / 1e6


@dataclass(frozen=True)
class Row:
    """One line of the report."""

    work: str
    baseline: str
    ours: str
    #: Such as "24 times faster".
    result: str
    #: Such as "at least 20", or empty.
    target: str = ""
    met: bool = True


def run(
    arguments: Arguments, *, status: int = 0, environment: Mapping[str, str] | None = None
) -> Run:
    """Times a process that must exit with `status`.

    GNU time measures the memory, because a child of this process would report this one's peak.
    """
    with tempfile.NamedTemporaryFile("r") as report:
        words = ["/usr/bin/time", "-q", "-f", "%M", "-o", report.name, *map(str, arguments)]
        began = time.perf_counter()
        done = subprocess.run(
            words,
            capture_output=True,
            text=True,
            check=False,
            cwd=ROOT,
            env={**os.environ, **(environment or {})},
        )
        seconds = time.perf_counter() - began
        if done.returncode != status:
            raise RuntimeError(f"{words[6:12]} exited with {done.returncode}: {done.stderr}")
        return Run(seconds, int(report.read()) * 1024, done.stdout.strip())


def medians(*contenders: Callable[[], Run], rounds: int = 5) -> list[Run]:
    """The median run of each. They take turns, so that a busy spell cannot fall on one alone."""
    runs = [[contender() for contender in contenders] for _ in range(rounds)]
    by_time = (sorted(own, key=lambda each: each.seconds) for own in zip(*runs, strict=True))
    return [own[rounds // 2] for own in by_time]


def median_run(arguments: Arguments, *, repeats: int = 5, status: int = 0) -> Run:
    return medians(lambda: run(arguments, status=status), rounds=repeats)[0]


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    """For a call in this process."""
    return statistics.median(timeit.repeat(work, number=1, repeat=repeats))


def duration(seconds: float) -> str:
    return f"{seconds * 1e3:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def speedup(work: str, baseline: float, ours: float, target: float | None = None) -> Row:
    """A row for two times in seconds, where ours should be `target` times shorter."""
    ratio = baseline / ours
    return Row(
        work,
        duration(baseline),
        duration(ours),
        f"{ratio:.1f} times faster",
        f"at least {target:g}" if target else "",
        target is None or ratio >= target,
    )


def require_agreement(work: str, *answers: str) -> None:
    """A time means nothing unless the answers agree and took work to find."""
    if len(set(answers)) != 1 or answers[0] in ("", "0"):
        raise RuntimeError(f"{work}: the answers are {[answer[:40] for answer in answers]}")
