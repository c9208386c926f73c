"""Calls a Python solution. Arguments: its file, the function, its arity, and perhaps "imports"."""

from __future__ import annotations

import operator
import os
import sys
import types

#: What LeetCode's judge makes available to every solution.
IMPORTS = """
import bisect, collections, functools, heapq, itertools, math, sys
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import comb, factorial, inf
from typing import *
"""


def reply(line: str) -> None:
    os.write(4, line.replace("\n", " ").encode(errors="replace") + b"\n")


def describe(value: object) -> str:
    """Any whole number, such as NumPy's or 4.0, is an answer. The rest is shown as it is."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if hasattr(value, "__index__") and not hasattr(value, "__len__"):
        return str(int(operator.index(value)))
    return repr(value)[:1000]


def print_error(error: BaseException) -> None:
    import traceback  # Only a failure pays for loading it.

    below_driver = error.__traceback__.tb_next if error.__traceback__ else None
    traceback.print_exception(type(error), error, below_driver)
    sys.stderr.flush()


def read_arguments() -> list[object]:
    with open("../call.txt", encoding="ascii") as call:
        sizes, *table = [list(map(int, line.split())) for line in call]
    return [*sizes, table]


def main(path: str, name: str, _arity: str, imports: str = "") -> None:
    # It is not __main__, so a block of the author's own tests stays idle.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    try:
        exec(IMPORTS if imports else "", vars(module))
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        print_error(error)
        sys.exit(1)
    function = getattr(module, name, None)
    owner = getattr(module, "Solution", type(None))
    if not callable(function) and not hasattr(owner, name):
        reply("missing")
        return
    reply("ready")
    while os.read(3, 1):
        arguments = read_arguments()
        try:
            call = function if callable(function) else getattr(owner(), name)
            line = "answer " + describe(call(*arguments))
        except Exception as error:
            print_error(error)
            line = "error"
        if sys.__stdout__ and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        reply(line)


if __name__ == "__main__":
    main(*sys.argv[1:])
