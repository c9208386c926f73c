"""Tells the forms of a grid apart, and hands each to the library."""

from __future__ import annotations

import contextlib
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, ValuesView
from typing import Any

from . import _core
from ._options import Options, control_of, legend_of, pair, whole
from ._overrides import overrides_of

FILE_OPTIONS = ("input_format", "header", "index", "footer", "threshold", "case")
#: How the library takes each of these, which is as the command does.
SETTINGS: dict[str, Callable[[Any], str]] = {
    "input_format": str,
    "header": lambda given: "yes" if given else "no",
    "index": lambda given: "yes" if given else "no",
    "footer": lambda given: str(whole("footer", given)),
    "threshold": lambda given: str(float(given)),
    "decimal": str,
}


class SkippedInputWarning(UserWarning):
    """A reader left out part of its input, such as a title or a header row."""

    __module__ = "pathcount"


def require_one_source(source: object, options: Options) -> None:
    given = sum(each is not None for each in (source, options.get("text"), options.get("size")))
    if given != 1:
        raise ValueError("give exactly one of a grid, text= and size=(rows, cols)")


def refuse(options: Options, names: Iterable[str], what: str) -> None:
    for name in names:
        if options.get(name) is not None:
            raise ValueError(f"{name}= does not apply to {what}; leave it out")


def needs_reader(source: object, options: Options) -> bool:
    """Whether the grid is a file or its content, and not cells that are already in memory."""
    return (
        options.get("text") is not None
        or isinstance(source, str | bytes | bytearray | os.PathLike | Mapping)
        or hasattr(source, "read")
        or (bool(options.get("problem")) and isinstance(source, Iterable))
    )


def content_of(source: Any) -> bytes:
    if isinstance(source, bytes | bytearray):
        return bytes(source)
    if not isinstance(source, str):
        import json

        source = dict(source) if isinstance(source, Mapping) else list(source)
        is_lines = isinstance(source, list) and all(isinstance(line, str) for line in source)
        source = (
            "".join(line.rstrip("\r\n") + "\n" for line in source)
            if is_lines
            else json.dumps(source, default=plain_value)
        )
    return str(source).encode()


def plain_value(value: Any) -> object:
    if hasattr(value, "as_tuple"):  # A Decimal keeps its digits as text.
        return str(value)
    if not hasattr(value, "tolist"):
        raise TypeError(f"{type(value).__name__} cannot be part of a grid")
    return value.tolist()


@contextlib.contextmanager
def reading(source: Any, options: Options) -> Iterator[_core.Reading]:
    """A str is a file's name unless it has a line break."""
    require_one_source(source, options)
    options = with_weights_read(options)
    with contextlib.ExitStack() as stack:
        content: int | bytes
        encoding = options.get("encoding") or ""
        if isinstance(source, os.PathLike) or (isinstance(source, str) and "\n" not in source):
            try:
                content = stack.enter_context(open(source, "rb", buffering=0)).fileno()
            except FileNotFoundError as error:
                if isinstance(source, str):
                    error.strerror = "No such file (for a grid on one line, use text=)"
                raise
            name = os.fsencode(source).decode(errors="backslashreplace")
        else:
            source = options.get("text") if source is None else source
            source = source.read() if hasattr(source, "read") else source
            if not isinstance(source, bytes | bytearray):
                encoding = ""  # Python has decoded it already.
            content, name = content_of(source), "grid"
        case = None if options.get("case") is None else whole("case", options.get("case"))
        overrides = overrides_of(options, options.get("weights"))
        opened = _core.Reading(content, name, options.get("problem") or "", overrides, case)
        opened.set("legend", legend_of(options))
        opened.set("encoding", encoding)
        for option, as_text in SETTINGS.items():
            if (value := options.get(option)) is not None:
                opened.set(option, as_text(value))
        yield opened


def warn(note: str, category: type[Warning]) -> None:
    """Points the warning at the user's own line."""
    frame, depth = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(
        ("pathcount.", "contextlib")
    ):
        frame, depth = frame.f_back, depth + 1
    warnings.warn(note, category, stacklevel=depth)


def from_rows(source: Iterable[Any], legend: str, control: _core.Control) -> _core.Grid:
    rows: list[object] = []
    for row in source:
        if isinstance(row, bytes | bytearray):
            row = row.decode()
        if isinstance(row, str):
            row = row.rstrip("\r\n")
        elif isinstance(row, Mapping | set | frozenset) or not hasattr(row, "__len__"):
            raise ValueError(
                f"row {len(rows)} is {row!r:.40}, not a string or a list of cells; "
                "for an open grid, use size=(rows, cols)"
            )
        rows.append(row)
    if not rows:
        raise ValueError("the grid has no rows; give at least one")
    return _core.read_rows(rows, legend, control)


def from_array(source: Any, legend: str, control: _core.Control) -> _core.Grid:
    import numpy as np

    is_masked = type(source) is not np.ndarray and np.ma.is_masked(source)
    mask = np.ma.getmaskarray(source) if is_masked else None
    array = np.asarray(source)
    kind, width = array.dtype.kind, array.dtype.itemsize
    if kind in "SUTO" and array.ndim in (1, 2):
        if kind == "S":
            array = array.astype(str)
        if mask is not None:
            array = array.astype(object)
            array[mask] = "#"
        return from_rows(array.tolist(), legend, control)
    if kind not in "biuf" or width > 8:
        raise ValueError(
            f"an array of {array.dtype} with shape {array.shape} is not a grid; "
            "give two dimensions of booleans, integers, floats or glyphs"
        )
    if not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder("="))
    return _core.read_buffer(array, b"" if mask is None else mask.tobytes(), kind, legend, control)


def with_weights_read(options: Options, only_file: bool = False) -> Options:
    """`header`, `index` and `footer` go to a file of weights if it needs them or is the only file.

    Otherwise they are left for the grid's file.
    """
    if (weights := options.get("weights")) is None:
        return options
    if hasattr(weights, "read"):
        weights = weights.read()
    table: Options = {
        "legend": "weights",
        "encoding": options.get("encoding"),
        "decimal": options.get("decimal"),
    }
    own: Any = {name: options.get(name) for name in ("header", "index", "footer")}
    if not only_file:
        with contextlib.suppress(ValueError):
            return options | {"weights": load(weights, table, control_of(options))}
    weights = load(weights, table | own, control_of(options))
    return options | {"weights": weights, "header": None, "index": None, "footer": None}


def load(source: Any, options: Options, control: _core.Control) -> _core.Grid:
    if needs_reader(source, options):
        with reading(source, options) as opened:
            return opened.grid(control)
    require_one_source(source, options)
    options = with_weights_read(options, only_file=True)
    refuse(options, FILE_OPTIONS, "a grid that is not read from a file or text")
    if source is None:
        refuse(options, ["legend"], "size=")
        grid = _core.Grid(*pair("size", options.get("size"), ("rows", "cols")))
        if problem := options.get("problem"):
            grid = grid.with_rules_of(problem)
    elif isinstance(source, _core.Grid):
        refuse(options, ["legend"], "a Grid")
        grid = source
    elif hasattr(source, "__array__"):
        grid = from_array(source, legend_of(options), control)
    elif isinstance(source, Sequence | Iterator | ValuesView):
        grid = from_rows(source, legend_of(options), control)
    else:
        raise TypeError(f"{type(source).__name__} is not a grid; give rows, an array or a file")
    return grid.changed(overrides_of(options, options.get("weights")))
