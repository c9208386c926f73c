"""The counts at every cell, and one of them as a sum."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _core
from ._grid import Grid, Source
from ._options import Counts, Modulus, Options, Pair, Position, control_of, numbers_of, pair, pairs

if TYPE_CHECKING:
    from decimal import Decimal

    from numpy.typing import NDArray
    from typing_extensions import Unpack


def table(
    grid: Source = None,
    counts: Counts = "to",
    *,
    mod: Modulus = None,
    approx: bool = False,
    exact: bool = False,
    log10: bool = False,
    window: Iterable[Pair] | None = None,
    by_heading: bool = False,
    sums: bool = False,
    diagonal: bool = False,
    **options: Unpack[Options],
) -> NDArray[Any]:
    """A NumPy array of the paths to, from or through each cell.

    Exact counts are Python ints (dtype object), so that they never wrap. Residues are int64, and
    approximations float64.

    Args:
        grid: With `options`, as for `Grid`.
        counts: "to" counts paths from the start to the cell, "from" those from the cell to the
            goal, and "through" those from the start to the goal that stop on it.
        mod: As for `count`, and so are `approx` and `exact`.
        log10: Give the logarithms of the counts, which no size overflows. That of 0 is -inf.
        window: ((row, col), (row, col)), the corners of the part wanted. Both are included.
        by_heading: Add an axis that splits each count by the step of arrival (for "from", by the
            first step), in the order of `Grid.steps`.
        sums: Give the best sum of those paths, as `keep` says, and None where there are none.
        diagonal: Give only the window's diagonal, as one axis, and never hold the rest.
    """
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError("pathcount.table returns an array; run 'pip install numpy'") from error
    if log10 and (mod is not None or exact):
        raise ValueError("log10 cannot be used with mod or exact; keep one")
    if sums and (mod is not None or approx or log10):
        raise ValueError("sums are not counts; leave out mod, approx and log10")
    known = Grid(grid, **options)
    numbers = numbers_of(mod, approx or log10, exact, known._problem)
    rows, cols = known.shape
    corners = [(0, 0), (rows - 1, cols - 1)] if window is None else pairs("window", window)
    if len(corners) != 2:
        raise ValueError("window: expected two corners, ((row, col), (row, col))")
    (top, left), (bottom, right) = corners
    values = _core.table(
        known._cells,
        counts,
        numbers,
        (top, left),
        (bottom, right),
        bool(by_heading),
        bool(sums),
        bool(diagonal),
        control_of(options),
    )
    sides = [bottom - top + 1, right - left + 1]
    shape = ([min(sides)] if diagonal else sides) + ([len(known.steps)] if by_heading else [])
    if isinstance(values, list):
        return np.array(values, dtype=object).reshape(shape)
    if not (approx or log10):
        return np.frombuffer(values, np.int64).reshape(shape)
    mantissas = np.frombuffer(values, np.float64)[0::2].reshape(shape)
    exponents = np.frombuffer(values, np.int64)[1::2].reshape(shape)
    if log10:
        with np.errstate(divide="ignore"):
            return np.asarray(np.log10(mantissas) + exponents * math.log10(2))
    floats = np.finfo(np.float64)
    if ((exponents > floats.maxexp) | ((exponents <= floats.minexp) & (mantissas != 0))).any():
        raise _core.LimitError("some counts are too large or small for float64; use log10=True")
    return np.asarray(np.ldexp(mantissas, exponents))


class Term(NamedTuple):
    """One legal move into or out of a cell: its other end, its step and the paths that it adds."""

    cell: Position
    step: tuple[int, int]
    paths: int | Decimal


class Explanation(NamedTuple):
    """A cell's count as a sum. Printing it gives the text of `pathcount table --explain`."""

    total: int | Decimal
    terms: list[Term]
    text: str

    def __str__(self) -> str:
        return self.text.rstrip("\n")


def explain(
    grid: Source = None,
    cell: Pair | None = None,
    counts: Counts = "to",
    *,
    mod: Modulus = None,
    approx: bool = False,
    exact: bool = False,
    sums: bool = False,
    **options: Unpack[Options],
) -> Explanation:
    """Where the count at `cell`, by default the goal, comes from. The rest is as for `table`.

    With `sums`, the total and each term's `paths` are best sums, or None where there is no path.
    """
    known = Grid(grid, **options)
    total, terms, text = _core.explain(
        known._cells,
        known.goal if cell is None else pair("cell", cell),
        counts,
        numbers_of(mod, approx, exact, known._problem),
        bool(sums),
        known._problem,
        control_of(options),
    )
    return Explanation(total, [Term(*term) for term in terms], text)
