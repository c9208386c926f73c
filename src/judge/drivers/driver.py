"""Calls a Python solution. Arguments: its file, the function, a recursion limit and "imports"."""

from __future__ import annotations

import operator
import os
import sys
import types

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

#: What LeetCode's judge gives every solution. The built-in names come last, so `pow` stays exact.
IMPORTS = """
from string import *; from re import *; from datetime import *; from collections import *
from heapq import *; from bisect import *; from copy import *; from math import *
from random import *; from statistics import *; from itertools import *; from functools import *
from operator import *; from io import *; from sys import *; from json import *
from typing import *; from builtins import *
import string, re, datetime, collections, heapq, bisect, copy, math, random, statistics
import itertools, functools, operator, io, sys, json, typing
"""


def reply(line: str) -> None:
    os.write(4, line.replace("\n", " ").encode(errors="replace") + b"\n")


def describe(value: object) -> str:
    """Any whole number, such as NumPy's or 4.0, is an answer. The rest is shown as it is."""
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(map(describe, value)) + "]"
    if isinstance(value, str):
        return f"'{value}'"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if hasattr(value, "__index__") and not hasattr(value, "__len__"):
        number = int(operator.index(value))
        bits = number.bit_length()  # Python refuses to print over 4,300 digits.
        return str(number) if bits < 14_000 else f"<a number of {bits} bits>"
    return repr(value)[:1000]


def print_error(error: BaseException) -> None:
    import traceback  # Only a failure pays for loading it.

    frames = [error.__traceback__]
    while frames[-1]:
        frames.append(frames[-1].tb_next)
    # The first frame is the driver's, and formatting a deep recursion would take seconds.
    traceback.print_exception(type(error), error, frames[max(1, len(frames) - 20)])
    sys.stderr.flush()


def parse_arguments(text: str) -> list[object]:
    lines = iter(text.splitlines())
    arguments: list[object] = []
    for kind, number in map(str.split, lines):
        if kind == "integer":
            arguments.append(int(number))
        elif kind == "table":
            arguments.append([list(map(int, next(lines).split())) for _ in range(int(number))])
        else:
            arguments.append([next(lines) for _ in range(int(number))])
    return arguments


def read_request() -> str:
    with open("../request.txt", encoding="utf-8", newline="") as request:
        return request.read()


def find_function(names: dict[str, object], name: str) -> Callable[..., object] | None:
    function, owner = names.get(name), names.get("Solution")
    if callable(function):
        return function
    if callable(owner) and hasattr(owner, name):
        return lambda *arguments: getattr(owner(), name)(*arguments)
    return None


def serve(path: str, name: str, recursion_limit: str, imports: str = "") -> Iterator[None]:
    """Yields to wait for a request, since nothing can block in a browser."""
    # It is not __main__, so a block of the author's own tests stays idle.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    sys.setrecursionlimit(int(recursion_limit) or sys.getrecursionlimit())
    try:
        exec(IMPORTS if imports else "", vars(module))
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        print_error(error)
        sys.exit(1)
    function = find_function(vars(module), name)
    reply("ready" if function else "missing")
    while function:
        yield
        arguments = parse_arguments(read_request())
        try:
            line = "answer " + describe(function(*arguments))
        except Exception as error:
            print_error(error)
            line = "error"
        if sys.__stdout__ and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        reply(line)


if __name__ == "__main__":
    for _ in serve(*sys.argv[1:]):
        if not os.read(3, 1):
            break
