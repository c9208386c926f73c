"""Runs the suites in bench/suites/, or those named, and prints their results as Markdown tables.

A suite is a module with a docstring, which is its heading, and a function `rows`. The
environment variable PATHCOUNT names the command to measure, if not that of build/release.
"""

from __future__ import annotations

import importlib
import sys

from harness import DATA, ROOT


def main(names: list[str]) -> int:
    known = sorted(path.stem for path in (ROOT / "bench/suites").glob("[a-z]*.py"))
    if unknown := set(names) - set(known):
        print(f"unknown suite {min(unknown)}; choose from {', '.join(known)}", file=sys.stderr)
        return 2
    DATA.mkdir(parents=True, exist_ok=True)
    missed = 0
    for name in names or known:
        suite = importlib.import_module(f"suites.{name}")
        print(f"\n### {(suite.__doc__ or name).splitlines()[0].rstrip('.')}\n")
        print("| Work | Baseline | pathcount | Result | Target |\n| --- | --- | --- | --- | --- |")
        try:
            for row in suite.rows():
                target = row.target if row.met else f"{row.target}: missed"
                cells = (row.work, row.baseline, row.ours, row.result, target)
                print(f"| {' | '.join(cells)} |", flush=True)
                missed += not row.met
        except RuntimeError as error:
            print(f"\nThe suite stopped: {error}", flush=True)
            missed += 1
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
