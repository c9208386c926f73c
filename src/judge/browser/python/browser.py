"""Stands in for the python3 command in a browser, and hides how it differs from a judge's."""

from __future__ import annotations

import array
import atexit
import contextlib
import functools
import os
import site
import sys
import threading
import traceback
import types
from collections import OrderedDict
from collections.abc import Callable, Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

driver = __import__("driver")
c_lru_cache = functools.lru_cache
VARIADIC = 0x0C  # The flags of a function with *args or **kwargs.

# Only a call with a fixed number of arguments keeps off the C stack, which here is the browser's.
MEMOIZED = """
def memoized({0}):
    __key = ({0})
    if __key in __known:
        if __most is not None:
            __known.move_to_end(__key)
        return __known[__key]
    __value = __known[__key] = __function({0})
    if __most is not None and len(__known) > __most:
        __known.popitem(False)
    return __value
"""


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    """The one that is written in C overflows a browser's stack within a thousand calls."""
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function: Callable[..., object]) -> object:
        code = function.__code__ if isinstance(function, types.FunctionType) else None
        if typed or not code or code.co_flags & VARIADIC or code.co_kwonlyargcount:
            return c_lru_cache(maxsize, typed)(function)
        known: dict[object, object] = {} if maxsize is None else OrderedDict()
        names: dict[str, Any] = {"__function": function, "__known": known, "__most": maxsize}
        parameters = "".join(name + "," for name in code.co_varnames[: code.co_argcount])
        exec(compile(MEMOIZED.format(parameters), "<lru_cache>", "exec"), names)
        memoized = names["memoized"]
        memoized.__defaults__ = function.__defaults__
        memoized.cache_clear = known.clear
        memoized.cache_info = lambda: functools._CacheInfo(0, len(known), maxsize, len(known))
        return functools.update_wrapper(memoized, function)

    return decorate


class WideArray(array.array):  # type: ignore[type-arg]
    """A C long has 32 bits here, and 64 on a judge."""

    def __new__(cls, kind: str, *values: Any) -> Any:
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(kind, kind), *values)


class LeftOut:
    """The last finder. Its words tell the page that the fault is not the solution's."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in sys.stdlib_module_names or name.startswith("encodings."):
            raise ModuleNotFoundError(f"the page lacks '{name}'", name=name)


def run_thread(thread: threading.Thread) -> None:
    """Solutions start a thread only for its larger stack."""
    with contextlib.suppress(SystemExit):
        thread.run()


def resemble_a_judge() -> None:
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1)
    vars(resource).update(setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1))
    vars(functools).update(lru_cache=lru_cache)
    vars(array).update(array=WideArray)
    vars(threading).update(stack_size=lambda _size=0: 0)
    setattr(threading.Thread, "start", run_thread)  # noqa: B010
    setattr(threading.Thread, "join", lambda *_: None)  # noqa: B010
    vars(sys).update(maxsize=2**63 - 1, platform="linux")
    sys.meta_path.append(LeftOut)
    sys.setrecursionlimit(1000 + 4)  # The calls that lead from the worker to a solution count too.
    site.setquit()


def run() -> Iterator[None]:
    with open("arguments", encoding="utf-8") as file:
        role, path, *arguments = file.read().split("\n")
    sys.argv = [path]
    if role == "driver":
        yield from driver.serve(path, *arguments)
    elif role == "trial":
        yield from __import__("trial").serve(*arguments)
    else:
        try:
            with open(path, "rb") as source:
                code = compile(source.read(), path, "exec", dont_inherit=True)
        except Exception as error:
            sys.exit("".join(traceback.format_exception_only(type(error), error)))
        try:
            if role == "program":
                vars(sys.modules["__main__"])["__file__"] = path
                exec(code, vars(sys.modules["__main__"]))
        except Exception as error:
            driver.print_error(error)
            sys.exit(1)


def resume() -> None:
    try:
        return next(running)
    except StopIteration:
        status: object = 0
    except SystemExit as stop:
        status = stop.code or 0
    if not isinstance(status, int):
        print(status, file=sys.stderr)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    os._exit(status & 255 if isinstance(status, int) else 1)


resemble_a_judge()
running = run()
