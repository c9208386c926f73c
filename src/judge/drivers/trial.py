"""Runs candidates for a repair. Arguments: the function, or "" for a program, and "imports"."""

from __future__ import annotations

import contextlib
import io
import os
import sys
import threading
import types
import warnings
from collections.abc import Iterator

import driver


class Runaway(BaseException):
    """The candidate has used up its steps."""


def run(code: types.CodeType, given: dict[str, object], name: str, text: str, steps: int) -> str:
    def step() -> bool:
        nonlocal steps
        steps -= 1
        if steps < 0:
            raise Runaway
        return True

    printed = io.BytesIO()
    sys.stdin = stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    sys.stdout = sys.stderr = stdout = io.TextIOWrapper(printed, write_through=True)
    names = {**given, "__name__": "solution" if name else "__main__", "pathcount_step": step}
    names["open"] = lambda _file, mode="r", **_: stdin.buffer if "b" in mode else stdin
    if name:
        exec(code, names)
        function = driver.find_function(names, name)
        return driver.describe(function and function(*driver.parse_arguments(text)))
    sys.stderr = io.StringIO()
    with contextlib.suppress(SystemExit):
        exec(code, names)
    stdout.flush()
    return printed.getvalue().decode()


def serve(name: str, imports: str = "") -> Iterator[None]:
    given: dict[str, object] = {}
    exec(driver.IMPORTS if imports else "", given)
    warnings.simplefilter("ignore")
    # The inputs are small, so a recursion that is deeper than this never ends.
    sys.setrecursionlimit(3000)
    vars(sys)["setrecursionlimit"] = lambda _limit: None
    setattr(threading.Thread, "start", threading.Thread.run)  # noqa: B010
    setattr(threading.Thread, "join", lambda _thread: None)  # noqa: B010
    driver.reply("ready")
    while True:
        yield
        steps, *inputs, source = driver.read_request().split("\0")
        fields = []
        with contextlib.suppress(Runaway, SyntaxError, RecursionError):
            code = compile(source, "candidate", "exec", dont_inherit=True)
            for text in inputs:
                try:
                    fields.append("=" + " ".join(run(code, given, name, text, int(steps)).split()))
                except RecursionError:
                    raise
                except (Exception, SystemExit):
                    fields.append("!")
        driver.reply("\t".join(field[:4000] for field in fields))


if __name__ == "__main__":
    for _ in serve(*sys.argv[1:]):
        if not os.read(3, 1):
            break
